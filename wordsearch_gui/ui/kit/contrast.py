"""Whether the user needs high contrast."""

from typing import Any

from PySide6.QtGui import QGuiApplication


def contrast_hints() -> Any:
    """Qt has them from 6.10 on."""
    hints = QGuiApplication.styleHints()
    return hints.accessibility() if hasattr(hints, "accessibility") else None


def system_wants_contrast() -> bool:
    hints = contrast_hints()
    return hints is not None and hints.contrastPreference().name == "HighContrast"
