"""Chooses a grid's size."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from math import ceil, sqrt

from wordsearch_gui.core.errors import LimitError, MakingError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.core.making.budget import A_WORD
from wordsearch_gui.core.making.job import Job
from wordsearch_gui.core.making.placing import shapes
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.recipe import EASY, HARD, MEDIUM, SMALLEST
from wordsearch_gui.core.text import shortened

Size = tuple[int, int]
# Shares of the cells that the words fill: by default, and in a size that is suggested.
_USUAL_FILL, _ROOMY = 0.5, 0.8
# For each level: the share that its words fill, and the cells that a side has beyond the longest word.
_ROOM_AT_LEVEL = {EASY: (0.68, 0), MEDIUM: (0.52, 1), HARD: (0.4, 2)}
# The effort for one of several sizes, and for one that has no filler, where only moving a word mends it.
_BRIEF_EFFORT, _EFFORT_WITHOUT_FILLER = 7_000, 16_000
_GROWTH, _SIZES_TRIED = 1.1, 6
# With a message, the share of the words' letters that best are crossings, and the most that can be.
_BEST_CROSSINGS, _MOST_CROSSINGS = 0.07, 0.3
_MOST_OBLONG, _OBLONG_COST = 2, 0.25
# In empty cells, for each by which the sides differ.
_SIDE_COST = 1.5
# A shape needs so many rows to be known.
_SMALLEST_SHAPE = 11
_MEASURING_SIDE = 100
_NO_FIT = Message("the words do not fit")


def _cells(job: Job, size: Size) -> int:
    return int(shapes.cells_of(job.recipe.shape, size).sum())


def _longest(job: Job) -> tuple[str, int]:
    word = max(job.words, key=lambda each: len(job.spelled[each]))
    return word, len(job.spelled[word])


def _straight_length(job: Job) -> int:
    """The side that the longest word needs."""
    return 1 if job.recipe.bends else _longest(job)[1]


def _square(job: Job, side: int) -> Size:
    """Or as a silhouette is proportioned."""
    stretch = sqrt(shapes.proportion(job.recipe.shape))
    size = max(1, round(side / stretch)), max(1, round(side * stretch))
    shapes.require_within_limit(size)
    return size


def _side_for(job: Job, cells: float) -> int:
    share = max(1, _cells(job, _square(job, _MEASURING_SIDE))) / _MEASURING_SIDE**2
    return max(ceil(sqrt(cells / share)), _straight_length(job), _SMALLEST_SHAPE if job.recipe.shape else 0)


def _effort(job: Job, base: int) -> int:
    return base + A_WORD * len(job.words)


def _growing_sizes(job: Job, side: int) -> Iterator[Size]:
    for _ in range(_SIZES_TRIED):
        # How a shape meets the edges changes from one side to the next.
        sizes = (_square(job, each) for each in range(side, ceil(side * _GROWTH)))
        yield next((each for each in sizes if not job.lacks_gates(each)), _square(job, side))
        side = ceil(side * _GROWTH)


def _first_that_fits(job: Job, sizes: Iterable[Size], effort: float, failure: Message = _NO_FIT) -> Grid:
    for size in sizes:
        shapes.require_within_limit(size)
        if grid := job.attempt(size, effort):
            return grid
    raise MakingError(job.obstacle or failure)


def _growing(job: Job, cells: float) -> Grid:
    return _first_that_fits(job, _growing_sizes(job, _side_for(job, cells)), _effort(job, _BRIEF_EFFORT))


def _smallest(job: Job) -> Grid:
    grid = _growing(job, job.letter_count)
    side = round(sqrt(grid.height * grid.width))
    while side > _straight_length(job) and (
        smaller := job.attempt(_square(job, side := side - 1), job.budget)
    ):
        grid = smaller
    return grid


def _crossings(job: Job, size: Size) -> int:
    """How many the words need, to leave just the message's cells."""
    return job.letter_count + len(job.message) - _cells(job, size)


def _sizes_for_message(job: Job) -> Iterator[Size]:
    side = _side_for(job, job.letter_count + len(job.message))
    sides = range(max(1, int(side / _MOST_OBLONG) - 1), ceil(side * _MOST_OBLONG) + 1)
    sizes = [(down, across) for down in sides for across in sides if 1 <= across / down <= _MOST_OBLONG]
    if not isinstance(job.recipe.shape, str | None):
        sizes = [_square(job, each) for each in sides]
    longest = _longest(job)[1]
    # A long word may need a wider grid than the letters fill.
    sizes += [(down, longest) for down in range(1, longest)] if job.recipe.shape is None else []
    shares = {size: _crossings(job, size) / job.letter_count for size in sizes if max(size) >= longest}
    yield from sorted(
        (size for size, share in shares.items() if 0 <= share <= _MOST_CROSSINGS),
        key=lambda size: abs(shares[size] - _BEST_CROSSINGS) + _OBLONG_COST * size[1] / size[0],
    )[:_SIZES_TRIED]


