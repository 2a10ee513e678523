"""What a blank puzzle or its key holds."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from wordsearch_gui.core.cells import written_characters
from wordsearch_gui.core.coverage import covered_columns, made_message, own_places
from wordsearch_gui.core.folding import fold_word, hidden_part, is_letter, spellings
from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.recipe import LEVELS
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.languages import users
from wordsearch_gui.render.board.geometry import COMPASS, Path, PathIndex, Scene, heading
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.instructions import default_instructions, rule_notices
from wordsearch_gui.render.content.page_options import BLANK, BOOK, BOTH, CLUES, KEY, NOTHING, PageOptions

Solved = tuple[Sheet, PathIndex]


class Item(NamedTuple):
    """An entry as the list shows it.

    A page of clues has no `word`, and only a key has the `path` and a `note`.
    """

    word: str
    clue: str
    path: Path | None = None
    note: str = ""


def with_paths(sheets: Sequence[Sheet], progress: Progress) -> list[Solved]:
    solved = []
    for index, sheet in enumerate(sheets):
        solving, placing, filing = (
            part_of(progress, (index + begin) / len(sheets), (index + end) / len(sheets))
            for begin, end in ((0, 0.7), (0.7, 0.8), (0.8, 1))
        )
        solving(0)
        places = own_places(sheet, solve(sheet, every=True, progress=solving), placing)
        solved.append((sheet, PathIndex(places, sheet.grid.shape, filing)))
    return solved


def _spelled_out(text: str) -> str:
    return spellings(fold_word(text, loose=True), loose=True)[-1]


def _lengths(word: str, cells: Sequence[str]) -> list[int]:
    """How many of its `cells` each part of an answer takes: groß takes five as GROSS."""
    ends = list(accumulate(len(_spelled_out(part)) for part in word.split()))
    starts = accumulate((len(_spelled_out(cell)) for cell in cells[:-1]), initial=0)
    return list(Counter(bisect_right(ends, start) for start in starts).values())


def _version_marks(sheets: Sequence[Sheet], options: PageOptions) -> Iterator[str]:
    """Puzzles that share a title are numbered. If their levels differ, one to three dots show them."""
    sharing, seen = Counter(sheet.title for sheet in sheets), Counter[str | None]()
    levels = [sheet.recipe.level if sheet.recipe else "" for sheet in sheets]
    dots = {level: "•" * count for count, level in enumerate(LEVELS, 1)} if len(set(levels)) > 1 else {}
    for sheet, level in zip(sheets, levels, strict=True):
        seen[sheet.title] += 1
        is_version = sharing[sheet.title] > 1 and (sheet.recipe or options.sheet == BOTH)
        version = texts.said(texts.VERSION.about(number=seen[sheet.title]), sheet)
        yield f"{version} {dots.get(level, '')}".strip() if is_version else ""


@dataclass(frozen=True)
class Worksheet:
    """Its sheet has been `worded` by the options. Its `mark` tells it from other versions."""

    sheet: Sheet
    paths: PathIndex
    options: PageOptions
    is_key: bool
    mark: str = ""

    @classmethod
    def asked_for(cls, solved: Sequence[Solved], options: PageOptions, is_key: bool) -> list["Worksheet"]:
        """The blank pages of these puzzles, or their keys. None if the options do not ask for them."""
        if options.sheet == (BLANK if is_key else KEY):
            return []
        marks = _version_marks([sheet for sheet, _ in solved], options)
        return [cls(*each, options, is_key, mark) for each, mark in zip(solved, marks, strict=True)]

    def say(self, message: Message) -> str:
        return texts.said(message, self.sheet)

    @property
    def title(self) -> str:
        return self.sheet.title or self.say(texts.DEFAULT_TITLE)

    @property
    def leftwards(self) -> bool:
        """Hebrew and Arabic text runs so, even around a grid whose column 0 is at the left."""
        return self.sheet.mirrored or self.sheet.grid.is_right_to_left

    @cached_property
    def scene(self) -> Scene:
        return (
            Scene.of(self.sheet, self.paths)
            if self.is_key
            else Scene(self.sheet.grid, mirrored=self.sheet.mirrored)
        )

    @property
    def labels(self) -> tuple[str, str]:
        """Of the lines to write on, which a book has only if they are asked for."""

        def label(own: str | None, usual: Message) -> str:
            text = ("" if self.options.sheet == BOOK else self.say(usual)) if own is None else own.strip()
            is_whole = not text or text.endswith((":", "\uff1a"))
            return "" if self.is_key else text if is_whole else self.say(texts.LABEL.about(label=text))

        return label(self.options.name_label, texts.NAME_LABEL), label(
            self.options.date_label, texts.DATE_LABEL
        )

    @property
    def later_notes(self) -> list[str]:
        """What stands under the title of a page that is not the first, a paragraph each."""
        notices = " ".join(map(self.say, rule_notices(self.sheet)))
        if self.is_key:
            return [". ".join(filter(None, [self.say(texts.ANSWER_KEY), notices]))]
        return [notices] if notices else []

    @property
    def notes(self) -> list[str]:
        if self.is_key:
            return self.later_notes
        if self.sheet.instructions:
            return [self.sheet.instructions, *self.later_notes]
        task = default_instructions(
            self.sheet, self.paths, self.options.listing_of(self.sheet), bool(self.message)
        )
        return [" ".join(map(self.say, task))]

    @property
    def is_numbered(self) -> bool:
        return self.options.listing_of(self.sheet) == CLUES

    @cached_property
    def order(self) -> list[int]:
        """Of the words, with the bonus words last.

        Clues are sorted by themselves, which gives nothing away.
        """
        sheet, key = self.sheet, (self.sheet.language or users()).sort_key
        order = list(range(len(sheet.words)))
        if self.options.sort:
            order.sort(key=lambda at: key((self.is_numbered and sheet.clue(at)) or sheet.words[at]))
        return sorted(order, key=sheet.is_bonus)

    def as_clue(self, index: int, clue: str) -> str:
        """The clue with the length of each part of its answer. A word that has none stands for itself."""
        word, path = self.sheet.words[index], self.paths.by_word[index]
        if not clue or is_picture(clue):
            return clue or word
        word = hidden_part(word)
        written = (each for each in written_characters(word) if is_letter(each[0]))
        cells = list(map(self.sheet.grid.letter, path.location.cells) if path else written)
        return f"{clue} ({', '.join(map(str, _lengths(word, cells)))})"

    def _note(self, index: int) -> str:
        if not (path := self.paths.by_word[index]):
            return self.say(texts.NOT_FOUND)
        notes = [self.say(texts.BONUS)] if self.sheet.is_bonus(index) else []
        if self.options.coordinates:
            notes += [
                cell_name(path.location.start),
                self.say(COMPASS[heading(path.location, self.sheet.mirrored)]),
            ]
        return " ".join(notes)

    @cached_property
    def items(self) -> list[Item]:
        sheet, order = self.sheet, [] if self.options.listing == NOTHING else self.order
        if self.is_key:
            return [
                Item(sheet.words[at], sheet.clue(at), self.paths.by_word[at], self._note(at)) for at in order
            ]
        asked = [at for at in order if not sheet.is_bonus(at)]
        if self.is_numbered:
            return [Item("", self.as_clue(at, sheet.clue(at))) for at in asked]
        return [Item(sheet.words[at], sheet.clue(at)) for at in asked]

    @cached_property
    def message(self) -> str:
        places = (path.location for path in self.paths.by_word if path)
        return made_message(self.sheet, covered_columns(places)) if self.sheet.recipe else ""

    @property
    def message_words(self) -> list[tuple[str, ...]]:
        """As the cells of the grid spell them."""
        if not self.message:
            return []
        # It loads NumPy, which the window does not need to start.
        from wordsearch_gui.core.making.placing.spelling import Spelling

        return [
            Spelling.of(self.sheet).cells(word)
            for word in self.message.split()
            if fold_word(word, loose=True)
        ]
