"""Where a cell's text stands, and how large, so that it lies inside a capsule in any script."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple
from unicodedata import bidirectional, east_asian_width

from PySide6.QtGui import QFontMetricsF, QPainterPath

from wordsearch_gui.render.board.style import font

_EM = 200
# In ems: the height of a plain letter of Hebrew, Thai or an Indic script, which have no capitals.
_CASELESS_HEIGHT = 0.6


class Fit(NamedTuple):
    """The start of the baseline, from the cell's centre and in ems of the unshrunk text."""

    x: float
    y: float
    scale: float = 1.0


def _is_plain(text: str) -> bool:
    """A letter of an alphabet such as Latin, a digit or an ideograph: one size suits them all."""
    return len(text) == 1 and (
        text.isascii() or text.lower() != text.upper() or east_asian_width(text) == "W"
    )


@lru_cache(maxsize=8192)
def fit(text: str, radius: float, family: str | None = None) -> Fit:
    """Within `radius` ems of the centre. It leaves its row's baseline only to be shrunk less."""
    large = font(_EM, family=family)
    metrics = QFontMetricsF(large)
    if _is_plain(text):
        return Fit(-metrics.horizontalAdvance(text) / 2 / _EM, metrics.capHeight() / 2 / _EM)
    outline = QPainterPath()
    outline.addText(0, 0, large, text)
    centre = outline.boundingRect().center()
    points = [(point.x(), point.y()) for polygon in outline.toSubpathPolygons() for point in polygon.toList()]

    def scale_at(baseline: float) -> float:
        reach = max((hypot(x - centre.x(), y + baseline) for x, y in points), default=0)
        return min(1.0, radius * _EM / max(reach, 1))

    if bidirectional(text[0]) == "AL":
        # Arabic letters that stand alone hang at all heights, and have no line to keep.
        usual = -centre.y()
    else:
        usual = (metrics.capHeight() if _is_plain(text[0]) else _CASELESS_HEIGHT * _EM) / 2
    baseline = max((usual + (-centre.y() - usual) * share for share in (0, 0.25, 0.5, 0.75, 1)), key=scale_at)
    scale = scale_at(baseline)
    return Fit(-centre.x() * scale / _EM, baseline * scale / _EM, scale)
