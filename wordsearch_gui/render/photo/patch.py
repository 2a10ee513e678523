"""A corrected letter, as a label stuck over the one in the picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from wordsearch_gui.render.board.lettering import PaperLettering
from wordsearch_gui.render.board.style import Theme, blend, translucent

# Qt's fonts come in whole pixels, so a patch is drawn large and scaled down.
_SIDE = 100
# In cells.
_REACH, _CORNER, _EDGE, _LETTER_SIZE = 0.44, 0.12, 0.025, 0.7
# White paper in a dim photo is still lighter than this.
_DARK_PAPER = 90
_LEAST_INK_SHARE, _EDGE_OPACITY = 0.2, 0.7


def _ink_on(paper: QColor, mono: bool) -> QColor:
    """Blue, as from a pen, so that it is not taken for print. The greyer the paper, the stronger it is."""
    theme = Theme(paper, QColor("white" if paper.lightness() < _DARK_PAPER else "black"))
    greyness = min(paper.lightnessF(), 1 - paper.lightnessF())
    return theme.ink if mono else blend(theme.accent, theme.ink, max(_LEAST_INK_SHARE, greyness))


def draw_patch(
    painter: QPainter, cell: QRectF, letter: str, paper: QColor, aspect: float, mono: bool
) -> None:
    """`aspect` is how much the painter stretches the square `cell` sideways, which the letter is spared."""
    ink, reach = _ink_on(paper, mono), QPointF(_REACH, _REACH) * _SIDE
    painter.save()
    painter.translate(cell.center())
    painter.scale(cell.width() / _SIDE, cell.height() / _SIDE)
    painter.setPen(QPen(translucent(ink, _EDGE_OPACITY), _EDGE * _SIDE))
    painter.setBrush(paper)
    painter.drawRoundedRect(QRectF(-reach, reach), _CORNER * _SIDE, _CORNER * _SIDE)
    painter.scale(min(1, 1 / aspect), min(1, aspect))
    lettering = PaperLettering(Theme(paper, ink), _SIDE, _LETTER_SIZE)
    lettering.draw(painter, [letter], -_SIDE / 2, -_SIDE / 2, faded=False)
    painter.restore()
