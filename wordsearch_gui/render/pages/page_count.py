"""The fewest pages that an export could take, known before anything is made or solved. No Qt."""

from math import ceil

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.render.pages.page_options import BOOK, BOTH, NOTHING, PAPERS, PICTURE, PageOptions

# In points.
MARGIN, SMALLEST_CELL, TILED_CELL, LIST_LINE = 36, 9.5, 13, 17
MOST_LIST_COLUMNS, KEYS_TO_A_PAGE = 5, 4
_WIDTH, _HEIGHT = (max(sides) - 2 * MARGIN for sides in zip(*PAPERS.values(), strict=True))


def fewest_pages(shape: tuple[int, int], word_count: int, options: PageOptions) -> int:
    """Of one blank puzzle or one key, on any paper."""
    if options.sheet == PICTURE:
        return 1
    rows, columns = shape
    is_tiled = rows * SMALLEST_CELL > _HEIGHT or columns * SMALLEST_CELL > _WIDTH
    tiles = ceil(rows * TILED_CELL / _HEIGHT) * ceil(columns * TILED_CELL / _WIDTH) if is_tiled else 1
    listed = 0 if options.listing == NOTHING else word_count
    return max(tiles, ceil(listed * LIST_LINE / MOST_LIST_COLUMNS / _HEIGHT))


def require_room(puzzles: int, pages: int, options: PageOptions) -> None:
    """`pages` are the puzzles' `fewest_pages` together."""
    others = {BOTH: pages, BOOK: 1 + ceil(puzzles / KEYS_TO_A_PAGE)}.get(options.sheet, 0)
    limits.require_within(pages + others, limits.MAX_EXPORT_PAGES, Over.PAGES)
