"""Finds common words cell by cell, in reporting order, and so can stop as soon as it has enough."""

from collections.abc import Iterator

from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.solver.torus import Axis, Torus

_CELLS_BETWEEN_REPORTS = 16
# Letters that are compared before a whole word is.
_GLANCE = 32


class _Wanted:
    def __init__(self, words: set[str]) -> None:
        self.words = words
        self.lengths = sorted(set(map(len, words)))
        self.glance = min(self.lengths[0], _GLANCE) if words else 0
        self.beginnings = {word[: self.glance] for word in words}
        self.initials = {word[0] for word in words}

    def starting_at(self, cell: Cell, axes: list[Axis]) -> Iterator[tuple[str, Location]]:
        for axis in axes:
            for backward in (False, True):
                for length in self.lengths:
                    if length > axis.cycle:
                        break
                    position = axis.position(cell, length, backward)
                    way, ahead = (-1, position + length - self.glance) if backward else (1, position)
                    if axis.text[ahead : ahead + self.glance][::way] not in self.beginnings:
                        break
                    piece = axis.text[position : position + length][::way]
                    if len(piece) < length:
                        break
                    if piece in self.words and (location := axis.location(position, length, backward)):
                        yield piece, location


def walk(
    torus: Torus, axes: list[Axis], words: set[str], limit: int, progress: Progress
) -> dict[str, list[Location]]:
    """For each word, sightings that include its first `limit` occurrences."""
    sightings: dict[str, list[Location]] = {word: [] for word in words}
    # Sightings may cover the same cells, so their number only tells when it is worth counting them.
    enough = {word: torus.most_occurrences(len(word), limit) for word in words}
    next_count = dict(enough)
    wanted = _Wanted(words)
    for index, letter in enumerate(torus.cells):
        if not wanted.words:
            break
        if index % _CELLS_BETWEEN_REPORTS == 0:
            progress(index / len(torus.cells))
        if letter not in wanted.initials:
            continue
        due = set()
        for word, location in wanted.starting_at(divmod(index, torus.shape[1]), axes):
            sightings[word].append(location)
            if len(sightings[word]) >= next_count[word]:
                due.add(word)
        for word in due:
            sightings[word] = list(torus.distinct(sightings[word], limit))
            next_count[word] = len(sightings[word]) + enough[word]
        if done := {word for word in due if len(sightings[word]) >= enough[word]}:
            progress(index / len(torus.cells))
            wanted = _Wanted(wanted.words - done)
    return sightings
