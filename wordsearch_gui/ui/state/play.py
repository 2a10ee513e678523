"""The game on the puzzle on show: its finds, its hints, its clock and the line being drawn."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import chain

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.play.deal import FILLED, Deal
from wordsearch_gui.core.play.game import Game, Hint, Places, area_of, words_along
from wordsearch_gui.core.play.stroke import Stroke
from wordsearch_gui.core.recipe import HARD, Recipe
from wordsearch_gui.core.text import shortened
from wordsearch_gui.formats import games
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.languages import dictionaries
from wordsearch_gui.languages.dictionaries import polite_words
from wordsearch_gui.languages.recognising import likely_language
from wordsearch_gui.render.board.geometry import Mark, Path, PathIndex, Scene
from wordsearch_gui.render.content.texts import GAME
from wordsearch_gui.ui.state import record_book
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.clock import Clock
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.game_shelf import GameShelf

_STROKE_COLOUR = 4
_SECONDS_BETWEEN_SAVES = 10
_SHOWN_LETTERS = 40
SHORTEST_EXTRA = 4
_WORDS_FOR_A_HINT = 3


class Play(QObject):
    """`answer` is set only while a solved puzzle is being played. `news` says what the last move did.

    `places` are those of the words that are asked for. Bonus words are found like them, but need not be.
    """

    changed = Signal()
    traced = Signal()
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.shelf, self.clock = GameShelf(document), Clock(self)
        self.answer: Answer | None = None
        self.places: Places = {}
        self.stroke: Stroke | None = None
        self.chosen: str | None = None
        self.news = ""
        # `_moves` also has the finds that do not hold at present, since an undo may bring them back.
        self._moves = self.game = Game()
        self._reading: Reading | None = None
        self._recipe: Recipe | None = None
        self._words: Sequence[str] = ()
        # Where each word last was, through all the edits of this puzzle.
        self._last_places: Places = {}
        self._drawn: PathIndex | None = None
        self._attended = True
        self._every_place: Places = {}
        self._dictionary: Container[str] = ()
        self.is_sorted = self.is_best_time = False
        self.shelf.failed.connect(self.failed)
        self.clock.ticked.connect(self._keep_now_and_then)

    @property
    def finished(self) -> bool:
        return self.game.is_finished(self.places)

    def follow(self, playing: bool) -> None:
        answer, reading = self._document.answer if playing else None, self._document.reading
        if answer is self.answer:
            return
        self._merge()
        self.answer, self.stroke, self.chosen, self.news, self.places = answer, None, None, "", {}
        self._every_place, self.is_best_time = {}, False
        if answer:
            listed = zip(answer.sheet.words, answer.places, strict=True)
            self._every_place = {word: place for word, place in listed if place}
            asked = (word for at, word in enumerate(answer.sheet.words) if not answer.sheet.is_bonus(at))
            self.places = {word: self._every_place[word] for word in asked if word in self._every_place}
            if reading is not self._reading:
                self._dictionary = ()
            # A game goes on through corrections, but not into a grid that was made again.
            edited = reading is self._reading and answer.sheet.recipe == self._recipe
            game = self.shelf.take(answer.sheet, self._after_edit() if edited else None)
            self._moves = game or Game()
            self.news = "" if game else tr("The earlier progress could not be read, so this starts afresh.")
            self._choose_added(answer.sheet.words if edited else ())
            self._last_places = {**self._last_places, **self.places} if edited else self.places
            self._reading, self._recipe, self._words = reading, answer.sheet.recipe, answer.sheet.words
            self.clock.set(self._moves.seconds)
        self._move(self._moves)

    @property
    def deal(self) -> Deal | None:
        return Deal.of(self.answer.sheet.recipe.game) if self.answer and self.answer.sheet.recipe else None

    @property
    def found_count(self) -> int:
        return sum(word in self.places for word in self.game.found)

    @property
    def extra_count(self) -> int:
        return len(self.game.found) - self.found_count + len(self.game.extras)

    def sort(self, by_text: bool) -> None:
        self.is_sorted = by_text
        self.changed.emit()

    def _after_edit(self) -> Game:
        """Hints are about a place, so a word that has moved has had none."""
        moved = {word for word, place in self.places.items() if self._last_places.get(word, place) != place}
        return self._moves.unhinted(moved)

    def _choose_added(self, words: Sequence[str]) -> None:
        if words and words[:-1] == self._words and words[-1] in self.places:
            self.chosen = words[-1]

    def attend(self, attended: bool) -> None:
        """The clock stops while the player is elsewhere."""
        self._attended = attended
        self.keep()
        self._run_clock()

    def _run_clock(self) -> None:
        self.clock.run(self._attended and bool(self.places) and not self.finished)

    def _merge(self) -> None:
        if self.places:
            self._moves = self.shelf.merge(replace(self._moves, seconds=self.clock.seconds))
            self.clock.set(self._moves.seconds)

    def keep(self) -> None:
        """Saves the time, and takes up the moves of other windows."""
        before = self._moves
        self._merge()
        if not self._moves.has_moves_of(before):
            self.news = ""
            self._show()

    def _keep_now_and_then(self) -> None:
        if self.clock.seconds - self._moves.seconds > _SECONDS_BETWEEN_SAVES:
            self.keep()

    def _move(self, moves: Game) -> None:
        was_open, self._moves = self._moves is not moves and not self.finished, moves
        self._merge()
        self._show()
        if was_open and self.finished:
            self._record_win()
        # A file that was only looked at is no game yet.
        if self.places and (self.deal or self.game.found or self.game.hints):
            self.shelf.shelve(self.found_count, len(self.places))

    def _record_win(self) -> None:
        """A game counts unless its answers were seen or ticked. A word that a hint gave sets no time."""
        if (
            not (self.answer and (deal := self.deal))
            or self.game.revealed
            or not all(self.game.found.values())
        ):
            return
        is_fair = Hint.WORD not in self.game.hints.values()
        name = games.name_for(self.answer.sheet)
        seconds = self.clock.seconds if is_fair else None
        before = record_book.records()
        try:
            after = record_book.update(lambda records: records.with_win(name, deal, seconds))
        except (OSError, WriteError) as error:
            self.failed.emit(tr("Your progress will not outlast this window: {error}", error=error))
        else:
            self.is_best_time = after.best_of(deal) != before.best_of(deal)
            self.changed.emit()

    def _show(self) -> None:
        answer = self.answer
        self.game = self._moves.as_it_holds(answer.sheet, self._every_place) if answer else Game()
        # At the end, the words that were ticked by hand are drawn too.
        revealed = self.places if self.finished else {}
        drawn = {word: run or revealed.get(word) for word, run in self.game.found.items()}
        self._drawn = answer.paths_at(drawn) if answer else None
        self._run_clock()
        self.changed.emit()

    def start_over(self) -> None:
        self._merge()
        self.stroke, self.chosen, self.news, self.is_best_time = None, None, "", False
        self.clock.set(0)
        self._move(Game(revealed=self._moves.revealed))

    @property
    def has_record_at_stake(self) -> bool:
        return bool(self.deal) and not (self.finished or self.game.revealed)

    def reveal(self) -> None:
        self._move(replace(self._moves, revealed=True))

    @property
    def hides_list(self) -> bool:
        """A hard game that fills its grid has only its title for a clue."""
        return bool((deal := self.deal) and (deal.kind, deal.level) == (FILLED, HARD))

    @property
    def words_to_next_hint(self) -> int:
        """Where the list is hidden, other words earn the hints, if there is a dictionary to know them by."""
        language = self.answer and self.answer.sheet.language
        if not (self.hides_list and language and language.code in dictionaries.NAMES):
            return 0
        taken = sum(max(0, step - Hint.FIRST_LETTER) for step in self.game.hints.values())
        return max(0, (taken + 1) * _WORDS_FOR_A_HINT - len(self.game.extras))

    @property
    def may_hint(self) -> bool:
        is_new = self.next_hint > self.game.hint(self.to_hint or "")
        return self.to_hint is not None and not (is_new and self.words_to_next_hint)

    def trace(self, stroke: Stroke | None) -> None:
        before, self.stroke = self.stroke, stroke
        if (before and before.line) != (stroke and stroke.line):
            self.traced.emit()

    def letters(self, run: Location) -> str:
        grid = self.answer.sheet.grid if self.answer else None
        shown = run.resized(min(run.length, _SHOWN_LETTERS + 1)).cells
        return shortened("".join(map(grid.letter, shown)), _SHOWN_LETTERS) if grid else ""

    def submit(self) -> None:
        stroke, self.stroke = self.stroke, None
        if not (stroke and self.answer):
            return
        sheet, line = self.answer.sheet, stroke.line
        if finds := self.game.finds(sheet, self._every_place, stroke.meanings):
            word = next(iter(finds))
            self.news = str(
                GAME["found" if word in self.places else "bonus"].about(word=word[:_SHOWN_LETTERS])
            )
            self.chosen = self.chosen if self.chosen not in (*finds, *self.game.found) else None
            self._move(self._moves.with_found(finds))
            return
        letters, listed = self.letters(line), words_along(sheet, self._every_place, line)
        is_found = letters in self.game.extras or any(word in self.game.found for word in listed)
        verdict = GAME["again" if is_found else "elsewhere" if listed else "unlisted"]
        self.news = "" if line.length == 1 else str(verdict.about(letters=letters))
        self.changed.emit()
        if not (is_found or listed) and line.length >= SHORTEST_EXTRA:
            self._look_up(self.answer, letters)

    def _look_up(self, answer: Answer, letters: str) -> None:
        """The dictionary is loaded for the first line that could be in it."""
        said = self.news

        def greet(dictionary: Container[str]) -> None:
            self._dictionary = dictionary
            if self.answer is answer and fold_word(letters, loose=True) in dictionary:
                self.news = str(GAME["bonus"].about(word=letters)) if self.news == said else self.news
                self._move(replace(self._moves, extras=self._moves.extras | {letters}))

        if self._dictionary:
            greet(self._dictionary)
        else:
            self._document.worker.start(
                f"look up {letters}", "", lambda _: polite_words(likely_language(answer.sheet)), greet
            )

    def count_if_spelled(self) -> None:
        """A bending word counts as soon as it is spelled. If it begins a longer one, its line goes on."""
        if not ((stroke := self.stroke) and self.answer):
            return
        if self.game.finds(self.answer.sheet, self._every_place, stroke.meanings):
            self.submit()
            if self.game.may_go_on(self.answer.sheet, self._every_place, stroke.line):
                self.trace(stroke)

    def choose(self, word: str | None) -> None:
        if word != self.chosen:
            self.chosen, self.news = word, ""
            self.changed.emit()

    def tick(self, word: str, ticked: bool) -> None:
        self.news = ""
        self._move(self._moves.with_found({word: None}) if ticked else self._moves.without(word))

    @property
    def to_hint(self) -> str | None:
        """The chosen word if it is still to be found, or else the one that has had most hints."""
        hinted = sorted(self.game.hints, key=self.game.hint, reverse=True)
        return next(filter(self._is_sought, chain([self.chosen or ""], hinted, self.places)), None)

    def _is_sought(self, word: str) -> bool:
        return word in self.places and word not in self.game.found

    @property
    def next_hint(self) -> Hint:
        """One that is out of sight is shown again first, so that nobody gets more than they expect."""
        taken = min(self.game.hint(word := self.to_hint or ""), Hint.DIRECTION)
        step = Hint(taken + (word == self.chosen or not taken))
        # A hint that had to be earned says more.
        return max(step, Hint.DIRECTION) if self.hides_list else step

    def hint(self) -> None:
        if self.may_hint and (word := self.to_hint):
            step, self.chosen, self.news = self.next_hint, word, ""
            self._move(self._moves.hinted(word, self.places[word], step))

    @property
    def shown_hint(self) -> Hint:
        return self.game.hint(self.chosen) if self.chosen and self._is_sought(self.chosen) else Hint.NONE

    def dressed(self, bare: Scene) -> Scene:
        """The grid with what the player knows, and nothing else."""
        if not self.answer:
            return bare
        word, step, colours = self.chosen or "", self.shown_hint, self.answer.colours
        lit = [Path(run, colours[word]) for run in [self.game.found.get(word)] if run]
        lit += [Path(self.stroke.line, _STROKE_COLOUR)] if self.stroke else []
        scene = replace(bare, paths=self._drawn, lit=lit, dims=False)
        if step is Hint.AREA:
            return replace(scene, marks=dict.fromkeys(area_of(self.places[word]), Mark.AREA))
        if step is Hint.FIRST_LETTER:
            return replace(scene, marks={self.places[word].start: Mark.HINT})
        if step >= Hint.DIRECTION:
            return replace(scene, arrows=[Path(self.places[word], _STROKE_COLOUR)])
        return replace(scene, covered=self.answer.covered) if self.finished and self.message else scene

    @property
    def message(self) -> str:
        """What the leftover letters spell or may spell."""
        return self.answer.hidden_message if self.answer else ""
