"""Whether the user needs high contrast."""

from functools import cache
from typing import Any

from PySide6.QtGui import QGuiApplication

# PySide takes the hints within these for deleted as soon as Python lets go of these.
_style_hints = cache(QGuiApplication.styleHints)


def contrast_hints() -> Any:
    """Qt has them from 6.10 on."""
    hints = _style_hints()
    return hints.accessibility() if hasattr(hints, "accessibility") else None


def system_wants_contrast() -> bool:
    hints = contrast_hints()
    return hints is not None and hints.contrastPreference().name == "HighContrast"
