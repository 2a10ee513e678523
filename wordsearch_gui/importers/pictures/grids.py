"""Finds the grids in a picture, and reads their letters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import NO_GRID, NoGridError
from wordsearch_gui.core.picture import Point
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.lines import counts_up, is_alphabet
from wordsearch_gui.importers.pictures import letters
from wordsearch_gui.importers.pictures.alphabets import LATIN
from wordsearch_gui.importers.pictures.arrays import Array
from wordsearch_gui.importers.pictures.framing import framed_lattice
from wordsearch_gui.importers.pictures.glyphs import cut_glyphs
from wordsearch_gui.importers.pictures.ink import SOLID, Blobs, Ink, greys, ink_of
from wordsearch_gui.importers.pictures.lattice import Lattice, find_lattices

Frame = tuple[Sequence[Point], tuple[int, int]]
_SAMPLE = 20
_CLEARLY_LETTERS, _HARDLY_LETTERS = 0.85, 0.55
_CONTENDERS = 3
_MOST_DOUBT = 0.3
_FEWEST_CELLS = 12


@dataclass(frozen=True)
class _Sighting:
    ink: Ink
    lattice: Lattice
    legibility: float
    others: int
    is_first: bool


def _views(image: Image.Image) -> Iterator[tuple[Ink, Blobs]]:
    """Solid blobs first. Then faint ones too, for letters that are paler than their rules."""
    inks = []
    for ink in map(ink_of, greys(image)):
        inks.append((ink, solid := Blobs.of(ink.image, SOLID)))
        yield ink, solid
    for ink, solid in inks[:2]:
        if len((every := Blobs.of(ink.image)).boxes) > len(solid.boxes) + _FEWEST_CELLS:
            yield ink, every


def _upright(ink: Ink, lattice: Lattice, progress: Progress) -> tuple[Lattice, float]:
    chosen = np.random.default_rng(0).permutation(len(lattice.places))[:_SAMPLE]
    sample = [glyph for glyph in cut_glyphs(ink.image, lattice, lattice.places[chosen]) if glyph is not None]
    turns, legibility = letters.orientation(sample, progress) if sample else (0, 0.0)
    for _ in range(turns):
        lattice = lattice.turned()
    return lattice, legibility * len(sample) / len(chosen)


def _find_grid(image: Image.Image, frame: Frame | None, progress: Progress) -> _Sighting:
    sightings = []
    for number, (ink, blobs) in enumerate(_views(image)):
        progress(0)
        found = (
            [framed_lattice(blobs, image.size, *frame)]
            if frame
            else find_lattices(blobs.centres, blobs.sizes, progress)
        )
        lattices = [each for each in found if each and (frame or len(each.places) >= _FEWEST_CELLS)]
        for lattice in lattices[:_CONTENDERS]:
            rivals = sum(
                each.fill > 0.95
                and each.shape == lattice.shape
                and not set(each.members) & set(lattice.members)
                and 0.8 < each.size / lattice.size < 1.25
                for each in lattices
            )
            sightings.append(_Sighting(ink, *_upright(ink, lattice, progress), rivals, number == 0))
            if sightings[-1].legibility > _CLEARLY_LETTERS:
                break
        legible = [each for each in sightings if each.legibility > _HARDLY_LETTERS]
        best = max(legible, key=lambda each: len(each.lattice.places) * each.legibility**4, default=None)
        if (
            best
            and best.legibility > _CLEARLY_LETTERS
            and (len(best.lattice.places) > 40 or best.lattice.fill > 0.95)
        ):
            break
    if not best:
        raise NoGridError(NO_GRID)
    return best


def without_labels(lattice: Lattice, seen: Sequence[str]) -> Lattice:
    """`seen` has the text at each of the lattice's places."""
    kept, texts = np.ones(len(seen), bool), np.array(seen)
    for axis in (0, 1):
        for edge in (0, lattice.shape[axis] - 1):
            line = np.flatnonzero(lattice.places[:, axis] == edge)
            names = texts[line[np.argsort(lattice.places[line, 1 - axis])]].tolist()
            digits = np.char.isdigit(texts)
            numbered = digits[line].mean() > 0.6 and digits.mean() < 0.4
            if len(names) > 3 and (numbered or counts_up(names) or is_alphabet(names)):
                kept[line] = False
    return lattice.keep(kept) if kept.sum() > len(seen) / 2 else lattice


def _places_to_read(lattice: Lattice) -> Array:
    """Also those where a letter touches a rule or a drawing, and so was no blob of its own."""
    every, taken = lattice.all_places(), np.zeros(lattice.shape)
    if lattice.fill > 0.9:
        return every
    taken[tuple(lattice.places.T)] = 1
    padded = np.pad(taken, 1, mode="edge")
    neighbours = sum(np.roll(padded, (down, right), (0, 1)) for down in (-1, 0, 1) for right in (-1, 0, 1))
    return np.asarray(every[(taken + (np.asarray(neighbours)[1:-1, 1:-1] >= 6)).ravel() > 0])


def _read_cells(ink: Ink, lattice: Lattice, progress: Progress) -> tuple[Lattice, Array, Array]:
    """The lattice without any labels, its letters, and the confidence in each."""
    places = _places_to_read(lattice)
    glyphs = cut_glyphs(ink.image, lattice, places)
    places = places[[glyph is not None for glyph in glyphs]]
    if not len(places):
        raise NoGridError(NO_GRID)
    read = letters.read_letters([glyph for glyph in glyphs if glyph is not None], progress)
    points = lattice.frames(places)[:, 0]
    inked = without_labels(Lattice(places, points, np.arange(len(places)), lattice.size), read.as_seen)
    cells = np.full(inked.shape, EMPTY)
    # A gap in a full rectangle is more likely a letter that was missed.
    confidence = np.full(inked.shape, float(inked.fill < 0.97))
    cells[tuple(inked.places.T)] = np.array(read.best)[inked.members]
    confidence[tuple(inked.places.T)] = read.confidence[inked.members]
    return inked, cells, confidence


@dataclass(frozen=True)
class SeenGrid:
    """`odds` has, for each cell, those of each of `letters`. `script` is one of `alphabets`."""

    lattice: Lattice
    rows: list[str]
    doubtful: frozenset[tuple[int, int]]
    letters: list[str]
    odds: Array
    script: str = LATIN
    warnings: tuple[str, ...] = ()


def read_grids(image: Image.Image, frame: Frame | None, progress: Progress) -> list[SeenGrid]:
    """In reading order. Raises `NoGridError` if there is none."""
    sighting = _find_grid(image, frame, lambda _: progress(0.1))
    lattice, cells, confidence = _read_cells(sighting.ink, sighting.lattice, lambda _: progress(0.5))
    doubtful = frozenset((row, column) for row, column in np.argwhere(confidence < letters.SURE).tolist())
    if len(doubtful) > _MOST_DOUBT * len(lattice.places) and not frame:
        raise NoGridError("its grid cannot be read: it is too blurred, or not in Latin letters")
    names = sorted(set(cells.ravel().tolist()))
    odds = np.where(
        cells[..., None] == np.array(names), confidence[..., None], (1 - confidence[..., None]) / len(names)
    )
    return [SeenGrid(lattice, list(map("".join, cells.tolist())), doubtful, names, odds)]
