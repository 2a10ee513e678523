"""Which cells a set of locations covers."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from math import gcd

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.folding import apostrophe_place, fold_word, fold_words, hidden_part
from wordsearch_gui.core.location import AXES, OPPOSITE, Cell, Location, Trail
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.recipe import MEDIUM, Recipe
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, solve

Line = tuple[str, int]
_LONGEST_MESSAGE = 200


def _place(cell: Cell, axis: str, shape: tuple[int, int]) -> tuple[Line, int, int]:
    """The closed line of the torus through a cell, the steps along it to the cell, and its length."""
    (row, column), (height, width) = cell, shape
    if axis in ("E", "S"):
        return ((axis, row), column, width) if axis == "E" else ((axis, column), row, height)
    lines = gcd(height, width)
    offset = (column if axis == "SE" else -column) - row
    laps = offset // lines * pow(height // lines, -1, width // lines) % (width // lines)
    return (axis, offset % lines), row + laps * height, height * width // lines


def _stretches(location: Location) -> list[tuple[Line, int, int]]:
    if location.length == 1:
        return [_place(location.start, axis, location.shape) for axis in AXES]
    if location.direction in AXES:
        return [_place(location.start, location.direction, location.shape)]
    return [_place(location.end, OPPOSITE[location.direction], location.shape)]


class Spans:
    """Straight locations as intervals on the grid's lines, so that no question needs their cells listed."""

    def __init__(self, locations: Iterable[Location], progress: Progress = unwatched) -> None:
        self._by_line: defaultdict[Line, list[tuple[int, int]]] = defaultdict(list)
        self._trails: defaultdict[Cell, list[frozenset[Cell]]] = defaultdict(list)
        for number, location in enumerate(locations):
            if number % 256 == 0:
                progress(0)
            if isinstance(location, Trail):
                for cell in (cells := frozenset(location.cells)):
                    self._trails[cell].append(cells)
                continue
            for line, start, cycle in _stretches(location):
                self._by_line[line].append((start, start + location.length))
                if start + location.length > cycle:
                    self._by_line[line].append((start - cycle, start + location.length - cycle))
        self._furthest: dict[Line, list[tuple[int, int]]] = {}
        for line, spans in self._by_line.items():
            spans.sort()
            self._furthest[line] = list(accumulate(((stop, -start) for start, stop in spans), max))

    def enclose(self, location: Location, strictly: bool) -> bool:
        """With `strictly`, only a longer location counts."""
        if self._trails or isinstance(location, Trail):
            cells = frozenset(location.cells)
            return any(map(cells.__lt__ if strictly else cells.__le__, self._trails.get(location.start, ())))
        for line, start, _ in _stretches(location):
            if count := bisect_right(self._by_line.get(line, ()), start, key=lambda span: span[0]):
                furthest, own = self._furthest[line][count - 1], (start + location.length, -start)
                if furthest > own or (furthest == own and not strictly):
                    return True
        return False

    def outside(self, locations: Iterable[Location]) -> Iterator[Location]:
        """Those that lie inside no longer one."""
        return (each for each in locations if not self.enclose(each, strictly=True))


def twins_among(words: Mapping[int, str], loose: bool) -> dict[int, list[int]]:
    """For each of these words, the different ones that the same cells would spell.

    Such are TAP and PAT, or with loose matching ITS and IT'S. Each has a place of its own.
    """
    shown = [hidden_part(word) if loose else word for word in words.values()]
    groups: defaultdict[str, dict[tuple[str, int], int]] = defaultdict(dict)
    keys = {}
    for index, word, folded in zip(words, shown, fold_words(shown, loose), strict=True):
        keys[index] = folded, apostrophe_place(word)
        groups[min(folded, folded[::-1])].setdefault(keys[index], index)
    others = {
        index: [other for kind, other in groups[min(key[0], key[0][::-1])].items() if kind != key]
        for index, key in keys.items()
    }
    return {index: twins for index, twins in others.items() if twins}


