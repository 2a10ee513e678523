"""Keeps each game's progress, and the last puzzle that was played, in the user's data folder."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.play.game import Game
from wordsearch_gui.core.sheet import Book, Sheet
from wordsearch_gui.formats import games
from wordsearch_gui.formats.document import EXTENSION, document_bytes
from wordsearch_gui.formats.writing import WriteError, write_files
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.document import Document

MAX_GAMES = 500
UNFINISHED, GAME_FILE = "unfinished-game", "game-file"


def _folder() -> Path:
    return settings.data_folder() / "games"


def last_puzzle() -> Path:
    return _folder() / f"last{EXTENSION}"


class GameShelf(QObject):
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._settings = document, settings.Settings()
        self._path = Path()
        self._title = ""
        # The puzzle that is being played, until its copy is written.
        self._uncopied: tuple[Sheet, str] | None = None
        self._has_failed = False

    def take(self, sheet: Sheet) -> Game | None:
        """Its game so far, unless that cannot be read. From now on `put` keeps that one."""
        origin = self._document.origin
        self._path, self._uncopied = _folder() / games.name_for(sheet), (sheet, origin.file)
        self._title = sheet.title or origin.name
        try:
            return games.read_game(self._path.read_bytes(), sheet.grid.shape)
        except FileNotFoundError:
            return Game()
        except (OSError, ValueError):
            return None

    def put(self, game: Game, found: int, total: int) -> None:
        contents = {str(self._path): games.game_bytes(game)}
        if self._uncopied:
            sheet, file = self._uncopied
            contents[str(last_puzzle())] = document_bytes(Book((sheet,)))
            self._settings.put(GAME_FILE, file)
            self._forget_old_games()
        try:
            _folder().mkdir(parents=True, exist_ok=True)
            write_files(contents)
        except (OSError, WriteError) as error:
            if not self._has_failed:
                self.failed.emit(f"Your progress will not outlast this window: {error}")
            self._has_failed = True
        else:
            self._uncopied = None
            self._settings.put(UNFINISHED, f"{self._title}, {found:,} of {total:,}" * (found < total))

    def _forget_old_games(self) -> None:
        with suppress(OSError):
            for path in sorted(_folder().glob("*.json"), key=lambda each: each.stat().st_mtime)[:-MAX_GAMES]:
                path.unlink()
