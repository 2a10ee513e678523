"""The command against the yardsticks, in other alphabets, at ten times the size, and on hard input."""

import random
import string
import subprocess
import sys
from itertools import chain
from pathlib import Path

from tests.benchmarks.processes import race, table
from tests.benchmarks.yardsticks import workloads
from tests.support import command, write_pair

YARDSTICKS = Path(workloads.__file__).parent
ALPHABETS = {"Greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈ", "Cyrillic": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮ"}


def _yardstick_rows(folder):
    subprocess.run(["gcc", "-O2", "-o", folder / "floor", YARDSTICKS / "floor.c"], check=True)
    subprocess.run(["javac", "-d", folder, YARDSTICKS / "Baseline.java"], check=True)
    for name in workloads.SIZES:
        path = folder / name
        commands = {"ours": [command(), path], "floor": [folder / "floor", path]}
        if name in ("classroom", "contest"):
            commands["source"] = ["java", YARDSTICKS / "Baseline.java", path]
            commands["compiled"] = ["java", "-cp", folder, "Baseline", path]
        results = race(commands, 7)
        ours = results.pop("ours")
        assert all(each.output == ours.output for each in results.values()), f"wrong answers on {name}"
        others = [
            f"{each.milliseconds:.0f} ms ({each.milliseconds / ours.milliseconds:.2f}×)"
            for each in results.values()
        ]
        yield name, f"{ours.milliseconds:.0f} ms", f"{ours.megabytes:.0f} MB", *(*others, "", "")[:3]


def _ratios(base, other, *flags):
    results = race({"base": [command(), base, *flags], "other": [command(), other, *flags]}, 3)
    one, two = results.values()
    return results, (f"{two.milliseconds / one.milliseconds:.1f}×", f"{two.megabytes / one.megabytes:.1f}×")


def _growth_rows(folder):
    for alphabet, letters in ALPHABETS.items():
        change = str.maketrans(string.ascii_uppercase, letters)
        for name in ("contest", "dictionary", "wall"):
            for extension in (".pz", ".wl"):
                text = (folder / (name + extension)).read_text().translate(change)
                (folder / f"other{extension}").write_text(text, encoding="utf-8")
            results, ratios = _ratios(folder / name, folder / "other")
            assert results["base"].output.decode().translate(change) == results["other"].output.decode()
            yield f"{name} in {alphabet}", *ratios
    workloads.SIZES.update(cells=(3000, 3334, 1000), words=(1000, 1000, 10_000))
    for name in ("cells", "words"):
        workloads.write(folder, name)
        del workloads.SIZES[name]
        yield f"contest with ten times the {name}", *_ratios(folder / "contest", folder / name)[1]


def _sieve_rows(folder):
    script = "from wordsearch_gui.core.solver import dispatch as d; d.SIEVE_WORDS = d.SIEVE_CELLS = 10**9\n"
    script += "from wordsearch_gui.cli import word_search; word_search()"
    for name in ("dictionary", "wall"):
        commands = {"ours": [command(), folder / name], "scan": [sys.executable, "-c", script, folder / name]}
        ours, scan = race(commands, 1).values()
        assert ours.output == scan.output
        yield (
            f"{name} without the sieve",
            f"{scan.milliseconds / ours.milliseconds:.1f}×",
            f"{scan.megabytes / ours.megabytes:.1f}×",
        )


def _hard_inputs(chance):
    """Each with the number of report lines that it must give."""

    def text(length, letters=string.ascii_uppercase):
        return "".join(chance.choices(letters, k=length))

    rows, uneven, line = [text(1000) for _ in range(1000)], [text(1001) for _ in range(1000)], text(1_000_000)
    han = [text(1000, list(map(chr, range(0x4E00, 0x6000)))) for _ in range(1000)]
    yield "one letter; A, AA, AAA…", ["A" * 1000] * 1000, ["A" * length for length in range(1, 1001)], 1000
    yield (
        "a full diagonal cycle",
        uneven,
        ["".join(uneven[at % 1000][at % 1001] for at in range(1_001_000))],
        1,
    )
    yield "the same, of one letter", ["A" * 1001] * 1000, ["A" * 1_001_000], 1
    yield "1 × 1,000,000", [line], [line[at : at + 9] for at in range(0, 1_000_000, 1000)], 1000
    yield "100,000 copies of a word", rows, [rows[5][5:14]] * 100_000, 100_000
    yield "4,608 different letters", han, [row[10:18] for row in han], 1000


def _hard_rows(folder):
    chance = random.Random(1)
    for name, rows, words, found in _hard_inputs(chance):
        plain = ["".join(chance.choices(string.ascii_uppercase, k=1000)) for _ in range(1000)]
        usual = [
            chance.choice(plain)[(at := chance.randrange(980)) : at + chance.randint(5, 14)] for _ in words
        ]
        pair = write_pair(folder, plain, usual, "plain"), write_pair(folder, rows, words, "hard")
        results, ratios = _ratios(*pair)
        assert results["other"].output.count(b")]\n") == found, name
        yield name, *ratios, *(" ".join(_ratios(*pair, flag)[1]) for flag in ("--all", "--check"))


def main(folder):
    table(
        "Workload | WordSearch | Memory | `floor.c` | `java Baseline.java` | Baseline, compiled",
        _yardstick_rows(folder),
    )
    table("Against the plain workload | Time | Memory", chain(_growth_rows(folder), _sieve_rows(folder)))


def hard(folder):
    table("Hard input | Time | Memory | `--all` | `--check`", _hard_rows(folder))
