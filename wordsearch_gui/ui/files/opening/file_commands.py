"""Opens a puzzle: from a file, the clipboard or a drop."""

import os
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from wordsearch_gui import assets, importers, languages
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import first_of, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import RuleChanges
from wordsearch_gui.formats import files
from wordsearch_gui.locales import code_page_of
from wordsearch_gui.ui.files.keeping import loading
from wordsearch_gui.ui.files.opening.additions import ask_for_blank
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.files.opening.clipping import Clipping, local_file
from wordsearch_gui.ui.files.opening.list_commands import ListCommands
from wordsearch_gui.ui.files.opening.second_picture import Listed, ReadWords, puzzle_or_list
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.widgets import literal
from wordsearch_gui.ui.state.document import OPENING, Document, ReadInParts
from wordsearch_gui.ui.state.origin import Opened
from wordsearch_gui.ui.state.settings import Settings


class FileCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        document: Document,
        settings: Settings,
        banner: Banner,
        may_leave: Callable[[], bool],
        lists: ListCommands,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._settings, self._banner = window, document, settings, banner
        self._may_leave, self._lists, self._chooser = may_leave, lists, FileChooser(window, settings)
        document.opened.connect(self._remember)

    def _open(self, read: Callable[[Progress], Opened]) -> None:
        self._open_in_parts(lambda progress, _: read(progress))

    def _open_in_parts(self, read: ReadInParts) -> None:
        if self._may_leave():
            self._document.open_in_parts(tr("Opening"), read)

    def _open_picture(self, read: ReadInParts, words: ReadWords) -> None:
        """It is read before anything is asked, since it may be the list of the puzzle on show."""
        if not (sheet := self._document.sheet):
            self._open_in_parts(read)
            return

        def take(found: Opened | Listed | None) -> None:
            if isinstance(found, Listed):
                self._lists.offer_words(found, sheet)
            else:
                self._open_in_parts((lambda *_: found) if found else read)

        self._document.worker.start(
            OPENING, tr("Opening"), partial(puzzle_or_list, read, words, sheet.grid), take, asks=True
        )

    def new_puzzle(self) -> None:
        if blank := ask_for_blank(self._window, tr("New Blank Grid"), tr("Create")):
            self._open(lambda _: Opened(blank))

    def close_puzzle(self) -> None:
        if self._may_leave():
            self._document.close()

    def choose_puzzle(self) -> None:
        if path := self._chooser.ask_for_puzzle(tr("Open Puzzle")):
            self.open_path(path)

    def open_path(
        self,
        path: str,
        rules: RuleChanges | None = None,
        word_list: str | None = None,
        language: Language | None = None,
    ) -> None:
        code_page = code_page_of(language.code) if language else None
        read = partial(
            loading.load, path, word_list=word_list, rules=rules, code_page=code_page, language=language
        )
        if path.lower().endswith(importers.PICTURE_EXTENSIONS):
            self._open_picture(read, partial(importers.read_word_list, path))
        else:
            self._open_in_parts(read)

    def open_in_encoding(self, path: str) -> None:
        users = defaultdict(list)
        for language in languages.every():
            users[code_page_of(language.code)].append(language.name)
        box = Choice(
            {each: f"{files.encoding_name(each)}: {first_of(users[each], 3)}" for each in sorted(users)}
        )
        if dialogs.ask_form(self._window, tr("Other Encoding"), {tr("&Read the text as:"): box}, tr("&Open")):
            self._open_in_parts(partial(loading.load, path, code_page=box.value))

    def paste(self) -> None:
        self.open_mime(QApplication.clipboard().mimeData())

    def open_mime(self, mime: QMimeData | None) -> None:
        if mime and (path := local_file(mime)):
            self.open_path(path)
        elif (clipping := mime and Clipping(mime)) and clipping.has_picture:
            self._open_picture(lambda progress, _: Opened(clipping.puzzles(progress)), clipping.words)
        elif clipping:
            self._open(lambda progress: Opened(clipping.puzzles(progress)))
        else:
            self._banner.tell(tr("There is no text or picture on the clipboard."))

    def fill_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._settings.recent_files:
            menu.addAction(literal(path)).triggered.connect(partial(self._open_listed, path))
        menu.addSeparator()
        clear = menu.addAction(tr("Clear List"))
        clear.setEnabled(bool(self._settings.recent_files))
        clear.triggered.connect(self._settings.forget_files)

    def fill_samples_menu(self, menu: QMenu) -> None:
        for path in assets.samples():
            menu.addAction(assets.sample_title(path)).triggered.connect(partial(self._open_listed, str(path)))

    def _open_listed(self, path: str, _checked: bool = False) -> None:
        self.open_path(path)

    def _remember(self) -> None:
        if os.path.isfile(file := self._document.origin.file) and Path(file) not in assets.samples():
            self._settings.remember_file(file)
            self._settings.remember_folder_of(file)
