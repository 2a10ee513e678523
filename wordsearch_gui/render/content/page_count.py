"""The fewest pages that an export could take, known before anything is made or solved."""

from math import ceil

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.render.content.page_options import BOOK, BOTH, NOTHING, PICTURE, PageOptions

# In points.
SMALLEST_CELL, TILED_CELL, LIST_LINE = 9.5, 13, 17
MOST_LIST_COLUMNS = 5


def fewest_pages(shape: tuple[int, int], word_count: int, options: PageOptions) -> int:
    """Of one blank puzzle or one key."""
    if options.sheet == PICTURE:
        return 1
    (rows, columns), width, height = shape, options.paper.inner_width, options.paper.inner_height
    is_tiled = rows * SMALLEST_CELL > height or columns * SMALLEST_CELL > width
    tiles = ceil(rows * TILED_CELL / height) * ceil(columns * TILED_CELL / width) if is_tiled else 1
    listed = 0 if options.listing == NOTHING else word_count
    return max(tiles, ceil(listed * LIST_LINE / MOST_LIST_COLUMNS / height))


def require_room(puzzles: int, pages: int, options: PageOptions) -> None:
    """`pages` are the puzzles' `fewest_pages` together."""
    if options.press and not options.paper.suits_press:
        raise PuzzleFileFormatException(
            Message("a press prints pages 4 to 8.5 inches wide and 6 to 11.69 high; try 6x9 or 8.5x11")
        )
    keys = ceil(puzzles / (options.keys_per_page or 4)) if options.sheet in (BOTH, BOOK) else 0
    limits.require_within(pages + keys + (options.sheet == BOOK), limits.MAX_EXPORT_PAGES, Over.PAGES)
