"""The choices for an export or a print, beside its pages."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QWidget

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Text, sentences, some_of, tr, tr_count
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import BOOK, GAME_FORMATS, PageOptions
from wordsearch_gui.render.content.paper import A4
from wordsearch_gui.render.content.worksheet import Solved, with_paths
from wordsearch_gui.render.export import exports
from wordsearch_gui.ui.files.keeping.unread_pages import settle_book
from wordsearch_gui.ui.files.output.page_check import PageCheck
from wordsearch_gui.ui.files.output.page_form import PageForm
from wordsearch_gui.ui.files.output.page_preview import PagePreview
from wordsearch_gui.ui.files.output.pages import Pages
from wordsearch_gui.ui.kit.dialogs import dialog_buttons, wait_for
from wordsearch_gui.ui.kit.widgets import column, label, resize_within_screen, row, scrolling
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.block_list import blocked_words
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.settings import Settings

_TYPING_PAUSE_MS = 250


class PageDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        verb: str,
        settings: Settings,
        answer: Answer,
        document: Document,
        playing: bool = False,
        to_file: bool = True,
    ) -> None:
        """Someone who is `playing` is shown no answer."""
        super().__init__(parent)
        self.setWindowTitle(verb)
        self._answer, self._document, self._playing = answer, document, playing
        self.page_to_check: int | None = None
        self.check = PageCheck(blocked_words(settings))
        self.check.check_wanted.connect(self._leave_for_check)
        self.printouts: list[exports.Printout] = []
        self._solved: list[Solved] = []
        self._was_book = False
        self.preview, self.count = PagePreview(), label(wrap=True)
        self.form = PageForm(settings, answer.sheet, self._sheets, playing, to_file)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._refresh)
        self.form.typed.connect(self._typing.start)
        self.form.changed.connect(self._change)
        self.scope = QComboBox()
        self.scope.addItems([tr("This puzzle"), self._all_text])
        self.scope.currentIndexChanged.connect(self._change_scope)
        self.form.rows.insertRow(0, tr("P&uzzles:"), self.scope)
        self.form.rows.setRowVisible(self.scope, self._has_several)
        buttons = dialog_buttons(self, f"{verb}…")
        self._go = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._go.setDefault(True)
        layout = row(self.preview, column(scrolling(self.form), self.count, buttons, spacing=6), margin=12)
        layout.setStretch(0, 1)
        layout.setSpacing(12)
        self.setLayout(column(self.check, layout, spacing=0))
        resize_within_screen(self, 1040, 680)
        self.form.boxes["sheet"].setFocus()
        self._check()
        self._change()

    def _check(self) -> None:
        if not self._playing:
            one = {self._document.page: self._answer.sheet}
            self.check.look_at(dict(enumerate(self._sheets)) if self.scope.currentIndex() else one)

    def _leave_for_check(self, page: int) -> None:
        self.page_to_check = page
        self.reject()

    @property
    def _has_several(self) -> bool:
        return len(self._sheets) > 1 or self._document.is_arriving

    @property
    def _sheets(self) -> Sequence[Sheet]:
        return self._document.book.sheets if self._document.book else ()

    @property
    def _chosen_sheets(self) -> Sequence[Sheet]:
        return self._sheets if self.scope.currentIndex() else [self._answer.sheet]

    @property
    def _all_text(self) -> str:
        return (
            tr("All puzzles")
            if self._document.is_arriving
            else tr_count("All {count:,} puzzle", "All {count:,} puzzles", len(self._sheets))
        )

    def _change_scope(self) -> None:
        if self.scope.currentIndex() and not settle_book(self, self._document):
            self.scope.setCurrentIndex(0)
            return
        self._solved = []
        self.scope.setItemText(1, self._all_text)
        self._check()
        self._refresh()

    @property
    def _chosen_solved(self) -> list[Solved]:
        return self._solved if self.scope.currentIndex() else [(self._answer.sheet, self._answer.paths)]

    @property
    def pages(self) -> Pages:
        return Pages(self._chosen_solved, self.printouts, self.form.options)

    def _change(self) -> None:
        """A book starts with all puzzles."""
        is_new_book = self.form.chosen("sheet") == BOOK and not self._was_book
        self._was_book = self.form.chosen("sheet") == BOOK
        if is_new_book and self._has_several and not self.scope.currentIndex():
            self.scope.setCurrentIndex(1)
        else:
            self._refresh()

    def _lay_out(self, options: PageOptions) -> list[exports.Printout]:
        # A game has no pages, and so no limit on them. Its first puzzle stands for it.
        shown = 1 if self.form.format in GAME_FORMATS else None
        exports.require_possible(self._chosen_sheets[:shown], options)
        if not self.scope.currentIndex():
            return exports.laid_out(self._chosen_solved, options)
        self._solved = self._solved or wait_for(self, tr("Solving…"), partial(with_paths, self._sheets)) or []
        return (
            self._solved
            and wait_for(self, tr("Laying out…"), partial(exports.laid_out, self._solved[:shown], options))
        ) or []

    def _cautions(self, options: PageOptions) -> list[Text]:
        bare = [shortened(word) for sheet in self._chosen_sheets for word in options.without_clues(sheet)]
        printed = [tr("Printed for want of a clue: {words}.", words=some_of(bare))] if bare else []
        return [*printed, *exports.cautions(self._chosen_sheets, self.printouts, options)]

    def _refresh(self) -> None:
        self._typing.stop()
        titles = {each.title for each in self._chosen_sheets}
        self.form.show_what_applies((len(titles) == 1 and titles.pop()) or str(texts.DEFAULT_TITLE))
        try:
            self.printouts = self._lay_out(options := self.form.options)
        except InputError as error:
            self.printouts = []
            self.count.setText(tr("There are no pages: {cause}.", cause=error.cause))
            self.preview.show_pages([], A4)
        else:
            pages = [page for each in self.printouts for page in each.pages]
            count = tr_count("{count:,} page", "{count:,} pages", len(pages))
            cautions = sentences(self._cautions(options))
            self.count.setText(f"{count}. {cautions}" if cautions else count)
            self.preview.show_pages(pages, options.paper)
        self._go.setEnabled(bool(self.printouts))

    def accept(self) -> None:
        if self._typing.isActive():
            self._refresh()
        self.form.remember()
        super().accept()

    def done(self, result: int) -> None:
        self.check.worker.shut_down()
        super().done(result)
