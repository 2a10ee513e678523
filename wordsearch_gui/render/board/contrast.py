"""Knows a palette of high contrast. The start screen asks too, so this imports nothing else."""

from PySide6.QtGui import QPalette


def is_high_contrast(palette: QPalette) -> bool:
    """Such a one gives a window and its fields one colour, far from that of the text."""
    base = palette.base().color()
    return (
        palette.window().color() == base and abs(base.lightness() - palette.text().color().lightness()) > 185
    )
