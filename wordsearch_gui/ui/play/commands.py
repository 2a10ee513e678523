"""Beginning a game: a new one, the next one, or the one that was left unfinished."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from random import choice

from PySide6.QtWidgets import QWidget

from wordsearch_gui import assets
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import InputError, WriteError
from wordsearch_gui.core.messages import Message, tr
from wordsearch_gui.core.play import calendar
from wordsearch_gui.core.play.deal import Deal
from wordsearch_gui.core.play.dealing import game_of, theme_for, todays_game
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import fresh_seed
from wordsearch_gui.formats.games import name_for
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.languages import block_list, topics, users
from wordsearch_gui.ui.files.keeping import loading
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.state import record_book
from wordsearch_gui.ui.state.game_shelf import LAST_GAME, UNFINISHED, Shelved, unfinished_games
from wordsearch_gui.ui.state.origin import Opened
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, View

_DEAL, _THEME = "deal", "theme"


def _opened(shelved: Shelved, progress: Progress) -> Opened:
    """In its own file and book, if that still has it. A picture would take long to read again."""
    sheet = shelved.sheet
    with suppress(InputError, ValueError):
        if shelved.file and not sheet.picture:
            opened = loading.load(shelved.file, progress)
            readings = list(opened.readings)
            page = [name_for(each.sheet) for each in readings].index(shelved.name)
            readings[page] = replace(readings[page], sheet=replace(readings[page].sheet, rules=sheet.rules))
            return opened._replace(readings=readings, page=page)
    return Opened([Reading(sheet)])


def _days_game(day: date, progress: Progress) -> Opened:
    """The one that was begun, if any. It has our block list, not the user's, so that it is everybody's."""
    wanted = Deal.for_day(day)
    for each in unfinished_games((), progress):
        if each.sheet.recipe and each.sheet.recipe.game == str(wanted) and each.sheet.language == users():
            return _opened(each, progress)
    theme = topics.theme_of(theme_for(day, topics.game_topics(users())))
    return Opened([Reading(todays_game(theme, day, block_list(), progress))])


def _used(topic: topics.Topic, key: str) -> Sequence[str]:
    """The words that it has given. Records of an earlier release may have them under another of its names."""
    used, prefix = record_book.records().used, f"{topic.language.code} "
    older = (each for each in used if each.startswith(prefix) and topic.is_called(each.removeprefix(prefix)))
    return used.get(key if key in used else next(older, ""), ())


class GameCommands:
    def __init__(
        self,
        window: QWidget,
        view: View,
        settings: Settings,
        may_leave: Callable[[], bool],
        blocked: Callable[[], BlockList],
    ) -> None:
        self._window, self._view, self._document = window, view, view.document
        self._settings, self._may_leave, self._blocked = settings, may_leave, blocked
        view.may_reveal = self._may_reveal

    def _play(self, read: Callable[[Progress], Opened]) -> None:
        if self._may_leave():
            self._view.expect(Mode.PLAY)
            self._document.open(tr("Opening"), read)

    def _deal(self, deal: Deal, name: str | None) -> None:
        """On the theme of this name, or else on any."""
        library, blocked = topics.game_topics(users()), self._blocked()
        found = [each.topic for each in topics.search(name or "", library) if each.fits]
        theme = topics.theme_of(topic := found[0] if found else choice(library))
        key, every = f"{theme.language.code} {theme.name}", [each.word for each in theme.entries]

        def make(progress: Progress) -> Opened:
            game = game_of(theme, deal, fresh_seed(), blocked, _used(topic, key), progress)
            # The game's shelf says so if the data folder takes no files.
            with suppress(OSError, WriteError):
                record_book.update(lambda records: records.with_dealt(key, game.words, every))
            return Opened([Reading(game)])

        self._play(make)

    @property
    def _last_deal(self) -> Deal:
        return Deal.of(self._settings.get(_DEAL, "")) or Deal()

    def new_game(self) -> None:
        from wordsearch_gui.ui.play.new_game import ask_for_game

        if chosen := ask_for_game(self._window, self._last_deal, self._settings.get(_THEME, "")):
            self._settings.put(_DEAL, str(chosen[0]))
            self._settings.put(_THEME, chosen[1])
            self._deal(*chosen)

    def todays_puzzle(self) -> None:
        self._play(partial(_days_game, calendar.today()))

    def show_shelf(self) -> None:
        from wordsearch_gui.ui.play.shelf import ShelfDialog

        self._view.play.keep()
        files = [*self._settings.recent_files, *map(str, assets.samples())]
        if (
            shelved := dialogs.wait_for(self._window, tr("Opening"), partial(unfinished_games, files))
        ) is None:
            return
        dialog = ShelfDialog(self._window, shelved)
        if dialog.exec() and (wanted := dialog.wanted):
            self._play(partial(_days_game, wanted) if isinstance(wanted, date) else partial(_opened, wanted))
        dialog.deleteLater()

    def _may_reveal(self) -> bool:
        question = tr("Show the answers?")
        detail = tr("This game will then count for no streak and no best time.")
        return bool(dialogs.ask(self._window, question, detail, tr("Show the Answers")))

    def next_puzzle(self) -> None:
        """The book's next page, or else a new game, of the same kind if this one is of ours."""
        document = self._document
        if document.page + 1 < document.page_count:
            document.turn_to(document.page + 1)
        else:
            deal = self._view.play.deal or self._last_deal
            self._deal(deal._replace(day=""), self._settings.get(_THEME, ""))

    def can_continue(self) -> bool:
        return bool(self._settings.get(UNFINISHED, "")) and not self._view.play.answer

    def continue_game(self) -> None:
        last = self._settings.get(LAST_GAME, "")

        def read(progress: Progress) -> Opened:
            if not (shelved := unfinished_games((), progress)):
                raise InputError(Message("There is no unfinished game."))
            return _opened(next((each for each in shelved if each.name == last), shelved[0]), progress)

        self._play(read)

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
