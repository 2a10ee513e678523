"""Each reader as a function of bytes, with inputs to start from. Any error but our own is a fault."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial

from wordsearch_gui import Puzzle, PuzzleFileFormatException
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import stripped_lines
from wordsearch_gui.formats import classic, document, files, reports
from wordsearch_gui.importers import content, vocabularies

GRID = Puzzle(["CATQ", "DOGZ", "SUN7"])
READ = ("word/document.xml", "content.xml", "sheet2.xml", "sharedStrings.xml", "xl/workbook.xml")
# Large, and only slow to pack.
UNREAD = ("word/styles.xml", "word/stylesWithEffects.xml", "styles.xml")


def _read(data):
    for reading in content.read_data(data, "", unwatched):
        sheet = reading.sheet
        reports.json_line("", reports.sheet_json(sheet, solve(sheet))).encode()


def _classic(data):
    lines = stripped_lines(files.decode(data, "", []))
    for parse in (classic.parse_grid, classic.parse_words, classic.parse_search):
        with suppress(PuzzleFileFormatException):
            parse(lines)


def _lists(data):
    vocabularies.entries_in(files.decode(data, "", []))
    content.read_list_data(data, "", GRID, [], unwatched)


def _zipped_targets(seeds):
    """A mutated archive seldom unpacks, so a mutated part is packed again. The first byte says which."""
    from tests.importers.containers.test_containers import parts_of, zipped

    archives = [{name: part for name, part in parts_of(seed).items() if name not in UNREAD} for seed in seeds]
    places = [(parts, name) for parts in archives for name in parts if name.endswith(READ)]

    def read(data):
        if data and data[0] < len(places):
            parts, name = places[data[0]]
            data = zipped(parts | {name: data[1:]})
        _read(data)

    inner = [bytes([index]) + parts[name] for index, (parts, name) in enumerate(places)]
    return read, [*map(zipped, archives), *inner]


def _workbook_targets():
    from tests.support import workbook

    rows = [*map(list, GRID.rows), [], ["cat", 3.5]]
    return _zipped_targets([workbook(kind, [rows]) for kind in ("xlsx", "ods")])


def _xls_targets():
    from tests.importers.containers.test_containers import xls

    return _read, [xls([[*map(list, GRID.rows), [], ["cat", 3.5]]])]


def _worksheet_targets(kind):
    from tests.importers.containers.test_containers import WORKSHEETS

    seeds = [make() for name, make in WORKSHEETS.items() if name.startswith(kind)]
    return (_read, seeds) if kind == "rtf" else _zipped_targets(seeds)


def _document_targets():
    (reading,) = content.read_text(
        "Pets\n\nC A T IJ\nD O G Z\nS U N .\n\ncat - a pet\ndog - a friend", "", unwatched
    )
    centres = tuple(tuple((float(x), float(y)) for x in range(4)) for y in range(3))
    pictured = replace(reading.sheet, picture=Picture(b"\xff\xd8\xff\xd9", centres))

    def read(data):
        document.document_bytes(document.read_document(data, "", []))
        _read(data)

    return read, [document.document_bytes(Book((reading.sheet, pictured)))]


def _text_targets(name):
    from tests.importers.layout import test_layouts as cases

    texts = [*(f"{grid}\n{cases.LIST}" for grid in cases.GRIDS.values()), *cases.WHOLE.values()]
    texts += [cases.grid(each, cases.HEART, hole=" ") + "\nSUN" for each in ("", " ", ",")]
    texts += [
        json.dumps({"format": 1, "title": "T", "wrap": True, "rows": ["A.", "BC"], "words": [{"word": "ab"}]})
    ]
    kind = {"{": "json", "<": "html"}
    chosen = (
        cases.LISTS.values()
        if name == "lists"
        else [text for text in texts if kind.get(text[0], "layout") == name]
    )
    return _lists if name == "lists" else _read, [text.encode() for text in chosen]


def _picture_targets():
    from tests.importers.pictures.test_pictures import packed, sheet, typed_pdf

    small = sheet(shape=(4, 7)).image.crop((60, 100, 660, 760)).reduce(3).convert("L")
    seeds = [packed(small, kind) for kind in ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "PDF")]
    seeds.append(typed_pdf([*map(" ".join, GRID.rows), "", "CAT, DOG"], "Courier"))
    return _read, seeds


TARGETS = {
    "classic": lambda: (
        _classic,
        [b"2\n3\nABC\nDEF\n", b"2\ncat\nhot dog\n", "AB\nCD\n\nab\n".encode("utf-16")],
    ),
    **{name: partial(_text_targets, name) for name in ("layout", "lists", "json", "html")},
    **{name: partial(_worksheet_targets, name) for name in ("docx", "odt", "rtf")},
    "document": _document_targets,
    "workbooks": _workbook_targets,
    "xls": _xls_targets,
    "pictures": _picture_targets,
}
NAMES = tuple(TARGETS)


def target(name):
    read, seeds = TARGETS[name]()

    def try_reading(data):
        with suppress(PuzzleFileFormatException):
            read(data)

    return try_reading, seeds
