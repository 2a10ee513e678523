"""Asks which file to open."""

from PySide6.QtWidgets import QFileDialog, QWidget

from wordsearch_gui import importers
from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.state.settings import Settings


class FileChooser:
    def __init__(self, window: QWidget, settings: Settings) -> None:
        self._window, self._settings = window, settings

    def ask(self, title: str, *kinds: str) -> str:
        """Any file may be chosen, after those of these `kinds`."""
        brief, filters = QFileDialog.Option.HideNameFilterDetails, ";;".join([*kinds, tr("All files (*)")])
        path, _ = QFileDialog.getOpenFileName(self._window, title, self._settings.folder, filters, "", brief)
        if path:
            self._settings.remember_folder_of(path)
        return path

    def ask_for_puzzle(self, title: str) -> str:
        return self.ask(title, dialogs.file_kind(tr("Puzzles"), ".pz", *importers.EXTENSIONS))

    def ask_for_list(self) -> str:
        extensions = ".wl", *importers.TEXT_EXTENSIONS, *importers.PICTURE_EXTENSIONS
        return self.ask(tr("Open Word List"), dialogs.file_kind(tr("Word lists"), *extensions))
