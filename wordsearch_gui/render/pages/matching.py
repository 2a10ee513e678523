"""Makes the pages of a book match, and finds the one grid size that fits them all."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil, sqrt

from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import fold_word, hidden_part
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.making import advice
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.core.word_list import WordList
from wordsearch_gui.render.board.geometry import PathIndex
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.booklet import (
    COMFORTABLE_CELL,
    Booklet,
    Pattern,
    least_scale,
    smallest_cell,
    spread_for,
)
from wordsearch_gui.render.pages.word_list import shared_columns

Size = tuple[int, int]
# The shares of the cells that the longest list fills: at best, and at most.
_USUAL_FILL, _MOST_FILL = 0.5, 0.8
# Of the side that a square would have.
_LEAST_HEIGHT = 0.7
# Times its height.
_MOST_WIDTH = 2
# A book has about so many pages for each puzzle.
_PAGES_A_PUZZLE = 2


def _pattern(booklets: Sequence[Booklet], scale: float, share_columns: bool = True) -> Pattern:
    top, bottom = max(each.body.top() for each in booklets), booklets[0].body.bottom()
    columns = shared_columns([each.list_at(scale) for each in booklets]) if share_columns else None
    under = max(each.height_under_grid(each.list_at(scale, columns)) for each in booklets)
    return Pattern(top, bottom - top - under, scale, columns)


def _tightened(pattern: Pattern, booklets: Sequence[Booklet]) -> Pattern:
    """The room that no grid takes goes to the lists."""
    taken = max(each.grid_height(pattern.grid_height) for each in booklets)
    under = booklets[0].body.bottom() - pattern.top - pattern.grid_height
    return pattern._replace(grid_height=taken, spread=spread_for(under, pattern.grid_height - taken))


def matching_booklets(worksheets: Sequence[Worksheet], progress: Progress) -> list[Booklet]:
    """Those that fit one page have the grid and the list in the same place, at the same size."""
    booklets = []
    for at, worksheet in enumerate(worksheets):
        progress(at / len(worksheets))
        booklets.append(Booklet(worksheet))
    if not (whole := [each for each in booklets if len(each.pages) == 1]):
        return booklets
    least = least_scale(options := worksheets[0].options)
    # From the best-looking to the tightest: a scale, the least cell, and whether the columns are shared.
    for scale, cell, share_columns in (
        (min(each.list.scale for each in whole), COMFORTABLE_CELL, True),
        (least, 0, True),
        (least, 0, False),
    ):
        pattern = _pattern(whole, scale, share_columns)
        if all(
            each.fitting_cell(pattern.grid_height) >= max(cell, smallest_cell(each.worksheet.sheet, options))
            for each in whole
        ):
            pattern = _tightened(pattern, whole)
            return [Booklet(each.worksheet, pattern) if len(each.pages) == 1 else each for each in booklets]
    return booklets


def _length(entry: Entry) -> int:
    return len(fold_word(hidden_part(entry.word), loose=True))


def _clue_length(entry: Entry) -> int:
    return len(entry.clue)


def _with_longest(theme: WordList, count: int, length: Callable[[Entry], int]) -> WordList:
    return replace(theme, entries=sorted(theme.entries, key=length)[-count:])


def _rooms(themes: Sequence[WordList], recipe: Recipe, options: PageOptions, count: int) -> list[Size]:
    """The most rows and columns that fit above these lists: in comfortable cells, and in the smallest."""
    sheets = [
        Sheet(
            Grid(["A"]), title=each.title, rules=recipe.rules, recipe=recipe, language=each.language
        ).with_entries(each.entries)
        for each in themes
    ]
    options = replace(options, paper=options.paper.bound(_PAGES_A_PUZZLE * count))
    solved = [(options.worded(each), PathIndex([None] * len(each.words), (1, 1))) for each in sheets]
    booklets = [Booklet(Worksheet(*each, options, is_key=False)) for each in Volume(solved, options).puzzles]
    height, smallest = _pattern(booklets, least_scale(options)).grid_height, smallest_cell(sheets[0], options)
    return [
        (max(0, int(height / cell)), int(options.paper.inner_width / cell))
        for cell in (max(smallest, COMFORTABLE_CELL), smallest)
    ]


def _size_for(
    themes: Sequence[WordList], recipe: Recipe, options: PageOptions, count: int, pick: int, kept: Size | None
) -> Size | None:
    """If only `pick` words of a theme are taken, it allows for the longest words and clues."""
    letters = max(sum(sorted(map(_length, each.entries))[-pick:]) for each in themes)
    longest = max(_length(entry) for each in themes for entry in each.entries)
    cells = letters / (_USUAL_FILL + 0.1 * bool(pick))
    side = max(ceil(sqrt(cells)), longest)
    if pick:
        themes = [_with_longest(each, pick, key) for each in themes for key in (_length, _clue_length)]
    comfortable, tight = _rooms(themes, recipe, options, count)
    # Smaller letters look better than a grid that is only a strip.
    for most_rows, most_columns in (
        [comfortable, tight] if comfortable[0] >= _LEAST_HEIGHT * side else [tight]
    ):
        columns = min(most_columns, _MOST_WIDTH * most_rows, max(side, ceil(cells / max(1, most_rows))))
        fitted = min(most_rows, max(side, ceil(cells / max(1, columns)))), columns
        is_near = kept and abs(kept[0] - fitted[0]) + abs(kept[1] - fitted[1]) <= 2
        for rows, columns in [kept, fitted] if kept and is_near else [fitted]:
            fits = rows <= most_rows and columns <= most_columns
            if fits and longest <= max(rows, columns) and letters <= _MOST_FILL * rows * columns:
                return rows, columns
    return None


def book_size(
    words: WordList, recipe: Recipe, options: PageOptions, count: int, pick: int = 0, kept: Size | None = None
) -> Size | None:
    """One size with which each of `count` puzzles fits a page with its list. Raises `MakingError`.

    A size that is to be `kept` stays while it suits. There is none if the recipe decides the size.
    """
    if recipe.size or recipe.shape or recipe.message or recipe.fill or not words.entries:
        return None
    themes = words.by_theme()
    if size := _size_for(themes, recipe, options, count, pick, kept):
        return size
    fullest = max(themes, key=lambda each: sum(map(_length, each.entries)))
    picks = range(1, pick or len(fullest.entries))
    most = bisect_left(
        picks, True, key=lambda each: not _size_for(themes, recipe, options, count, each, None)
    )
    raise MakingError(
        Message(
            "“{title}” does not fit on one page with its grid",
            title=shortened(fullest.title or fullest.entries[0].word),
        ),
        advice.FEWER_OR_LARGER.about(most=most) if most else Message("try a larger paper"),
    )
