"""The choices for an export or a print, beside its pages."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QPlainTextEdit, QWidget

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import sentences, tr, tr_count
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.content.page_options import BOOK
from wordsearch_gui.render.content.paper import A4
from wordsearch_gui.render.content.texts import DEFAULT_TITLE
from wordsearch_gui.ui.files.keeping.unread_pages import settle_book
from wordsearch_gui.ui.files.output.page_check import PageCheck
from wordsearch_gui.ui.files.output.page_form import PageForm
from wordsearch_gui.ui.files.output.page_preview import PagePreview
from wordsearch_gui.ui.files.output.pages import Pages, laid_out
from wordsearch_gui.ui.kit.dialogs import dialog_buttons, wait_for
from wordsearch_gui.ui.kit.widgets import column, label, line_unit, resize_within_screen, row, scrolling
from wordsearch_gui.ui.state.block_list import blocked_words
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.settings import Settings

_TYPING_PAUSE_MS = 250
# In lines of text.
_FORM_WIDTH = 16


class PageDialog(QDialog):
    """It has `pages` while the choices give any. Someone who is `playing` is shown no answer."""

    def __init__(
        self,
        parent: QWidget,
        settings: Settings,
        document: Document,
        playing: bool = False,
        to_file: bool = True,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(verb := tr("Export") if to_file else tr("Print"))
        self._document, self._playing = document, playing
        self.pages: Pages | None = None
        self.page_to_check: int | None = None
        self.check = PageCheck(blocked_words(settings))
        self.check.check_wanted.connect(self._leave_for_check)
        self.preview, self.count = PagePreview(), label(wrap=True)
        self.form = PageForm(settings, self._sheets[document.page], self._sheets, playing, to_file)
        self.form.changed.connect(self._follow)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._refresh)
        buttons = dialog_buttons(self, f"{verb}…")
        self._go = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._go.setDefault(True)
        (choices := scrolling(self.form)).setMinimumWidth(_FORM_WIDTH * line_unit(self))
        # The warning comes late, and so stands where it moves no control.
        (pages := column(self.check, self.preview, spacing=6)).setStretch(1, 1)
        layout = row(pages, column(choices, self.count, buttons, spacing=6), margin=12)
        layout.setStretch(0, 1)
        layout.setSpacing(12)
        self.setLayout(layout)
        resize_within_screen(self, 1040, 680)
        self.form.controls["sheet"].setFocus()
        self._follow("all")

    def _leave_for_check(self, page: int) -> None:
        self.page_to_check = page
        self.reject()

    @property
    def _sheets(self) -> Sequence[Sheet]:
        return self._document.book.sheets if self._document.book else ()

    @property
    def _chosen(self) -> dict[int, Sheet]:
        """By their places in the book."""
        page = self._document.page
        return dict(enumerate(self._sheets)) if self.form.values["all"] else {page: self._sheets[page]}

    def _follow(self, name: str) -> None:
        """After a change to the choice of that name. A book starts with all puzzles."""
        values = self.form.values
        if name == "all" or (name == "sheet" and values["sheet"] == BOOK):
            values["all"] = (values["all"] or name == "sheet") and settle_book(self, self._document)
            if not self._playing:
                self.check.look_at(self._chosen)
        if isinstance(self.form.controls[name], QLineEdit | QPlainTextEdit):
            self._typing.start()
        else:
            self._refresh()

    def _refresh(self) -> None:
        self._typing.stop()
        form, sheets = self.form, list(self._chosen.values())
        titles = {each.title for each in sheets}
        form.controls["title"].setPlaceholderText((len(titles) == 1 and titles.pop()) or str(DEFAULT_TITLE))
        form.show_what_applies(has_several=len(self._sheets) > 1 or self._document.is_arriving)
        try:
            self.pages = wait_for(
                self, tr("Laying out…"), partial(laid_out, sheets, form.options, form.is_game)
            )
        except InputError as error:
            self.pages = None
            self.count.setText(tr("There are no pages: {cause}.", cause=error.cause))
        else:
            count = tr_count(
                "{count:,} page", "{count:,} pages", len(self.pages.drawables) if self.pages else 0
            )
            cautions = sentences(self.pages.cautions if self.pages else ())
            self.count.setText(f"{count}. {cautions}" if cautions else count)
        self.preview.show_pages(*(self.pages.drawables, self.pages.options.paper) if self.pages else ([], A4))
        self._go.setEnabled(bool(self.pages))

    def accept(self) -> None:
        if self._typing.isActive():
            self._refresh()
        if self.pages:
            self.form.remember()
            super().accept()

    def done(self, result: int) -> None:
        self.check.worker.shut_down()
        super().done(result)
