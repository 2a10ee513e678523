"""Keeps each game's progress, and the last puzzle that was played, in the user's data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.play.game import Game
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats import games
from wordsearch_gui.formats.document import EXTENSION, document_bytes
from wordsearch_gui.formats.writing import digest, fingerprint, write_files
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.locking import locked

MAX_GAMES = 500
_LEAST_SECONDS = 0.1
UNFINISHED, GAME_FILE = "unfinished-game", "game-file"


def _folder() -> Path:
    return settings.data_folder() / "games"


def last_puzzle() -> Path:
    return _folder() / f"last{EXTENSION}"


class GameShelf(QObject):
    """Other windows may play the same puzzle, so a record is only ever merged into."""

    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._settings = document, settings.Settings()
        self._path, self._shape = Path(), (0, 0)
        self._title = self._file = ""
        self._sheet: Sheet | None = None
        self._digest = ""
        # What this window and the record last had in common.
        self._base = Game()
        self._has_failed = False

    def take(self, sheet: Sheet, going_on: Game | None) -> Game | None:
        """The game that is `going_on`, or else the puzzle's own unless that cannot be read."""
        origin, before = self._document.origin, self._path
        self._path, self._shape = _folder() / games.name_for(sheet), sheet.grid.shape
        self._title, self._file = sheet.title or origin.name, origin.file
        self._sheet, self._digest = sheet, ""
        stored = self._read()
        if not going_on:
            self._base = stored or Game()
            return None if not stored and os.path.exists(self._path) else self._base
        if self._path != before:
            # An edit has led to another record. Both games' moves count, and the longer time.
            self._base = Game(seconds=min(going_on.seconds, (stored or Game()).seconds))
        return going_on

    def _read(self) -> Game | None:
        try:
            return games.read_game(self._path.read_bytes(), self._shape)
        except (OSError, ValueError):
            return None

    def merge(self, game: Game) -> Game:
        """Adds what other windows have done, and saves the game if its record lacks any of it.

        If that fails, its moves stay unsaved until the next call.
        """
        with self._reporting_failure(), locked(_folder() / "lock"):
            stored = self._read()
            theirs, known = stored or self._base, stored or Game()
            game, self._base = game.merged(self._base, theirs), theirs
            if not game.has_moves_of(known) or abs(game.seconds - known.seconds) >= _LEAST_SECONDS:
                write_files({str(self._path): games.game_bytes(game)})
                self._base = game
        return game

    def make_last(self, found: int, total: int) -> None:
        """It becomes the game that Continue opens."""
        present = fingerprint(str(last_puzzle()))
        if self._sheet and present != self._digest:
            self._digest = digest(copy := document_bytes(Book((self._sheet,))))
            if present != self._digest and not self._write(last_puzzle(), copy):
                return
            self._forget_old_games()
        self._settings.put(GAME_FILE, self._file)
        self._settings.put(
            UNFINISHED,
            tr("{title}, {found:,} of {total:,}", title=self._title, found=found, total=total)
            if found < total
            else "",
        )

    def _write(self, path: Path, data: bytes) -> bool:
        with self._reporting_failure():
            write_files({str(path): data})
            return True
        return False

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        """Tells the player of the first write that fails, and lets the game go on."""
        try:
            yield
        except (OSError, WriteError) as error:
            if not self._has_failed:
                self.failed.emit(tr("Your progress will not outlast this window: {error}", error=error))
            self._has_failed = True

    def _forget_old_games(self) -> None:
        with suppress(OSError):
            for path in sorted(_folder().glob("*.json"), key=lambda each: each.stat().st_mtime)[:-MAX_GAMES]:
                path.unlink()
