"""Where a grid of run-together letters ends, when no empty line marks the place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordsearch_gui.core.cells import EMPTY, wrong_length
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.grid.block import Block
from wordsearch_gui.importers.layout.grid.joined import JoinedLine, leading
from wordsearch_gui.importers.layout.text.evidence import PROBES, TELLING_LENGTH, Evidence, probes_around
from wordsearch_gui.importers.layout.text.lines import Line, bare, begins_paragraph, case_of, sizes
from wordsearch_gui.importers.layout.text.phrases import WRAP_LINE, is_heading
from wordsearch_gui.importers.layout.text.printed import OPENING
from wordsearch_gui.importers.layout.text.rows import cells_of
from wordsearch_gui.importers.layout.text.spelling import LONGEST_LIKELY_WORD, pronounceable

_BOTTOM, _TOP = 1, -1
_STATED_NUMBERS = 4
_FEWEST_ROWS = 3
_LARGEST_OVERHANG = 3
_SAMPLED_ROWS = 50
_LINES_OUTSIDE = 3
# A mistyped row is out by one letter, or by one in so many.
_LETTERS_PER_SLIP = 5


@dataclass(frozen=True)
class _Edge:
    """The top or the bottom of a block. Heights are counted from the other end."""

    block: Block
    step: int
    lines: Sequence[Line]
    stated: list[int]
    progress: Progress

    @cached_property
    def outside(self) -> list[Line]:
        """The next few lines, up to an empty line or a rule."""
        span, found = self.block.span, []
        spacing = min((self.lines[index].gap for index in span[1:]), default=0)
        edge = span[:: self.step][-1]
        for index in range(edge, edge + self.step * _LINES_OUTSIDE, self.step):
            if begins_paragraph(self.lines, max(index, index + self.step), spacing):
                break
            found.append(self.lines[index + self.step])
        return found

    @property
    def is_marked(self) -> bool:
        if not self.outside:
            return 0 <= self.block.span[:: self.step][-1] + self.step < len(self.lines)
        text = bare(self.outside[0].text)
        setting = (self.step == _BOTTOM and sizes(text)) or WRAP_LINE.fullmatch(text)
        return bool(setting or OPENING.fullmatch(text) or is_heading(text))

    @property
    def texts(self) -> list[str]:
        return self.block.texts[:: self.step]

    @property
    def may_hold_words(self) -> bool:
        block = self.block
        is_drawn = EMPTY in self.texts[-1] and EMPTY in self.texts[-2:][0]
        return (
            block.height >= _FEWEST_ROWS
            and block.width >= TELLING_LENGTH
            and len(set(block.rows)) > 1
            and not is_drawn
        )

    @property
    def is_open(self) -> bool:
        """Neither a mark nor a size says that the block ends here. A number that is the width says less."""
        heights = list(self.stated)
        if self.block.width in heights and len(heights) > 1:
            heights.remove(self.block.width)
        return self.may_hold_words and not self.is_marked and self.block.height not in heights

    @cached_property
    def words(self) -> list[str]:
        return probes_around(self.block.span, self.lines, self.block.beside)

    def evidence(self, height: int) -> Evidence:
        return Evidence(self.block.rows[:: self.step][:height], self.progress)

    def cut(self, height: int) -> Block:
        block, spare = self.block, self.block.height - height
        kept = slice(height) if self.step == _BOTTOM else slice(spare, None)
        span = block.span[:-spare] if self.step == _BOTTOM else block.span[spare:]
        numbers = set(block.numbers[kept])
        beside = [line for line in block.beside if line.number in numbers]
        return replace(block, written=block.rows[kept], numbers=block.numbers[kept], span=span, beside=beside)

    def spells_words(self, height: int) -> bool:
        """Whether the rows beyond a height could be words."""
        spare = self.texts[height:]
        short = self.block.width <= LONGEST_LIKELY_WORD and 0 < len(spare) <= _LARGEST_OVERHANG
        return short and all(map(pronounceable, spare))

    def is_needed(self, height: int) -> bool:
        """Whether a word of the text runs through the rows beyond a height."""
        return bool(self.evidence(self.block.height).beyond(self.evidence(height), self.words))

    def asked(self, height: int) -> Block:
        """The rows beyond a height may be words. At the end of the text they are more likely rows."""
        number = self.block.numbers[:: self.step][height]
        if self.outside:
            cause = Message(
                "{text} may be a row of the grid or a word; set the grid apart with an empty line"
            )
            return self.block.refused(cause.about(text=self.texts[height]), number)
        return self.warned(height)

    def warned(self, height: int) -> Block:
        if self.step == _TOP and not self.outside:
            doubt = Message("Line {number} was read as a row, but may be a title.")
        else:
            doubt = Message("Line {number} was read as a row, but may be a word.")
        number = self.block.numbers[:: self.step][height]
        return self.block.doubted(doubt.about(number=number))


def _by_case(edge: _Edge) -> Block | None:
    """The last line alone is in another case."""
    if not edge.may_hold_words or edge.block.height in edge.stated:
        return None
    *inner, last = map(case_of, edge.texts[1:])
    return edge.cut(edge.block.height - 1) if set(inner) != {last} and len(set(inner)) == 1 else None


def _by_evidence(edge: _Edge) -> Block | None:
    """The rest of the grid holds the last lines as words. If they also complete a square, that is a doubt."""
    block = edge.block
    heights = dict.fromkeys([*edge.stated, block.width, block.height - 2, block.height - 1])
    for height in [each for each in heights if 1 < each < block.height] if edge.is_open else []:
        spare, evidence = edge.texts[height:][:_SAMPLED_ROWS], edge.evidence(height)
        if 2 * evidence.count(spare) >= len(spare) and (height == block.width or evidence.holds(spare[0])):
            settled = height in edge.stated or block.height != block.width
            return edge.cut(height) if settled else edge.asked(height)
    return None


def _by_size(edge: _Edge) -> Block | None:
    """The lines beyond a stated height are words, though the grid lacks them."""
    heights = (height for height in edge.stated if height > 1 and edge.spells_words(height))
    height = next(heights, None) if edge.is_open and edge.words else None
    return edge.cut(height) if height and not edge.is_needed(height) else None


def _by_looks(edge: _Edge) -> Block | None:
    """Lines that could be words, and that no word needs, are a question if a square is left without them."""
    block = edge.block
    if not (edge.is_open and edge.words) or (edge.step == _BOTTOM and not edge.outside):
        return None
    if edge.spells_words(block.width):
        return None if edge.is_needed(block.width) else edge.asked(block.width)
    last = block.height - 1
    unsure = block.height != block.width and edge.outside and edge.spells_words(last)
    return edge.warned(last) if unsure and not edge.is_needed(last) else None


class _Neighbour:
    """The line next to an edge, which may be a row that lost or gained letters."""

    def __init__(self, edge: _Edge) -> None:
        self._edge, self._block = edge, edge.block
        self._evidence = edge.evidence(edge.block.height)
        self._line, *self._beyond = (leading(0, line.text) for line in edge.outside)
        self._letters = self._line.letters + ("" if edge.block.beside else self._line.beside.replace(" ", ""))
        self._length = len(cells_of(self._letters))
        self._slip = abs(self._length - edge.block.width)
        self._near = self._slip <= max(1, edge.block.width // _LETTERS_PER_SLIP)

    def _is_other_text(self) -> bool:
        letters, inner = self._letters, leading(0, self._edge.lines[self._block.span[-1]].text)
        return any(
            (
                sizes(letters) and not self._evidence.has_digits,
                self._line.beside and pronounceable(letters),
                self._line.bulleted != inner.bulleted,
                case_of(letters) != case_of(self._block.texts[0]),
                "," in letters,
                self._evidence.holds(letters),
            )
        )

    def _is_row(self, line: JoinedLine) -> bool:
        return len(cells_of(line.letters)) == self._block.width and not self._evidence.holds(line.letters)

    def _rows_go_on(self) -> bool:
        rows = list(map(self._is_row, self._beyond))
        return any(rows[:1]) and (self._near or sum(rows) > 1)

    def _is_filler(self) -> bool:
        return (
            not self._line.beside
            and 2 * self._length > self._block.width
            and not pronounceable(self._letters)
        )

    def _completes_the_grid(self) -> bool:
        """By making it a square or its stated size, or by completing words."""
        block, edge = self._block, self._edge
        if block.height + 1 in (block.width, *edge.stated):
            return True
        longer = Evidence([*block.rows[:: edge.step], cells_of(self._letters)], edge.progress)
        gained = set(longer.beyond(self._evidence, edge.words)) - {self._letters}
        return sum(map(len, gained)) > TELLING_LENGTH

    def _ends_the_paragraph(self) -> bool:
        """One line is no list, though it may be a title."""
        if self._beyond or self._line.beside:
            return False
        if self._edge.step == _TOP:
            return self._slip == 1
        return self._near or self._block.span.stop + 1 < len(self._edge.lines)

    def _is_ragged_row(self) -> bool:
        by_place = self._rows_go_on() or self._ends_the_paragraph()
        return by_place or self._is_filler() or (self._near and self._completes_the_grid())

    def verdict(self) -> Block | None:
        block, number = self._block, self._edge.outside[0].number
        if self._is_other_text():
            return None
        if self._is_ragged_row():
            cause = wrong_length(self._length, block.width) if self._slip else Message("a space in a row")
            return block.refused(
                Message("{cause}; if it is no row, set it apart with an empty line", cause=cause), number
            )
        if self._near and self._edge.step == _TOP and not self._beyond:
            return block.doubted(Message("Line {number} was read as the title, not as a row.", number=number))
        return None


def _by_neighbour(edge: _Edge) -> Block | None:
    if not edge.outside or edge.is_marked or edge.block.height in edge.stated:
        return None
    return _Neighbour(edge).verdict()


def with_settled_edges(block: Block, lines: Sequence[Line], progress: Progress) -> Block:
    """Gives back lines that are really words or a title, and refuses a row of the wrong length."""
    above = lines[max(0, block.span.start - PROBES) : block.span.start]
    stated = [number for line in above for number in sizes(line.text)][-_STATED_NUMBERS:]
    unsettled = [_BOTTOM, _TOP]
    for rule in (_by_case, _by_evidence, _by_size, _by_looks):
        for step in unsettled.copy():
            if not block.fault and (settled := rule(_Edge(block, step, lines, stated, progress))):
                block = settled
                unsettled.remove(step)
    for step in (_BOTTOM, _TOP):
        block = _by_neighbour(_Edge(block, step, lines, stated, progress)) or block
    return block
