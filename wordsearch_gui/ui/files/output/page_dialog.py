"""The choices for an export or a print, beside its pages."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import InContext, Message, Text, sentences, some_of, tr, tr_count
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.board.geometry import PathIndex
from wordsearch_gui.render.export import exports
from wordsearch_gui.render.pages import fonts
from wordsearch_gui.render.pages.page_options import (
    BLANK,
    BOOK,
    BOTH,
    CLUES,
    DATE_LABEL,
    DEFAULT_TITLE,
    KEY,
    NAME_LABEL,
    NOTHING,
    PICTURE,
    WORDS,
    PageOptions,
    is_quiz,
)
from wordsearch_gui.ui.files.keeping.unread_pages import settle_book
from wordsearch_gui.ui.files.output.page_check import PageCheck
from wordsearch_gui.ui.files.output.page_preview import PagePreview
from wordsearch_gui.ui.kit.dialogs import dialog_buttons, wait_for
from wordsearch_gui.ui.kit.widgets import column, label, resize_within_screen, row
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.block_list import blocked_words
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.settings import Settings

_SHEETS: dict[str | None, Text] = {
    KEY: Message("Answer key"),
    BLANK: Message("Blank puzzle"),
    BOTH: Message("Both"),
    PICTURE: Message("Answers on your picture"),
    BOOK: Message("Book, with keys at the back"),
}
_COLOURS: dict[str | None, Text] = {
    "colour": Message("Colour"),
    "mono": Message("Outlines, for black and white"),
}
_PAPERS: dict[str | None, Text] = {"a4": InContext("paper", "A4"), "letter": InContext("paper", "Letter")}
_SWITCHES = {"large-print": Message("&Large print"), "coordinates": Message("C&oordinates on the key")}
_LABELS = {"name": (Message("&Name line:"), NAME_LABEL), "date": (Message("&Date line:"), DATE_LABEL)}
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
    ) -> None:
        """Someone who is `playing` is shown no answer."""
        super().__init__(parent)
        self.setWindowTitle(verb)
        self._settings, self._answer, self._document = settings, answer, document
        self._playing = playing
        self.page_to_check: int | None = None
        self.check = PageCheck(blocked_words(settings))
        self.check.check_wanted.connect(self._leave_for_check)
        self.printouts: list[exports.Printout] = []
        self._solved: list[tuple[Sheet, PathIndex]] = []
        self.boxes: dict[str, QComboBox] = {}
        self.switches: dict[str, QCheckBox] = {}
        self.labels: dict[str, QLineEdit] = {}
        self.preview, self.count, self._form = PagePreview(), label(wrap=True), QFormLayout()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._refresh)
        self.scope = QComboBox()
        self.scope.addItems([tr("This puzzle"), self._all_text])
        self.scope.currentIndexChanged.connect(self._change_scope)
        self._form.addRow(tr("P&uzzles:"), self.scope)
        self._form.setRowVisible(self.scope, self._has_several)
        self._add_choices()
        self._add_texts()
        buttons = dialog_buttons(self, f"{verb}…")
        self._go = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._go.setDefault(True)
        layout = row(
            self.preview, column(self._form, None, self.count, buttons, margin=6, spacing=6), margin=12
        )
        layout.setStretch(0, 1)
        layout.setSpacing(6)
        self.setLayout(column(self.check, layout, spacing=0))
        resize_within_screen(self, 860, 620)
        self.boxes["sheet"].setFocus()
        self._check()
        self._change_sheet()

    def _check(self) -> None:
        if not self._playing:
            one = {self._document.page: self._answer.sheet}
            self.check.look_at(dict(enumerate(self._sheets)) if self.scope.currentIndex() else one)

    def _leave_for_check(self, page: int) -> None:
        self.page_to_check = page
        self.reject()

    def _setting(self, key: str) -> str:
        """Those who make puzzles want other sheets than those who solve them."""
        return f"page-{key}-made" if key == "sheet" and self._answer.sheet.recipe else f"page-{key}"

    def _listings(self) -> dict[str | None, Text]:
        """The first is left to each puzzle, and shows no answers."""
        sheet, has_quiz = self._answer.sheet, any(map(is_quiz, self._sheets))
        # In Play, one clue makes the words answers.
        hides_words = self._playing and sheet.has_clues
        some_clues = sheet.has_clues and not is_quiz(sheet)
        choices = (
            (
                None,
                tr("Clues, if every word has one") if has_quiz else tr("Words"),
                not (hides_words and some_clues),
            ),
            (WORDS, tr("Words"), has_quiz and not hides_words),
            (CLUES, tr("Clues"), some_clues),
            (NOTHING, tr("Nothing"), True),
        )
        return {value: text for value, text, is_offered in choices if is_offered}

    def _add_choices(self) -> None:
        sheet = self._answer.sheet
        has_picture = any(each.aligned_picture for each in self._sheets)
        sheets = {BLANK: _SHEETS[BLANK]} if self._playing else _SHEETS
        for key, name, choices, default in (
            ("sheet", tr("&Sheet:"), sheets, BOTH if sheet.recipe else KEY),
            ("list", tr("Under the &grid:"), self._listings(), ""),
            ("colours", tr("Ans&wers:"), _COLOURS, "colour"),
            ("paper", tr("P&aper:"), _PAPERS, exports.local_paper()),
        ):
            self.boxes[key] = box = QComboBox()
            for value, text in choices.items():
                if value != PICTURE or has_picture:
                    box.addItem(str(text), value)
            last = self._settings.get(self._setting(key), default)
            # That one list was printed with its words is no reason to give away the answers of the next.
            box.setCurrentIndex(0 if last == WORDS else max(0, box.findData(last)))
            box.currentIndexChanged.connect(self._change_sheet if key == "sheet" else self._refresh)
            self._form.addRow(name, box)
        for key, caption in _SWITCHES.items():
            self.switches[key] = switch = QCheckBox(str(caption))
            switch.setChecked(self._settings.get(self._setting(key), False))
            switch.toggled.connect(self._refresh)
            self._form.addRow("", switch)
        # Never remembered: the rest of the next picture may be private.
        self.whole_picture = QCheckBox(tr("The whol&e picture, as it was taken"))
        self.whole_picture.toggled.connect(self._refresh)
        self._form.addRow("", self.whole_picture)
        self._form.setRowVisible(self.boxes["colours"], not self._playing)

    def _add_texts(self) -> None:
        sheet = self._answer.sheet
        self.title = QLineEdit(sheet.title or "", placeholderText=sheet.title or str(DEFAULT_TITLE))
        self.instructions = QPlainTextEdit(sheet.instructions or "", tabChangesFocus=True)
        self.instructions.setPlaceholderText(
            sheet.instructions or tr("What to find, and in which directions")
        )
        self.instructions.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self._form.addRow(tr("&Title:"), self.title)
        self._form.addRow(tr("&Instructions:"), self.instructions)
        for key, (name, default) in _LABELS.items():
            self.labels[key] = QLineEdit(
                self._settings.get(self._setting(key), str(default)), placeholderText=tr("No line")
            )
            self._form.addRow(str(name), self.labels[key])
        self.instructions.textChanged.connect(self._typing.start)
        for field in (self.title, *self.labels.values()):
            field.textChanged.connect(lambda *_: self._typing.start())

    @property
    def options(self) -> PageOptions:
        """Texts that were left alone are each puzzle's own."""
        sheet, listing, colours, paper = (box.currentData() for box in self.boxes.values())
        large_print, coordinates = (switch.isChecked() for switch in self.switches.values())
        shown = self._answer.sheet
        title, instructions, name, date = (
            None if typed == usual else typed
            for typed, usual in (
                (self.title.text(), shown.title),
                (self.instructions.toPlainText(), shown.instructions),
                (self.labels["name"].text(), NAME_LABEL),
                (self.labels["date"].text(), DATE_LABEL),
            )
        )
        return PageOptions(
            sheet,
            colours == "mono",
            paper,
            listing,
            large_print,
            coordinates,
            title,
            instructions,
            name,
            date,
            self.whole_picture.isChecked(),
        )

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

    def _change_sheet(self) -> None:
        if self.options.sheet == BOOK and self._has_several and not self.scope.currentIndex():
            self.scope.setCurrentIndex(1)
        else:
            self._refresh()

    def _change_scope(self) -> None:
        if self.scope.currentIndex() and not settle_book(self, self._document):
            self.scope.setCurrentIndex(0)
            return
        self._solved = []
        self.scope.setItemText(1, self._all_text)
        self._check()
        self._refresh()

    def _lay_out(self) -> list[exports.Printout]:
        exports.require_possible(self._chosen_sheets, self.options)
        if not self.scope.currentIndex():
            return exports.laid_out([(self._answer.sheet, self._answer.paths)], self.options)
        self._solved = (
            self._solved or wait_for(self, tr("Solving…"), partial(exports.with_paths, self._sheets)) or []
        )
        lay_out = partial(exports.laid_out, self._solved, self.options)
        return (self._solved and wait_for(self, tr("Laying out…"), lay_out)) or []

    def _cautions(self) -> list[Text | None]:
        sheets, options = self._chosen_sheets, self.options
        bare = [shortened(word) for sheet in sheets for word in exports.without_clues(sheet, options)]
        printed = [tr("Printed for want of a clue: {words}.", words=some_of(bare))] if bare else []
        return [*printed, fonts.missing_letters(fonts.printed_texts(sheets, options))]

    def _refresh(self) -> None:
        self._typing.stop()
        on_picture = self.options.sheet == PICTURE
        self._form.setRowVisible(self.whole_picture, on_picture)
        self._form.setRowVisible(self.switches["coordinates"], not (on_picture or self._playing))
        try:
            self.printouts = self._lay_out()
            pages = tr_count(
                "{count:,} page", "{count:,} pages", sum(len(each.pages) for each in self.printouts)
            )
            cautions = sentences(self._cautions())
            self.count.setText(f"{pages}. {cautions}" if cautions else pages)
        except InputError as error:
            self.printouts = []
            self.count.setText(tr("There are no pages: {cause}.", cause=error.cause))
        self._go.setEnabled(bool(self.printouts))
        self.preview.show_pages([page for each in self.printouts for page in each.pages], self.options.paper)

    def accept(self) -> None:
        if self._typing.isActive():
            self._refresh()
        for key, box in self.boxes.items():
            if not (self._playing and key in ("sheet", "list")):
                self._settings.put(self._setting(key), box.currentData() or "")
        for key, switch in self.switches.items():
            self._settings.put(self._setting(key), switch.isChecked())
        for key, field in self.labels.items():
            self._settings.put(self._setting(key), field.text())
        super().accept()

    def done(self, result: int) -> None:
        self.check.worker.shut_down()
        super().done(result)
