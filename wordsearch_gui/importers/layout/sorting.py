"""Goes through the lines around a grid, and gathers those that may give words into paragraphs."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from wordsearch_gui.formats.reading import Reason, Role
from wordsearch_gui.importers.layout import clues, entries, phrases
from wordsearch_gui.importers.layout.account import Ledger
from wordsearch_gui.importers.layout.entries import MOST, Chunk
from wordsearch_gui.importers.layout.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.lines import Line, bare, case_of, sizes
from wordsearch_gui.importers.layout.listing import SAMPLED_LINES, Item, Listing, Paragraph, Side

_LONGEST_TITLE = 100
_LINES_AHEAD = 3
_WRAP = "wrap"


def questions(lines: Sequence[Line]) -> Iterator[str]:
    """What the grid will be asked, for one pass. Plain words deep in a long list need no evidence."""
    depth = 0
    for line in lines:
        depth = 0 if line.gap or line.ruled else depth + 1
        if not line.text.isalpha() and (text := bare(line.text)):
            head = clues.head(line.text)
            yield from (text, head)
            for part in {line.text, text, head, phrases.captioned(text)[1], text.partition(head or text)[2]}:
                for chunk in entries.chunks(part):
                    yield from entries.readings(chunk)
        elif depth <= 2 * SAMPLED_LINES:
            yield line.text


class Sorter:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.by_looks = evidence, entries.knows_nothing(evidence)
        self.listing = Listing()
        self.ledger = Ledger(self.listing)
        self.paragraphs: list[Paragraph] = []
        self._paragraph, self._in_key = Paragraph(Side.BEFORE), False

    def offer_title(self, line: Line, text: str) -> bool:
        title = " ".join(phrases.undecorated(text).split())
        if self.listing.title is None and 0 < len(title) <= _LONGEST_TITLE:
            self.listing.title = title
            self.ledger.claim(line, Role.TITLE, title)
            return True
        return False

    def _may_be_word(self, text: str) -> bool:
        """Of a line such as KEY or WRAP, which may also mean something else."""
        return text.isalpha() and (bool(self._paragraph.items) or self.by_looks or self.evidence.holds(text))

    def _note_wrap(self, text: str, following: Sequence[Line]) -> bool:
        if not (match := phrases.WRAP_LINE.fullmatch(text)):
            return False
        before_count = any(sizes(each.text) for each in following[:1])
        if len(text) == len(_WRAP) and not before_count and self._may_be_word(text):
            return False
        self.listing.wrap = not (match["no"] or match["off"])
        return True

    def _note_numbers(self, line: Line, text: str) -> bool:
        may_be_word = bool(self._paragraph.items) or len(text) >= TELLING_LENGTH
        if (self.evidence.has_digits and text.isdigit() and may_be_word) or not (numbers := sizes(text)):
            return False
        self.listing.numbers.append((line.number, numbers))
        return True

    def _begins_key(self, text: str) -> bool:
        if not phrases.is_key_heading(text):
            return False
        no_list_yet = all(len(each.sample()) < 2 for each in self.paragraphs[:2])
        among_clues = self._paragraph.has_clues or (self.by_looks and no_list_yet)
        return not (self._may_be_word(text) or (among_clues and clues.tail(text)))

    def _is_heading(self, text: str) -> bool:
        if not phrases.is_heading(text):
            return False
        if text.endswith(phrases.COLONS) or text.startswith("#"):
            return True
        head, in_list = clues.head(text), bool(self._paragraph.items)
        if self.evidence.holds(head) and (in_list or head.isalpha()):
            return False
        return not self._may_be_word(text) or (not in_list and bool(phrases.LIST_HEADING.fullmatch(text)))

    def _begin(self, headed: bool = False, in_key: bool = False) -> None:
        self._paragraph, self._in_key = Paragraph(self._paragraph.side, headed), in_key

    def _reason_to_skip(self, text: str) -> Reason | None:
        """Of a line that gives no words. A heading begins a paragraph."""
        if self._begins_key(text):
            self._begin(in_key=True)
            return Reason.KEY
        if phrases.COORDINATES.search(text):
            return Reason.KEY if self._in_key else Reason.PLACE
        name, rest = phrases.captioned(text)
        if phrases.FORM_FIELD.fullmatch(name) and not (self._paragraph.has_clues and rest.strip("_ ")):
            return Reason.FORM
        if self._is_heading(text):
            self._begin(headed=not phrases.GRID_HEADING.fullmatch(name or phrases.undecorated(text)))
            return Reason.HEADING
        return None

    def _is_all(self, following: Sequence[Line]) -> bool:
        """Whether a list without a grid is this one line."""
        return self.by_looks and not (following or self._paragraph.items)

    def _captioned_list(self, text: str, following: Sequence[Line]) -> str | None:
        """What is left of `Words: CAT, DOG` and of `words = ["CAT", "DOG"]`."""
        if (value := entries.assigned(text)) is not None:
            self._begin()
            return value
        name, rest = phrases.captioned(bare(text))
        if phrases.LIST_HEADING.fullmatch(name):
            self._paragraph.headed = True
            return rest
        if not name or self._paragraph.has_clues:
            return None
        chunks = entries.chunks(rest)
        return rest if self._is_list(chunks) or (len(chunks) > 1 and self._is_all(following)) else None

    def _without_caption(self, line: Line, following: Sequence[Line]) -> str:
        text = entries.uncommented(line.text)
        name, rest = phrases.captioned(bare(text))
        if phrases.TITLE_FIELD.fullmatch(name) and self.offer_title(line, rest):
            return ""
        listed = self._captioned_list(text, following)
        if listed == "":
            self.ledger.explain(line, Reason.HEADING)
        return text if listed is None else listed

    def _is_list(self, chunks: Sequence[Chunk]) -> bool:
        chunks = entries.recut(chunks, self.evidence)[0]
        share = entries.found_share(chunks, self.evidence)
        return share >= MOST or (entries.resembles_list(chunks) and (self.by_looks or share > 0))

    def _among_clues(self, text: str, following: Sequence[Line]) -> bool:
        case = case_of(clues.head(text))
        return self._paragraph.has_clues or any(
            case_of(clues.head(each.text)) == case and clues.explains_a_word(each.text, self.evidence)
            for each in takewhile(lambda each: not (each.gap or each.ruled), following)
        )

    def _chunks(self, text: str, following: Sequence[Line]) -> list[Chunk]:
        """With the clues of `CAT - a pet`, or of several such on a line."""
        chunks, paragraph = entries.chunks(text), self._paragraph
        if len(chunks) > 1 and all(clues.explains_a_word(each.text, self.evidence) for each in chunks):
            return [each._replace(text=clues.head(each.text), clue=clues.tail(each.text)) for each in chunks]
        if not paragraph.has_clues:
            alone = len(chunks) == 1 and self._is_all(following)
            chunks, mark = entries.recut(chunks, self.evidence, paragraph.mark, alone)
            if mark:
                paragraph.mark = mark
                return chunks
        if clues.SEPARATOR.search(text) and clues.explains_a_word(
            text, self.evidence, self._among_clues(text, following)
        ):
            paragraph.has_clues = True
            *others, last = entries.chunks(clues.head(text))
            return [*others, last._replace(clue=clues.tail(text))]
        return chunks

    def _reads_as_sentence(self, text: str) -> bool:
        """By looks, a run of small letters without a stop is a line of words."""
        if self.by_looks and text.islower() and text[-1].isalpha():
            return phrases.instructs(text) and bool(phrases.INSTRUCTION.search(text))
        return phrases.reads_as_sentence(text)

    def _is_prose(self, text: str, chunks: list[Chunk]) -> bool:
        if (self._paragraph.items and chunks[0].marked and len(chunks) == 1) or chunks[-1].clue:
            return False
        sentence = self._reads_as_sentence(text)
        if phrases.SMALL_PRINT.search(text) or (sentence and phrases.instructs(text)):
            return entries.found_share(chunks, self.evidence) < MOST
        return sentence and not self._is_list(chunks)

    def _read(self, line: Line, following: Sequence[Line]) -> list[Chunk]:
        text = bare(line.text)
        if self._note_wrap(text, following) or self._note_numbers(line, text):
            self.ledger.claim(line, Role.SETTING, text)
            return []
        if phrases.WRAP_NOTICE.search(text):
            self.listing.wrap = True
        if reason := self._reason_to_skip(text):
            self.ledger.explain(line, reason)
            return []
        chunks = self._chunks(self._without_caption(line, following), following)
        if not self.evidence.has_digits:
            chunks = [chunk for chunk in chunks if not chunk.text.isdigit()]
        if chunks and self._is_prose(text, chunks):
            self.listing.has_prose = True
            self.ledger.explain(line, Reason.PROSE)
            return []
        return chunks

    def _keep(self, line: Line, chunks: list[Chunk]) -> None:
        if self._in_key:
            self.ledger.explain(line, Reason.KEY)
        elif chunks:
            if not self._paragraph.items:
                self.paragraphs.append(self._paragraph)
            self._paragraph.items.append(Item(line, chunks))

    def sort(self, lines: Sequence[Line], side: Side) -> None:
        self._paragraph, self._in_key = Paragraph(side), False
        for position, line in enumerate(lines):
            if (line.gap or line.ruled) and self._paragraph.items:
                self._begin()
            if line.text.isalpha() and len(self._paragraph.items) > 1 and line.text.lower() != _WRAP:
                self._paragraph.items.append(Item(line, [Chunk(line.text)]))
            else:
                self._keep(line, self._read(line, lines[position + 1 : position + 1 + _LINES_AHEAD]))
