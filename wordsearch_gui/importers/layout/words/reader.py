"""Reads the text around a grid as its words, title and instructions. Each choice goes by its score."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.word_list import CLUES, THEMES, WORDS
from wordsearch_gui.formats.reading import Reason, Role
from wordsearch_gui.importers.layout.entries import clues, cutting
from wordsearch_gui.importers.layout.entries.cutting import Chunk
from wordsearch_gui.importers.layout.entries.ways import Way, ways_of
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import Line, bare
from wordsearch_gui.importers.layout.words import scoring
from wordsearch_gui.importers.layout.words.account import Ledger, shown
from wordsearch_gui.importers.layout.words.counts import require_few_lines
from wordsearch_gui.importers.layout.words.listing import Listing, Side
from wordsearch_gui.importers.layout.words.scoring import CLOSE, CLOSE_WAYS, SAMPLED_LINES, Item
from wordsearch_gui.importers.layout.words.sorting import Fact, Heading, Sorter, Stretch

Parts = Mapping[Side, Sequence[Line]]
_LONGEST_TITLE, _LINES_WITH_A_RIVAL, _FEWEST_IN_A_GLOSSARY = 100, 2000, 3
# The share of a stretch that the grid must hold to vouch for it.
_SURE_SHARE = 0.25
_COLUMN_DOUBTS = {
    WORDS: Message("All columns were read as words. To give clues, head them “Word” and “Clue”."),
    CLUES: Message("The columns were read as words and their clues, but may all be words."),
    THEMES: Message("The list was read as themes with their words, but may be words with their clues."),
}


class _List(NamedTuple):
    stretch: Stretch
    items: list[Item]
    heading: Heading | None


def _questions(lines: Sequence[Line]) -> Iterator[str]:
    """What the grid will be asked, for one pass. Plain words deep in a long list need no evidence."""
    depth = 0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        depth = 0 if line.gap or line.ruled else depth + 1
        if not line.text.isalpha() and (text := bare(line.text)):
            head = clues.head(text)
            yield from (text, head, phrases.undecorated(text), *cutting.QUOTED.findall(text))
            for part in {line.text, text, head, phrases.captioned(text)[1], clues.tail(text)}:
                yield from (each for chunk in cutting.chunks(part) for each in cutting.readings(chunk))
        elif depth <= 2 * SAMPLED_LINES or not following or following.gap:
            yield line.text


class _Reader:
    """`has_grid` says that the grid is in the same text. The call on line `overruled` goes the other way."""

    def __init__(self, evidence: Evidence, has_grid: bool, overruled: int = 0) -> None:
        self._evidence, self._has_grid, self._overruled = evidence, has_grid, overruled
        self.ledger = Ledger(Listing())
        self.listing = self.ledger.listing
        self.close_calls: dict[int, float] = {}
        self._titles: list[Heading] = []

    def _call(self, line: Line, margin: float, close: float, doubts: tuple[Message, Message]) -> bool:
        """Whether a choice that leads by `margin` stands. The `doubts` are for a yes and for a no."""
        if abs(margin) >= close:
            return margin > 0
        stands = (margin >= 0) != (line.number == self._overruled)
        self.close_calls[line.number] = abs(margin) / close
        self.ledger.doubt(line.number, doubts[not stands])
        return stands

    def _way(self, stretch: Stretch) -> Way:
        facts = stretch.facts[:SAMPLED_LINES]
        ways = list(ways_of([each.text for each in facts], self._evidence))
        if len(ways) == 1:
            return ways[0]
        scores = {way: scoring.score_way(way, facts, self._evidence) for way in ways}
        best = max(scores, key=scores.__getitem__)
        others = [each for each in ways if best.columns and each.columns not in (None, best.columns)]
        if (second := max(others, key=scores.__getitem__, default=None)) and len(facts) > 1:
            doubts = _COLUMN_DOUBTS[best.columns or WORDS], _COLUMN_DOUBTS[second.columns or WORDS]
            best = (
                best
                if self._call(facts[1].line, scores[best] - scores[second], CLOSE_WAYS, doubts)
                else second
            )
        return best

    def _cut(self, stretch: Stretch) -> list[Item]:
        way, items = self._way(stretch), list[Item]()
        if way.drops_column:
            self.listing.warnings.append(Message("A column of the list was left out."))
        for at, fact in enumerate(stretch.facts[: way.header], 1):
            self.ledger.explain(fact.line, Reason.HEADING)
            cells = [each.text for each in cutting.chunks(fact.text)]
            if at < way.header and cells and (len(cells) == 1 or phrases.TITLE_FIELD.fullmatch(cells[0])):
                self._titles.append(Heading(fact.line, cells[-1], 1))
        for fact in stretch.facts[way.header :]:
            chunks = way.cut(fact.text)
            if not (fact.text.isalpha() or self._evidence.has_digits):
                chunks = [each for each in chunks if not each.text.isdigit()]
            if way.drops_column:
                self.ledger.explain(fact.line, Reason.COLUMN)
            # A theme is often named only on its first row.
            if items and (theme := items[-1].chunks[-1].theme) and not any(each.theme for each in chunks):
                chunks = [each._replace(theme=theme) for each in chunks]
            if chunks:
                items.append(Item(fact, chunks))
        return items

    def _usual(self, items: Sequence[Item]) -> list[Item]:
        """The lines that show how entries are written: those in the grid, or else those in the middle."""
        sample = items[:SAMPLED_LINES]
        held = [each for each in sample if scoring.is_held(each, self._evidence)]
        plain = [each for each in sample[1:] if not each.fact.suspect]
        middle = plain[:-1] if len(plain) > 2 else plain
        return (
            held
            if sum(len(each.chunks) for each in held) > 1
            else [*held, *(each for each in middle if each not in held)]
        )

    def _is_entry(self, item: Item, usual: Sequence[Item], other: tuple[float, Reason]) -> bool:
        line = item.fact.line
        worth, reason = max(other, scoring.as_other_text(item, self._evidence), key=lambda each: each[0])
        if worth == scoring.NEVER:
            return True
        facts = {"number": line.number, "text": shown(line.text)}
        kept = Message(
            "Line {number} ({text}) was read as a word, but may be a heading or a remark.", **facts
        )
        dropped = Message(
            "Line {number} ({text}) was read as {reason}, not as a word.", reason=reason.value, **facts
        )
        if not (
            stays := self._call(
                line, scoring.as_entry(item, usual, self._evidence) - worth, CLOSE, (kept, dropped)
            )
        ):
            self.ledger.explain(line, reason)
            self.listing.has_prose |= reason is Reason.PROSE
        return stays

    def _without_prose(self, items: list[Item]) -> list[Item]:
        usual, nothing = self._usual(items), (scoring.NEVER, Reason.PROSE)
        return [each for each in items if each.fact.text.isalpha() or self._is_entry(each, usual, nothing)]

    def _stands_above_the_grid(self, first: Item, lists: Sequence[_List]) -> bool:
        """A title may be hidden in the grid too."""
        single = len(first.chunks) == 1 and len(cutting.split(first.chunks[0], self._evidence)) == 1
        elsewhere = any(each.stretch.side is not Side.BEFORE for each in lists)
        return (single and elsewhere) or not scoring.is_held(first, self._evidence)

    def _lose_headings(self, lists: list[_List]) -> Iterator[_List]:
        """A first line that is no entry heads the lines under it."""
        long = [each.items for each in lists if len(each.items) > 2]
        odd = [items[0].case not in {each.case for each in items[1:SAMPLED_LINES]} for items in long]
        sections = len(odd) > 1 and all(odd)
        carried, under = None, None
        for at, (stretch, items, heading) in enumerate(lists):
            carried, under = carried if heading is under else None, heading
            first, apart = items[0], len(items) == 1
            is_top = at == 0 and stretch.side is Side.BEFORE and not (stretch.announced or heading)
            below = (
                lists[at + 1].items
                if apart and at + 1 < len(lists) and lists[at + 1].heading is heading
                else []
            )
            if is_top and apart and self._has_grid:
                is_heading = self._stands_above_the_grid(first, lists)
            else:
                worth = scoring.as_heading(first, apart, is_top) + sections
                usual = self._usual([first, *below] if apart else items)
                is_heading = bool(usual) and not self._is_entry(first, usual, (worth, Reason.HEADING))
            if is_heading:
                self.ledger.explain(first.fact.line, Reason.HEADING)
                text = " ".join(phrases.undecorated(bare(first.fact.text)).split())
                if first.fact.suspect is not Reason.HEADING:
                    carried = Heading(first.fact.line, text, 2 if is_top else 8)
                    self._titles += [carried] if is_top else []
            if items := items[is_heading:]:
                yield _List(stretch, items, carried or heading)

    def _lose_remark(self, items: list[Item]) -> list[Item]:
        remark = scoring.as_remark(items[-1]), Reason.REMARK
        is_short = len(items) == 1 or sum(len(each.chunks) for each in items[:3]) < 3
        return items if is_short or self._is_entry(items[-1], self._usual(items), remark) else items[:-1]

    def _without_repeats(self, lists: Sequence[_List]) -> Iterator[_List]:
        """An answer key may print the whole list again, under its own heading."""
        seen = set()
        for each in lists:
            words = tuple(chunk.text for item in each.items for chunk in item.chunks)
            if words in seen and len(words) > 1 and each.stretch.is_after_key:
                for item in each.items:
                    self.ledger.explain(item.fact.line, Reason.KEY)
            else:
                seen.add(words)
                yield each

    def _chosen(self, lists: Sequence[_List]) -> list[_List]:
        """The stretches whose words the grid holds or that a heading promised, and others like them."""
        shares = [scoring.share_held(each.items, self._evidence) for each in lists]
        possible = [
            (each, share)
            for each, share in zip(lists, shares, strict=True)
            if share >= _SURE_SHARE or not scoring.is_prose(each.items)
        ]
        forms = [(each.stretch.side, scoring.usual_case(each.items)) for each, _ in possible]
        sure = [
            at for at, (each, share) in enumerate(possible) if share >= _SURE_SHARE or each.stretch.announced
        ]
        if not sure:
            after = [each for each, _ in possible if self._has_grid and each.stretch.side is not Side.BEFORE]
            return after or [each for each, _ in possible]
        alike, start = {forms[at] for at in sure}, sure[0] if self._has_grid else 0
        return [each for at, (each, _) in enumerate(possible) if at >= start and forms[at] in alike]

    def _glossary(self, headings: Sequence[Heading], lists: Sequence[_List]) -> list[_List]:
        """Where the headings are the words: each has prose under it, or the same labels as the others."""
        level, count = (Counter(each.level for each in headings).most_common(1) or [(0, 0)])[0]
        entries = [each for each in headings if each.level == level]
        words = Counter(item.chunks[0].text for each in lists for item in each.items[:SAMPLED_LINES])
        own = sum(times == 1 for times in words.values())
        if count < _FEWEST_IN_A_GLOSSARY or level > 6 or own > count:
            return []
        clue_of = {each.heading: each.items[0].chunks[-1].clue.strip("*_ ") for each in reversed(lists)}
        items = [
            Item(
                Fact(each.line, each.text),
                [Chunk(cutting.unmarked(each.text), True, clue=clue_of.get(each, ""))],
            )
            for each in entries
        ]
        held = scoring.share_held(items, self._evidence) > cutting.MOST
        return [_List(Stretch(Side.BEFORE), items, None)] if held else []

    def _enter(self, lists: Sequence[_List]) -> None:
        """In the order of their numbers, if each has its own. A right count keeps each entry whole."""
        listing = self.listing
        found = [(item.fact.line, chunk) for each in lists for item in each.items for chunk in item.chunks]
        if len({chunk.rank for _, chunk in found} - {None}) == len(found):
            found.sort(key=lambda each: each[1].rank or 0)
        whole = any(len(found) in numbers for _, numbers in listing.numbers)
        spaced = cutting.spaces_separate([chunk for _, chunk in found], self._evidence)
        listing.lines = [item.fact.line.number for each in lists for item in each.items]
        for line, chunk in found:
            words = [chunk.text] if whole or chunk.clue else cutting.split(chunk, self._evidence, spaced)
            if len(words) == 2 and not spaced and not (chunk.marked and self._evidence.count(words) == 2):
                self.ledger.doubt(
                    line.number, Message("{text} was read as two words.", text=shown(chunk.text))
                )
            listing.words += words
            if not line.text.isalpha():
                self.ledger.claim_words(line, [*words, chunk.theme])
            if chunk.clue:
                listing.clues[len(listing.words) - 1] = chunk.clue
                self.ledger.claim(line, Role.CLUE, chunk.clue)

    def _take_title(self, headings: Sequence[Heading]) -> None:
        """The highest heading above the first word."""
        start = min(self.listing.lines, default=None)
        above = [
            each
            for each in (*self._titles, *headings)
            if each.level < 7 and (start is None or each.line.number < start)
        ]
        free = [each for each in above if len(each.text) <= _LONGEST_TITLE]
        if title := min(free, key=lambda each: (each.level, each.line.number), default=None):
            self.listing.title = title.text
            self.ledger.claim(title.line, Role.TITLE, title.text)

    def read(self, parts: Parts, rows: Sequence[Row]) -> Listing:
        sorter = Sorter(self._evidence, self.ledger)
        for side, lines in parts.items():
            sorter.sort(lines, side)
        cut = (_List(each, self._without_prose(self._cut(each)), each.heading) for each in sorter.stretches)
        lists = [each for each in cut if each.items]
        if chosen := self._glossary([each for _, each in sorter.headings], lists):
            for fact in chain.from_iterable(each.facts for each in sorter.stretches):
                self.ledger.explain(fact.line, Reason.BESIDE)
        else:
            lists = [
                each._replace(items=self._lose_remark(each.items)) for each in self._lose_headings(lists)
            ]
            lists = list(self._without_repeats(lists))
            chosen = self._chosen(lists)
            taken = {each.stretch for each in chosen}
            for line in (each.items[0].fact.line for each in lists if each.stretch not in taken):
                self.ledger.not_read(line)
        self._enter(chosen)
        self._take_title([each for side, each in sorter.headings if side is Side.BEFORE])
        self.ledger.take_instructions(parts.values())
        self.ledger.close(chain(*parts.values()), self._evidence, rows)
        return self.listing


def read_listing(parts: Parts, evidence: Evidence, rows: Sequence[Row], has_grid: bool = True) -> Listing:
    """`rows` are those that `evidence` knows. A stated count settles a close call."""
    require_few_lines(list(chain(*parts.values())))
    parts = {side: cutting.plainly_written(lines) for side, lines in parts.items()}
    evidence.learn(_questions(lines := list(chain(*parts.values()))))
    best = (reader := _Reader(evidence, has_grid)).read(parts, rows)
    if not reader.close_calls or len(lines) > _LINES_WITH_A_RIVAL:
        return best
    closest = min(reader.close_calls, key=reader.close_calls.__getitem__)
    second = _Reader(evidence, has_grid, closest).read(parts, rows)
    stated = {number for _, numbers in best.numbers[-1:] for number in numbers[-1:]}
    fits = [each for each in (best, second) if len(each.words) in stated]
    if len(fits) == 1 and len(reader.close_calls) == 1:
        fits[0].warnings = fits[0].warnings[1:]
        return fits[0]
    best.rival = second
    return best
