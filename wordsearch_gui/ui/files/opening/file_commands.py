"""Opening puzzles and word lists: from files, the clipboard and drops."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QSpinBox, QWidget

from wordsearch_gui import assets, importers
from wordsearch_gui.core import edits
from wordsearch_gui.core.errors import (
    Blame,
    InputError,
    LimitError,
    MakingError,
    NoGridError,
    OnlyWordsError,
    counted,
)
from wordsearch_gui.core.picture import Picture, Point
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import RuleChanges
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.writing import WriteError
from wordsearch_gui.ui.files.keeping import loading
from wordsearch_gui.ui.files.keeping.file_watch import FileWatch
from wordsearch_gui.ui.files.keeping.save_commands import SaveCommands
from wordsearch_gui.ui.files.opening.announcer import Announcer
from wordsearch_gui.ui.files.opening.clipping import Clipping, local_file
from wordsearch_gui.ui.files.opening.second_picture import Listed, ReadWords, puzzle_or_list
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner, Offer
from wordsearch_gui.ui.kit.widgets import literal
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.document import EDITING, OPENING, ReadInParts
from wordsearch_gui.ui.state.drafts import Draft, Kind
from wordsearch_gui.ui.state.origin import Opened
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import View

_PUZZLE_FILTER = dialogs.file_kind("Puzzles", ".pz", *importers.EXTENSIONS) + ";;All files (*)"
_LIST_EXTENSIONS = (".wl", *importers.TEXT_EXTENSIONS, *importers.PICTURE_EXTENSIONS)
_LIST_FILTER = dialogs.file_kind("Word lists", *_LIST_EXTENSIONS) + ";;All files (*)"
_NEW_SIDE, _LARGEST_NEW_SIDE = 12, 1000
# Qt's editor takes too long to lay out more.
MAX_REVIEW_CHARACTERS = 300_000
_CONTROLS = {"without --size": "the automatic size", "--directions": "difficulty", " --": " "}


def cannot_make(error: InputError) -> str:
    """The maker's advice names the command's options, where the window has controls."""
    cause = error.located_cause
    for option, control in _CONTROLS.items():
        cause = cause.replace(option, control)
    return f"Cannot make the puzzle: {cause}."


class FileCommands(QObject):
    making_wanted = Signal(str, bool)

    def __init__(
        self, window: QWidget, view: View, settings: Settings, banner: Banner, saves: SaveCommands
    ) -> None:
        super().__init__(window)
        document = view.document
        self._window, self._document, self._settings, self._banner = window, document, settings, banner
        self._may_leave = saves.may_leave
        self.watch = FileWatch(document, self)
        self.watch.changed.connect(self._offer_reload)
        self.watch.removed.connect(self._note_removal)
        open_list = "Open Word List…", self.choose_word_list
        self._announcer = Announcer(view, banner, self._review_offer, open_list)
        document.opened.connect(self._remember)
        document.worker.failed.connect(self._report_failure)

    def _open(self, read: Callable[[Progress], Opened]) -> None:
        self._open_in_parts(lambda progress, _: read(progress))

    def _open_in_parts(self, read: ReadInParts) -> None:
        if self._may_leave():
            self._document.open_in_parts("Opening", read)

    def _open_picture(self, read: ReadInParts, words: ReadWords) -> None:
        """It is read before anything is asked, since it may be the list of the puzzle on show."""
        if not (sheet := self._document.sheet):
            self._open_in_parts(read)
            return

        def take(found: Opened | Listed | None) -> None:
            if isinstance(found, Listed):
                self._offer_words(found, sheet)
            else:
                self._open_in_parts((lambda *_: found) if found else read)

        self._document.worker.start(
            OPENING, "Opening", partial(puzzle_or_list, read, words, sheet.grid), take, asks=True
        )

    def _offer_words(self, listed: Listed, meant_for: Sheet) -> None:
        def add() -> None:
            if sheet := self._document.sheet:
                new = [each for each in listed.entries if each.word not in sheet.words]
                notes = f"Added {counted(len(new), 'word')} from the picture.", *listed.warnings
                self._take_edit(Reading(edits.add_entries(sheet, new), warnings=notes))

        if listed.fits and self._document.sheet is meant_for and not meant_for.words:
            add()
        else:
            text = f"That picture has no grid, but a list of {counted(len(listed.entries), 'word')}."
            self._banner.tell(text, ("Add as Words", add))

    def _ask_for_blank(self, title: str, accept: str) -> list[Reading]:
        sides = {name: QSpinBox(minimum=1, maximum=_LARGEST_NEW_SIDE) for name in ("&Rows:", "&Columns:")}
        for box in sides.values():
            box.setValue(_NEW_SIDE)
            box.selectAll()
        if not dialogs.ask_form(self._window, title, sides, accept):
            return []
        return [Reading(edits.blank_sheet(*(box.value() for box in sides.values())))]

    def new_puzzle(self) -> None:
        if blank := self._ask_for_blank("New Blank Grid", "Create"):
            self._open(lambda _: Opened(blank))

    def add_blank_puzzle(self) -> None:
        self.add_puzzles(self._ask_for_blank("Add a Blank Grid", "Add"))

    def duplicate_puzzle(self) -> None:
        self.add_puzzles([Reading(sheet) for sheet in [self._document.sheet] if sheet])

    def add_puzzles_from_file(self) -> None:
        def read(progress: Progress) -> list[Reading] | InputError:
            try:
                return importers.read_puzzles(path, progress, list_optional=True)
            except InputError as error:
                return error

        def take(found: list[Reading] | InputError) -> None:
            if isinstance(found, InputError):
                self._report_failure(found, adds=True)
            else:
                self.add_puzzles(found)

        if path := self.ask_for_file("Add Puzzles", _PUZZLE_FILTER):
            self._document.worker.start(OPENING, "Opening", read, take)

    def add_puzzles(self, readings: list[Reading]) -> bool:
        try:
            if readings:
                # Reviewing their text would replace the whole book.
                self._document.insert_puzzles([replace(each, source=None) for each in readings])
        except LimitError as error:
            self._banner.complain(f"That would make the book {error.cause}.")
            return False
        return True

    def close_puzzle(self) -> None:
        if self._may_leave():
            self._document.close()

    def choose_puzzle(self) -> None:
        if path := self.ask_for_file("Open Puzzle", _PUZZLE_FILTER):
            self.open_path(path)

    def open_path(self, path: str, rules: RuleChanges | None = None, word_list: str | None = None) -> None:
        read = partial(loading.load, path, word_list=word_list, rules=rules)
        if path.lower().endswith(importers.PICTURE_EXTENSIONS):
            self._open_picture(read, partial(importers.read_word_list, path))
        else:
            self._open_in_parts(read)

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
            self._banner.tell("There is no text or picture on the clipboard.")

    def paste_words(self) -> None:
        mime, sheet = QApplication.clipboard().mimeData(), self._document.sheet
        if not (mime and sheet):
            return
        path = local_file(mime)
        words: ReadWords = partial(importers.read_word_list, path) if path else Clipping(mime).words

        def read(progress: Progress) -> Reading:
            warnings: list[str] = []
            added = edits.add_entries(sheet, words(sheet.grid, warnings, progress))
            return Reading(added, warnings=tuple(warnings))

        self._document.worker.start(EDITING, "Pasting", read, self._take_edit)

    def choose_word_list(self) -> None:
        if (path := self.ask_for_file("Open Word List", _LIST_FILTER)) and (sheet := self._document.sheet):
            read = partial(importers.with_word_list, Reading(sheet), path)
            self._document.worker.start(EDITING, "Opening", read, self._take_edit)

    def _take_edit(self, reading: Reading) -> None:
        self._document.change(reading.sheet)
        self._banner.hide()
        self._announcer.warn(reading.warnings)

    def ask_for_file(self, title: str, kinds: str) -> str:
        brief = QFileDialog.Option.HideNameFilterDetails
        path, _ = QFileDialog.getOpenFileName(self._window, title, self._settings.folder, kinds, "", brief)
        if path:
            self._settings.remember_folder_of(path)
        return path

    def can_review(self) -> bool:
        reading = self._document.reading
        return bool(reading and reading.source and len(reading.source[0]) <= MAX_REVIEW_CHARACTERS)

    def _review_offer(self) -> Offer | None:
        return ("Review…", self.review) if self.can_review() else None

    def review(self) -> None:
        if (reading := self._document.reading) and reading.source:
            self._review(reading.source[0], reading.file)

    def recover_review(self) -> None:
        draft = drafts.resume(Kind.REVIEW)
        self._review("", draft.text("file"), bool(draft.fields.get("adds") and self._document.book), draft)

    def _review(self, text: str, name: str, adds: bool = False, left: Draft | None = None) -> None:
        from wordsearch_gui.ui.files.correcting.review import ReviewDialog

        def may_finish() -> bool:
            return adds or not dialog.is_edited or self._may_leave()

        def take_corrected() -> None:
            opened = loading.imported_from(dialog.readings)
            if adds:
                self.add_puzzles(dialog.readings)
            elif dialog.is_edited:
                self._document.open("Opening", lambda _: opened)

        dialog, draft = ReviewDialog(self._window, text, name, may_finish), left or Draft(Kind.REVIEW)
        editor, about = dialog.editor, {"file": loading.path_of(name), "adds": adds}
        if left:
            editor.setPlainText(left.text())
        draft.follow(dialog, lambda: {"text": editor.toPlainText(), **about}, editor.textChanged)
        dialog.accepted.connect(take_corrected)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def reframe(self) -> None:
        """Reads the puzzle on show again. The rest of the book stays, and so does a list that was typed."""
        if not ((sheet := self._document.sheet) and sheet.picture):
            return

        def reread(read: Callable[[Progress], Reading], progress: Progress) -> Reading:
            new = (reading := read(progress)).sheet
            framed = replace(sheet, grid=new.grid, picture=new.picture, doubtful=new.doubtful)
            framed = framed if sheet.words else framed.with_entries(new.entries)
            return replace(reading, sheet=framed)

        def start(read: Callable[[Progress], Reading]) -> None:
            if self._document.sheet is sheet:
                self._document.worker.start(EDITING, "Reading", partial(reread, read), self._take_edit)

        self._place_corners(sheet.picture, "", start)

    def _open_framed(self, read: Callable[[Progress], Reading]) -> None:
        self._open(lambda progress: loading.imported_from([read(progress)]))

    def _add_framed(self, read: Callable[[Progress], Reading]) -> None:
        self._document.worker.start(OPENING, "Opening", lambda progress: [read(progress)], self.add_puzzles)

    def _place_corners(
        self, picture: Picture, name: str, then: Callable[[Callable[[Progress], Reading]], None]
    ) -> None:
        from wordsearch_gui.importers.paged import read_pictures
        from wordsearch_gui.ui.files.correcting.corners import CornerDialog

        dialog = CornerDialog(self._window, picture)

        def read(frame: tuple[list[Point], tuple[int, int]], progress: Progress) -> Reading:
            with Blame(name):
                return read_pictures(picture.jpeg, name, progress, frame)[0]

        dialog.accepted.connect(lambda: then(partial(read, dialog.frame)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _offer_reload(self) -> None:
        document = self._document
        if document.modified:
            question = f"Another program has changed {document.origin.name}."
            choices = "Keep My Edits", "Reload and Lose Them"
            if dialogs.ask(self._window, question, "You have unsaved edits.", *choices) != choices[1]:
                document.mark_unsaved()
                return
        # Where the file keeps the rules, changing one was an edit like any other.
        book = (document.origin.keeps_rules and document.on_disk) or document.book
        if book and document.origin.file and not document.worker.is_running(OPENING):
            document.open("Reloading", partial(loading.reload, document.origin, book, document.page))

    def _note_removal(self) -> None:
        self._document.mark_unsaved()
        self._banner.tell(
            "A file of this puzzle has been moved or deleted. Save it to keep it.",
            lasts=lambda: not all(map(os.path.exists, self._document.origin.seen)),
        )

    def fill_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._settings.recent_files:
            menu.addAction(literal(path)).triggered.connect(partial(self._open_listed, path))
        menu.addSeparator()
        clear = menu.addAction("Clear List")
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

    def _offer_making(self, text: str, name: str, correct: Offer, adds: bool) -> None:
        message = f"{os.path.basename(name) or 'That'} is a list of words, with no grid."
        make: Offer = "Make a Puzzle…", partial(self.making_wanted.emit, text, adds)
        if self._document.sheet and not name:
            self._banner.tell(message, ("Add as Words", self.paste_words), other=make)
        else:
            self._banner.tell(message, make, other=correct)

    def _report_failure(self, error: InputError, adds: bool = False) -> None:
        """If the file was to be added to the book, so is whatever the user goes on to make of it."""
        if isinstance(error, WriteError):
            self._banner.complain(f"Cannot write {error}")
            return
        if type(error) is InputError:
            self._banner.complain(str(error))
            return
        if isinstance(error, MakingError):
            self._banner.complain(cannot_make(error))
            return
        text, name = error.text, error.file or ""
        message = f"Cannot open {error}" if name else f"Cannot read that: {error}"
        correct = (
            ("Correct…", partial(self._review, text, name, adds))
            if text and len(text) <= MAX_REVIEW_CHARACTERS
            else None
        )
        # Blaming a file raises another kind of error in the first one's place.
        only_words = any(isinstance(each, OnlyWordsError) for each in (error, error.__context__))
        if only_words and text and correct:
            self._offer_making(text, name, correct, adds)
            return
        if error.picture:
            then = self._add_framed if adds else self._open_framed
            correct = "Place Corners…", partial(self._place_corners, error.picture, name, then)
        elif isinstance(error, NoGridError) and error.text and not name and self._document.sheet:
            self._banner.tell("There is no grid on the clipboard.", ("Add as Words", self.paste_words))
            return
        self._banner.tell(message, correct, is_error=True)
        if correct and error.line:
            correct[1]()
