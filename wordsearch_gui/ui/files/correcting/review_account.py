"""Shows the account of a text: a tint for each role, their legend, and what was left out."""

from collections.abc import Iterator, Sequence
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPalette, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTextEdit, QWidget

from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.core.text import shortened, utf16_length
from wordsearch_gui.formats.reading import Account, Piece, Role
from wordsearch_gui.render.board.style import Theme, blend
from wordsearch_gui.ui.kit.widgets import label, row

_MARKS_PER_ROLE = 500
_LISTED_PIECES, _LISTED_CHARACTERS, _LIST_HEIGHT = 200, 60, 110
_TINT = 0.3
_WORD_COLOURS = {Role.WORD: 2, Role.CLUE: 6, Role.TITLE: 3, Role.INSTRUCTIONS: 5}


def _colour(role: Role, theme: Theme) -> QColor:
    if role is Role.LEFT_OUT:
        return theme.tint(_TINT / 3)
    if role in _WORD_COLOURS:
        return blend(theme.paper, theme.word_colour(_WORD_COLOURS[role]), _TINT)
    return blend(theme.paper, theme.accent if role is Role.GRID else QColor("#8e5cff"), _TINT)


def line_mark(document: QTextDocument, line: int, colour: QColor) -> QTextEdit.ExtraSelection:
    mark = QTextEdit.ExtraSelection()
    mark.format.setBackground(colour)
    mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
    mark.cursor = QTextCursor(document.findBlockByNumber(line - 1))
    return mark


def _piece_marks(document: QTextDocument, piece: Piece, theme: Theme) -> Iterator[QTextEdit.ExtraSelection]:
    block = document.findBlockByNumber(piece.line - 1)
    before, found, _ = block.text().rpartition(piece.text)
    if found:
        start, length = utf16_length(before), utf16_length(found)
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + start)
        cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.format.setBackground(_colour(piece.role, theme))
        mark.format.setFontStrikeOut(piece.role is Role.LEFT_OUT)
        mark.cursor = cursor
        yield mark


def marks(document: QTextDocument, account: Account, theme: Theme) -> list[QTextEdit.ExtraSelection]:
    """A line has the tint of its first role, and its other pieces have their own."""
    roles: dict[int, Role] = {}
    parts: list[QTextEdit.ExtraSelection] = []
    for role in Role:
        for line in account.lines.get(role, [])[:_MARKS_PER_ROLE]:
            roles.setdefault(line, role)
        for piece in islice((each for each in account.pieces if each.role is role), _MARKS_PER_ROLE):
            roles.setdefault(piece.line, role)
            parts += _piece_marks(document, piece, theme)
    return [line_mark(document, line, _colour(role, theme)) for line, role in roles.items()] + parts


class Legend(QWidget):
    """Names the roles that a text has."""

    def __init__(self) -> None:
        super().__init__()
        self.labels = {role: label(str(role.value)) for role in Role}
        for each in self.labels.values():
            each.setAutoFillBackground(True)
            each.setContentsMargins(6, 2, 6, 2)
        self.setLayout(row(*self.labels.values(), None))

    def show_account(self, account: Account, theme: Theme) -> None:
        used = {role for role, lines in account.lines.items() if lines} | {
            each.role for each in account.pieces
        }
        for role, each in self.labels.items():
            palette = each.palette()
            palette.setColor(QPalette.ColorRole.Window, _colour(role, theme))
            each.setPalette(palette)
            each.setVisible(role in used)


class LeftOutList(QListWidget):
    line_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("What was left out"))
        self.setMaximumHeight(_LIST_HEIGHT)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.currentItemChanged.connect(self._choose)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item and (line := item.data(Qt.ItemDataRole.UserRole)):
            self.line_chosen.emit(line)

    def show_pieces(self, pieces: Sequence[Piece]) -> None:
        self.clear()
        for line, _, text, reason in sorted(pieces, key=lambda piece: piece.line)[:_LISTED_PIECES]:
            shown = " ".join(shortened(text, _LISTED_CHARACTERS).split())
            item = QListWidgetItem(
                tr(
                    "Line {line}, {reason}: {text}",
                    line=line,
                    reason=reason.value if reason else "",
                    text=shown,
                ),
                self,
            )
            item.setData(Qt.ItemDataRole.UserRole, line)
        if len(pieces) > _LISTED_PIECES:
            self.addItem(tr_count("and {count:,} more", "and {count:,} more", len(pieces) - _LISTED_PIECES))
        self.setVisible(bool(pieces))
