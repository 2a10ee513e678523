"""Chooses the language of the window."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from wordsearch_gui import languages, locales
from wordsearch_gui.core import messages
from wordsearch_gui.core.language import ENGLISH_CODE


def speak(chosen: str, qts_words: QTranslator) -> None:
    """The language of this code, or else the system's. One that the window lacks leaves it in English."""
    system = QLocale.system()
    name = chosen or next(iter(system.uiLanguages()), "")
    locales.tell_users(name, system.name())
    code = name[:2]
    QCoreApplication.removeTranslator(qts_words)
    if code == ENGLISH_CODE or code not in languages.WINDOW_CODES:
        messages.speak(messages.ENGLISH)
        return
    messages.speak(languages.catalogue(code))
    if qts_words.load(
        QLocale(code), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        QCoreApplication.installTranslator(qts_words)
