"""What tests share: paths, the commands as processes, and a brute-force oracle."""

import io
import json
import os
import subprocess
import sys
import sysconfig
import unicodedata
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
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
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


def run_json(*arguments, **options):
    status, output, errors = run("--json", *arguments, **options)
    assert status in (0, 3), errors
    return json.loads(output)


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


def _same(cell, letter):
    groups = ("Σσς", "Iiİı", "ßẞ")
    return cell.lower() == letter.lower() or any(cell in group and letter in group for group in groups)


def _spellings(word):
    if not word:
        return [""]
    forms = [word[0], "ss"] if word[0] in "ßẞ" else [word[0]]
    return [form + rest for form in forms for rest in _spellings(word[1:])]


def oracle(rows, word, wrap):
    """Every occurrence as (start, end, direction, wraps), by trying each cell and direction."""
    height, width, found = len(rows), len(rows[0]), []
    for letters in filter(None, _spellings(unicodedata.normalize("NFC", "".join(word.split())))):
        for row in range(height):
            for column in range(width):
                if not _same(rows[row][column], letters[0]):
                    continue
                for order, (direction, (down, right)) in enumerate(STEPS.items()):
                    path = [(row + down * step, column + right * step) for step in range(len(letters))]
                    cells = [(r % height, c % width) for r, c in path]
                    spelled = all(_same(rows[r][c], x) for (r, c), x in zip(cells, letters, strict=True))
                    if spelled and len(set(cells)) == len(cells) and (wrap or cells == path):
                        found.append((cells[0], cells != path, order, direction, cells))
    distinct = {}
    for start, wraps, _, direction, cells in sorted(found):
        distinct.setdefault(frozenset(cells), (start, cells[-1], direction, wraps))
    return list(distinct.values())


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
