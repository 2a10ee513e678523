"""Chooses a grid's size, and says what would work where none does."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from math import ceil, sqrt

from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.core.making import advice, shapes
from wordsearch_gui.core.making.job import Job
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.recipe import SMALLEST
from wordsearch_gui.core.text import shortened

Size = tuple[int, int]
# Shares of the cells that the words fill: by default, and in a size that is suggested.
_USUAL_FILL, _ROOMY = 0.5, 0.8
# In moves: for a whole puzzle, for one of several sizes, and so many more for each word.
_EFFORT, _BRIEF_EFFORT, _EFFORT_A_WORD = 45_000, 4_000, 40
# So much more, where a rude word can be mended only by moving a word.
_WITHOUT_FILLER = 2.8
_GROWTH, _SIZES_TRIED, _PATIENCE = 1.1, 6, 4
# With a message, the share of the words' letters that best are crossings, and the most that can be.
_BEST_CROSSINGS, _MOST_CROSSINGS = 0.07, 0.3
_MOST_OBLONG, _OBLONG_COST = 2, 0.25
# In empty cells, for each by which the sides differ.
_SIDE_COST = 1.5
# A shape needs so many rows to be known.
_SMALLEST_SHAPE = 11
_MEASURING_SIDE = 100
# By whether the message is shorter than the words, and whether there is a shape.
_FOR_A_MESSAGE = {
    (True, True): Message("try a longer message, no shape or more directions"),
    (True, False): Message("try a longer message or more directions"),
    (False, True): Message("try more words, no shape or more directions"),
    (False, False): Message("try more words or more directions"),
}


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
    return base + _EFFORT_A_WORD * len(job.words)


def _growing(job: Job, side: int) -> Grid:
    for _ in range(_SIZES_TRIED):
        # How a shape meets the edges changes from one side to the next.
        sizes = (_square(job, each) for each in range(side, ceil(side * _GROWTH)))
        size = next((each for each in sizes if not job.lacks_gates(each)), _square(job, side))
        if grid := job.attempt(size, _effort(job, _BRIEF_EFFORT)):
            return grid
        side = ceil(side * _GROWTH)
    shaped = job.recipe.shape is not None
    way_out = (
        Message("try fewer or longer words, or no shape") if shaped else Message("try fewer or longer words")
    )
    raise MakingError(job.obstacle or Message("the words do not fit"), way_out)


def _smallest(job: Job) -> Grid:
    grid = _growing(job, _side_for(job, job.letter_count))
    side, job.budget = round(sqrt(grid.height * grid.width)), _WITHOUT_FILLER * _effort(job, _EFFORT)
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
    job.budget *= _WITHOUT_FILLER
    for size in _sizes_for_message(job):
        if grid := job.attempt(size, _WITHOUT_FILLER * _effort(job, _BRIEF_EFFORT)):
            return grid
    way_out = _FOR_A_MESSAGE[len(job.message) < job.letter_count, job.recipe.shape is not None]
    raise MakingError(job.obstacle or Message("no grid leaves exactly the letters of the message"), way_out)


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
    # Words with many letters in common take long to part, and no larger grid would help them.
    job.budget *= _PATIENCE
    for size in sizes:
        shapes.require_within_limit(size)
        if grid := job.attempt(size, job.budget / 2):
            return grid
    raise MakingError(job.obstacle or Message("the words do not fit"), Message("try fewer or longer words"))


def _require_room(job: Job, size: Size) -> None:
    shapes.require_within_limit(size)
    word, length = _longest(job)
    steps = [STEPS[each] for each in job.recipe.compass(job.right_to_left)]
    reach = max(min(side for side, moves in zip(size, step, strict=True) if moves) for step in steps)
    if length > reach and not (job.recipe.wrap or job.recipe.bends):
        cause = Counted(
            "{word} needs {count:,} cell", "{word} needs {count:,} cells", length, word=shortened(word)
        )
        raise MakingError(cause, advice.SIZE.about(size=max(length, min(size))))
    if job.recipe.fill and _crossings(job, size):
        cause = Counted(
            "the words have {count:,} letter for {cells:,} cells",
            "the words have {count:,} letters for {cells:,} cells",
            job.letter_count,
            cells=_cells(job, size),
        )
        raise MakingError(cause, advice.PICK_TO_FIT if _crossings(job, size) > 0 else advice.AUTOMATIC_SIZE)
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
        raise MakingError(cause, advice.AUTOMATIC_SIZE)


def _exactly(job: Job, size: Size) -> Grid:
    _require_room(job, size)
    if grid := job.attempt(size, job.budget):
        return grid
    rows, columns = size
    cause = job.obstacle or Message(
        "the words do not fit into {rows} × {columns}", rows=rows, columns=columns
    )
    if job.recipe.fill:
        raise MakingError(cause, advice.AUTOMATIC_SIZE)
    if job.message:
        raise MakingError(Message("{cause} with the message", cause=cause), advice.AUTOMATIC_SIZE)
    job.budget = job.spent + _effort(job, 2 * _BRIEF_EFFORT)
    height, width = _growing(job, _side_for(job, job.letter_count / _ROOMY)).shape
    raise MakingError(cause, advice.SIZE.about(size=height if width == height else f"{height}x{width}"))


def _grid_within(job: Job, effort: int) -> Grid:
    job.budget = _effort(job, effort)
    size = job.recipe.size
    if isinstance(size, tuple):
        return _exactly(job, size)
    if job.is_exact:
        return _cell_for_cell(job)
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
            either = Message("{first}, or {second}", first=advice.NO_WRAP, second=error.advice)
            raise MakingError(error.obstacle, either if error.advice else advice.NO_WRAP) from None
        raise
