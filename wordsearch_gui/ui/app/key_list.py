"""Every key: those of the grid in each mode, and those that the menus have."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QMainWindow, QMenu, QTextBrowser

from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.ui.kit.widgets import column, resize_within_screen

# What a key does, and the key.
Keys = list[tuple[str, str]]
_MOVE = ("Move", "Arrows")
_GRID_KEYS: dict[str, Keys] = {
    "The grid in Solve": [
        _MOVE,
        ("Find a word", "Type it"),
        ("Pick the cell's words", "Enter"),
        ("Go to the next doubtful cell", "Tab"),
    ],
    "The grid in Play": [
        _MOVE,
        ("Mark first, then last letter", "Space or Enter"),
        ("Let go of the first letter", "Esc"),
    ],
    "The grid in Edit": [
        _MOVE,
        ("Change a letter", "Type it"),
        ("Pass over a cell", "Space"),
        ("Empty a cell", "Delete or ."),
        ("Join a digraph", "+"),
        ("Go to the next doubtful cell", "Tab"),
    ],
}
_COLUMNS = 3


def _name(text: str) -> str:
    return text.replace("&", "").removesuffix("…")


def _keys_of(menu: QMenu) -> Iterator[tuple[str, str]]:
    inner = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in inner:
            yield from _keys_of(inner[action])
        elif key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield _name(action.text()), key


def _table(groups: list[tuple[str, Keys]], theme: Theme) -> str:
    lines = []
    for title, keys in groups:
        heading = f"padding: 14px 6px 4px; color: {theme.accent.name()}"
        lines.append(f'<tr><th colspan="2" align="left" style="{heading}">{escape(title)}</th></tr>')
        for index, (effect, key) in enumerate(keys):
            cell = f'<td bgcolor="{theme.tint(0 if index % 2 else 0.05).name()}" style="padding: 3px 6px"'
            keycap = f"<nobr><b>{escape(key)}</b></nobr>"
            lines.append(f'<tr>{cell}>{escape(effect)}</td>{cell} align="right">{keycap}</td></tr>')
    return f'<td width="{100 // _COLUMNS}%"><table width="100%" cellspacing="0">{"".join(lines)}</table></td>'


class KeyList(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle("Keys")
        menus = {each.menuAction(): each for each in window.menuBar().findChildren(QMenu)}
        listed = ((_name(each.text()), list(_keys_of(menus[each]))) for each in window.menuBar().actions())
        self._menus = [(f"{title} menu", keys) for title, keys in listed if keys]
        self.page = QTextBrowser()
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        self.page.setAccessibleName("Keys")
        self.setLayout(column(self.page))
        self._write()
        width, document = 56 * self.fontMetrics().height(), self.page.document().clone(self)
        document.setTextWidth(width)
        resize_within_screen(self, width, round(document.size().height()) + 8)

    def _write(self) -> None:
        """The grid's keys go across the top, and each menu under them into the shortest column."""
        columns: list[list[tuple[str, Keys]]] = [[] for _ in range(_COLUMNS)]
        for group in (*_GRID_KEYS.items(), *self._menus):
            min(columns, key=lambda groups: sum(len(keys) + 2 for _, keys in groups)).append(group)
        tables = "".join(_table(groups, Theme.of(self.palette())) for groups in columns)
        self.page.setHtml(f'<table width="100%" cellspacing="0" cellpadding="8"><tr>{tables}</tr></table>')

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._write()
