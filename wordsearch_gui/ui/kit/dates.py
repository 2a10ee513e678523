"""Dates in the window's language."""

from PySide6.QtCore import QDate, QLocale, Qt

from wordsearch_gui import languages


def window_locale() -> QLocale:
    """The system's, with its region, unless the window speaks another language."""
    system, code = QLocale.system(), languages.users().code
    return system if system.name().startswith(code) else QLocale(code)


def long_date(day: str) -> str:
    """Of a day such as 2026-12-30. Any other text gives nothing."""
    return window_locale().toString(QDate.fromString(day, Qt.DateFormat.ISODate))
