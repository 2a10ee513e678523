"""A student's solver for `.pz` pairs. The name of its folder says which mistake it makes, if any."""

import os
import subprocess
import sys
import time
from itertools import pairwise, product
from pathlib import Path

BUG = Path.cwd().name
STEPS = [(-1, 1), (-1, -1), (1, -1), (1, 1), (-1, 0), (0, -1), (1, 0), (0, 1)]
rows = Path(f"{sys.argv[1]}.pz").read_text(encoding="utf-8").splitlines()[2:]
words = Path(f"{sys.argv[1]}.wl").read_text(encoding="utf-8").splitlines()[1:]
height, width = len(rows), len(rows[0])


def is_allowed(path, cells):
    crossed = [(a // height != c // height, b // width != d // width) for (a, b), (c, d) in pairwise(path)]
    return not (
        (BUG != "cell-twice" and len(set(cells)) < len(cells))
        or (BUG == "wrap-edge" and any(map(any, crossed)))
        or (BUG == "wrap-corner" and any(map(all, crossed)))
        or (BUG == "border" and any(row == 0 for row, _ in cells))
        or (BUG == "long-word" and len(cells) > max(height, width))
    )


def find(word):
    letters = word if BUG == "case-or-spaces" else word.replace(" ", "").upper()
    compared = len(letters) - (BUG == "last-letter")
    for row, column, (down, right) in product(range(height), range(width), STEPS[BUG == "direction" :]):
        path = [(row + at * down, column + at * right) for at in range(len(letters))]
        cells = [(r % height, c % width) for r, c in path]
        ran_on = [divmod(r * width + c, width) for r, c in path]
        for each in (
            [cells, ran_on] if BUG == "run-on" and 0 <= ran_on[-1][0] < height and not down else [cells]
        ):
            if (
                is_allowed(path, each)
                and "".join(rows[r][c] for r, c in each)[:compared] == letters[:compared]
            ):
                beyond = (each[-1][0] + down) % height, (each[-1][1] + right) % width
                return each[0], {"unwrapped-end": path[-1], "wrong-end": beyond}.get(BUG, each[-1])
    return None


def shown(ends):
    ends = ends[::-1] if BUG == "reversed" else ends
    cells = ((c, r) if BUG == "swapped" else (r + 1, c + 1) if BUG == "from-one" else (r, c) for r, c in ends)
    return "  ".join(f"({r}, {c})" for r, c in cells)


if BUG in ("hang", "children"):
    Path(f"{subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)']).pid}.pid").touch()
if BUG == "hang":
    time.sleep(99)
if BUG == "crash":
    input()
while BUG == "flood":
    print("again" * 1000)
if BUG == "not-text":
    os.write(1, b"\xff\xfe")
print(*rows, "", *(words[1:] if BUG == "echo" else words), "", sep="\n")
for word in words:
    if ends := find(word):
        print(f"{word}: {ends}" if BUG == "format" else f"{word} [{shown(ends)}]")
