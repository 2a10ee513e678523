"""How much input we accept. docs/limits.md lists these."""

from wordsearch_gui.core.errors import LimitError

MAX_FILE_BYTES = 200_000_000
MAX_TEXT_BYTES = 64_000_000
MAX_HTML_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_MARKUP = 2_000_000
MAX_TABLE_CELLS = 2_000_000
MAX_PIXELS = 120_000_000
MAX_HEIC_BYTES = 100_000_000
MAX_HEIC_SECONDS = 60
MAX_PAGES = 2_000
MAX_PAGE_CHARACTERS = 200_000
MAX_STACKED_MARKS = 200
MAX_PICTURE_CELLS = 10_000
MAX_NESTING = 200
MAX_LAYOUT_LINES = 1_100_000
MAX_LAYOUT_FIELDS = 12_000_000
MAX_LINES = 3_000_000
MAX_CELLS = 25_000_000
MAX_CELL_LENGTH = 24
MAX_WIDE_CELLS = 100_000
MAX_MADE_WORDS = 50_000
MAX_MADE_CELLS = 1_000_000
MAX_PUZZLES = 10_000
MAX_WORDS = 1_000_000
MAX_WORD_LENGTH = 2_000_000

MAX_OCCURRENCES_PER_WORD = 1_000
MAX_OCCURRENCES = 24_000
DISCOVERED_OCCURRENCES = 10
MAX_NEAR_MISS_WORDS = 500
MAX_NEAR_MISS_LENGTH = 100
MAX_EXPORT_PAGES = 500
MAX_BOOK_PICTURE_BYTES = 40_000_000

CAP_REACHED = "Some words occur too often to list every occurrence."


def exceeded(limit: int, unit: str) -> LimitError:
    return LimitError(f"over the limit of {limit:,} {unit}")


def require_within(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise exceeded(limit, unit)
