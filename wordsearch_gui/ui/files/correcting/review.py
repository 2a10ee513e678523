"""Shows a text beside what is read from it, to be corrected there."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QSplitter, QWidget

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import as_sentence, sentences, tr, tr_count
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import clean
from wordsearch_gui.formats.reading import Account, Reading, Role
from wordsearch_gui.render.board.geometry import Scene, Window
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme, blend
from wordsearch_gui.ui.files.correcting.review_account import LeftOutList, Legend, line_mark, marks
from wordsearch_gui.ui.files.correcting.review_width import WidthBox, letter_run
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.dialogs import TypingDialog, dialog_buttons
from wordsearch_gui.ui.kit.widgets import column, label, resize_within_screen, row
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.worker import Worker

_PAUSE_MS = 150
_SHOWN_WORDS, _SHOWN_LETTERS, _SHOWN_CELLS = 60, 40, 60
_FAULT_TINT = 0.22


class _Preview(QWidget):
    answer: Answer | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = Theme.of(self.palette())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.paper)
            if not self.answer:
                painter.setPen(theme.quiet)
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Correct the text to see its puzzle")
                )
                return
            scene = Scene.of(self.answer.sheet, self.answer.paths)
            window = Window(*(span[:_SHOWN_CELLS] for span in scene.whole))
            rows, columns = map(len, window)
            cell = min((self.width() - 24) // columns, (self.height() - 24) // rows, 40)
            painter.translate((self.width() - columns * cell) / 2, (self.height() - rows * cell) / 2)
            painter.translate(scene.ring * cell, scene.ring * cell)
            GridPainter(theme, max(cell, 1)).paint(painter, scene, window)


def _editor() -> QPlainTextEdit:
    editor = QPlainTextEdit(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True)
    editor.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    editor.setTabStopDistance(editor.fontMetrics().horizontalAdvance("000"))
    editor.setAccessibleName(tr("The puzzle's text"))
    return editor


def _summary(sheet: Sheet, puzzles: int) -> str:
    facts = [f"“{sheet.title}”"] if sheet.title else []
    facts += [
        f"{sheet.grid.height} × {sheet.grid.width}",
        tr_count("{count:,} word", "{count:,} words", len(sheet.words)),
    ]
    if puzzles > 1:
        facts.append(tr_count("the first of {count} puzzle", "the first of {count} puzzles", puzzles))
    words = " · ".join(word[:_SHOWN_LETTERS] for word in sheet.words[:_SHOWN_WORDS])
    return f"{', '.join(facts)}\n{words}{' …' if sheet.words[_SHOWN_WORDS:] else ''}"


def _whole_account(readings: list[Reading]) -> Account:
    whole = Account()
    for account in (each.source.account for each in readings if each.source):
        whole.pieces += account.pieces
        for role, lines in account.lines.items():
            whole.lines.setdefault(role, []).extend(lines)
    return whole


class ReviewDialog(TypingDialog):
    def __init__(
        self, parent: QWidget, text: str, name: str, may_finish: Callable[[], bool] = lambda: True
    ) -> None:
        super().__init__(parent, _editor(), text)
        self.editor, self._may_finish = self.box, may_finish
        self.setWindowTitle(tr("Review the Reading"))
        self.readings: list[Reading] = []
        self._name, self._shown_trouble = name, False
        # Whether the second reading has been put in the place of the first.
        self.is_switched = False
        self.worker = Worker(self)
        self.banner, self.summary, self._preview = Banner(dismissible=False), label(wrap=True), _Preview()
        self.legend, self.left_out, self.width_box = Legend(), LeftOutList(), WidthBox(self.editor)
        self._left_out_title, self._width_label = label(tr("Left out"), bold=True), label(tr("Grid &width:"))
        buttons = dialog_buttons(self, tr("&Open"))
        self.open_button = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._lay_out(buttons)
        self._timer = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(self._read)
        self.editor.textChanged.connect(self._edited)
        self.left_out.line_chosen.connect(self._go_to)
        self.worker.failed.connect(self._show_trouble)
        self.finished.connect(self._stop)
        self._show_account(Account(), None)
        self._read()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        self._preview.setMinimumSize(300, 260)
        self._width_label.setBuddy(self.width_box)
        width = row(self._width_label, self.width_box, None)
        text = column(label(tr("Text"), bold=True), self.editor, self.legend, width)
        reading = column(
            label(tr("As understood"), bold=True),
            self._preview,
            self.summary,
            self._left_out_title,
            self.left_out,
        )
        halves = QSplitter(childrenCollapsible=False)
        for content in (text, reading):
            content.setStretch(1, 1)
            half = QWidget()
            half.setLayout(content)
            halves.addWidget(half)
        halves.setSizes([1000, 1000])
        layout = column(self.banner, halves, buttons, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        resize_within_screen(self, 920, 600)

    def accept(self) -> None:
        if self._may_finish():
            super().accept()

    def _stop(self) -> None:
        self._timer.stop()
        self.worker.shut_down()

    def _edited(self) -> None:
        self.is_switched = False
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

    def _switch(self) -> None:
        readings, self.is_switched = [each.rival or each for each in self.readings], not self.is_switched
        self.worker.start(
            "read", "", partial(Answer, readings[0].sheet), partial(self._show_reading, readings)
        )

    def _go_to(self, line: int) -> None:
        self.editor.setTextCursor(QTextCursor(self.editor.document().findBlockByNumber(line - 1)))

    def _offer_width(self, account: Account, sheet: Sheet | None) -> None:
        lines = len(account.lines.get(Role.GRID, ()))
        in_rows = sheet and min(sheet.grid.shape) > 1 and sheet.grid.height <= lines < 2 * sheet.grid.height
        if run := None if in_rows else letter_run(self.editor.toPlainText()):
            self.width_box.offer(run, sheet.grid.width if sheet else None)
        for widget in (self._width_label, self.width_box):
            widget.setVisible(run is not None)

    def _show_account(self, account: Account, sheet: Sheet | None) -> None:
        theme = Theme.of(self.palette())
        self.editor.setExtraSelections(marks(self.editor.document(), account, theme))
        self.legend.show_account(account, theme)
        self.left_out.show_pieces(account.left_out)
        self._left_out_title.setVisible(bool(account.left_out))
        self._offer_width(account, sheet)

    def _show_trouble(self, error: InputError) -> None:
        theme = Theme.of(self.palette())
        self.banner.complain(as_sentence(error.located_cause))
        self._show_account(Account(), None)
        if error.line:
            colour = blend(theme.paper, theme.alarm, _FAULT_TINT)
            self.editor.setExtraSelections([line_mark(self.editor.document(), error.line, colour)])
            if not self._shown_trouble:
                self._go_to(error.line)
        self._shown_trouble = True
        self._preview.answer = None
        self._preview.update()
        self.summary.clear()

    def _show_reading(self, readings: list[Reading], answer: Answer) -> None:
        self.readings, first = readings, readings[0]
        has_rival = any(each.source and each.source.rival for each in readings)
        notes = tr("This is the other reading.") if self.is_switched else sentences(first.warnings)
        self.banner.tell(
            notes or tr("Correct the text, and it is read again as you type."),
            (tr("Other Reading"), self._switch) if has_rival else None,
        )
        self._show_account(_whole_account(readings), first.sheet)
        self.summary.setText(_summary(first.sheet, len(readings)))
        self._preview.answer = answer
        self._preview.update()
        self.open_button.setEnabled(True)
