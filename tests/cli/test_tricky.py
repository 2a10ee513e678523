"""Ten cases from --tricky catch each of a dozen wrong solvers, and no right one."""

from itertools import product

import pytest

from tests.support import STEPS, run, write

pytestmark = pytest.mark.slow
LISTS = [
    "tiger monkey otter badger falcon lizard walrus pigeon rabbit salmon turtle hornet",
    "Oslo Lima Cairo Madrid Ottawa Vienna Nairobi Dublin",
]


def paths(rows, length, mistake):
    height, width = len(rows), len(rows[0])
    if mistake == "assumes a square":
        height = width = min(height, width)
    skipped = {
        "no diagonals": ("NE", "NW", "SE", "SW"),
        "never backwards": ("W", "N", "NW", "SW"),
        "forgets north-east": ("NE",),
    }
    for row, column, name in product(range(height), range(width), STEPS):
        down, right = STEPS[name]
        line = [(row + down * at, column + right * at) for at in range(length)]
        over = {(r < 0, r >= height, c < 0, c >= width) for r, c in line} - {(False,) * 4}
        up, below, left, beyond = (any(side[at] for side in over) for at in range(4))
        refusals = {
            "never wraps": over,
            "wraps only sideways": up or below,
            "wraps only forwards": up or left,
            "misses corners": (up or below) and (left or beyond),
            "wants a spare cell": (not down and length == width) or (not right and length == height),
            "needs two rows and columns": min(height, width) == 1,
        }
        cells = [(r % height, c % width) for r, c in line]
        is_whole = len(set(cells)) == length or mistake == "uses a cell twice"
        if is_whole and not refusals.get(mistake) and name not in skipped.get(mistake, ()):
            yield cells
        if mistake == "runs on into the next row" and name == "E":
            yield [divmod((row * width + column + at) % (height * width), width) for at in range(length)]
        if mistake == "bends":
            for turn, (aside_down, aside_right) in product(range(1, length), STEPS.values()):
                r, c = cells[turn]
                rest = [
                    ((r + aside_down * at) % height, (c + aside_right * at) % width)
                    for at in range(length - turn)
                ]
                yield cells[:turn] + rest


def report(rows, words, mistake, choose):
    for word in words:
        letters = word if mistake == "minds case" else word.upper()
        letters = letters if mistake == "keeps spaces" else letters.replace(" ", "")
        checked = -1 if mistake == "ignores the last letter" else None
        found = [
            (path[0], path[-1])
            for path in paths(rows, len(letters), mistake)
            if "".join(rows[r][c] for r, c in path)[:checked] == letters[:checked]
        ]
        if found:
            (row, column), (last_row, last_column) = choose(found)
            yield f"{word} [({row},{column}) ({last_row},{last_column})]"


@pytest.fixture(scope="module", params=product(range(len(LISTS)), range(2)), ids=str)
def cases(request, tmp_path_factory):
    """Each as its rows, its words, and the lines of its answer."""
    folder, (words, seed) = tmp_path_factory.mktemp("cases"), request.param
    listed = write(folder / "w.txt", LISTS[words].replace(" ", "\n"))
    assert (
        run("--make", listed, "--tricky", "--count", 10, "--seed", seed, "--save", folder / "case.pz")[0] == 0
    )
    found = [
        (
            path.read_text().split()[2:],
            path.with_suffix(".wl").read_text().splitlines()[1:],
            [line for line in run(path)[1].splitlines() if "[" in line],
        )
        for path in folder.glob("*.pz")
    ]
    assert len(found) == 10
    return found


@pytest.mark.parametrize("choose", [min, max])
def test_a_right_solver_passes_whichever_occurrence_it_reports(cases, choose):
    for rows, words, answer in cases:
        assert list(report(rows, words, None, choose)) == answer


def test_every_wrong_solver_fails_a_case(cases):
    mistakes = [
        *(
            "assumes a square",
            "uses a cell twice",
            "bends",
            "runs on into the next row",
            "ignores the last letter",
        ),
        *(
            "never wraps",
            "wraps only sideways",
            "wraps only forwards",
            "misses corners",
            "wants a spare cell",
        ),
        *(
            "needs two rows and columns",
            "no diagonals",
            "never backwards",
            "forgets north-east",
            "minds case",
            "keeps spaces",
        ),
    ]
    uncaught = [
        mistake
        for mistake in mistakes
        if all(list(report(rows, words, mistake, min)) == answer for rows, words, answer in cases)
    ]
    assert uncaught == []
