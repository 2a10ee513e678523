"""Each reader as a function of bytes, with inputs to start from. Any error but our own is a fault."""

import io
import json
import zipfile
from contextlib import suppress

from wordsearch_gui import Puzzle, PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import stripped_lines
from wordsearch_gui.formats import classic, files, reports
from wordsearch_gui.importers import content, vocabularies

GRID = Puzzle(["CATQ", "DOGZ", "SUN7"])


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


def _parts(book):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _workbook_targets():
    from tests.support import workbook

    books = [workbook(kind, [[*map(list, GRID.rows), [], ["cat", 3.5]]]) for kind in ("xlsx", "ods")]
    sheets = {b"<worksheet": "xl/worksheets/sheet2.xml", b"<?xml": "content.xml"}
    parts = dict(zip(sheets, map(_parts, books), strict=True))

    def read(data):
        """A mutated archive seldom unpacks, so a mutated sheet is packed again."""
        for start, name in sheets.items():
            if data.startswith(start):
                with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
                    for part, whole in (parts[start] | {name: data}).items():
                        archive.writestr(part, whole)
                data = packed.getvalue()
        _read(data)

    return read, [*books, *(parts[start][name] for start, name in sheets.items())]


def _text_targets(name):
    from tests.importers import test_layouts as cases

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
    from tests.importers.test_pictures import packed, sheet, typed_pdf

    small = sheet(shape=(4, 7)).image.crop((60, 100, 660, 760)).reduce(3).convert("L")
    seeds = [packed(small, kind) for kind in ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "PDF")]
    seeds.append(typed_pdf([*map(" ".join, GRID.rows), "", "CAT, DOG"], "Courier"))
    return _read, seeds


NAMES = ("classic", "layout", "lists", "json", "html", "workbooks", "pictures")


def target(name):
    if name == "classic":
        read, seeds = _classic, [b"2\n3\nABC\nDEF\n", b"2\ncat\nhot dog\n", "AB\nCD\n\nab\n".encode("utf-16")]
    else:
        others = {"workbooks": _workbook_targets, "pictures": _picture_targets}
        read, seeds = others[name]() if name in others else _text_targets(name)

    def try_reading(data):
        with suppress(PuzzleFileFormatException):
            read(data)

    return try_reading, seeds
