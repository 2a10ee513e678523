"""From a picture to a puzzle."""

import io
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

import numpy as np
from PIL import Image, ImageChops, ImageOps

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.errors import NO_GRID, NoGridError
from wordsearch_gui.core.picture import Picture, Point
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.layout.lines import counts_up, is_alphabet
from wordsearch_gui.importers.pictures import letters
from wordsearch_gui.importers.pictures.arrays import Array
from wordsearch_gui.importers.pictures.captions import Captions, sort_captions
from wordsearch_gui.importers.pictures.framing import framed_lattice
from wordsearch_gui.importers.pictures.glyphs import cut_glyphs
from wordsearch_gui.importers.pictures.ink import SOLID, Blobs, Ink, ink_of
from wordsearch_gui.importers.pictures.lattice import Lattice, find_lattices
from wordsearch_gui.importers.pictures.recogniser import recogniser
from wordsearch_gui.importers.pictures.settling import settle
from wordsearch_gui.importers.pictures.text_lines import read_captions

T = TypeVar("T")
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


def _greys(image: Image.Image) -> Iterator[Image.Image]:
    """Dark on light, light on dark, and then for letters that differ from their ground only in colour."""
    grey = image.convert("L")
    both = [grey, ImageOps.invert(grey)]
    middle = np.asarray(grey.reduce(4))[grey.height // 16 : -grey.height // 16 or None]
    yield from both if np.median(middle) >= middle.mean() - 1 or np.median(middle) > 150 else both[::-1]
    red, green, blue = image.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    if np.asarray(ImageChops.difference(darkest, grey).reduce(4)).max() > 60:
        yield darkest
        yield ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _views(image: Image.Image) -> Iterator[tuple[Ink, Blobs]]:
    """Solid blobs first. Then faint ones too, for letters that are paler than their rules."""
    inks = []
    for ink in map(ink_of, _greys(image)):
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


def as_picture(image: Image.Image, lattice: Lattice | None = None) -> Picture:
    """Turned by quarters, so that the rows run as nearly level as they can."""
    centres: tuple[tuple[Point, ...], ...] = ()
    if lattice:
        frames = lattice.frames(lattice.all_places(margin=1))
        points, across = frames[:, 0], frames[:, 2].mean(axis=0)
        for _ in range(round(np.arctan2(across[1], across[0]) / (np.pi / 2)) % 4):
            points = np.column_stack([points[:, 1], image.width - points[:, 0]])
            image = image.transpose(Image.Transpose.ROTATE_90)
        centres = tuple(
            tuple((x, y) for x, y in row.tolist()) for row in np.split(points.round(2), lattice.shape[0] + 2)
        )
    image.save(packed := io.BytesIO(), "JPEG", quality=90)
    return Picture(packed.getvalue(), centres)


def read_list(
    image: Image.Image, lattice: Lattice, rows: Sequence[Row], progress: Progress, tried: int = 0
) -> Captions:
    """Dark on light and light on dark, since the list need not be as the grid is."""
    found = Captions([], None, False)
    for grey in islice(_greys(image), tried, 2):
        captions, top = read_captions(ink_of(grey), lattice, progress)
        if (found := sort_captions(captions, rows, top, progress)).entries:
            break
    return found


def read_picture(image: Image.Image, name: str, progress: Progress, frame: Frame | None = None) -> Reading:
    with ThreadPoolExecutor(1) as helper:
        helper.submit(recogniser)
        sighting = _find_grid(image, frame, lambda _: progress(0.1))
        around = helper.submit(read_captions, sighting.ink, sighting.lattice, part_of(progress, 0.3, 0.9))
        lattice, cells, confidence = _read_cells(sighting.ink, sighting.lattice, lambda _: progress(0.5))
        doubtful = tuple((row, column) for row, column in np.argwhere(confidence < letters.SURE).tolist())
        picture = as_picture(image, lattice)
        captions, top = around.result()
    if len(doubtful) > _MOST_DOUBT * len(lattice.places) and not frame:
        raise NoGridError("its grid cannot be read: it is too blurred, or not in Latin letters")
    rows, finishing = list(map("".join, cells.tolist())), part_of(progress, 0.95, 0.95)
    found = sort_captions(captions, rows, top, finishing)
    if (
        not found.entries
        and (elsewhere := read_list(image, lattice, rows, finishing, int(sighting.is_first))).entries
    ):
        found = elsewhere
    sheet, notes = settle(found.sheet_with(rows), found.entries, doubtful, finishing)
    notes += ["The page has more than one grid, and only one was read."] * bool(sighting.others)
    return Reading(replace(sheet, doubtful=frozenset(doubtful), picture=picture), name, warnings=tuple(notes))


def read_or_explain(image: Image.Image, name: str, progress: Progress, frame: Frame | None = None) -> Reading:
    """An error carries the picture, for the user to place the grid's corners on."""
    try:
        return read_picture(image, name, progress, frame)
    except NoGridError as error:
        error.picture = as_picture(image)
        raise


def read_pages(
    pages: Sequence[T], read: Callable[[T, Progress], Reading], progress: Progress
) -> list[Reading]:
    """Pages without a puzzle are passed over, unless none has one."""
    readings, errors = [], []
    for index, page in enumerate(pages):
        try:
            readings.append(read(page, part_of(progress, index / len(pages), (index + 1) / len(pages))))
        except NoGridError as error:
            errors.append(error)
    if not readings:
        raise errors[0] if errors else NoGridError(NO_GRID)
    return readings
