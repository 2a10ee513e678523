"""Which block is a text's main grid: by a stated size, by the words that it holds, or by its looks."""

from collections.abc import Sequence
from itertools import takewhile

from wordsearch_gui.core.errors import NO_GRID, ONLY_WORDS, NoGridError
from wordsearch_gui.core.language import ENGLISH_CODE
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.grid.block import USUAL_TALLNESS, Block
from wordsearch_gui.importers.layout.grid.candidates import in_one_case, looks_like_filler, looks_sure
from wordsearch_gui.importers.layout.text.evidence import PROBES, Evidence, probes, probes_around
from wordsearch_gui.importers.layout.text.lines import Line, begins_paragraph, declared_before, sizes
from wordsearch_gui.importers.layout.text.phrases import WRAP_LINE
from wordsearch_gui.importers.layout.text.rows import marks_as_letters
from wordsearch_gui.importers.layout.text.spelling import OTHER_SCRIPTS, list_of_words, pronounceable_share
from wordsearch_gui.languages import users
from wordsearch_gui.languages.dictionaries import NAMES, frequencies
from wordsearch_gui.languages.recognising import guess

# So many times larger, one thing leaves another out of the question.
DWARFING = 100
_CONTENDERS = 4
_LINES_OF_SETTINGS = 4
# Of the words around a block, the share that it must hold. And of the most that any block holds.
_VOUCHING_SHARE, _RIVAL_SHARE = 1 / 5, 1 / 3
# A list is seldom a square, or all of words as long as this.
_SEVERAL_LONG_WORDS = 9
# Rows for each column from which words hold other words by chance.
_LONG_LIST = 4
# In a text of so many lines, fewer words of one length than this follow one another by chance.
_LONG_TEXT, _ROWS_BEYOND_CHANCE = 300, 8
# A board's fewest rows, its most for each column, and the share of them that may happen to be words.
_LOWEST_BOARD, _TALLEST_BOARD, _WORDS_BY_CHANCE = 7, 1.5, 1 / 4


def _is_setting(line: Line) -> bool:
    return bool(sizes(line.text) or WRAP_LINE.fullmatch(line.text))


def _is_set_apart(block: Block, lines: Sequence[Line]) -> bool:
    return begins_paragraph(lines, block.span.start) and begins_paragraph(lines, block.span.stop)


def _heads_the_text(block: Block, lines: Sequence[Line]) -> bool:
    """Set apart at the top, as a small grid must be if no word vouches for it."""
    start, stop = block.span.start, block.span.stop
    if start > _LINES_OF_SETTINGS or block.beside or not all(sizes(line.text) for line in lines[:start]):
        return False
    ends = begins_paragraph(lines, stop) or _is_setting(lines[stop])
    return ends and (block.height > 1 or stop < len(lines)) and in_one_case(block)


def has_stated_size(block: Block, lines: Sequence[Line]) -> bool:
    return sorted(declared_before(lines, block.span.start)) == sorted((block.height, block.width))


def next_paragraph(block: Block, lines: Sequence[Line]) -> list[str]:
    """The words right after a block, past a heading or a count."""
    after = lines[block.span.stop : block.span.stop + PROBES]
    return probes([*after[:2], *takewhile(lambda line: not line.gap, after[2:])])


def _may_be_a_list(block: Block, lines: Sequence[Line], in_list: bool) -> bool:
    """`in_list` says that the whole text looks like words, where a few of one length meet by chance."""
    if block.separated or block.reads_as_words:
        return block.reads_as_words
    buried = in_list and not _is_set_apart(block, lines)
    chance = len(lines) > _LONG_TEXT and not _ROWS_BEYOND_CHANCE <= block.height < 2 * block.width
    return buried and (chance or 2 * pronounceable_share(block.texts) >= 1)


