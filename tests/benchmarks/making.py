"""The maker's quality and speed, on the lists in ../shared/yardsticks/lists."""

import random
import statistics
import subprocess
import sys
import time
from collections import Counter

from tests.benchmarks.processes import race, table
from tests.support import DATA, REAL, command, run
from wordsearch_gui.core.coverage import own_places
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.recipe import SMALLEST, Recipe
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages import block_list

LISTS = REAL.parent / "yardsticks" / "lists"
BLOCKED = block_list()
MESSAGES = (
    "Good job, kids",
    "The quick brown foxes jump high",
    "Every word you found has left one more letter here for you to see it",
)


def _timed(words, **recipe):
    """The sheet, or None if it is refused, and the seconds."""
    start = time.perf_counter()
    try:
        (sheet,), _ = make_puzzles(list(map(Entry, words)), Recipe(**recipe), BLOCKED)
    except MakingError:
        sheet = None
    return sheet, time.perf_counter() - start


def _shown(sheet, seconds):
    return f"{'{} × {}'.format(*sheet.grid.shape) if sheet else 'refused'}, {seconds:.1f} s"


def _lists():
    rows, directions, unclean, cells = [], Counter(), 0, 0
    for path in sorted(LISTS.glob("*.txt")):
        words = path.read_text(encoding="utf-8").splitlines()
        ordinary = [_timed(words, seed=seed) for seed in range(20)]
        for sheet, _ in ordinary:
            checked = proof(sheet, BLOCKED.to_check(sheet))
            unclean += bool(checked.findings)
            directions.update(place.direction for place in own_places(sheet, checked.solution))
        smallest = _timed(words, size=SMALLEST)
        cells += smallest[0].grid.height * smallest[0].grid.width
        usual = f"{1000 * statistics.median(seconds for _, seconds in ordinary):.0f} ms"
        hidden = (_shown(*_timed(words, message=each)) for each in MESSAGES)
        rows.append([path.stem, usual, _shown(*smallest), *hidden])
    lengths = " | ".join(f"Message of {sum(map(str.isalpha, each))}" for each in MESSAGES)
    table(f"List | One puzzle | Smallest | {lengths}", rows)
    shares = sorted(count / directions.total() for count in directions.values())
    print(f"\n{unclean} of {20 * len(rows)} unclean; {cells} cells in the smallest")
    print(f"Directions from {shares[0]:.1%} to {shares[-1]:.1%}")


def _spread():
    """By the yardstick beside the lists, which prints a line for each."""
    for path, size in [
        *((each, []) for each in sorted(LISTS.glob("*.txt"))),
        (LISTS / "fruit20.txt", ["--size", "20"]),
    ]:
        made = run("--make", path, "--count", 40, "--seed", 1, "--json", *size)[1]
        measured = subprocess.run(
            [sys.executable, LISTS.parent / "spread.py"],
            input=made,
            capture_output=True,
            text=True,
            check=True,
        )
        print(path.stem, *size, measured.stdout.strip())


def main(folder):
    dictionary = sorted(word for word in vocabularies.dictionary("en", []) if 4 <= len(word) <= 12)
    sample = random.Random(1).sample(dictionary, 10_000)
    if LISTS.is_dir():
        _lists()
        _spread()
        commands = {
            "solve": [command(), DATA / "cities"],
            "make": [command(), "--make", LISTS / "fruit20.txt"],
        }
        solving, making = (each.milliseconds for each in race(commands, 15).values())
        print(f"\n--make of 20 words: {making:.0f} ms, {making / solving:.1f}× the time of cities")
    table("Words | Puzzle", ([count, _shown(*_timed(sample[:count]))] for count in (1_000, 10_000)))
    (folder / "list.txt").write_text("\n".join(sample[:200]), encoding="utf-8")
    flags = ["--make", folder / "list.txt", "--count", 100, "--pick", 20, "--seed", 1]
    (book,) = race(
        {
            "": [
                command(),
                *flags,
                "--sheet",
                "book",
                "--paper",
                "6x9",
                "--press",
                "--export",
                folder / "book.pdf",
            ]
        },
        1,
    ).values()
    print(f"\nA book of 100: {book.milliseconds / 1000:.1f} s, {book.megabytes:.0f} MB")
