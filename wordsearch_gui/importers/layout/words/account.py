"""Keeps the account of a text: whatever nothing has claimed is left out, and a loss is a warning."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import ceil, log

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.text import shortened
from wordsearch_gui.formats.reading import Account, Piece, Reason, Role
from wordsearch_gui.importers.layout.entries import cutting
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.text.lines import Line, bare, pronounceable
from wordsearch_gui.importers.layout.text.rows import marks_as_letters, text_of
from wordsearch_gui.importers.layout.words.listing import Listing

_NOT_READ = Message("Line {line} ({text}) was not read as words to find.")
_TOKEN = re.compile(r"[^\W_]+")
_SHOWN_CHARACTERS = 30
_MOST_WARNINGS = 5
_SAMPLED_KEY_LINES = 20
_SHORTEST_ROW = 4
# Any two letters of a language are the same about once in 15 times.
_LETTER_ODDS = 15
_DIRECTIONS = 8
_TOLERATED_CHANCE = 0.05


def shown(text: str) -> str:
    text = " ".join(bare(text).split())
    return f"“{shortened(text, _SHOWN_CHARACTERS)}”"


def _spans(text: str) -> Iterator[tuple[int, int]]:
    return (match.span() for match in _TOKEN.finditer(marks_as_letters(text)))


def _tokens(text: str) -> list[str]:
    return [text] if text.isalnum() else [text[start:stop] for start, stop in _spans(text)]


def _folded(text: str) -> str:
    return "".join(_tokens(text)).casefold()


def _unclaimed(text: str, claimed: Counter[str]) -> list[str]:
    """The stretches of the text that lie between its claimed tokens."""
    stretches: list[list[int]] = []
    going = False
    for start, stop in _spans(text):
        if taken := claimed[text[start:stop]] > 0:
            claimed[text[start:stop]] -= 1
        elif going:
            stretches[-1][1] = stop
        else:
            stretches.append([start, stop])
        going = not taken
    return [text[start:stop] for start, stop in stretches]


class Ledger:
    """Readers claim what they keep. They may give a reason for the rest, but cannot hide it."""

    def __init__(self, listing: Listing) -> None:
        self.listing, self._account = listing, listing.account
        self._texts: defaultdict[int, list[str]] = defaultdict(list)
        self._reasons: dict[int, Reason] = {}
        self._doubts: list[Message] = []
        self._warned: set[int] = set()

    def claim(self, line: Line, role: Role, text: str) -> None:
        self._account.pieces.append(Piece(line.number, role, text))
        self._texts[line.number].append(text)

    def claim_words(self, line: Line, words: Iterable[str]) -> None:
        """A plain word needs no record but its line's number, which keeps long lists cheap."""
        self._texts[line.number] += words

    def explain(self, line: Line, reason: Reason) -> None:
        self._reasons[line.number] = reason

    def doubt(self, number: int, warning: Message) -> None:
        if number not in self._warned:
            self._warned.add(number)
            self._doubts.append(warning)

    def not_read(self, line: Line) -> None:
        self.doubt(line.number, _NOT_READ.about(line=line.number, text=shown(line.text)))

    def _left_over(self, parts: Iterable[Sequence[Line]]) -> Iterator[Line]:
        """The lines that nothing has claimed. An empty one marks each break between them."""
        taken = {*self.listing.lines, *self._texts}
        for lines in parts:
            last = None
            for position, line in enumerate(lines):
                if line.number not in taken:
                    if line.gap or last != position - 1:
                        yield Line(0, "")
                    yield line
                    last = position

    def take_instructions(self, parts: Iterable[Sequence[Line]]) -> None:
        lines = list(self._left_over(parts))
        kept = list(phrases.instructing(bare(line.text) for line in lines))
        self.listing.instructions = " ".join(text for _, text in kept) or None
        for at, text in kept:
            self.explain(lines[at], Reason.HEADING)
            self.claim(lines[at], Role.INSTRUCTIONS, text)
        for line in lines:
            if line.number not in self._texts and phrases.WRAP_NOTICE.search(line.text):
                self.claim(line, Role.SETTING, bare(line.text))

    def _left_out(self, lines: Iterable[Line]) -> Iterator[Piece]:
        listed = set(self.listing.lines)
        for line in lines:
            if line.number in self._texts:
                claimed = Counter(_tokens(" ".join(self._texts[line.number])))
                texts = _unclaimed(cutting.unmarked(line.text), claimed)
                usual = Reason.BESIDE
            elif line.number in listed and line.text.isalpha():
                continue
            else:
                texts, usual = [bare(line.text)], Reason.UNCLAIMED
            for text in texts:
                yield Piece(line.number, Role.LEFT_OUT, text, self._reasons.get(line.number, usual))

    def close(self, lines: Iterable[Line], evidence: Evidence, rows: Sequence[Row]) -> None:
        self._account.lines[Role.WORD] = self.listing.lines
        self._account.pieces += list(self._left_out(lines))
        for number, warning in chain(_losses(self.listing, evidence, rows), _wordless(self.listing)):
            self.doubt(number, warning)
        self.listing.warnings = [*self._doubts[:_MOST_WARNINGS], *dict.fromkeys(self.listing.warnings)]
        if len(self._doubts) > _MOST_WARNINGS:
            self.listing.warnings.append(
                Counted(
                    "{count:,} line in all is in doubt.",
                    "{count:,} lines in all are in doubt.",
                    len(self._doubts),
                )
            )


