"""The choices for an export or a print, beside the first page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from wordsearch_gui.core.errors import InputError, LimitError, counted
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render import exports
from wordsearch_gui.render.page_options import BLANK, BOTH, KEY, PAPERS, PICTURE, PageOptions
from wordsearch_gui.render.style import Theme
from wordsearch_gui.ui.files.unread_pages import settle_book
from wordsearch_gui.ui.kit.dialogs import dialog_buttons, wait_for
from wordsearch_gui.ui.kit.widgets import column, label, row
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.settings import Settings

_SHEETS = {KEY: "Answer key", BLANK: "Blank puzzle", BOTH: "Both", PICTURE: "Answers on your picture"}
_COLOURS = {"colour": "Colour", "mono": "Outlines, for black and white"}
_PAPERS = {"a4": "A4", "letter": "Letter"}


class _Preview(QWidget):
    page: exports.Drawable | None = None
    paper = "a4"

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.page:
            return
        width, height = PAPERS[self.paper]
        scale = min((self.width() - 2) / width, (self.height() - 2) / height)
        box = QRectF(0, 0, width * scale, height * scale)
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(
                box, exports.page_image(self.page, self.paper, 144 * scale * self.devicePixelRatio())
            )
            painter.setPen(Theme.of(self.palette()).tint(0.35))
            painter.drawRect(box)


class PageDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        verb: str,
        settings: Settings,
        answer: Answer,
        document: Document,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(verb)
        self._settings, self._answer, self._document = settings, answer, document
        self.printouts: list[exports.Printout] = []
        self.boxes: dict[str, QComboBox] = {}
        self._preview, self.count, form = _Preview(), label(wrap=True), QFormLayout()
        self._preview.setMinimumSize(340, 470)
        self.scope = QComboBox()
        self.scope.addItems(["This puzzle", self._all_text])
        self.scope.currentIndexChanged.connect(self._change_scope)
        form.addRow("P&uzzles:", self.scope)
        form.setRowVisible(self.scope, len(self._sheets) > 1 or document.is_arriving)
        has_picture = any(sheet.aligned_picture for sheet in self._sheets)
        sheets = {key: text for key, text in _SHEETS.items() if has_picture or key != PICTURE}
        for key, name, choices, default in (
            ("sheet", "&Sheet:", sheets, KEY),
            ("colours", "&Words:", _COLOURS, "colour"),
            ("paper", "P&aper:", _PAPERS, exports.local_paper()),
        ):
            self.boxes[key] = box = QComboBox()
            for value, text in choices.items():
                box.addItem(text, value)
            box.setCurrentIndex(max(0, box.findData(settings.get(f"page-{key}", default))))
            box.currentIndexChanged.connect(self._refresh)
            form.addRow(name, box)
        buttons = dialog_buttons(self, f"{verb}…")
        self._go = buttons.button(QDialogButtonBox.StandardButton.Ok)
        layout = row(self._preview, column(form, self.count, None, buttons, margin=6), margin=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._refresh()

    @property
    def options(self) -> PageOptions:
        sheet, colours, paper = (box.currentData() for box in self.boxes.values())
        return PageOptions(sheet, colours == "mono", paper)

    @property
    def _sheets(self) -> Sequence[Sheet]:
        return self._document.book.sheets if self._document.book else ()

    @property
    def _all_text(self) -> str:
        return "All puzzles" if self._document.is_arriving else f"All {counted(len(self._sheets), 'puzzle')}"

    def _change_scope(self) -> None:
        if self.scope.currentIndex() and not settle_book(self, self._document):
            self.scope.setCurrentIndex(0)
            return
        self.scope.setItemText(1, self._all_text)
        self._refresh()

    def _lay_out(self) -> list[exports.Printout]:
        if not self.scope.currentIndex():
            return [exports.Printout.of(self._answer.sheet, self._answer.paths, self.options)]
        return wait_for(self, "Solving…", partial(exports.printouts, self._sheets, self.options)) or []

    def _refresh(self) -> None:
        try:
            self.printouts = self._lay_out()
            self.count.setText(counted(sum(len(each.pages) for each in self.printouts), "page"))
        except InputError as error:
            self.printouts = []
            self.count.setText(
                f"There are no pages: {'it would be ' * isinstance(error, LimitError)}{error.cause}."
            )
        self._go.setEnabled(bool(self.printouts))
        self._preview.page = self.printouts[0].pages[0] if self.printouts else None
        self._preview.paper = self.options.paper
        self._preview.update()

    def accept(self) -> None:
        for key, box in self.boxes.items():
            self._settings.put(f"page-{key}", str(box.currentData()))
        super().accept()
