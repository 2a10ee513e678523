"""The author's changes leave the rest of a puzzle as it is."""

from collections import Counter

import pytest

from tests.core.making.test_making import BLOCKED, PLAIN, RUDE, made, places
from tests.support import oracle
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.making.rearranging import shuffled, with_entries, with_words_at
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.sheet import Entry


def homes(sheet):
    assert proof(sheet, RUDE).findings == []
    return {word: place.cells for word, place in zip(sheet.words, places(sheet), strict=True)}


@pytest.mark.parametrize("bends", [None, "square"])
@pytest.mark.parametrize("words", [[*PLAIN, "HERON"], PLAIN[1:], ["PANDA", *PLAIN[1:]]])
def test_a_change_of_one_word_keeps_the_others(words, bends):
    for sheet in made(PLAIN, count=3, bends=bends):
        changed = with_entries(sheet, list(map(Entry, words)), BLOCKED)
        before, after = homes(sheet), homes(changed)
        assert list(after) == words
        assert all(after[word] == before[word] for word in set(words) & set(PLAIN))
        assert bool(places(changed.with_words(["TIGER"]))[0]) == ("TIGER" in words)


@pytest.mark.parametrize("seed", range(4))
def test_a_moved_word_displaces_only_those_in_its_way(seed):
    (sheet,) = made(PLAIN, seed=seed)
    target = Location((3, 2), "E", 5, sheet.grid.shape)
    before, after = homes(sheet), homes(with_words_at(sheet, {"TIGER": target}, BLOCKED))
    assert after.pop("TIGER") == target.cells
    assert all(set(before[word]) & set(target.cells) for word in after if after[word] != before[word])


def test_a_place_beyond_the_grid_is_refused():
    (sheet,) = made(PLAIN)
    with pytest.raises(MakingError, match="TIGER does not fit there"):
        with_words_at(sheet, {"TIGER": Location((0, 2), "W", 5, sheet.grid.shape)}, BLOCKED)


def test_shuffle_leaves_the_pinned():
    (sheet,) = made(PLAIN)
    sheet = sheet.with_entries(Entry(word, pinned=word in PLAIN[:2]) for word in PLAIN)
    before, after = homes(sheet), homes(shuffled(sheet, BLOCKED, 5))
    stayed = [word for word in PLAIN if before[word] == after[word]]
    assert (stayed[:2], len(stayed) < 5) == (PLAIN[:2], True)


@pytest.mark.parametrize("seed", range(5))
def test_tap_and_pat_each_get_a_place_that_reads_forwards(seed):
    (sheet,) = made(["TAP", "PAT", "TOP", "POT", "PIN"], directions="easy", seed=seed)
    assert {place.direction for place in places(sheet)} <= {"E", "S"}
    assert len({frozenset(cells) for cells in homes(sheet).values()}) == 5
    assert len(oracle(sheet.grid.rows, "TAP", False)) == 2


def crossing_share(sheets):
    crossed = 0
    for sheet in sheets:
        used = Counter(cell for place in places(sheet) for cell in place.cells)
        crossed += sum(any(used[cell] > 1 for cell in place.cells) for place in places(sheet))
    return crossed / sum(len(sheet.words) for sheet in sheets)


def test_words_cross_unless_they_are_kept_from_it():
    assert crossing_share(made(PLAIN, count=10)) >= 1 / 3
    assert crossing_share(made(PLAIN, count=10, crossing=False)) == 0


def test_words_reach_the_edges():
    edge, whole = [], []
    for sheet in made(PLAIN, count=20):
        covered, (height, width) = {cell for place in places(sheet) for cell in place.cells}, sheet.grid.shape
        edge.append(
            sum(row in (0, height - 1) or column in (0, width - 1) for row, column in covered)
            / (2 * (height + width) - 4)
        )
        whole.append(len(covered) / (height * width))
    assert sum(edge) >= 0.8 * sum(whole)
