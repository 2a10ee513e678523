"""What tests share: paths, the commands as processes, and a brute-force oracle."""

import io
import json
import os
import subprocess
import sys
import sysconfig
import unicodedata
from itertools import product
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = ROOT / "data"
EXAMPLES = ROOT / "tests" / "examples"
REAL = ROOT.parent / "shared" / "real"
needs_real = pytest.mark.skipif(not REAL.is_dir(), reason="other people's puzzles are not in this project")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

STEPS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
STEPS |= {"SE": (1, 1), "SW": (1, -1), "NW": (-1, -1), "NE": (-1, 1)}


def command(program="WordSearch"):
    return str(Path(sysconfig.get_path("scripts"), program))


def headless(**changes):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_QPA_FONTDIR")
    return {name: value for name, value in os.environ.items() if name not in hidden} | changes


def run(*arguments, program="WordSearch", cwd=None, stdin=b"", **environment):
    """(exit status, standard output, standard error), with line ends untouched."""
    done = subprocess.run(
        [command(program), *map(str, arguments)],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=headless(**environment),
        timeout=120,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def run_json_lines(*arguments, **options):
    status, output, errors = run("--json", *arguments, **options)
    assert status in (0, 3), errors
    return [json.loads(line) for line in output.split("\n")[:-1]]


def run_json(*arguments, **options):
    (puzzle,) = run_json_lines(*arguments, **options)
    return puzzle


def write(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def write_pair(folder, rows, words, name="p"):
    write(folder / f"{name}.wl", "\n".join([str(len(words)), *words, ""]))
    return write(folder / f"{name}.pz", "\n".join([str(len(rows)), str(len(rows[0])), *rows, ""]))


def real_cases(*kinds):
    if not REAL.is_dir():
        return []
    cases = map(json.loads, (REAL / "truth.jsonl").read_text(encoding="utf-8").splitlines())
    return [case for case in cases if not kinds or case["kind"] in kinds]


def _fold(text):
    groups = {"Σς": "σ", "Iİı": "i", "ẞ": "ß"}
    return "".join(next((to for group, to in groups.items() if each in group), each.lower()) for each in text)


def _spellings(word):
    if not word:
        return [""]
    forms = [word[0], "ss"] if word[0] == "ß" else [word[0]]
    return [form + rest for form in forms for rest in _spellings(word[1:])]


def _run(cells, letters, start, step, wild):
    """The places from `start` on whose cells spell exactly these letters, before any wrapping."""
    path, (row, column) = [], start
    while letters:
        cell = cells[row % len(cells)][column % len(cells[0])]
        cell = "?" if wild and letters[0] == "?" and cell != "." else cell
        if not letters.startswith(cell):
            return None
        path, letters = [*path, (row, column)], letters[len(cell) :]
        row, column = row + step[0], column + step[1]
    return path


def oracle(rows, word, wrap, wild=False):
    """Every occurrence as (start, end, direction, wraps), by trying each cell and direction."""
    height, width, found = len(rows), len(rows[0]), []
    folded = [list(map(_fold, row)) for row in rows]
    for letters in filter(None, _spellings(_fold(unicodedata.normalize("NFC", "".join(word.split()))))):
        for start in product(range(height), range(width)):
            for order, (direction, step) in enumerate(STEPS.items()):
                if path := _run(folded, letters, start, step, wild):
                    cells = [(r % height, c % width) for r, c in path]
                    if len(set(cells)) == len(cells) and (wrap or cells == path):
                        found.append((cells[0], cells != path, order, direction, cells))
    distinct = {}
    for start, wraps, _, direction, cells in sorted(found):
        distinct.setdefault(frozenset(cells), (start, cells[-1], direction, wraps))
    return list(distinct.values())


def own_place_oracle(rows, words, wrap):
    """For each word, its own place in a list, or an empty list."""

    def covered(start, end, direction, _wraps):
        cells = [start]
        while cells[-1] != end:
            (row, column), (down, right) = cells[-1], STEPS[direction]
            cells.append(((row + down) % len(rows), (column + right) % len(rows[0])))
        return set(cells)

    every = [oracle(rows, word, wrap) for word in words]
    taken = [covered(*place) for places in every for place in places]
    return [
        [place for place in places if not any(covered(*place) < other for other in taken)][:1] or places[:1]
        for places in every
    ]


def every_path(rows, word, bends, wrap):
    """The first through each set of cells."""
    height, width, found = len(rows), len(rows[0]), {}

    def follow(path, rest):
        letters = rows[path[-1][0]][path[-1][1]]
        if letters == "." or not rest.startswith((letters, "?")):
            return
        if not (rest := rest[1 if rest[0] == "?" else len(letters) :]):
            found.setdefault(frozenset(path), path)
            return
        for down, right in list(STEPS.values())[: 4 if bends == "square" else 8]:
            row, column = path[-1][0] + down, path[-1][1] + right
            cell = row % height, column % width
            if cell not in path and (wrap or cell == (row, column)):
                follow([*path, cell], rest)

    for start in product(range(height), range(width)):
        follow([start], word)
    return list(found.values())


def as_tuples(locations):
    return [(each.start, each.end, each.direction, each.wraps) for each in locations]


def workbook(extension, sheets):
    """The bytes of an .xlsx or an .ods, as a library for writing them makes it."""
    import odfdo
    import openpyxl

    if extension == "xlsx":
        book = openpyxl.Workbook()
        for rows in sheets:
            sheet = book.create_sheet()
            for row in rows:
                sheet.append(row)
    else:
        book = odfdo.Document("spreadsheet")
        for number, rows in enumerate(sheets):
            table = odfdo.Table(f"Part{number}")
            table.set_values(rows)
            book.body.append(table)
    book.save(stream := io.BytesIO())
    return stream.getvalue()
