"""Words that bend: solving beside the usual solver, the worst case, Discover, and filled grids."""

import statistics
import sys
import time

from tests.benchmarks.processes import race, table
from tests.benchmarks.yardsticks import workloads
from tests.support import REAL, command, write_pair
from wordsearch_gui import languages
from wordsearch_gui.core.discovery import discover
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.rules import BENDS, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages.topics import game_topics, theme_of

USUAL_SOLVER = REAL.parent / "yardsticks" / "bending.py"


def _seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def _solving(folder):
    workloads.SIZES["cells"] = 3000, 3334, 1000
    workloads.write(folder, "cells")
    del workloads.SIZES["cells"]
    for bends in BENDS:
        commands = {name: [command(), folder / name, "--bends", bends] for name in ("contest", "cells")}
        if USUAL_SOLVER.exists():
            commands["usual"] = [sys.executable, USUAL_SOLVER, folder / "contest", bends]
        ours, *others = race(commands, 1).values()
        found = [line.split()[0] for line in ours.output.splitlines() if b"[" in line]
        assert all(found == each.output.split() for each in others[1:])
        ratios = (f"{each.milliseconds / ours.milliseconds:.1f}×" for each in others)
        yield bends, f"{ours.milliseconds:.0f} ms", f"{ours.megabytes:.0f} MB", *ratios


def _filling():
    blocked, themes = languages.block_list(), list(map(theme_of, game_topics(languages.english())[::7]))
    for bends, size in (("any", (8, 6)), ("square", (10, 10))):
        times = [
            _seconds(
                make_puzzles,
                theme.entries,
                Recipe(size, bends=bends, fill=True, seed=seed),
                blocked,
                pick=round(size[0] * size[1] / statistics.fmean(len(each.word) for each in theme.entries)),
            )
            for theme in themes
            for seed in range(3)
        ]
        yield f"{size[0]} × {size[1]}, {bends}", f"{statistics.median(times):.2f} s", f"{max(times):.2f} s"


def main(folder):
    table("Bends | contest | Memory | Ten times the cells | The usual solver", _solving(folder))
    table("Filled grid | Median | Slowest", _filling())
    worst = write_pair(folder, [*["A" * 50] * 49, "A" * 49 + "B"], ["A" * 40 + "B", "A" * 40 + "BB"], "worst")
    (result,) = race({"": [command(), worst, "--bends", "any"]}, 1).values()
    board = Sheet(Grid(["RSCLS", "DEIAE", "GNTRP", "IAESO", "LMIDC"]), rules=Rules(bends="any"))
    discovering = _seconds(discover, board, vocabularies.dictionary("en", []))
    print(f"\nA grid of A: {result.milliseconds / 1000:.1f} s. Discover on 5 × 5: {discovering:.2f} s")
