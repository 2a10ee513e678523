"""Colours and the font."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import font_roboto
from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette

FONT_FAMILY = "Roboto"
FONT_FILES = {
    QFont.Weight.Normal: Path(font_roboto.font_files["Roboto"]),
    QFont.Weight.Bold: Path(font_roboto.font_files["RobotoBold"]),
}
# Okabe and Ito's set, which colour-blind readers can tell apart.
WORD_COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#d9c916")


@cache
def _load_fonts() -> None:
    # Qt remarks on each script that it takes from a system font instead.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    for path in FONT_FILES.values():
        QFontDatabase.addApplicationFontFromData(path.read_bytes())


def font(pixels: float, bold: bool = False) -> QFont:
    _load_fonts()
    chosen = QFont(FONT_FAMILY)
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
    """With `mono`, words are outlines alone, for a black-and-white copier."""

    paper: QColor
    ink: QColor
    mono: bool = False

    @classmethod
    def of(cls, palette: QPalette) -> "Theme":
        return cls(palette.color(QPalette.ColorRole.Base), palette.color(QPalette.ColorRole.Text))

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
        return blend(self.paper, self.ink, share)

    def word_colour(self, index: int) -> QColor:
        return self.ink if self.mono else QColor(WORD_COLOURS[index])

    def word_outline(self, index: int) -> QColor:
        return blend(self.word_colour(index), self.ink, 0.18)
