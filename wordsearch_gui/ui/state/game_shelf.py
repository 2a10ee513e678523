"""Keeps each game's progress, and each unfinished game's puzzle, in the user's data folder."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from operator import lt
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from wordsearch_gui import importers
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import InputError, WriteError
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.play.game import Game
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats import games
from wordsearch_gui.formats.document import EXTENSION, document_bytes, read_document
from wordsearch_gui.formats.writing import digest, fingerprint, write_files
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.locking import locked

MAX_GAMES = 500
_LEAST_SECONDS = 0.1
UNFINISHED, LAST_GAME = "unfinished-game", "last-game"
_FILE = "file"


def _folder() -> Path:
    return settings.data_folder() / "games"


class Shelved(NamedTuple):
    """An unfinished game. `file` is the one that its puzzle came from, if that is known."""

    sheet: Sheet
    game: Game
    file: str
    played: float

    @property
    def name(self) -> str:
        return games.name_for(self.sheet)

    @property
    def counts(self) -> tuple[int, int]:
        """Of the words that are found, and of all that can be."""
        found = zip(self.sheet.entries, solve(self.sheet).firsts, strict=True)
        asked = {entry.word for entry, place in found if place and not entry.bonus}
        return len(asked & self.game.found.keys()), len(asked)


def _puzzles(files: Iterable[str], progress: Progress) -> Iterator[tuple[Sheet, str]]:
    """Those on the shelf. Earlier releases kept only the last, so those in these `files` are tried too."""
    for path in sorted(_folder().glob(f"*{EXTENSION}")):
        with suppress(InputError, OSError):
            book = read_document(path.read_bytes(), str(path), [], progress)
            yield book.sheets[0], str(json.loads(book.unknown or "{}").get(_FILE, ""))
    for file in (each for each in files if not each.lower().endswith(importers.PICTURE_EXTENSIONS)):
        with suppress(InputError):
            yield from ((each.sheet, file) for each in importers.read_puzzles(file, progress))


def unfinished_games(files: Iterable[str], progress: Progress) -> list[Shelved]:
    """The latest first."""
    found: dict[str, Shelved] = {}
    for sheet, file in _puzzles(files, progress):
        with suppress(OSError, ValueError):
            path = _folder() / games.name_for(sheet)
            # A game that has only just begun has no record yet.
            record = path if path.exists() else path.with_suffix(EXTENSION)
            game = games.read_game(path.read_bytes(), sheet.grid.shape) if record is path else Game()
            if game.found or game.hints or (sheet.recipe and sheet.recipe.game):
                found.setdefault(path.name, Shelved(sheet, game, file, record.stat().st_mtime))
    return sorted((each for each in found.values() if lt(*each.counts)), key=lambda each: -each.played)


def throw_away(shelved: Shelved) -> None:
    for path in (_folder() / shelved.name, (_folder() / shelved.name).with_suffix(EXTENSION)):
        with suppress(OSError):
            path.unlink()


class GameShelf(QObject):
    """Other windows may play the same puzzle, so a record is only ever merged into."""

    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._settings = document, settings.Settings()
        self._path, self._shape = Path(), (0, 0)
        self._title = self._file = ""
        self._sheet: Sheet | None = None
        self._is_copied = False
        # What this window and the record last had in common.
        self._base = Game()
        self._has_failed = False

    def take(self, sheet: Sheet, going_on: Game | None) -> Game | None:
        """The game that is `going_on`, or else the puzzle's own unless that cannot be read."""
        origin, before = self._document.origin, self._path
        self._path, self._shape = _folder() / games.name_for(sheet), sheet.grid.shape
        self._title, self._file = sheet.title or origin.name, origin.file
        self._sheet, self._is_copied = sheet, False
        stored = self._read()
        if not going_on:
            self._base = stored or Game()
            return None if not stored and os.path.exists(self._path) else self._base
        if self._path != before:
            # An edit has led to another record. Both games' moves count, and the longer time.
            with suppress(OSError):
                before.with_suffix(EXTENSION).unlink()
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

    def shelve(self, found: int, total: int) -> None:
        """Keeps the puzzle of a game that is not finished, and makes it the one that Continue offers."""
        copy, is_open = self._path.with_suffix(EXTENSION), found < total
        if not is_open:
            with suppress(OSError):
                copy.unlink()
        elif self._sheet and not (self._is_copied and copy.exists()):
            data = document_bytes(Book((self._sheet,), json.dumps({_FILE: self._file})))
            if fingerprint(str(copy)) != digest(data) and not self._write(copy, data):
                return
            self._is_copied = True
            self._forget_old_games()
        caption = tr("{title}, {found:,} of {total:,}", title=self._title, found=found, total=total)
        self._settings.put(UNFINISHED, caption if is_open else "")
        self._settings.put(LAST_GAME, self._path.name)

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
        """But none that is on the shelf."""
        with suppress(OSError):
            past = (each for each in _folder().glob("*.json") if not each.with_suffix(EXTENSION).exists())
            for path in sorted(past, key=lambda each: each.stat().st_mtime)[:-MAX_GAMES]:
                path.unlink()
