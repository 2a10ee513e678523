"""Finds the grids in a picture, and reads every place of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import NO_GRID, NoGridError
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.picture import Point
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.importers.layout.text.lines import counts_up, is_alphabet, pronounceable
from wordsearch_gui.importers.pictures.cells import letters
from wordsearch_gui.importers.pictures.cells.glyphs import Cells
from wordsearch_gui.importers.pictures.cells.twins import with_twins_in_doubt
from wordsearch_gui.importers.pictures.grid.framing import framed_lattice
from wordsearch_gui.importers.pictures.grid.growing import find_lattices, parted
from wordsearch_gui.importers.pictures.grid.hidden_lines import completed
from wordsearch_gui.importers.pictures.grid.holes import find_holes
from wordsearch_gui.importers.pictures.grid.unaligned import find_rows
from wordsearch_gui.importers.pictures.vision.alphabets import CLASSES
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.finder import BEST_CAPITAL, GOOD_CAPITALS, Letters, Sight, look
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

Frame = tuple[Sequence[Point], tuple[int, int]]
# The longer side at which a picture is looked at, until something like a grid shows.
_SIDES = (1100, 2000, 420)
_FEWEST_CELLS = 12
# A further grid on the page has at least this share of the largest one's cells, and is nearly full.
_RIVAL_SHARE, _RIVAL_FILL = 0.2, 0.9
_MOST_GRIDS = 12
# Rows out of line are sought only if full lattices hold less than this share of the letters.
_EXPLAINED = 0.8
# A lattice wins over rows with as many letters. Two grids share hardly any.
_BY_ROWS, _SHARED, _SAMPLED = 0.97, 0.1, 100
# Shares of digits: in a line of labels, and in a grid that has such labels.
_NUMBERED, _LETTERED, _FEWEST_LABELS = 0.5, 0.4, 4
_MOST_DOUBT, _MOST_FOREIGN, _MOST_BLANK = 0.35, 0.4, 0.4
_MOST_WORDLIKE_ROWS = 0.6


@dataclass(frozen=True)
class SeenGrid:
    """`odds` has, for each cell, those of each of `letters`. It `may_go_on` if letters lie just outside."""

    lattice: Lattice
    rows: list[str]
    doubtful: frozenset[Cell]
    letters: list[str]
    odds: Array
    sight: Sight
    may_go_on: bool


class _Candidate(NamedTuple):
    """One found `by_rows` may be a column of words. `uneven` members are in rows that were made to fit."""

    lattice: Lattice
    by_rows: bool = False
    uneven: Sequence[int] = ()
    framed: bool = False


def _overlap(one: Lattice, other: Lattice) -> float:
    """The share of the first one's letters that are the other's too."""
    sample = one.points[:: len(one.points) // _SAMPLED + 1]
    return float((np.abs(sample[:, None] - other.points).max(axis=2).min(axis=1) < one.size / 2).mean())


def _weight(candidate: _Candidate) -> float:
    lattice = candidate.lattice
    return (
        (len(lattice.places) - len(candidate.uneven)) * lattice.fill * (_BY_ROWS if candidate.by_rows else 1)
    )


def _out_of_line(sight: Sight, lattices: Sequence[Lattice], lone_count: int) -> Iterator[_Candidate]:
    whole = [each for each in lattices if each.fill == 1 and not each.is_ragged]
    if sum(len(each.places) for each in whole) <= _EXPLAINED * lone_count:
        for lattice, uneven in find_rows(sight.all_letters(), sight):
            if sum(_overlap(lattice, each) for each in whole) < _EXPLAINED:
                yield _Candidate(lattice, True, uneven)


def _candidates(sight: Sight, lone: Letters, progress: Progress) -> list[_Candidate]:
    lattices = [part for each in find_lattices(lone.points, lone.sizes, progress) for part in parted(each)]
    found = [*map(_Candidate, lattices), *_out_of_line(sight, lattices, len(lone.points))]
    chosen: list[_Candidate] = []
    for each in sorted(found, key=_weight, reverse=True):
        rival = not chosen or (
            each.lattice.fill > _RIVAL_FILL and _weight(each) > _RIVAL_SHARE * _weight(chosen[0])
        )
        distinct = all(_overlap(each.lattice, other.lattice) < _SHARED for other in chosen)
        if len(each.lattice.places) >= _FEWEST_CELLS and rival and distinct:
            chosen.append(each)
    return chosen[:_MOST_GRIDS]


def _look_for_grids(
    image: Image.Image, frame: Frame | None, progress: Progress
) -> Iterator[tuple[Sight, list[_Candidate]]]:
    def at(scale: float) -> tuple[Sight, list[_Candidate]]:
        sight = look(image, scale, lambda _: progress(0))
        lone = sight.lone_letters()
        if not frame:
            return sight, _candidates(sight, lone, progress)
        framed = framed_lattice(
            lone if len(lone.points) >= _FEWEST_CELLS else sight.all_letters(), image.size, *frame
        )
        return sight, [_Candidate(framed, framed=True)] if framed else []

    for side in _SIDES:
        sight, found = at(side / max(image.size))
        if found and not GOOD_CAPITALS[0] <= found[0].lattice.size * sight.scale <= GOOD_CAPITALS[1]:
            closer, better = at(BEST_CAPITAL / found[0].lattice.size)
            sight, found = closer, better or found
        if found:
            yield sight, found


def without_labels(lattice: Lattice, seen: Sequence[str]) -> Lattice:
    """`seen` has the text at each of the lattice's places."""
    kept, texts = np.ones(len(seen), bool), np.array(seen)
    digits = np.char.isdigit(texts)
    for axis in (0, 1):
        for edge in (0, lattice.shape[axis] - 1):
            line = np.flatnonzero(lattice.places[:, axis] == edge)
            names = texts[line[np.argsort(lattice.places[line, 1 - axis])]].tolist()
            numbered = digits[line].mean() > _NUMBERED and digits.mean() < _LETTERED
            if len(names) >= _FEWEST_LABELS and (numbered or counts_up(names) or is_alphabet(names)):
                kept[line] = False
    return lattice.keep(kept) if kept.sum() > len(seen) / 2 else lattice


