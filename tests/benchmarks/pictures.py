"""Scores the picture reader on seeded pages, clean and half solved.

python -m tests.benchmarks.pictures clean|marked|real [FIRST_SEED LAST_SEED] [FOLDER_OF_FONTS]
"""

import io
import random
import sys
from collections import Counter
from math import dist
from pathlib import Path

from PIL import Image, ImageFilter

from tests.benchmarks.processes import race
from tests.importers.pictures.marking import TOOLS, marked
from tests.importers.pictures.worksheets import (
    OWN_FONTS,
    VOCABULARY,
    draw,
    fonts_in,
    photographed,
    puzzle,
    random_worksheet,
)
from tests.support import REAL, command, real_cases
from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.solver import solve
from wordsearch_gui.importers.paged import read_pictures


def score(data, rows, words, list_cut_off=False):
    """Counts, and what went wrong. A fault is silent without a doubtful mark, or else a warning."""
    counts = Counter(pages=1, cells=len(rows) * len(rows[0]), words=len(words))
    try:
        reading, *_ = read_pictures(data, "", unwatched)
    except PuzzleFileFormatException as error:
        return counts, [str(error)]
    grid, doubtful = reading.sheet.grid, reading.sheet.doubtful
    if grid.shape != (len(rows), len(rows[0])):
        counts.update(silent=not reading.warnings)
        return counts, [f"{grid.shape}, not {len(rows), len(rows[0])}"]
    wrong = [
        (r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if grid.letter((r, c)) != letter
    ]
    wanted, read = (set(fold_words(each, loose=True)) for each in (words, reading.sheet.words))
    faults = [f"{rows[r][c]}>{grid.letter((r, c))}{'?' * ((r, c) in doubtful)}" for r, c in wrong]
    faults += [f"-{word}" for word in wanted - read] + [
        f"+{word}" for word in read - wanted if not list_cut_off
    ]
    counts.update(
        sized=1,
        exact=not faults,
        cells_right=counts["cells"] - len(wrong),
        words_right=len(wanted & read),
        doubtful=len(doubtful),
        silent=bool(set(wrong) - doubtful) if wrong else bool(faults) and not reading.warnings,
    )
    return counts, faults


def _generated(seeds, fonts, tools):
    for seed in seeds:
        *page, traits = random_worksheet(seed, fonts, tools[seed % len(tools)])
        yield [seed, *traits], page


def _real(seeds):
    """Each real page is marked where its clean reading has the words, then blurred and packed again."""
    cases, sheets = real_cases("picture", "photo", "pdf"), {}
    for seed in seeds:
        case, tool = cases[seed % len(cases)], TOOLS[seed % len(TOOLS)]
        if case["file"] not in sheets:
            sheets[case["file"]] = read_pictures((REAL / case["file"]).read_bytes(), "", unwatched)[0].sheet
        sheet = sheets[case["file"]]
        pixel = sheet.picture.pixel
        runs = [
            (
                pixel(*place.start),
                pixel(*place.end),
                dist(pixel(*place.start), pixel(place.start[0] + 0.7, place.start[1] + 0.7)),
            )
            for place in filter(None, solve(sheet).firsts)
        ]
        image = marked(Image.open(io.BytesIO(sheet.picture.jpeg)), runs, tool, random.Random(seed))
        image = Image.blend(image.filter(ImageFilter.GaussianBlur(0.6)), _grain(image.size, seed), 0.03)
        image.save(packed := io.BytesIO(), "JPEG", quality=85)
        yield (
            [seed, case["file"], tool],
            (packed.getvalue(), case["rows"], case["words"], case.get("list_cut_off")),
        )


def _grain(size, seed):
    return Image.frombytes("L", size, random.Random(seed).randbytes(size[0] * size[1])).convert("RGB")


def pages(kind, seeds, folder="/usr/share/fonts"):
    if kind == "real":
        return _real(seeds)
    return _generated(seeds, fonts_in(Path(folder)) or OWN_FONTS, TOOLS if kind == "marked" else [None])


def main(kind, first=1000, last=1060, *folder):
    total = Counter()
    for traits, page in pages(kind, range(int(first), int(last)), *folder):
        counts, faults = score(*page)
        total.update(counts)
        if faults:
            print(*traits, "|", *["SILENT"] * counts["silent"], *faults[:14], flush=True)
    print(kind, dict(total))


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
    for kind in ("clean", "marked", *["real"] * REAL.is_dir()):
        main(kind)


if __name__ == "__main__":
    main(*sys.argv[1:])