def own_places(sheet: Sheet, every: Solution, progress: Progress = unwatched) -> list[Location | None]:
    """Each word's first occurrence that lies inside no longer listed word, or else its first.

    Twins take a place each, where they read forwards if they can.
    `every` has all the occurrences of the whole list. With bends, the solver has chosen already.
    """
    places = every.firsts
    choices = {index: found for index, found in enumerate(every.locations) if len(found) > 1}
    if sheet.rules.bends or not choices:
        return places
    shortest = min(place.length for found in choices.values() for place in found)
    longer = Spans(
        dict.fromkeys(place for found in every.locations for place in found if place.length > shortest),
        progress,
    )
    for index, found in choices.items():
        progress(1)
        places[index] = next(longer.outside(found), found[0])
    leftwards = sheet.grid.is_right_to_left != sheet.mirrored
    forwards = (sheet.recipe or Recipe(directions=MEDIUM)).compass(leftwards)
    for index, twins in twins_among({at: sheet.words[at] for at in choices}, sheet.rules.loose).items():
        taken = {places[twin] for twin in twins if twin < index}
        free = [each for each in longer.outside(choices[index]) if taken.isdisjoint((each, each.backwards))]
        places[index] = min(
            free,
            key=lambda each: (each.direction not in forwards, OPPOSITE[each.direction] in forwards),
            default=places[index],
        )
    return places


def places_by_word(sheet: Sheet, progress: Progress = unwatched) -> dict[str, Location]:
    """Solves the puzzle, and gives the own place of each word that is in the grid."""
    places = own_places(sheet, solve(sheet, every=True, progress=progress))
    return {word: place for word, place in zip(sheet.words, places, strict=True) if place}


def covered_columns(locations: Iterable[Location]) -> dict[int, set[int]]:
    """For each row that has any."""
    longest: dict[object, Location] = {}
    for location in sorted(locations, key=lambda each: each.length):
        longest[location if isinstance(location, Trail) else (location.start, location.direction)] = location
    covered: defaultdict[int, set[int]] = defaultdict(set)
    for location in longest.values():
        for row, column in location.cells:
            covered[row].add(column)
    return dict(covered)


def leftover(sheet: Sheet, covered: dict[int, set[int]]) -> str:
    """In reading order, which runs against the columns where right-to-left letters are not mirrored."""
    pieces, backwards = [], sheet.grid.is_right_to_left and not sheet.mirrored
    for index, cells in enumerate(sheet.grid.rows):
        start, row, taken = 0, cells[::-1] if backwards else cells, covered.get(index, ())
        for column in (*sorted(len(row) - 1 - at if backwards else at for at in taken), len(row)):
            pieces.append("".join(row[start:column]))
            start = column + 1
    return "".join(pieces).replace(EMPTY, "")


def made_message(sheet: Sheet, covered: dict[int, set[int]]) -> str:
    """As its maker wrote it, for as long as the leftover letters spell it."""
    message = sheet.recipe.message if sheet.recipe else ""
    return (
        message if message and fold_word(message, True) == fold_word(leftover(sheet, covered), True) else ""
    )


def hidden_message(sheet: Sheet, covered: dict[int, set[int]]) -> str:
    """Of a puzzle that was not made here, the leftover letters if they are few enough to be one."""
    if sheet.recipe:
        return made_message(sheet, covered)
    letters = leftover(sheet, covered)
    return letters if len(letters) <= min(_LONGEST_MESSAGE, sum(map(len, covered.values()))) else ""


def is_filled(sheet: Sheet, places: Iterable[Location | None]) -> bool:
    """Whether bending words cover every cell once."""
    if not sheet.rules.bends:
        return False
    cells = [cell for place in set(places) if place for cell in place.cells]
    return len(cells) == len(set(cells)) == sheet.grid.letter_count
