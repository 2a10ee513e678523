"""From a picture to its puzzles."""

import io
import unicodedata
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import inf

import numpy as np
from PIL import Image

from wordsearch_gui.core.bending import recognised
from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.errors import NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.picture import Label, Picture, Point
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.rules import LENIENT
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.captions.choosing import Captions, list_alone, sort_captions
from wordsearch_gui.importers.captions.placed import Caption
from wordsearch_gui.importers.captions.sharing import drop_keys
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.pictures.grid.detection import Frame, SeenGrid, read_grids
from wordsearch_gui.importers.pictures.lists.word_lists import (
    GridOnPage,
    captions_alone,
    lists_beside,
    seems_to_have_a_list,
)
from wordsearch_gui.importers.pictures.page.cut_off import completed
from wordsearch_gui.importers.pictures.page.settling import list_warnings, settle
from wordsearch_gui.importers.pictures.vision.alphabets import LATIN
from wordsearch_gui.importers.pictures.vision.finder import Sight
from wordsearch_gui.importers.pictures.vision.lattice import Lattice
from wordsearch_gui.importers.pictures.vision.recogniser import recogniser

_OTHER_ALPHABET = Message(
    "{script} word lists can't be read from a picture: type or paste the words, or find them with Discover"
)
_MAY_GO_ON = Message(
    "Some letters next to the grid were left out: check that it has all its rows and columns."
)
_NO_LIST = Captions([], None, False)


def as_picture(image: Image.Image, lattice: Lattice | None = None, labels: Sequence[Label] = ()) -> Picture:
    """Turned by quarters, so that the rows run as nearly level as they can."""
    centres: tuple[tuple[Point, ...], ...] = ()
    if lattice:
        frames = lattice.frames(places := lattice.all_places(margin=1))
        points = lattice.centres(places) if lattice.is_ragged else frames[:, 0]
        across = frames[:, 2].mean(axis=0)
        for _ in range(round(np.arctan2(across[1], across[0]) / (np.pi / 2)) % 4):
            points = np.column_stack([points[:, 1], image.width - points[:, 0]])
            labels = [Label(text, [(y, image.width - x) for x, y in corners]) for text, corners in labels]
            image = image.transpose(Image.Transpose.ROTATE_90)
        centres = tuple(
            tuple((x, y) for x, y in row.tolist()) for row in np.split(points.round(2), lattice.shape[0] + 2)
        )
    image.save(packed := io.BytesIO(), "JPEG", quality=90, comment=b"")
    return Picture(packed.getvalue(), centres, labels=labels)


def _unreadable_script(rows: Sequence[Row]) -> str | None:
    """The grid's script, if the line model lacks it."""
    scripts = Counter(
        unicodedata.name(cell[0], "").partition(" ")[0].title()
        for row in rows
        for cell in row
        if cell != EMPTY
    )
    return next((script for script, _ in scripts.most_common(1) if script not in (LATIN, "Digit")), None)


def _on_page(grid: SeenGrid) -> GridOnPage:
    doubts = {cell: dict(zip(grid.letters, grid.odds[cell].tolist(), strict=True)) for cell in grid.doubtful}
    return GridOnPage(grid.lattice, grid.rows, doubts)


def _lists(
    image: Image.Image, grids: Sequence[GridOnPage], sight: Sight, progress: Progress
) -> tuple[dict[int, Captions], list[Message]]:
    """Those of the grids that are not answer keys, and any warning for the whole page."""
    scripts = [_unreadable_script(each.rows) for each in grids]
    if not all(scripts):
        return lists_beside(image, grids, progress, sight), []
    kept = drop_keys([_NO_LIST.sheet_with(each.rows) for each in grids])
    warning: Message = Joined([_OTHER_ALPHABET.about(script=scripts[0]), "."], "")
    warnings = [warning] if seems_to_have_a_list(image, grids, progress) else []
    return dict.fromkeys(kept, _NO_LIST), warnings


def read_or_explain(
    image: Image.Image, name: str, progress: Progress, frame: Frame | None = None
) -> list[Reading]:
    """One for each puzzle. An error carries the picture, for the user to place the grid's corners on."""
    with ThreadPoolExecutor(1) as loader:
        loader.submit(recogniser)
        try:
            seen = read_grids(image, frame, part_of(progress, 0, 0.5))
        except NoGridError as error:
            error.picture = as_picture(image)
            raise
    grids, readings = list(map(_on_page, seen)), []
    lists, warnings = _lists(image, grids, seen[0].sight, part_of(progress, 0.5, 0.95))
    for index, listed in lists.items():
        lattice, rows, doubts = grids[index]
        found, cut_off = completed(listed, rows, part_of(progress, 0.95, 0.95))
        sheet, notes = settle(rows, found, doubts, part_of(progress, 0.95, 0.95))
        notes += [_MAY_GO_ON] if seen[index].may_go_on else []
        sheet = replace(sheet, picture=as_picture(image, lattice, found.labels))
        readings.append(Reading(sheet, name, warnings=(*cut_off, *notes, *warnings)))
    return readings


def read_list_picture(
    image: Image.Image, grid: Grid, progress: Progress
) -> tuple[list[Entry], list[Message]]:
    """The entries of a picture that holds only a list, and the warnings."""
    if script := _unreadable_script(grid.rows):
        raise PuzzleFileFormatException(_OTHER_ALPHABET.about(script=script))
    finishing = part_of(progress, 1, 1)
    found = list_alone(captions_alone(image, grid.rows, progress), grid.rows, finishing)
    if not found.entries:
        raise PuzzleFileFormatException(Message("no list of words could be read in it"))
    sheet, _ = recognised(replace(found.sheet_with(grid.rows), rules=LENIENT), finishing)
    return sheet.entries, list(list_warnings(sheet, found, finishing))


def continued(sheet: Sheet, captions: Sequence[Caption], progress: Progress) -> Sheet:
    """With the entries of a following page, if the grid holds most of them."""
    found = sort_captions(captions, sheet.grid.rows, -inf, progress).entries
    words = [each.word for each in found]
    held = Evidence(sheet.grid.rows, progress, words).held(words)
    if 2 * len(held) <= len(found) or max(map(len, held)) <= TELLING_LENGTH:
        return sheet
    known = {fold_word(word, True) for word in sheet.words}
    new = [Entry(each.word, each.clue) for each in found if fold_word(each.word, True) not in known]
    return sheet.with_entries([*sheet.entries, *new])


def continued_in(sheet: Sheet, image: Image.Image, progress: Progress) -> Sheet:
    if _unreadable_script(sheet.grid.rows):
        return sheet
    return continued(sheet, captions_alone(image, sheet.grid.rows, progress), part_of(progress, 1, 1))
