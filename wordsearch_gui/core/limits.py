"""How much input we accept. docs/reference/limits.md lists these."""

from wordsearch_gui.core.errors import LimitError
from wordsearch_gui.core.messages import Message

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
MAX_COVERED_CELLS = 400
MAX_MADE_CELLS = 1_000_000
MAX_PUZZLES = 10_000
MAX_WORDS = 1_000_000
MAX_WORD_LENGTH = 2_000_000

MAX_OCCURRENCES_PER_WORD = 1_000
MAX_OCCURRENCES = 24_000
DISCOVERED_OCCURRENCES = 10
BENT_RUDE_OCCURRENCES = 50
# In steps along a path: for one bending word, for all of a list, and for each word once that is spent.
WORD_EFFORT, LIST_EFFORT, LEAST_EFFORT = 150_000, 600_000, 3_000
MAX_NEAR_MISS_WORDS = 500
MAX_NEAR_MISS_LENGTH = 100
MAX_EXPORT_PAGES = 500
MAX_PLAYED_CELLS, MAX_PLAYED_WORDS = 10_000, 2_000
MAX_BOOK_PICTURE_BYTES = 40_000_000

CAP_REACHED = Message("Some words occur too often to list every occurrence.")


class Over:
    """What there is too much of. Every limit is a round number, so no plural is in doubt."""

    BYTES = Message("over the limit of {limit:,} bytes")
    BYTES_OF_HEIC = Message("over the limit of {limit:,} bytes of HEIC")
    BYTES_OF_HTML = Message("over the limit of {limit:,} bytes of HTML")
    UNPACKED_BYTES = Message("over the limit of {limit:,} bytes when unpacked")
    CELLS = Message("over the limit of {limit:,} cells")
    CELLS_IN_A_PICTURE = Message("over the limit of {limit:,} cells in a picture")
    MADE_CELLS = Message("over the limit of {limit:,} cells in a puzzle to make")
    CHARACTERS = Message("over the limit of {limit:,} characters")
    CHARACTERS_ON_A_PAGE = Message("over the limit of {limit:,} characters on a page")
    CONTROL_WORDS = Message("over the limit of {limit:,} control words and groups")
    WIDE_CELLS = Message("over the limit of {limit:,} different syllables and digraphs")
    FILLED_CELLS = Message("over the limit of {limit:,} filled cells")
    LETTERS_IN_A_MESSAGE = Message("over the limit of {limit:,} letters in a message")
    LETTERS_IN_A_WORD = Message("over the limit of {limit:,} letters in a word")
    MARKS = Message("over the limit of {limit:,} marks on one letter")
    NESTING = Message("over the limit of {limit:,} levels of nesting")
    LINES = Message("over the limit of {limit:,} lines")
    PAGES = Message("over the limit of {limit:,} pages")
    PIXELS = Message("over the limit of {limit:,} pixels")
    PUZZLES = Message("over the limit of {limit:,} puzzles")
    HEIC_SECONDS = Message("over the limit of {limit:,} seconds to decode HEIC")
    FIELDS = Message("over the limit of {limit:,} separate cells and words")
    SEPARATE_WORDS = Message("over the limit of {limit:,} separate words")
    SPREADSHEET_CELLS = Message("over the limit of {limit:,} spreadsheet cells")
    TABLE_CELLS = Message("over the limit of {limit:,} table cells")
    TAGS = Message("over the limit of {limit:,} tags and attributes")
    WORDS = Message("over the limit of {limit:,} words")
    MADE_WORDS = Message("over the limit of {limit:,} words in a puzzle to make")


def exceeded(limit: int, excess: Message) -> LimitError:
    return LimitError(excess.about(limit=limit))


def require_within(amount: int, limit: int, excess: Message) -> None:
    if amount > limit:
        raise exceeded(limit, excess)