def _vouched(
    contenders: list[Block], lines: Sequence[Line], in_list: bool, progress: Progress
) -> Block | None:
    """The first that holds enough words, or looks sure, unless another holds far more."""
    hits, credible = {}, []
    for block in contenders:
        wordy = _may_be_a_list(block, lines, in_list)
        if wordy and block.height > _LONG_LIST * block.width:
            continue
        evidence, words = Evidence(block.rows, progress), probes_around(block.span, lines, block.beside)
        hits[block], near = evidence.count(words), next_paragraph(block, lines)
        enough = hits[block] >= max(1, _VOUCHING_SHARE * len(words)) or _holds_most(evidence, near)
        if (enough and (block.height > 1 or _heads_the_text(block, lines))) or (
            looks_like_filler(block) and not wordy
        ):
            credible.append(block)
    return next((block for block in credible if hits[block] >= _RIVAL_SHARE * max(hits.values())), None)


def _holds_most(evidence: Evidence, words: list[str]) -> bool:
    return evidence.count(words) > max(1, len(words) / 2)


def _is_tiny_grid(block: Block) -> bool:
    lettered = marks_as_letters("".join(block.texts)).isalpha()
    return block.separated and block.height > 1 and lettered and not block.beside


def _is_a_board(block: Block, lines: Sequence[Line]) -> bool:
    """A grid that is filled with words has vowels enough to look like a list, but no dictionary knows it."""
    if (
        len(lines) > block.height
        or not _LOWEST_BOARD <= block.height <= _TALLEST_BOARD * block.width
        or not in_one_case(block)
        or max("".join(block.texts)) >= OTHER_SCRIPTS
    ):
        return False
    codes = {ENGLISH_CODE, users().code, (guess(block.texts) or users()).code}
    known = (frequencies(code) for code in codes & NAMES.keys())
    return all(
        sum(row.lower() in words for row in block.texts) <= _WORDS_BY_CHANCE * block.height for words in known
    )


def _despite_its_words(block: Block, lines: Sequence[Line]) -> Block | None:
    """Rows that could be words are a grid before a count, in a grid's own shape, or if they are no words."""
    if _heads_the_text(block, lines) and any(map(_is_setting, lines[block.span.stop : block.span.stop + 1])):
        return block
    wide = block.width >= _SEVERAL_LONG_WORDS <= block.height <= USUAL_TALLNESS * block.width
    if not (looks_sure(block) and (wide or block.height == block.width or _is_a_board(block, lines))):
        return None
    warning = Message(
        "Lines {number} to {other_number} were read as the grid, but may be words.",
        number=block.numbers[0],
        other_number=block.numbers[-1],
    )
    bounded = begins_paragraph(lines, block.span.stop)
    return block.doubted(warning) if bounded and len(lines) < DWARFING * block.height else None


def _by_looks(contenders: list[Block], lines: Sequence[Line], in_list: bool) -> Block | None:
    for block in contenders:
        if _may_be_a_list(block, lines, in_list):
            if grid := _despite_its_words(block, lines):
                return grid
        elif looks_like_filler(block) or _heads_the_text(block, lines):
            return block
    return next(filter(_is_tiny_grid, contenders), None)


def main_grid(blocks: list[Block], lines: Sequence[Line], progress: Progress) -> Block:
    first = [block for block in blocks if _heads_the_text(block, lines)][:1]
    if first and has_stated_size(first[0], lines):
        return first[0]
    ranked = sorted(
        blocks, key=lambda block: (not looks_like_filler(block), -block.letter_count, block.span.start)
    )
    sure = list(filter(looks_like_filler, ranked[:_CONTENDERS]))
    contenders = list(dict.fromkeys(sure + first + ranked[:_CONTENDERS]))
    in_list = list_of_words([line.text for line in lines])
    if sure and not in_list and _dwarfs(sure[0], contenders[1:]):
        return sure[0]
    if block := _vouched(contenders, lines, in_list, progress) or _by_looks(contenders, lines, in_list):
        return block
    raise NoGridError(ONLY_WORDS) if in_list else NoGridError(NO_GRID)


def _dwarfs(block: Block, others: list[Block]) -> bool:
    return all(block.letter_count > DWARFING * each.letter_count for each in others)
