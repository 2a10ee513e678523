"""Whether the user needs high contrast."""

from functools import cache
from typing import Any

from PySide6.QtGui import QGuiApplication, QStyleHints


@cache
def _style_hints() -> QStyleHints:
    """They are kept, since PySide takes the hints within them for deleted once Python lets go of them."""
    return QGuiApplication.styleHints()


def contrast_hints() -> Any:
    """Qt has them from 6.10 on."""
    hints = _style_hints()
    return hints.accessibility() if hasattr(hints, "accessibility") else None


def system_wants_contrast() -> bool:
    hints = contrast_hints()
    return hints is not None and hints.contrastPreference().name == "HighContrast"
