"""Colours and the font."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import font_roboto
from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette

from wordsearch_gui.render.board.contrast import is_high_contrast
from wordsearch_gui.render.board.geometry import WORD_COLOURS

FONT_FAMILY = "Roboto"
FONT_FILES = {
    QFont.Weight.Normal: Path(font_roboto.font_files["Roboto"]),
    QFont.Weight.Bold: Path(font_roboto.font_files["RobotoBold"]),
}


@cache
def _load_fonts() -> None:
    # Qt remarks on each script that it takes from a system font instead.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    for path in FONT_FILES.values():
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


def families() -> list[str]:
    _load_fonts()
    return [each for each in QFontDatabase.families() if not QFontDatabase.isPrivateFamily(each)]


def font(pixels: float, bold: bool = False, family: str | None = None) -> QFont:
    _load_fonts()
    chosen = QFont([family, FONT_FAMILY]) if family else QFont(FONT_FAMILY)
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return chosen


def blend(under: QColor, over: QColor, share: float) -> QColor:
    def mixed(low: int, high: int) -> int:
        return round(low + (high - low) * share)

    return QColor(
        mixed(under.red(), over.red()), mixed(under.green(), over.green()), mixed(under.blue(), over.blue())
    )


def translucent(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


@dataclass(frozen=True)
class Theme:
    """With `mono`, words are outlines alone, for a black-and-white copier.

    No line is thinner than `hairline`. With `bands`, words are bold on grey, and other letters faint.
    """

    paper: QColor
    ink: QColor
    mono: bool = False
    family: str | None = None
    hairline: float = 1.0
    contrast: bool = False
    bands: bool = False

    @classmethod
    def of(cls, palette: QPalette) -> "Theme":
        paper, ink, contrast = palette.base().color(), palette.text().color(), is_high_contrast(palette)
        return cls(paper, ink, hairline=2.5 if contrast else 1, contrast=contrast)

    @classmethod
    def for_paper(cls, mono: bool = False) -> "Theme":
        return cls(QColor("white"), QColor("black"), mono)

    @property
    def dark(self) -> bool:
        return self.paper.lightness() < self.ink.lightness()

    @property
    def quiet(self) -> QColor:
        return self.tint(0.62)

    @property
    def alarm(self) -> QColor:
        return QColor("#ff8a80" if self.dark else "#c62828")

    @property
    def caution(self) -> QColor:
        return QColor("#ffb74d" if self.dark else "#c75b00")

    @property
    def accent(self) -> QColor:
        return QColor("#7ab8ff" if self.dark else "#1565c0")

    def tint(self, share: float) -> QColor:
        """In high contrast, what is more than a background is nearly the ink."""
        return blend(self.paper, self.ink, share**0.3 if self.contrast and share > 0.15 else share)

    def word_colour(self, index: int) -> QColor:
        return self.ink if self.mono else QColor(WORD_COLOURS[index])

    def word_outline(self, index: int) -> QColor:
        return blend(self.word_colour(index), self.ink, 0.45 if self.contrast else 0.18)
