"""Finds the lines that are no entries of their own: headings, clues on the next line, and strays."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise
from statistics import fmean, mode

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.word_list import Role
from wordsearch_gui.formats.classic import wrong_count
from wordsearch_gui.importers.lists.breaks import PAIR
from wordsearch_gui.importers.lists.lines import Kind, Line
from wordsearch_gui.importers.lists.markup import first_script, word_count

_BOLD_LINE = re.compile(r"\s*\*\*[^*]+\*\*:?\s*")
_ENDS_IN_COLON = re.compile(r"[^:]+[:：][*_\s,;]*")
_COLUMNS = re.compile(r"[\t|,;]|  ")
# In words: the longest heading, and the shortest line that reads as a sentence.
_LONGEST_HEADING, _SENTENCE = 8, 5
_FEWEST_TERMS, _NEARLY_ALL, _COUNT_FACTOR = 3, 0.8, 3
_SAMPLED_LINES = 500
_MOST_DIGITS = 7


def _words(line: Line) -> int:
    return word_count(line.raw[slice(*line.span)].strip())


def _share(lines: Sequence[Line], test: Callable[[Line], object]) -> float:
    return fmean(bool(test(line)) for line in lines[:_SAMPLED_LINES]) if lines else 0


def _is_marked(line: Line, first: Line) -> bool:
    """A rule under a line marks it only in a text that begins so, since a rule may also end a list."""
    is_underlined = line.ruled and first.ruled and not _COLUMNS.search(line.raw.strip())
    is_set_off = not line.lead and (is_underlined or _BOLD_LINE.fullmatch(line.raw))
    return bool(is_set_off or _ENDS_IN_COLON.fullmatch(line.raw))


def find_marked_headings(lines: Sequence[Line]) -> None:
    """A line that ends in a colon, is all bold or is underlined is a heading, unless most lines are so."""
    texts = [line for line in lines if line.kind is Kind.TEXT]
    marked = [line for line in texts if (line.ruled or not line.raw.isalnum()) and _is_marked(line, texts[0])]
    for line in marked if len(marked) <= len(texts) / 2 else ():
        line.kind, line.roles = Kind.HEADING, [Role.THEME]


def skip_count(lines: Sequence[Line]) -> None:
    """A number alone on the first line counts the others, as in a `.wl`. One far off may be a year."""
    texts = [line for line in lines if line.kind is Kind.TEXT]
    numbers = [line for line in texts if line.raw.strip().isdecimal()]
    if len(texts) > 1 and numbers == texts[:1] and len(stated := numbers[0].raw.strip()) <= _MOST_DIGITS:
        if int(stated) == len(texts) - 1:
            numbers[0].kind, numbers[0].roles = Kind.COMMENT, [Role.SKIP]
        elif int(stated) <= _COUNT_FACTOR * len(texts):
            raise PuzzleFileFormatException(wrong_count(len(texts) - 1, int(stated)), numbers[0].number)


def _explained(lines: Sequence[Line], chosen: Iterable[Line]) -> dict[Line, list[Line]]:
    """Each chosen line, with the lines of text between it and the next such line or heading."""
    terms: dict[Line, list[Line]] = {line: [] for line in chosen}
    below: list[Line] = []
    for line in lines:
        if line in terms or line.kind is Kind.HEADING:
            below = terms.get(line, [])
        else:
            below.append(line)
    return terms


def _is_prose(line: Line) -> bool:
    return word_count(line.cell(0)) >= _SENTENCE or (not line.lead and _words(line) >= 2 * _SENTENCE)


def _are_explanations(terms: dict[Line, list[Line]]) -> bool:
    """Whether the lines under the terms are prose, or have the same labels, and so are no entries."""
    firsts = [below[0] for below in terms.values() if below]
    if len(firsts) < max(2, _NEARLY_ALL * len(terms)):
        return False
    every = [line for below in terms.values() for line in below]
    labels = Counter(line.cell(0) for line in every if line.cut == PAIR)
    if _share(firsts, lambda line: labels[line.cell(0)] > max(1, len(terms) / 2)) > _NEARLY_ALL:
        return len(terms) >= _FEWEST_TERMS
    are_entries = _share(every, lambda line: line.lead == "number" or word_count(line.cell(0)) <= 2) >= 1 / 2
    return _share(firsts, _is_prose) > 1 / 2 and not are_entries


def _have_one_line_each(terms: dict[Line, list[Line]]) -> bool:
    single = [term for term, below in terms.items() if len(below) == 1 and not term.is_parted]
    return len(single) >= max(_FEWEST_TERMS, _NEARLY_ALL * len(terms))


def _alternates(texts: Sequence[Line]) -> bool:
    """Whether every second line is much longer than the one before, or in another script."""
    pairs = list(zip(texts[:_SAMPLED_LINES:2], texts[1::2], strict=False))
    differing = sum(
        first_script(word.raw) != first_script(clue.raw)
        or (_words(clue) > _words(word) and len(clue.raw) > 1.5 * len(word.raw))
        for word, clue in pairs
    )
    return len(pairs) >= _FEWEST_TERMS and differing > _NEARLY_ALL * len(pairs)


def _terms(lines: Sequence[Line]) -> dict[Line, list[Line]]:
    """The words of a list whose clues stand under them, each with those lines.

    They are the headings, or the lines that are least indented, numbered, first in a paragraph, or odd.
    """
    texts, headings = ([line for line in lines if line.kind is kind] for kind in (Kind.TEXT, Kind.HEADING))
    level = mode(line.level for line in headings) if headings else 0
    if _are_explanations(terms := _explained(lines, (line for line in headings if line.level == level))):
        return terms
    if _share(texts, lambda line: line.raw.isalnum()) <= _NEARLY_ALL:
        least = min((line.indent for line in texts), default=0)
        for chosen in (
            (line for line in texts if line.indent == least),
            (line for line in texts if line.lead == "number"),
            (paragraph[0] for paragraph in _paragraphs(texts)),
        ):
            if _are_explanations(terms := _explained(lines, chosen)) or _have_one_line_each(terms):
                return terms
    are_whole = _share(texts[::2], lambda line: line.is_parted) < 1 / 2
    return _explained(lines, texts[::2]) if are_whole and _alternates(texts) else {}


def _take_terms(lines: Sequence[Line], terms: dict[Line, list[Line]]) -> None:
    for line in lines:
        if line.kind is Kind.TEXT and line not in terms:
            line.take_whole(Role.STRAY)
    for term, below in terms.items():
        if term.kind is Kind.HEADING or not term.is_parted:
            term.take_whole(Role.WORD)
        if below and Role.CLUE not in term.roles:
            below[0].roles = [Role.CLUE]


def _recurring(texts: Sequence[Line]) -> set[Line]:
    """Lines such as Week 1 and Week 2, which differ in their number alone and have entries between them."""
    patterns: dict[str, list[int]] = {}
    for at, line in enumerate(texts):
        if not line.lead and (match := re.match(r"\W*([^\W\d]+)\W+\d+\b", line.raw)):
            patterns.setdefault(match[1], []).append(at)
    return {
        texts[at]
        for places in patterns.values()
        if len(places) > 1 and all(later - earlier > 2 for earlier, later in pairwise([*places, len(texts)]))
        for at in places
    }


def _paragraphs(texts: Sequence[Line]) -> list[list[Line]]:
    paragraphs: dict[int, list[Line]] = {}
    for line in texts:
        paragraphs.setdefault(line.paragraph, []).append(line)
    return list(paragraphs.values())


def _is_set_off_by_case(paragraph: Sequence[Line]) -> bool:
    first, *others = (
        (line.cell(0).isupper(), line.cell(0)[:1].isupper()) for line in paragraph[:_SAMPLED_LINES]
    )
    return fmean(each < first for each in others) > _NEARLY_ALL


def _standing_apart(texts: Sequence[Line]) -> set[Line]:
    """Lines that are alone above a run of others, or that head each paragraph with more capitals."""
    paragraphs = _paragraphs(texts)
    is_spaced_out = len(paragraphs) > len(texts) / 2 + 1
    lone = [above[0] for above, below in pairwise(paragraphs) if len(above) == 1 < len(below)]
    runs = [each for each in paragraphs if len(each) > 2]
    firsts = [run[0] for run in runs] if len(runs) > 1 and all(map(_is_set_off_by_case, runs)) else []
    return {line for line in [*([] if is_spaced_out else lone), *firsts] if not (line.lead or line.is_parted)}


class _UsualForm:
    """What most lines of a list are like."""

    def __init__(self, texts: Sequence[Line]) -> None:
        self.has_lead = _share(texts, lambda line: line.lead) > 1 / 2
        self.has_break = _share(texts, lambda line: line.is_parted) > 1 / 2
        self.is_table = self.has_break and mode(line.cut for line in texts) != PAIR
        self.is_short = _share(texts, lambda line: word_count(line.cell(0)) < _SENTENCE) > 1 / 2

    def lacks_lead(self, line: Line) -> bool:
        return self.has_lead and not line.lead and not (self.has_break and line.is_parted)

    def differs_from(self, line: Line) -> bool:
        lacks_break = self.has_break and not line.is_parted
        return self.lacks_lead(line) or lacks_break or (self.is_table and line.cut == PAIR)


def _role_of_odd_line(
    line: Line, above: Line | None, below: Line | None, usual: _UsualForm, is_apart: bool
) -> Role | None:
    """A line of another form may head the entries under it, go on with a clue, or be a stray."""
    opens = not above or above.paragraph != line.paragraph
    is_alone = opens and not (below and below.paragraph == line.paragraph)
    is_long, differs = usual.is_short and word_count(line.cell(0)) >= _SENTENCE, usual.differs_from(line)
    has_entries_below = below and below.kind is Kind.TEXT and not (above and above.kind is Kind.HEADING)
    is_brief = _words(line) <= _LONGEST_HEADING and not line.cell(0).endswith(".")
    if has_entries_below and is_brief and (is_apart or (differs and opens)):
        return Role.THEME
    if (
        is_long
        and differs
        and not opens
        and above
        and above.roles[-1] is Role.CLUE
        and line.cell(0)[0].islower()
    ):
        return Role.CLUE
    if usual.lacks_lead(line) or (differs and (is_alone or (is_long and not line.is_parted))):
        return Role.STRAY
    return Role.STRAY if is_long and is_alone and (above or below) else None


def _take_odd_lines(lines: Sequence[Line], openers: Collection[Line]) -> None:
    texts = [line for line in lines if line.kind is Kind.TEXT]
    usual, apart, recurring = _UsualForm(texts), _standing_apart(texts), _recurring(texts)
    for above, line, below in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        is_plain = line.raw.isalnum() and not (usual.has_lead or usual.has_break or line in apart)
        # In a table, the one cell of a row has the role of its column.
        is_lone_cell = line.cut and not line.is_parted and line not in openers
        if line in recurring:
            line.take_whole(Role.THEME)
        elif line.kind is Kind.TEXT and not (is_plain or is_lone_cell):
            role = _role_of_odd_line(line, above, below, usual, line in apart)
            if role:
                line.take_whole(role)


def assign_lines(lines: Sequence[Line]) -> None:
    """Gives whole lines their roles, in a list whose columns have theirs."""
    shown = [line for line in lines if line.kind is not Kind.COMMENT and set(line.roles) != {Role.SKIP}]
    if terms := _terms(shown):
        _take_terms(shown, terms)
    elif any(line.kind is Kind.TEXT for line in shown):
        _take_odd_lines(shown, {paragraph[0] for paragraph in _paragraphs(lines)})
