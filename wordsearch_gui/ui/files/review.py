"""Shows a text beside what is read from it, to be corrected there."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFontDatabase, QPainter, QPaintEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QSplitter, QTextEdit, QWidget

from wordsearch_gui.core.errors import InputError, counted
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.text import clean
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.render.geometry import Scene, Window
from wordsearch_gui.render.painter import GridPainter
from wordsearch_gui.render.style import Theme, blend
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.dialogs import dialog_buttons
from wordsearch_gui.ui.kit.widgets import column, label
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.worker import Worker

_PAUSE_MS = 150
_SHOWN_WORDS, _SHOWN_CELLS, _MARKED_LINES = 60, 60, 500


class _Preview(QWidget):
    answer: Answer | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = Theme.of(self.palette())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.paper)
            if not self.answer:
                painter.setPen(theme.quiet)
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, "Correct the text to see its puzzle"
                )
                return
            scene = Scene(self.answer.sheet.grid, self.answer.paths, mirrored=self.answer.sheet.mirrored)
            window = Window(*(span[:_SHOWN_CELLS] for span in scene.whole))
            rows, columns = map(len, window)
            cell = min((self.width() - 24) // columns, (self.height() - 24) // rows, 40)
            painter.translate((self.width() - columns * cell) / 2, (self.height() - rows * cell) / 2)
            painter.translate(scene.ring * cell, scene.ring * cell)
            GridPainter(theme, max(cell, 1)).paint(painter, scene, window)


class ReviewDialog(QDialog):
    def __init__(self, parent: QWidget, text: str, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Review the Reading")
        self.readings: list[Reading] = []
        self._name, self._shown_trouble = name, False
        self.worker = Worker(self)
        self.editor = QPlainTextEdit(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True)
        self.editor.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.editor.setTabStopDistance(self.editor.fontMetrics().horizontalAdvance("000"))
        self.editor.setAccessibleName("The puzzle's text")
        self.editor.setPlainText(text)
        self.banner, self.summary, self._preview = Banner(dismissible=False), label(wrap=True), _Preview()
        self._preview.setMinimumSize(300, 260)
        buttons = dialog_buttons(self, "&Open")
        self.open_button = buttons.button(QDialogButtonBox.StandardButton.Ok)
        halves, reading = QSplitter(childrenCollapsible=False), column(self._preview, self.summary)
        reading.setStretch(0, 1)
        for title, content in (("Text", self.editor), ("Reading", reading)):
            half = QWidget()
            half.setLayout(column(label(title, bold=True), content))
            halves.addWidget(half)
        halves.setSizes([1000, 1000])
        layout = column(self.banner, halves, buttons, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(920, 600)
        self._timer = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(self._read)
        self.editor.textChanged.connect(self._edited)
        self.worker.failed.connect(self._show_trouble)
        self.finished.connect(self._stop)
        self._read()

    def _stop(self) -> None:
        self._timer.stop()
        self.worker.shut_down()

    def _edited(self) -> None:
        self.open_button.setEnabled(False)
        self.worker.cancel("read")
        self._timer.start()

    def _read(self) -> None:
        from wordsearch_gui.importers.content import read_text

        text = self.editor.toPlainText()

        def read(progress: Progress) -> tuple[list[Reading], Answer]:
            readings = read_text(clean(text), self._name, progress)
            return readings, Answer(readings[0].sheet, progress)

        self.open_button.setEnabled(False)
        self.worker.start("read", "", read, lambda result: self._show_reading(*result))

    def _cursor_on(self, line: int) -> QTextCursor:
        return QTextCursor(self.editor.document().findBlockByNumber(line - 1))

    def _tint(self, colours: dict[int, QColor]) -> None:
        marks = []
        for number, colour in colours.items():
            mark = QTextEdit.ExtraSelection()
            mark.format.setBackground(blend(Theme.of(self.palette()).paper, colour, 0.22))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            mark.cursor = self._cursor_on(number)
            marks.append(mark)
        self.editor.setExtraSelections(marks)

    def _show_trouble(self, error: InputError) -> None:
        cause = error.located_cause
        self.banner.complain(f"{cause[0].upper()}{cause[1:]}.")
        self._tint({error.line: Theme.of(self.palette()).alarm} if error.line else {})
        if error.line and not self._shown_trouble:
            self.editor.setTextCursor(self._cursor_on(error.line))
        self._shown_trouble = True
        self._preview.answer = None
        self._preview.update()
        self.summary.clear()

    def _show_reading(self, readings: list[Reading], answer: Answer) -> None:
        self.readings, first, theme = readings, readings[0], Theme.of(self.palette())
        self.banner.tell(
            " ".join(first.warnings) or "Blue lines are read as the grid, and green ones as words."
        )
        _, grid_lines, word_lines = first.source or ("", [], [])
        self._tint(
            dict.fromkeys(word_lines[:_MARKED_LINES], theme.word_colour(2))
            | dict.fromkeys(grid_lines[:_MARKED_LINES], theme.accent)
        )
        sheet = first.sheet
        facts = [f"“{sheet.title}”"] if sheet.title else []
        facts += [f"{sheet.grid.height} × {sheet.grid.width}", counted(len(sheet.words), "word")]
        facts += [f"the first of {len(readings)} puzzles"] * (len(readings) > 1)
        words = " · ".join(word[:40] for word in sheet.words[:_SHOWN_WORDS])
        self.summary.setText(f"{', '.join(facts)}\n{words}{' …' * (len(sheet.words) > _SHOWN_WORDS)}")
        self._preview.answer = answer
        self._preview.update()
        self.open_button.setEnabled(True)
