"""Each reader at a usual size and at ten times that."""

import json
import random
import string

from tests.benchmarks.processes import race, table
from tests.importers.containers import test_containers as made
from tests.support import command, workbook
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats.document import document_bytes

# The grid's side and the number of words. The second of each pair has ten times the cells or the words.
PUZZLES = ((20, 20), (63, 200))
LONG_LISTS = ((100, 5_000), (100, 50_000))
RUNS = 2


def _puzzle(side, count):
    chance, words = random.Random(1), {}
    rows = ["".join(chance.choices(string.ascii_uppercase, k=side)) for _ in range(side)]
    while len(words) < count:
        start = chance.randrange(side - 12)
        words[chance.choice(rows)[start : start + chance.randint(5, 12)]] = None
    return rows, list(words)


def _text(separator):
    return lambda rows, words: "\n".join([*map(separator.join, rows), "", *words, ""]).encode()


def _html(rows, words):
    cells = ("".join(f"<td>{letter}</td>" for letter in row) for row in rows)
    return f"<table><tr>{'<tr>'.join(cells)}</table><ul><li>{'<li>'.join(words)}</ul>".encode()


def _workbook(kind):
    return lambda rows, words: workbook(kind, [[*map(list, rows)], [[word] for word in words]])


def _pdf(rows, words):
    from tests.importers.pictures.test_pictures import typed_pdf

    lines = [*map(" ".join, rows), "", *words]
    width, height = 100 + 15 * len(rows), 100 + 15 * len(lines)
    page = typed_pdf(lines, "Courier").replace(b"400 500", f"{width} {height}".encode())
    return page.replace(b"40 460 Td", f"40 {height - 40} Td".encode())


READERS = {
    "joined text": _text(""),
    "separated text": _text(","),
    "a long list": _text(""),
    "foreign JSON": lambda rows, words: json.dumps({"board": [*map(list, rows)], "find": words}).encode(),
    "`.wordsearch`": lambda rows, words: document_bytes(
        Book((Sheet(Grid(rows), rules=Rules(wrap=True)).with_entries([*map(Entry, words)]),))
    ),
    "HTML": _html,
    "`.xlsx`": _workbook("xlsx"),
    "`.ods`": _workbook("ods"),
    "`.docx`": lambda rows, words: made.word_file(rows, *words),
    "`.odt`": lambda rows, words: made.odt_file(rows, *words),
    "RTF": lambda rows, words: made.rtf_file(made.rtf_table(rows) + made.rtf_lines(words)),
    "typed PDF": _pdf,
}


def _rows(folder):
    path = folder / "to-read"
    for name, make in READERS.items():
        figures = []
        for size in LONG_LISTS if name == "a long list" else PUZZLES:
            rows, words = _puzzle(*size)
            path.write_bytes(make(rows, words))
            (result,) = race({name: [command(), "--json", path]}, RUNS).values()
            answer = json.loads(result.output)
            found = [entry["word"] for entry in answer["words"] if entry["locations"]]
            assert (answer["rows"], found) == (rows, words), f"wrong answers on {name}"
            figures += [f"{result.milliseconds:.0f} ms", f"{result.megabytes:.0f} MB"]
        yield name, *figures


def main(folder):
    table("Reader | Usual | Memory | Ten times | Memory", _rows(folder))
