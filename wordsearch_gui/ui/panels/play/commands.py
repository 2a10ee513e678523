"""Beginning a game: a new one, the next one, or the one that was left unfinished."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import choice

from PySide6.QtWidgets import QWidget

from wordsearch_gui import assets, importers
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.formats.games import name_for
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.ui.files.keeping import loading
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.panels.make.form import fresh_seed
from wordsearch_gui.ui.state.game_shelf import GAME_FILE, UNFINISHED, last_puzzle
from wordsearch_gui.ui.state.origin import Opened
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, View


def _last_game(file: str, progress: Progress) -> Opened:
    """In its own file and book, if that still has it. A picture would take long to read again."""
    sheet = importers.read_puzzles(str(last_puzzle()), progress)[0].sheet
    with suppress(InputError, ValueError):
        if file and not sheet.picture:
            opened = loading.load(file, progress)
            readings, page = (
                list(opened.readings),
                [name_for(each.sheet) for each in opened.readings].index(name_for(sheet)),
            )
            readings[page] = replace(readings[page], sheet=replace(readings[page].sheet, rules=sheet.rules))
            return opened._replace(readings=readings, page=page)
    return Opened([Reading(sheet)])


class GameCommands:
    def __init__(
        self,
        window: QWidget,
        view: View,
        settings: Settings,
        may_leave: Callable[[], bool],
        blocked: Callable[[], Sequence[str]],
    ) -> None:
        self._window, self._view, self._document = window, view, view.document
        self._settings, self._may_leave, self._blocked = settings, may_leave, blocked

    def _play(self, read: Callable[[Progress], Opened]) -> None:
        if self._may_leave():
            self._view.expect(Mode.PLAY)
            self._document.open(tr("Opening"), read)

    def new_game(self, name: str) -> None:
        blocked = self._blocked()

        def make(progress: Progress) -> Opened:
            from wordsearch_gui.core.themes import game_of
            from wordsearch_gui.importers.themes import themes

            (theme,) = (each for each in themes() if each.name == name)
            return Opened([Reading(game_of(theme, fresh_seed(), blocked, progress))])

        self._play(make)

    def next_puzzle(self) -> None:
        """The book's next page, or else a new game, of the same theme if this one has one."""
        document = self._document
        if document.page + 1 < document.page_count:
            document.turn_to(document.page + 1)
        else:
            title = document.sheet.title if document.sheet else None
            self.new_game(title if title in assets.THEMES else choice(assets.THEMES))

    def can_continue(self) -> bool:
        return bool(self._settings.get(UNFINISHED, "")) and not self._view.play.answer

    def continue_game(self) -> None:
        self._play(partial(_last_game, self._settings.get(GAME_FILE, "")))

    def start_over(self) -> None:
        play = self._view.play
        at_stake = play.game.found and not play.finished
        if not at_stake or dialogs.ask(
            self._window,
            tr("Start this puzzle over?"),
            tr("Its found words and its time will be lost."),
            tr("Start Over"),
        ):
            play.start_over()
