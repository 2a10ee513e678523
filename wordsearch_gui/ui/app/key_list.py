"""Every key: those of the grid in each mode, and those that the menus have."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QMainWindow, QMenu, QTextBrowser

from wordsearch_gui.core.messages import Message, Text, tr
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.ui.kit.widgets import column, plain, resize_within_screen

# What a key does, and the key.
Keys = Sequence[tuple[Text, Text]]
_MOVE = (Message("Move"), Message("Arrows"))
_GRID_KEYS: dict[Text, Keys] = {
    Message("The grid in Solve"): [
        _MOVE,
        (Message("Find a word"), Message("Type it")),
        (Message("Pick the cell's words"), Message("Enter")),
        (Message("Go to the next doubtful cell"), Message("Tab")),
    ],
    Message("The grid in Play"): [
        _MOVE,
        (Message("Mark first, then last letter"), Message("Space or Enter")),
        (Message("Bending words: add or take back a cell"), Message("Space")),
        (Message("Undo a step"), Message("Backspace")),
        (Message("Let go of the first letter"), Message("Esc")),
    ],
    Message("The grid in Edit"): [
        _MOVE,
        (Message("Change a letter"), Message("Type it")),
        (Message("Pass over a cell"), Message("Space")),
        (Message("Empty a cell"), Message("Delete or .")),
        (Message("Join a digraph"), "+"),
        (Message("Go to the next doubtful cell"), Message("Tab")),
    ],
}
# The width is in lines of text.
_MOST_COLUMNS, _COLUMN_WIDTH = 3, 22


def _keys_of(menu: QMenu, entries: Sequence[QAction]) -> Iterator[tuple[str, str]]:
    inner = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in entries:
        if action in inner:
            yield from _keys_of(inner[action], inner[action].actions())
        elif key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield plain(action.toolTip().removesuffix(f" ({key})")), key


def _table(groups: list[tuple[Text, Keys]], theme: Theme, share: int) -> str:
    lines = []
    for title, keys in groups:
        heading = f"padding: 14px 6px 4px; color: {theme.accent.name()}"
        lines.append(f'<tr><th colspan="2" align="left" style="{heading}">{escape(str(title))}</th></tr>')
        for index, (effect, key) in enumerate(keys):
            cell = f'<td bgcolor="{theme.tint(0 if index % 2 else 0.05).name()}" style="padding: 3px 6px"'
            keycap = f"<nobr><b>{escape(str(key))}</b></nobr>"
            lines.append(f'<tr>{cell}>{escape(str(effect))}</td>{cell} align="right">{keycap}</td></tr>')
    return f'<td width="{share}%"><table width="100%" cellspacing="0">{"".join(lines)}</table></td>'


class KeyList(QDialog):
    def __init__(self, window: QMainWindow, menus: Mapping[QMenu, Sequence[QAction]]) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Keys"))
        listed = ((plain(menu.title()), list(_keys_of(menu, entries))) for menu, entries in menus.items())
        self._menus: list[tuple[Text, Keys]] = [(title, keys) for title, keys in listed if keys]
        self.page = QTextBrowser()
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        self.page.setAccessibleName(tr("Keys"))
        self.setLayout(column(self.page))
        column_width = _COLUMN_WIDTH * self.fontMetrics().height()
        self._columns = max(1, min(_MOST_COLUMNS, self.screen().availableSize().width() // column_width))
        self._write()
        width, document = self._columns * column_width, self.page.document().clone(self)
        document.setTextWidth(width)
        resize_within_screen(self, width, round(document.size().height()) + 8)

    def _write(self) -> None:
        """The grid's keys go across the top, and each menu under them into the shortest column."""
        columns: list[list[tuple[Text, Keys]]] = [[] for _ in range(self._columns)]
        for group in (*_GRID_KEYS.items(), *self._menus):
            min(columns, key=lambda groups: sum(len(keys) + 2 for _, keys in groups)).append(group)
        tables = "".join(_table(groups, Theme.of(self.palette()), 100 // self._columns) for groups in columns)
        self.page.setHtml(f'<table width="100%" cellspacing="0" cellpadding="8"><tr>{tables}</tr></table>')

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._write()
