"""The puzzle's size, the cursor, the zoom, and the progress of long work."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar, QWidget

from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.messages import tr
from wordsearch_gui.tuning import workers_paused
from wordsearch_gui.ui.board.grid_view import NORMAL_CELL
from wordsearch_gui.ui.kit.widgets import button, label, row
from wordsearch_gui.ui.state.view import Mode, View

# Work that ends within one tick never shows a progress bar.
_TICK_MS = 250
_NOTICE_MS = 4000


class StatusBar(QStatusBar):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self.summary, self.cell, self.zoom, self._activity = label(), label(), label(), label()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedSize(160, 12)
        self.bar.setAccessibleName(tr("Progress"))
        self.cancel_button = button(tr("Cancel"), view.document.worker.cancel_shown)
        self.progress = QWidget()
        self.progress.setLayout(row(self._activity, self.bar, self.cancel_button))
        self.addWidget(self.summary, 1)
        for widget in (self.progress, self.cell, self.zoom):
            self.addPermanentWidget(widget)
        for widget in (self.summary, self.cell, self.zoom):
            widget.setContentsMargins(8, 0, 8, 0)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress.hide()
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._show_progress)
        view.document.worker.changed.connect(self._follow_worker)
        for signal in (view.document.changed, view.rolled, view.switched, view.mode_changed):
            signal.connect(self._summarise)
        for signal in (view.cursor_moved, view.document.changed, view.mode_changed):
            signal.connect(self._show_cell)

    def notice(self, text: str) -> None:
        self.showMessage(text, _NOTICE_MS)

    @property
    def _shows_details(self) -> bool:
        """A player and a teacher have no use for coordinates, the zoom and the names of the rules."""
        return self._view.mode in (Mode.SOLVE, Mode.EDIT)

    def _show_cell(self) -> None:
        cell = self._view.cursor if self._shows_details else None
        self.cell.setText(tr("cell {cell}", cell=cell_name(cell)) if cell else "")

    def show_zoom(self, cell_size: int) -> None:
        self.zoom.setText(f"{cell_size / NORMAL_CELL:.0%}")

    def _summarise(self) -> None:
        sheet = self._document.sheet if self._shows_details else None
        self.zoom.setVisible(sheet is not None and not self._view.shows_picture)
        if not sheet:
            self.summary.clear()
            return
        facts = [
            f"{sheet.grid.height} × {sheet.grid.width}",
            tr("wraps") if sheet.rules.wrap else tr("no wrap"),
        ]
        if sheet.rules.bends:
            facts.append(tr("words bend"))
        if sheet.rules.loose:
            facts.append(tr("accents and punctuation ignored"))
        if any(self._view.roll):
            facts.append(tr("rolled"))
        self.summary.setText(", ".join(facts))

    def _follow_worker(self) -> None:
        if not self._document.worker.shown_job:
            self._timer.stop()
            self.progress.hide()
        elif not self._timer.isActive():
            self._timer.start()

    def _show_progress(self) -> None:
        if job := self._document.worker.shown_job:
            with workers_paused():
                self._activity.setText(f"{job.label}…")
                self.bar.setValue(round(job.fraction * 100))
                self.progress.show()