def _with_message(job: Job) -> Grid:
    failure = Message("no grid leaves exactly the letters of the message")
    return _first_that_fits(job, _sizes_for_message(job), _effort(job, _EFFORT_WITHOUT_FILLER), failure)


def _cell_for_cell(job: Job) -> Grid:
    """Nearly square, and with as few empty corners as can be."""
    letters = job.letter_count + len(job.message)
    side = max(ceil(sqrt(letters)), _straight_length(job))
    if job.recipe.shape:
        side = next(each for each in count(side) if _cells(job, _square(job, each)) >= letters)
        sizes = [_square(job, side), _square(job, side + 1)]
    else:
        widths = range(max(_straight_length(job), side - 2), side + 3)
        sizes = sorted(
            ((ceil(letters / width), width) for width in widths),
            key=lambda size: size[0] * size[1] - letters + _SIDE_COST * abs(size[0] - size[1]),
        )
    return _first_that_fits(job, sizes, job.budget / 2)


def _holds_longest(job: Job, size: Size) -> bool:
    steps = [STEPS[each] for each in job.recipe.compass(job.right_to_left)]
    reach = max(min(side for side, moves in zip(size, step, strict=True) if moves) for step in steps)
    return _longest(job)[1] <= reach or bool(job.recipe.wrap or job.recipe.bends)


def _require_room(job: Job, size: Size) -> None:
    shapes.require_within_limit(size)
    word, length = _longest(job)
    if not _holds_longest(job, size):
        cause = Counted(
            "{word} needs {count:,} cell", "{word} needs {count:,} cells", length, word=shortened(word)
        )
        raise MakingError(cause)
    if job.recipe.fill and _crossings(job, size):
        cause = Counted(
            "the words have {count:,} letter for {cells:,} cells",
            "the words have {count:,} letters for {cells:,} cells",
            job.letter_count,
            cells=_cells(job, size),
        )
        raise MakingError(cause)
    most = 0 if job.is_exact else _MOST_CROSSINGS * job.letter_count
    if job.message and not 0 <= (crossings := _crossings(job, size)) <= most:
        letters = len(job.message)
        if crossings < 0:
            cause = Counted(
                "the words leave at least {cells:,} cells for a message of {count:,} letter",
                "the words leave at least {cells:,} cells for a message of {count:,} letters",
                letters,
                cells=letters - crossings,
            )
        else:
            cause = Counted(
                "the words leave too few cells for a message of {count:,} letter",
                "the words leave too few cells for a message of {count:,} letters",
                letters,
            )
        raise MakingError(cause)


def _exactly(job: Job, size: Size) -> Grid:
    _require_room(job, size)
    failure = Message("the words do not fit into {rows} × {columns}", rows=size[0], columns=size[1])
    if job.message:
        failure = Message("{cause} with the message", cause=failure)
    return _first_that_fits(job, [size], job.budget, failure)


def larger_sizes(job: Job) -> list[Size]:
    """Sizes to suggest in place of one that was too small, the least first."""
    size = job.recipe.size
    if not isinstance(size, tuple) or job.message or job.recipe.fill:
        return []
    side = max(_longest(job)[1], min(size))
    is_enough = not _holds_longest(job, size) and side**2 > job.letter_count
    with suppress(LimitError):
        roomy = _growing_sizes(job, _side_for(job, job.letter_count / _ROOMY))
        larger = (each for each in roomy if each[0] > size[0] or each[1] > size[1])
        return [*([(side, side)] if is_enough else []), *islice(larger, 2)]
    return []


def grid_for(job: Job, effort: float) -> Grid:
    """A clean grid of the size that the job's recipe asks for. Raises `MakingError`."""
    job.budget, size = effort, job.recipe.size
    if isinstance(size, tuple):
        return _exactly(job, size)
    if job.is_exact:
        return _cell_for_cell(job)
    if job.message:
        return _with_message(job)
    if size == SMALLEST:
        return _smallest(job)
    fill, spare = _ROOM_AT_LEVEL.get(job.recipe.level, (_USUAL_FILL, 0))
    least = (_straight_length(job) + spare) ** 2 if spare and not job.recipe.shape else 0
    return _growing(job, max(least, job.letter_count / fill))
