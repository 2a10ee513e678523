"""The find box, the count and the word list."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from wordsearch_gui.core.location import Location, cell_name
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate
from wordsearch_gui.render.geometry import shown_direction
from wordsearch_gui.tuning import workers_paused
from wordsearch_gui.ui.kit.widgets import column, label, row
from wordsearch_gui.ui.panels.misread_notice import MisreadNotice
from wordsearch_gui.ui.panels.word_model import FILTERS, MAX_SHOWN_LETTERS
from wordsearch_gui.ui.panels.word_table import WordTable
from wordsearch_gui.ui.state.document import SOLVING
from wordsearch_gui.ui.state.view import Spotlight, View

_FINDING = "find"
_AFTER_START_MS = 300


def describe(location: Location, sheet: Sheet | None) -> str:
    direction = shown_direction(location.direction, bool(sheet and sheet.mirrored))
    wraps = ", wraps" if location.wraps else ""
    return f"{cell_name(location.start)} to {cell_name(location.end)}, {direction}{wraps}"


class WordPanel(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self._probe: Spotlight | None = None
        self.find_box = QLineEdit(placeholderText="Find any word…")
        # Qt takes longer to find this button's icon than to build the rest of the window.
        QTimer.singleShot(_AFTER_START_MS, self, lambda: self.find_box.setClearButtonEnabled(True))
        self.find_box.setAccessibleName("Find a word in the grid and the list")
        self.find_box.setMaxLength(MAX_SHOWN_LETTERS)
        self.find_result = label(wrap=True)
        self.find_result.hide()
        self.count = label(bold=True)
        self.kind = QComboBox()
        self.kind.addItems(list(FILTERS))
        self.kind.setAccessibleName("Which words to list")
        self.table = WordTable(view)
        top = column(self.find_box, self.find_result, row(self.count, None, self.kind), margin=8, spacing=6)
        self.explanation = label(wrap=True)
        self.explanation.setMargin(8)
        self.explanation.hide()
        self.notice = MisreadNotice(view)
        self.setLayout(column(top, self.table, self.explanation, self.notice, spacing=0))
        for signal in (view.focus_changed, view.document.changed):
            signal.connect(self._explain)
        self.setFocusProxy(self.table)
        self.find_box.textChanged.connect(self._typed)
        self.find_box.returnPressed.connect(self._choose_first)
        self.table.search_wanted.connect(self.start_finding)
        self.kind.currentTextChanged.connect(self._filter)
        view.document.turned.connect(self._clear)
        view.document.changed.connect(self._refresh)
        view.document.worker.cancelled_by_user.connect(self._refresh)

    def start_finding(self, typed: str = "") -> None:
        self.find_box.setFocus()
        self.find_box.selectAll()
        if typed:
            self.find_box.insert(typed)

    def sort_by(self, column: int) -> None:
        self.table.sortByColumn(column, Qt.SortOrder.AscendingOrder)

    def select_next(self, step: int) -> None:
        if count := len(self.table.words.order):
            current = self.table.currentIndex().row() if self._view.selection else -1
            self.table.selectRow((current + step) % count if current >= 0 or step > 0 else count - 1)

    def _clear(self) -> None:
        self.find_box.clear()
        self.kind.setCurrentIndex(0)
        self.table.scrollToTop()

    def _refresh(self) -> None:
        sheet, answer = self._document.sheet, self._document.answer
        if sheet and not sheet.words:
            self.count.setText("No words to find")
        elif answer:
            self.count.setText(f"{answer.found_count:,} of {len(answer.found):,} found")
        else:
            self.count.setText("Solving…" if self._document.worker.is_running(SOLVING) else "Not solved")
        self._find()

    def _explain(self) -> None:
        """In full, since the list may have cut it short."""
        view, words = self._view, self.table.words
        chosen = view.selection[0] if len(view.selection) == 1 and words.answer else None
        lines = []
        if words.answer and chosen is not None:
            sheet = words.answer.sheet
            lines += [": ".join(words.texts(chosen)[:2])] * (
                sheet.words[chosen] in self._document.near_misses
            )
            lines += filter(None, [words.clue(chosen)])
        self.explanation.setVisible(bool(lines))
        self.explanation.setText("\n".join(lines))

    def _filter(self) -> None:
        self.table.words.set_filter(self.find_box.text(), self.kind.currentText())

    def _typed(self) -> None:
        with workers_paused():
            self._filter()
            self._find()

    def _choose_first(self) -> None:
        self.table.selectRow(0)

    def _find(self) -> None:
        text, sheet, worker = self.find_box.text().strip(), self._document.sheet, self._document.worker
        if text and sheet:
            worker.start(
                _FINDING,
                "",
                lambda progress: locate(sheet.grid, [text], sheet.loose, progress=progress).first(0),
                lambda location: self._show_find(text, location),
            )
            return
        worker.cancel(_FINDING)
        self.find_result.hide()
        if self._probe and self._view.spotlight is self._probe:
            self._view.show(None)

    def _show_find(self, text: str, location: Location | None) -> None:
        if location is None:
            self.find_result.setText(f"“{text}” is not in the grid")
        else:
            self.find_result.setText(f"“{text}”: {describe(location, self._document.sheet)}")
        self.find_result.show()
        self._probe = Spotlight([location]) if location else None
        self._view.show(self._probe)
