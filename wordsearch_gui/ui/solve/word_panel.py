"""The find box, the count and the word list."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.tuning import workers_paused
from wordsearch_gui.ui.kit.widgets import column, label, row
from wordsearch_gui.ui.solve.find_box import FindBox, Occurrences
from wordsearch_gui.ui.solve.misread_notice import MisreadNotice
from wordsearch_gui.ui.solve.word_model import FILTERS
from wordsearch_gui.ui.solve.word_table import WordTable
from wordsearch_gui.ui.state.document import SOLVING
from wordsearch_gui.ui.state.view import Mode, View


class WordPanel(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self.find_box, self.occurrences = FindBox(), Occurrences(view)
        self.count = label(bold=True)
        self.kind = QComboBox()
        self.kind.addItems(list(map(str, FILTERS)))
        self.kind.setAccessibleName(tr("Which words to list"))
        self.table = WordTable(view)
        top = column(self.find_box, self.occurrences, row(self.count, None, self.kind), margin=8, spacing=6)
        self.explanation = label(wrap=True)
        self.explanation.setMargin(8)
        self.explanation.hide()
        self.notice = MisreadNotice(view)
        self.setLayout(column(top, self.table, self.explanation, self.notice, spacing=0))
        for signal in (view.focus_changed, view.document.changed):
            signal.connect(self._explain)
        self.setFocusProxy(self.table)
        self.find_box.textChanged.connect(self._typed)
        self.find_box.step_wanted.connect(self.select_next)
        self.find_box.list_wanted.connect(self._enter_list)
        view.mode_changed.connect(self._follow_mode)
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
        """The next occurrence of the text in the find box, or else the next word of the list."""
        if self.occurrences.places:
            self.occurrences.step(step)
        elif count := len(self.table.words.order):
            current = self.table.currentIndex().row() if self._view.selection else -1
            self.table.selectRow((current + step) % count if current >= 0 or step > 0 else count - 1)

    def _clear(self) -> None:
        self.find_box.clear()
        self.kind.setCurrentIndex(0)
        self.table.scrollToTop()

    def _refresh(self) -> None:
        sheet, answer = self._document.sheet, self._document.answer
        if sheet and not sheet.words:
            self.count.setText(tr("No words to find"))
        elif answer:
            self.count.setText(
                tr("{found:,} of {total:,} found", found=answer.found_count, total=len(answer.found))
            )
        else:
            self.count.setText(
                tr("Solving…") if self._document.worker.is_running(SOLVING) else tr("Not solved")
            )
        self.occurrences.seek(self.find_box.text())

    def _explain(self) -> None:
        """In full, since the list may have cut it short."""
        view, words = self._view, self.table.words
        chosen = view.selection[0] if len(view.selection) == 1 and words.answer else None
        lines = []
        if words.answer and chosen is not None:
            sheet = words.answer.sheet
            if sheet.words[chosen] in self._document.near_misses:
                lines.append(": ".join(words.texts(chosen)[:2]))
            lines += filter(None, [words.clue(chosen)])
        self.explanation.setVisible(bool(lines))
        self.explanation.setText("\n".join(lines))

    def _filter(self) -> None:
        self.table.words.set_filter(self.find_box.text(), list(FILTERS)[self.kind.currentIndex()])

    def _typed(self) -> None:
        with workers_paused():
            self._filter()
            self.occurrences.seek(self.find_box.text())

    def _enter_list(self) -> None:
        self.table.setFocus()
        self.table.selectRow(0)

    def _follow_mode(self) -> None:
        if self._view.mode is Mode.PLAY:
            self.find_box.clear()
