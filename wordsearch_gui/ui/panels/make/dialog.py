"""Make a Puzzle: the words and the recipe, beside a grid that follows each change."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QProgressBar,
    QSizePolicy,
    QWidget,
)

from wordsearch_gui import importers
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import Counted, Message, Text, sentences, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.word_list import ListSource, WordList
from wordsearch_gui.importers import lists
from wordsearch_gui.languages import default_for
from wordsearch_gui.languages.recognising import guess
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.files.opening.failures import cannot_make
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.widgets import button, column, label, resize_within_screen, row, scrolling
from wordsearch_gui.ui.make.list_editor import ListEditor
from wordsearch_gui.ui.panels.make.form import RecipeForm
from wordsearch_gui.ui.panels.make.order import Order, Standing, carried_out
from wordsearch_gui.ui.panels.make.preview import Preview
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.worker import Worker

_READING, _MAKING, _TRACING = "read", "make", "trace"
_TYPING_PAUSE_MS, _PATIENCE_MS = 150, 400
_HINT = Message("The puzzle appears here as you type.")


class Outset(NamedTuple):
    """What the dialog starts from: typed `text`, or the `sheet` that is made again."""

    recipe: Recipe
    text: str = ""
    sheet: Sheet | None = None
    title: str = ""
    versions: int = 1
    language: Language | None = None
    bonus: str = ""

    def entries(self, bonus: bool = False) -> list[Entry]:
        return [each for each in (self.sheet.entries if self.sheet else ()) if each.bonus == bonus]


class _Made(NamedTuple):
    sheets: Sequence[Sheet] = ()
    first: Answer | None = None
    notes: Sequence[Message] = ()
    standing: Standing | None = None
    guessed: Language | None = None


class MakeDialog(dialogs.TypingDialog):
    """Once accepted it has `sheets`, and in `next_action` the id of what to do with them, if anything."""

    def __init__(
        self,
        parent: QWidget,
        outset: Outset,
        blocked: BlockList,
        chooser: FileChooser,
        may_finish: Callable[[], bool],
    ) -> None:
        editor = ListEditor()
        source = ListSource(outset.text) if outset.text else lists.source_of(WordList(outset.entries()))
        editor.show_source(source)
        words = editor.text
        super().__init__(parent, words, source.text)
        self.editor, self._past = editor, [source]
        self.words, self._outset, self._blocked = words, outset, blocked
        self._chooser, self._may_finish = chooser, may_finish
        self.sheets: Sequence[Sheet] = ()
        self.next_action: str | None = None
        self.worker = Worker(self)
        old = outset.sheet
        is_standing = old and (old.recipe or any(each.pinned for each in old.detailed_entries))
        self._standing = Standing(old, outset.recipe, is_own=True) if old and is_standing else None
        bonus = outset.bonus or ", ".join(each.word for each in outset.entries(bonus=True))
        self.form = RecipeForm(outset.recipe, outset.title, not outset.sheet, outset.language, bonus)
        self.form.versions.setValue(outset.versions)
        self.preview, self.notice, self.summary = Preview(), Banner(dismissible=False), label()
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._busy.setMaximumWidth(90)
        self._busy.hide()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.setWindowTitle(tr("Make This Puzzle Again") if outset.sheet else tr("Make a Puzzle"))
        self._lay_out()
        resize_within_screen(self, 1240, 720)
        self._connect()
        self._read()

    def _lay_out(self) -> None:
        heading, marked = label(tr("&Words"), bold=True), QCheckBox(tr("Show a&nswers"))
        marked.setChecked(True)
        heading.setBuddy(self.words)
        self.words.setAccessibleName(tr("Words"))
        self._busy.setAccessibleName(tr("Making the puzzle"))
        marked.toggled.connect(self.preview.mark_words)
        self.shuffle_button = button(tr("&Shuffle"), self.form.shuffle)
        self.print_button = button(tr("&Print…"), lambda: self._finish("print"))
        self.export_button = button(tr("&Export…"), lambda: self._finish("export"))
        self.done_button = button(tr("D&one"), self._finish)
        buttons = QDialogButtonBox()
        buttons.addButton(self.export_button, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.addButton(self.print_button, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.addButton(self.done_button, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(button(tr("Cancel"), self.reject), QDialogButtonBox.ButtonRole.RejectRole)
        under = column(row(self.summary, self._busy), row(self.shuffle_button, marked, None))
        listed = column(heading, self.editor, spacing=8)
        sides = row(listed, column(self.preview, self.notice, under, spacing=8), scrolling(self.form))
        sides.setSpacing(16)
        sides.setStretch(0, 3)
        sides.setStretch(1, 5)
        self.setLayout(column(sides, buttons, margin=14, spacing=14))
        self.words.setFocus()

    def _connect(self) -> None:
        self.form.changed.connect(self._make_soon)
        for signal in (self.editor.typed, self.editor.corrected):
            signal.connect(self._past.append)
            signal.connect(self._make_soon)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        self.form.picture_wanted.connect(self._choose_silhouette)
        self._pause.timeout.connect(self._read)
        self._patience.timeout.connect(lambda: self._busy.setVisible(not self.settled))
        self.worker.failed.connect(self._refuse)
        self.finished.connect(self._stop)
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.done_button.click)
        QShortcut(QKeySequence.StandardKey.Print, self).activated.connect(self.print_button.click)

    @property
    def settled(self) -> bool:
        return self.worker.idle and not self._pause.isActive()

    def _make_soon(self) -> None:
        self.worker.cancel(_READING, _MAKING)
        self.next_action = None
        self._allow_finishing(True)
        self._pause.start()

    def _undo(self) -> None:
        del self._past[max(1, len(self._past) - 1) :]
        self.editor.show_source(self._past[-1])
        self._make_soon()

    def _read(self) -> None:
        self.worker.start(_READING, "", partial(lists.read_list, self.editor.source), self._make)
        self._patience.start()

    def _make(self, typed: lists.ListReading) -> None:
        self.editor.show_reading(typed, lists.check(typed))
        self.form.title.setPlaceholderText(typed.words.title or tr("Word Search"))
        form, blocked, standing, chosen = self.form, self._blocked, self._standing, self.form.language.value
        known = {each.word: each for each in self._outset.entries(bonus=True)}
        bonus = [
            known.get(word, Entry(word, bonus=True))
            for word in map(tidy, re.split("[,;]", form.bonus.text()))
            if word
        ]
        words = replace(typed.words, title=tidy(self.form.title.text()) or typed.words.title)
        own = {each.word: each for each in self._outset.entries()}
        words = replace(
            words, entries=[own.get(each.word, each)._replace(clue=each.clue) for each in words.entries]
        )

        order = Order(words, bonus, form.recipe, form.versions.value(), form.pick.value() or None)

        def make(progress: Progress) -> _Made:
            if not words.entries:
                return _Made()
            listed = replace(words, language=chosen or default_for(each.word for each in words.entries))
            sheets, warnings, stands = carried_out(order._replace(words=listed), standing, blocked, progress)
            return _Made(
                sheets,
                Answer(sheets[0], progress),
                warnings,
                stands,
                None if chosen else guess(sheets[0].words),
            )

        self.worker.start(_MAKING, "", make, self._show, asks=True)

    def _show(self, made: _Made, hint: Text = _HINT) -> None:
        self.sheets, wanted, self.next_action = made.sheets, self.next_action, None
        self.preview.display(made.first, str(hint))
        self._allow_finishing(bool(made.sheets))
        for each in (self._busy, self.notice):
            each.hide()
        self.summary.clear()
        if made.notes:
            self.notice.tell(sentences(made.notes))
        elif (guessed := made.guessed) and guessed != made.sheets[0].language:
            self.notice.tell(
                tr("These words seem to be in another language: {language}.", language=guessed.name),
                (tr("Use That Language"), partial(self.form.language.choose, guessed)),
            )
        if made.sheets:
            first, count = made.sheets[0], len(made.sheets)
            self._standing = made.standing
            self.form.show_size(first.grid.shape)
            self.form.show_language(None if self.form.language.value else first.language)
            words = Counted("{count:,} word", "{count:,} words", len(first.words))
            versions = Counted(
                "{words}, first of {count} puzzle", "{words}, first of {count} puzzles", count, words=words
            )
            self.summary.setText(str(versions if count > 1 else words))
            # With a note that has not been seen, it waits for another click.
            if wanted is not None and not made.notes:
                self._finish(wanted)

    def _refuse(self, error: InputError) -> None:
        self._show(_Made(), "")
        self.notice.complain(cannot_make(error))

    def _allow_finishing(self, allowed: bool) -> None:
        for each in (self.shuffle_button, self.print_button, self.export_button, self.done_button):
            each.setEnabled(allowed)

    def _choose_silhouette(self) -> None:
        def trace(_: Progress) -> tuple[str, ...] | InputError:
            from wordsearch_gui.importers.silhouettes import read_silhouette

            try:
                return read_silhouette(path)
            except InputError as error:
                return error

        def take(shape: tuple[str, ...] | InputError) -> None:
            # A bad picture leaves the puzzle as it is.
            if isinstance(shape, InputError):
                self.notice.complain(str(shape))
            else:
                self.form.shape.choose(shape, os.path.basename(path))

        if path := self._chooser.ask(
            tr("Shape from a Picture"), dialogs.file_kind(tr("Pictures"), *importers.PICTURE_EXTENSIONS)
        ):
            self.worker.start(_TRACING, "", trace, take)

    def _finish(self, next_action: str = "") -> None:
        """A click that comes before the grid is ready takes effect when it is."""
        self.next_action = next_action
        if self.settled and self.sheets:
            if self._may_finish():
                self.accept()
            else:
                self.next_action = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in a field must not end the dialog: people press it to see a change.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reject(self) -> None:
        self.next_action = None
        super().reject()

    def _stop(self) -> None:
        self._pause.stop()
        self.worker.shut_down()
