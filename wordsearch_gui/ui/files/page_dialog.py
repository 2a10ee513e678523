"""The choices for an export or a print, beside the first page."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from wordsearch_gui.core.errors import InputError, counted
from wordsearch_gui.render import exports
from wordsearch_gui.render.page_options import BLANK, BOTH, KEY, PAPERS, PICTURE, PageOptions
from wordsearch_gui.render.style import Theme
from wordsearch_gui.ui.kit.dialogs import dialog_buttons
from wordsearch_gui.ui.kit.widgets import column, label, row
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
        lay_out: Callable[[PageOptions], exports.Printout],
        has_picture: bool,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(verb)
        self._settings, self._lay_out = settings, lay_out
        self.book: exports.Printout | None = None
        self.boxes: dict[str, QComboBox] = {}
        self._preview, self.count, form = _Preview(), label(wrap=True), QFormLayout()
        self._preview.setMinimumSize(340, 470)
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

    def _refresh(self) -> None:
        try:
            self.book = self._lay_out(self.options)
            self.count.setText(counted(len(self.book.pages), "page"))
        except InputError as error:
            self.book = None
            self.count.setText(f"This puzzle would be {error.cause}.")
        self._go.setEnabled(self.book is not None)
        self._preview.page, self._preview.paper = (
            self.book.pages[0] if self.book else None,
            self.options.paper,
        )
        self._preview.update()

    def accept(self) -> None:
        for key, box in self.boxes.items():
            self._settings.put(f"page-{key}", str(box.currentData()))
        super().accept()
