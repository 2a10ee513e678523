"""Sets the width of a grid whose letters come one a line or on one line, by a size line above them."""

import re
from itertools import groupby
from typing import NamedTuple

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSpinBox

from wordsearch_gui.core.cells import split_row
from wordsearch_gui.core.messages import tr

_SEPARATORS = re.compile(r"""[\s,;|"'\[\]]+""")
_SIZE_LINE = re.compile(r"\d+(?: ?[x×, ] ?\d+)?")
_FEWEST_LETTERS = 9


class Run(NamedTuple):
    """Letters without rows, from a line that is numbered from 1."""

    line: int
    letters: int


def _letters_on(line: str) -> int:
    """0 unless they are all run together or all apart."""
    lengths = [len(split_row(part)) if part[0].isalpha() else 0 for part in _SEPARATORS.split(line) if part]
    return sum(lengths) if len(lengths) == 1 or set(lengths) == {1} else 0


def letter_run(text: str) -> Run | None:
    """The run of letters that is far longer than any other, as the rows of a grid are not."""
    runs = [Run(0, 0), Run(0, 0)]
    counts = [Run(at, _letters_on(line)) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    for single, group in groupby(counts, key=lambda run: run.letters == 1):
        lines = list(group)
        runs += [Run(lines[0].line, len(lines))] if single else lines
    *_, second, first = sorted(runs, key=lambda run: run.letters)
    return first if first.letters >= max(_FEWEST_LETTERS, 2 * second.letters) else None


class WidthBox(QSpinBox):
    """Its arrows go through the widths that leave no letter over."""

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._editor = editor
        self.setKeyboardTracking(False)
        self.setSpecialValueText(tr("not set"))
        self.valueChanged.connect(self._write_size)

    def offer(self, run: Run, width: int | None) -> None:
        self.blockSignals(True)
        self.setRange(1, run.letters)
        if width or not self._size_line(run):
            self.setValue(width or 1)
        self.blockSignals(False)

    def stepBy(self, steps: int) -> None:
        letters = self.maximum()
        onward = range(self.value() + 1, letters) if steps > 0 else range(self.value() - 1, 1, -1)
        self.setValue(next((width for width in onward if letters % width == 0), self.value()))

    def _size_line(self, run: Run) -> QTextCursor | None:
        above = self._editor.document().findBlockByNumber(run.line - 1).previous()
        if not _SIZE_LINE.fullmatch(above.text().strip()):
            return None
        cursor = QTextCursor(above)
        cursor.movePosition(QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _write_size(self, width: int) -> None:
        if width > 1 and (run := letter_run(self._editor.toPlainText())):
            first = QTextCursor(self._editor.document().findBlockByNumber(run.line - 1))
            (self._size_line(run) or first).insertText(f"{-(-run.letters // width)} x {width}\n")
