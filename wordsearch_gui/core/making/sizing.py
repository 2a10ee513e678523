"""Chooses a grid's size, and says what would work where none does."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, sqrt

from wordsearch_gui.core.errors import MakingError, counted
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.core.making import shapes
from wordsearch_gui.core.making.job import Job
from wordsearch_gui.core.recipe import SMALLEST
from wordsearch_gui.core.text import shortened

Size = tuple[int, int]
NO_WRAP = "without --wrap"
# Shares of the cells that the words fill: by default, and in a size that is suggested.
_USUAL_FILL, _ROOMY = 0.5, 0.8
# In moves: for a whole puzzle, for one of several sizes, and so many more for each word.
_EFFORT, _BRIEF_EFFORT, _EFFORT_A_WORD = 45_000, 4_000, 40
_GROWTH, _SIZES_TRIED = 1.1, 6
# With a message, the share of the words' letters that best are crossings, and the most that can be.
_BEST_CROSSINGS, _MOST_CROSSINGS = 0.07, 0.3
_MOST_OBLONG, _OBLONG_COST = 2, 0.25
# A shape needs so many rows to be known.
_SMALLEST_SHAPE = 11
_MEASURING_SIDE = 100


def _cells(job: Job, size: Size) -> int:
    return int(shapes.cells_of(job.recipe.shape, size).sum())


def _longest(job: Job) -> tuple[str, int]:
    word = max(job.words, key=lambda each: len(job.spelled[each]))
    return word, len(job.spelled[word])


def _square(job: Job, side: int) -> Size:
    """Or as a silhouette is proportioned."""
    stretch = sqrt(shapes.proportion(job.recipe.shape))
    size = max(1, round(side / stretch)), max(1, round(side * stretch))
    shapes.require_within_limit(size)
    return size


def _side_for(job: Job, cells: float) -> int:
    share = max(1, _cells(job, _square(job, _MEASURING_SIDE))) / _MEASURING_SIDE**2
    return max(ceil(sqrt(cells / share)), _longest(job)[1], _SMALLEST_SHAPE * bool(job.recipe.shape))


def _effort(job: Job, base: int) -> int:
    return base + _EFFORT_A_WORD * len(job.words)


def _growing(job: Job, side: int) -> Grid:
    for _ in range(_SIZES_TRIED):
        # How a shape meets the edges changes from one side to the next.
        sizes = (_square(job, each) for each in range(side, ceil(side * _GROWTH)))
        size = next((each for each in sizes if not job.lacks_gates(each)), _square(job, side))
        if grid := job.attempt(size, _effort(job, _BRIEF_EFFORT)):
            return grid
        side = ceil(side * _GROWTH)
    advice = "try fewer or longer words" + ", or no shape" * bool(job.recipe.shape)
    raise MakingError(f"{job.obstacle or 'the words do not fit'}; {advice}")


def _smallest(job: Job) -> Grid:
    grid = _growing(job, _side_for(job, job.letter_count))
    side, job.budget = round(sqrt(grid.height * grid.width)), _effort(job, _EFFORT)
    while side > _longest(job)[1] and (smaller := job.attempt(_square(job, side := side - 1), job.budget)):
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
    sizes += [(down, longest) for down in range(1, longest)] * (job.recipe.shape is None)
    shares = {size: _crossings(job, size) / job.letter_count for size in sizes if max(size) >= longest}
    yield from sorted(
        (size for size, share in shares.items() if 0 <= share <= _MOST_CROSSINGS),
        key=lambda size: abs(shares[size] - _BEST_CROSSINGS) + _OBLONG_COST * size[1] / size[0],
    )[:_SIZES_TRIED]


def _with_message(job: Job) -> Grid:
    for size in _sizes_for_message(job):
        if grid := job.attempt(size, _effort(job, _BRIEF_EFFORT)):
            return grid
    advice = "try a longer message" if len(job.message) < job.letter_count else "try more words"
    advice += ", no shape" * bool(job.recipe.shape) + " or more directions"
    raise MakingError(f"{job.obstacle or 'no grid leaves exactly the letters of the message'}; {advice}")


def _require_room(job: Job, size: Size) -> None:
    shapes.require_within_limit(size)
    word, length = _longest(job)
    steps = [STEPS[each] for each in job.recipe.compass(job.right_to_left)]
    reach = max(min(side for side, moves in zip(size, step, strict=True) if moves) for step in steps)
    if length > reach and not job.recipe.wrap:
        raise MakingError(f"{shortened(word)} needs {length:,} cells; try --size {max(length, min(size))}")
    if job.message and not 0 <= (crossings := _crossings(job, size)) <= _MOST_CROSSINGS * job.letter_count:
        cause = (
            f"the words leave at least {len(job.message) - crossings:,} cells"
            if crossings < 0
            else "the words leave too few cells"
        )
        raise MakingError(
            f"{cause} for a message of {counted(len(job.message), 'letter')}; try without --size"
        )


def _exactly(job: Job, size: Size) -> Grid:
    _require_room(job, size)
    if grid := job.attempt(size, job.budget):
        return grid
    cause = job.obstacle or f"the words do not fit into {size[0]} × {size[1]}"
    if job.message:
        raise MakingError(f"{cause} with the message; try without --size")
    job.budget = job.spent + _effort(job, 2 * _BRIEF_EFFORT)
    height, width = _growing(job, _side_for(job, job.letter_count / _ROOMY)).shape
    raise MakingError(f"{cause}; try --size {height}" + f"x{width}" * (width != height))


def _grid_within(job: Job, effort: int) -> Grid:
    job.budget = _effort(job, effort)
    size = job.recipe.size
    if isinstance(size, tuple):
        return _exactly(job, size)
    if job.message:
        return _with_message(job)
    return (
        _smallest(job) if size == SMALLEST else _growing(job, _side_for(job, job.letter_count / _USUAL_FILL))
    )


def _works_without_wrap(job: Job) -> bool:
    with suppress(MakingError):
        return bool(_grid_within(job.without_wrap(), _BRIEF_EFFORT))
    return False


def grid_for(job: Job) -> Grid:
    try:
        return _grid_within(job, _EFFORT // 2)
    except MakingError as error:
        if job.recipe.wrap and _works_without_wrap(job):
            cause, _, advice = error.cause.rpartition("; try ")
            raise MakingError(f"{cause}; try {NO_WRAP}, or {advice}") from None
        raise
