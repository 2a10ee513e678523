"""Works out, from the grid, what a wrong answer shows of the solver that gave it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch_gui.core.folding import fold_cell, fold_word
from wordsearch_gui.core.grading.kinds import SENTENCES
from wordsearch_gui.core.grading.outputs import Ends
from wordsearch_gui.core.location import STEPS, Cell, Location
from wordsearch_gui.core.rules import ANY_BEND, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate

# A kind of mistake, with any detail.
Cause = tuple[str, str]
_MOST_PATHS = 200


def _line(sheet: Sheet, start: Cell, direction: str, length: int) -> Location:
    return Location(start, direction, length, sheet.grid.shape)


def _is_inside(sheet: Sheet, cell: Cell) -> bool:
    return all(0 <= at < size for at, size in zip(cell, sheet.grid.shape, strict=True))


def _letters(sheet: Sheet, cells: Sequence[Cell]) -> str:
    return "".join(fold_cell(sheet.grid.letter(each)) if _is_inside(sheet, each) else " " for each in cells)


def _lines_spelling(sheet: Sheet, word: str, start: Cell) -> Iterator[Location]:
    """On a torus, and even if they use a cell twice."""
    letters = fold_word(word)
    lines = (
        _line(sheet, start, each, len(letters)) for each in STEPS if letters and _is_inside(sheet, start)
    )
    return (each for each in lines if _letters(sheet, each.cells) == letters)


def is_true(sheet: Sheet, word: str, ends: Ends, places: Sequence[Location]) -> bool:
    """Any occurrence is, also a palindrome from its other end."""
    lines = _lines_spelling(sheet, word, ends[0])
    return any((each.start, each.end) == ends for each in places) or any(
        each.end == ends[1] and sheet.has_room_for(each) for each in lines
    )


def traits_of(sheet: Sheet, word: str, place: Location) -> set[Cause]:
    """What a solver must get right to find the word there."""
    traits: set[Cause] = {("direction", place.direction)} if place.length > 1 else set()
    step = STEPS[place.direction]
    for before, after in pairwise(place.cells):
        jumps = sum(new - old != move for old, new, move in zip(before, after, step, strict=True))
        traits |= {("wrap-edge", ""), *([("wrap-corner", "")] if jumps > 1 else [])} if jumps else set()
    if place.length > max(sheet.grid.shape):
        traits.add(("long-word", ""))
    if place.length == (sheet.grid.height if not step[1] else sheet.grid.width if not step[0] else 0):
        traits.add(("whole-line", ""))
    if (joined := "".join(word.split())) != word:
        traits.add(("case-or-spaces", "spaces"))
    if joined != "".join(map(sheet.grid.letter, place.cells)):
        traits.add(("case-or-spaces", "case"))
    if any(map(str.islower, word)):
        traits.add(("case-or-spaces", "small"))
    for name, size, along in zip(
        ("row", "column"), sheet.grid.shape, zip(*place.cells, strict=True), strict=True
    ):
        traits |= {
            ("border", f"{side} {name}") for side, at in (("first", 0), ("last", size - 1)) if at in along
        }
    return traits


def why_invented(sheet: Sheet, word: str, ends: Ends) -> Iterator[str]:
    """The kinds of mistake that would find the word at this start, where it is not."""
    (start, end), letters, width = ends, fold_word(word), sheet.grid.width
    if not (letters and _is_inside(sheet, start)):
        return
    for line in _lines_spelling(sheet, word, start):
        yield (
            "cell-twice"
            if len(set(line.cells)) < line.length
            else "wraps"
            if not sheet.has_room_for(line)
            else ""
        )
    for down, right in STEPS.values():
        numbers = (start[0] * width + start[1] + at * (down * width + right) for at in range(len(letters)))
        cells = [divmod(each % (width * sheet.grid.height), width) for each in numbers]
        if _letters(sheet, cells) == letters and cells[-1] == end:
            yield "run-on"
    if any(
        _line(sheet, start, each.direction, len(letters)).end == end
        for each in _lines_spelling(sheet, letters[:-1], start)
    ):
        yield "last-letter"
    (paths,) = locate(sheet.grid, [word], Rules(sheet.rules.wrap, bends=ANY_BEND), _MOST_PATHS).locations
    if any((each.start, each.end) == ends for each in paths):
        yield "bends"


def why_misplaced(sheet: Sheet, word: str, ends: Ends, places: Sequence[Location]) -> Iterator[str]:
    """The kinds of mistake that would turn a true place into these ends."""
    (start, end), (height, width) = ends, sheet.grid.shape
    readings: dict[str, Ends] = {
        "reversed": (end, start),
        "swapped": (start[::-1], end[::-1]),
        "from-one": ((start[0] - 1, start[1] - 1), (end[0] - 1, end[1] - 1)),
        "unwrapped-end": (start, (end[0] % height, end[1] % width)),
    }
    return (kind for kind, meant in readings.items() if is_true(sheet, word, meant, places))


def starts_at(sheet: Sheet, word: str, start: Cell) -> bool:
    return any(map(sheet.has_room_for, _lines_spelling(sheet, word, start)))


def commonest_causes(suspects: Sequence[set[Cause]]) -> list[Cause | None]:
    """For each fault one of its suspects, so that few causes explain them all."""
    chosen: list[Cause] = []
    while counts := Counter(each for own in suspects if own.isdisjoint(chosen) for each in own):
        chosen.append(min(counts, key=lambda each: (-counts[each], list(SENTENCES).index(each[0]), each)))
    # Later causes may together explain all that an earlier one does, as four diagonals do a corner.
    for cause in list(chosen):
        if all(len(own.intersection(chosen)) > 1 for own in suspects if cause in own):
            chosen.remove(cause)
    return [next((each for each in chosen if each in own), None) for own in suspects]
