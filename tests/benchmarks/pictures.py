"""Scores the picture reader on seeded worksheets in this machine's fonts.

python -m tests.benchmarks.pictures [FIRST_SEED LAST_SEED]
"""

import random
import sys
from collections import Counter

from tests.benchmarks.processes import race
from tests.importers.worksheets import (
    OWN_FONTS,
    VOCABULARY,
    draw,
    photographed,
    puzzle,
    random_worksheet,
    system_fonts,
)
from tests.support import command
from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.pictures import read_pictures


def score(data, rows, words):
    """Counts, and what went wrong."""
    counts = Counter(pages=1, cells=len(rows) * len(rows[0]), words=len(words))
    try:
        (reading,) = read_pictures(data, "", unwatched)
    except PuzzleFileFormatException as error:
        return counts, [str(error)]
    puzzle = reading.sheet.grid
    if puzzle.shape != (len(rows), len(rows[0])):
        return counts, [f"{puzzle.shape}, not {len(rows), len(rows[0])}"]
    wrong = [
        (r, c)
        for r, row in enumerate(rows)
        for c, letter in enumerate(row)
        if puzzle.letter((r, c)) != letter
    ]
    wanted, read = ({word.lower().replace(" ", "") for word in each} for each in (words, reading.sheet.words))
    faults = [
        f"{rows[r][c]}>{puzzle.letter((r, c))}{'?' * ((r, c) in reading.sheet.doubtful)}" for r, c in wrong
    ]
    faults += [f"-{word}" for word in wanted - read] + [f"+{word}" for word in read - wanted]
    counts.update(
        sized=1,
        exact=not faults,
        cells_right=counts["cells"] - len(wrong),
        words_right=len(wanted & read),
        doubtful=len(reading.sheet.doubtful),
        wrong_unflagged=len(set(wrong) - set(reading.sheet.doubtful)),
    )
    return counts, faults


def main(first=1000, last=1060):
    fonts, total = OWN_FONTS + system_fonts(), Counter()
    for seed in range(first, last):
        data, rows, words, traits = random_worksheet(seed, fonts)
        counts, faults = score(data, rows, words)
        total.update(counts)
        if faults:
            print(seed, *traits, "|", *faults[:14], flush=True)
    print(f"{len(fonts)} fonts:", dict(total))


def report(folder):
    page = draw(*puzzle(random.Random(1), (15, 15), VOCABULARY[:12]), OWN_FONTS[0])
    photo = photographed(page.image, random.Random(1))
    photo.resize((6930, 6930)).save(folder / "photo.jpg")
    photo.resize((6930, 6930)).save(folder / "photo.png", compress_level=1)
    for name, result in race(
        {each: [command(), folder / each] for each in ("photo.jpg", "photo.png")}, 3
    ).items():
        assert result.output.decode().split()[:15] == page.rows
        print(f"48-megapixel {name}: {result.milliseconds / 1000:.1f} s, {result.megabytes:.0f} MB")
    main()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