def _telling_length(rows: Sequence[Row]) -> int:
    """From which a word of a sentence is seldom in a grid of this size by chance."""
    paths = _DIRECTIONS * max(1, sum(map(len, rows)))
    return max(TELLING_LENGTH + 1, ceil(log(paths / _TOLERATED_CHANCE, _LETTER_ODDS)))


def _candidates(piece: Piece, telling: int) -> list[str]:
    """What would be a lost word if the grid held it. A title may well name a thing in the grid."""
    if piece.role in (Role.CLUE, Role.SETTING):
        return []
    whole = [chunk.text for chunk in cutting.chunks(piece.text)]
    if piece.role is Role.TITLE:
        return whole
    return whole + [token for token in _tokens(piece.text) if len(token) >= telling]


def _lost_words(listing: Listing, evidence: Evidence, telling: int) -> Iterator[tuple[Piece, str]]:
    asked = [(piece, word) for piece in listing.account.pieces for word in _candidates(piece, telling)]
    evidence.learn(word for _, word in asked)
    if held := [(piece, word) for piece, word in asked if cutting.vouched(word, evidence)]:
        listed = _spellings(listing.words)
        yield from ((piece, word) for piece, word in held if _folded(word) not in listed)


def _spellings(words: Iterable[str]) -> set[str]:
    return {_folded(each) for word in words for each in {word, *_tokens(word)}}


def _looks_like_a_row(text: str, width: int) -> bool:
    tokens = _tokens(text)
    letters = "".join(tokens)
    if len(letters) < _SHORTEST_ROW or abs(len(letters) - width) > 1 or not letters.isalpha():
        return False
    return len(tokens) == len(letters) or (len(tokens) == 1 and not pronounceable(letters))


def _losses(listing: Listing, evidence: Evidence, rows: Sequence[Row]) -> Iterator[tuple[int, Message]]:
    for piece, word in _lost_words(listing, evidence, _telling_length(rows)):
        yield (
            piece.line,
            Message(
                "The grid holds {word}, but line {line} did not give it as a word.",
                word=shown(word),
                line=piece.line,
            ),
        )
    width = max(map(len, rows), default=0)
    for line, _, text, _reason in listing.account.left_out:
        if _looks_like_a_row(text, width):
            yield (
                line,
                Message(
                    "Line {line} ({text}) looks like a row, but was left out.", line=line, text=shown(text)
                ),
            )


def _wordless(listing: Listing) -> Iterator[tuple[int, Message]]:
    over = [each for each in listing.account.pieces if each.role in (Role.INSTRUCTIONS, Role.LEFT_OUT)]
    if over and not listing.words:
        yield (
            0,
            Message(
                "No words to find were read, though line {line} has text ({text}).",
                line=over[0].line,
                text=shown(over[0].text),
            ),
        )


def _repeats_a_row(text: str, rows: Sequence[str]) -> bool:
    letters = list(filter(str.isalpha, text.casefold()))
    return any(all(letter in rest for letter in letters) for rest in map(iter, rows))


def enter_grid(account: Account, lines: Iterable[Line], key: Sequence[Line]) -> None:
    """`key` are the lines of the grids that were taken for answer keys."""
    account.lines[Role.GRID] = [line.number for line in lines]
    account.pieces += [Piece(line.number, Role.LEFT_OUT, bare(line.text), Reason.KEY) for line in key]


def key_warnings(key: Sequence[Line], rows: Iterable[Row]) -> list[Message]:
    """A key repeats a puzzle's letters. Other rows may be another puzzle."""
    if not key:
        return []
    texts, sample = [text_of(row).casefold() for row in rows], key[:_SAMPLED_KEY_LINES]
    if 2 * sum(_repeats_a_row(line.text, texts) for line in sample) > len(sample):
        return []
    return [Message("The rows from line {number} were left out as an answer key.", number=key[0].number)]