def _upright(sight: Sight, lattice: Lattice, progress: Progress) -> Lattice:
    for _ in range(letters.orientation(Cells.of(sight, lattice, lattice.places), progress)):
        lattice = lattice.turned()
    return lattice


def _every_place(
    sight: Sight, lattice: Lattice, progress: Progress
) -> tuple[Lattice, Cells, Array, letters.Seen]:
    """The lattice without labels, and for each place the cell, its cut-out and what that shows."""
    cells = Cells.of(sight, lattice, lattice.all_places())
    seen = letters.see(cuts := cells.in_colour(), progress)
    inner = without_labels(lattice, np.array(CLASSES)[seen.classes[lattice.numbers].argmax(axis=1)].tolist())
    return (
        (lattice, cells, cuts, seen) if inner.shape == lattice.shape else _every_place(sight, inner, progress)
    )


def _read(sight: Sight, candidate: _Candidate, others: Array, progress: Progress) -> SeenGrid:
    upright = _upright(sight, candidate.lattice, lambda _: progress(0))
    may_go_on = False
    if not (candidate.by_rows or candidate.framed):
        upright, may_go_on = completed(sight, upright, others, lambda _: progress(0))
    lattice, cells, cuts, seen = _every_place(sight, upright, part_of(progress, 0, 0.3))
    places, found = lattice.all_places(), lattice.numbers
    if seen.blank[found].mean() > _MOST_BLANK:
        raise NoGridError(NO_GRID)
    if seen.foreign[found].mean() > _MOST_FOREIGN:
        raise NoGridError(Message("its grid is not in Latin, Greek or Cyrillic letters"))
    holes, unsure = find_holes(lattice, sight, cuts, seen.blank)
    filled = np.flatnonzero(~holes)
    alphabet, read = letters.read_letters(cells[filled], seen.only(filled), part_of(progress, 0.3, 1))
    odds = np.zeros((*lattice.shape, len(alphabet.letters)))
    odds[~holes] = with_twins_in_doubt(read, seen.looks[filled], alphabet.letters)
    unsure |= ~holes & (odds.max(axis=2) < letters.SURE)
    if len(suspects := np.flatnonzero(unsure & ~holes)):
        holes.flat[suspects[cells[suspects].are_dashes()]] = True
    # A doubtful letter that touches no other is a piece of a picture.
    around = np.lib.stride_tricks.sliding_window_view(np.pad(~holes, 1), (3, 3)).sum(axis=(2, 3))
    holes |= (around == 1) & (odds.max(axis=2) < letters.BEYOND_DOUBT) & ~holes & (not candidate.framed)
    unsure |= holes & (odds.max(axis=2) > 0)
    rows = list(
        map("".join, np.where(holes, EMPTY, np.array(alphabet.letters)[odds.argmax(axis=2)]).tolist())
    )
    if candidate.by_rows and np.mean(list(map(pronounceable, rows))) > _MOST_WORDLIKE_ROWS:
        raise NoGridError(NO_GRID)
    if unsure.sum() > _MOST_DOUBT * len(filled) and not candidate.framed:
        raise NoGridError(
            Message("its grid cannot be read: it is too blurred, or not in Latin, Greek or Cyrillic letters")
        )
    unsure |= ~holes & (odds.max(axis=2) < letters.BEYOND_DOUBT)
    unsure[tuple(lattice.places[np.isin(lattice.members, candidate.uneven)].T)] = True
    doubtful = frozenset((row, column) for row, column in np.argwhere(unsure).tolist())
    whole = Lattice(places[filled], lattice.centres(places[filled]), filled, lattice.size)
    return SeenGrid(whole, rows, doubtful, list(alphabet.letters), odds, sight, may_go_on)


def _in_reading_order(grids: list[SeenGrid]) -> list[SeenGrid]:
    _, down, across = grids[0].lattice.frames(grids[0].lattice.places[:1])[0]
    tops = [float((each.lattice.points @ down).min()) for each in grids]
    height = float(np.ptp(grids[0].lattice.points @ down))
    keys = [
        (round((top - min(tops)) / height), float((each.lattice.points @ across).min()))
        for top, each in zip(tops, grids, strict=True)
    ]
    return [grids[index] for index in sorted(range(len(grids)), key=keys.__getitem__)]


def read_grids(image: Image.Image, frame: Frame | None, progress: Progress) -> list[SeenGrid]:
    """In reading order. Raises `NoGridError` if there is none."""
    errors = []
    for sight, candidates in _look_for_grids(image, frame, lambda _: progress(0.1)):
        grids = []
        for number, each in enumerate(candidates):
            share = part_of(
                progress, 0.2 + 0.8 * number / len(candidates), 0.2 + 0.8 * (number + 1) / len(candidates)
            )
            try:
                others = [
                    np.empty((0, 2)),
                    *(other.lattice.points for other in candidates if other is not each),
                ]
                grids.append(_read(sight, each, np.vstack(others), share))
            except NoGridError as error:
                errors.append(error)
        if grids:
            return _in_reading_order(grids)
    raise errors[0] if errors else NoGridError(NO_GRID)
