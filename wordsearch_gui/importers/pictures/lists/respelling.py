"""Lets the grid correct lines of text that were read with doubt, through marks, or as a look-alike."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cells, fold_word
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.captions.placed import Caption
from wordsearch_gui.importers.layout.entries import clues, cutting
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.text.lines import case_of
from wordsearch_gui.importers.pictures.lists.matching import Doubts, Runs
from wordsearch_gui.importers.pictures.lists.text_lines import Line
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.recogniser import recogniser

_LOOK_ALIKES = [
    ("l", "i", "I", "1"),
    ("L", "I"),
    ("O", "0", "Q"),
    ("rn", "m"),
    ("cl", "d"),
    ("vv", "w"),
    ("VV", "W"),
]
# What a letter may be when a stroke runs through it, by what it then looks like, and how often.
_UNDER_A_STROKE, _STROKE_SHARE = {"t": "li", "f": "li", "e": "co", "E": "FL", "H": "I"}, 0.1
_TICKS = "VvXxJYy"
_TOKEN = re.compile(r"[^\s,;]+")
_LONGEST_PHRASE = 4
# In log odds. Whoever marked an entry found it, so the grid very likely holds it.
_LEAST_GAIN, _LEAST_GAIN_IF_MARKED = 0, -3
# What was read with confidence gives way only to what the model also thought of.
_LEAST_FIT_IF_SURE = -4
_CERTAIN = 0.98
_MOST_SEARCHES = 120
# The confidence in a word that the grid bears out: legible, but not sure.
_VOUCHED = 0.85


class _Span(NamedTuple):
    """Characters of a line, with the grid's letters for them."""

    start: int
    stop: int
    letters: str
    gain: float

    def overlaps(self, other: "_Span") -> bool:
        return other.start < self.stop and self.start < other.stop


def _look_alikes(word: str) -> Iterator[str]:
    for group in _LOOK_ALIKES:
        for match in re.finditer("|".join(group), word):
            yield from (word[: match.start()] + other + word[match.end() :] for other in group)
    if word[0] in _TICKS:
        yield word[1:]
    if word[-1] in _TICKS:
        yield word[:-1]


def _through_a_stroke(odds: Array) -> Array:
    names, spread = recogniser().characters, odds.copy()
    for looked, letters in _UNDER_A_STROKE.items():
        share = _STROKE_SHARE * odds[..., [names.index(looked)]]
        spread[..., [names.index(looked)]] -= len(letters) * share
        spread[..., list(map(names.index, letters))] += share
    return spread


def _written_like(looked: str, letters: str, case: str) -> str:
    """The letters, with the spaces, hyphens and accents of those parts that were read rightly."""
    places = [at for at, each in enumerate(looked) if each.isalnum()]
    seen = "".join(fold_cells(looked[at], True) for at in places)
    text = ""
    for kind, start, stop, begin, end in SequenceMatcher(None, seen, letters, False).get_opcodes():
        text += looked[places[start] : places[stop - 1] + 1] if kind == "equal" else letters[begin:end]
    return {"upper": text.upper(), "lower": text.lower()}.get(case, text.title())


def _is_remark(caption: Caption) -> bool:
    text = caption.text
    return caption.is_legible and bool(
        phrases.is_heading(text) or phrases.reads_as_sentence(text) or phrases.SMALL_PRINT.search(text)
    )


def _without_clue(text: str) -> str:
    clue = clues.SEPARATOR.search(text)
    return text[: clue.start()] if clue and not phrases.is_heading(text[: clue.start()]) else text


class _Respeller:
    def __init__(self, rows: Sequence[Row], doubts: Doubts, texts: Sequence[str], progress: Progress) -> None:
        self._runs, self.evidence = Runs(rows, doubts), Evidence(rows, progress, texts)
        self._searches = 0

    def _span(self, line: Line, start: int, stop: int) -> _Span | None:
        caption, steps = line.caption, line.steps
        first = (steps[start - 1] + steps[start] + 1) // 2 if start else 0
        last = (steps[stop - 1] + steps[stop] + 1) // 2 if stop < len(steps) else None
        self._searches += 1
        odds = _through_a_stroke(line.odds[:, first:last]) if line.is_marked else line.odds[:, first:last]
        match = self._runs.best(self._runs.pooled(odds, recogniser().characters))
        if not match or match.gain < (_LEAST_GAIN_IF_MARKED if line.is_marked else _LEAST_GAIN):
            return None
        # A clear word loses no letter to the grid, whose cell may hold two.
        is_shorter = len(match.letters) < len(fold_word(caption.text[start:stop], True))
        if (
            not line.is_marked
            and caption.is_sure(start, stop)
            and (match.fit < _LEAST_FIT_IF_SURE or is_shorter)
        ):
            return None
        return _Span(start, stop, match.letters, match.gain - _LEAST_GAIN_IF_MARKED)

    def _spans(self, line: Line, text: str) -> list[_Span]:
        """The way to cut the line into entries that gains most."""
        tokens = list(_TOKEN.finditer(text))
        ways: list[list[_Span]] = [[]]
        for count, token in enumerate(tokens, 1):
            options = [ways[-1]]
            for begin in range(max(0, count - _LONGEST_PHRASE), count):
                start, stop = tokens[begin].start(), token.end()
                if stop - start >= TELLING_LENGTH and (span := self._span(line, start, stop)):
                    options.append([*ways[begin], span])
            ways.append(max(options, key=lambda spans: sum(each.gain for each in spans)))
        return ways[-1]

    def _look_alike_spans(self, words: Sequence[str], text: str) -> Iterator[_Span]:
        for word in words:
            held = {fold_word(each, True) for each in self.evidence.held(list(_look_alikes(word)))}
            if len(held) == 1 and len(word) >= TELLING_LENGTH and (start := text.find(word)) >= 0:
                yield _Span(start, start + len(word), held.pop(), 0)

    def _missing(self, text: str) -> list[str]:
        words = [word for chunk in cutting.chunks(text) for word in cutting.split(chunk, self.evidence)]
        return [word for word in words if not (self.evidence.holds(word) or self._runs.may_hold(word))]

    def spans(self, line: Line) -> list[_Span]:
        if not line.caption.text or _is_remark(line.caption):
            return []
        text = _without_clue(line.caption.text)
        missing = self._missing(text)
        # Marks may hide a first or last letter, and the grid holds the rest too.
        worth_it = line.is_marked or (missing and min(line.caption.odds) < _CERTAIN)
        found = self._spans(line, text) if worth_it and self._searches < _MOST_SEARCHES else []
        for span in self._look_alike_spans(missing, text):
            if not any(map(span.overlaps, found)):
                found.append(span)
        return sorted(found)


def _rewritten(caption: Caption, spans: Sequence[_Span], case: str) -> Caption:
    text, odds, changes = caption.text, list(caption.odds), []
    for start, stop, letters, _ in reversed(spans):
        looked = text[start:stop]
        same = fold_word(looked, True) == letters
        word = _written_like(looked, letters, case)
        if same and looked[0].isalnum() and (looked[-1].isalnum() or looked[-1] in ".)"):
            word = looked
        changes += [] if same else [(word, looked)]
        text = text[:start] + word + text[stop:]
        odds[start:stop] = [max(min(odds[start:stop]), _VOUCHED)] * len(word)
    return caption._replace(text=text, odds=tuple(odds), respelled=tuple(changes))


def respelled(
    lines: Sequence[Line], rows: Sequence[Row], doubts: Doubts, progress: Progress
) -> list[Caption]:
    if not any(len(cell) == 1 and cell != EMPTY for row in rows for cell in row):
        # A blank grid, or one of syllables alone, has no letters to vouch for a spelling.
        return [each.caption for each in lines]
    speller = _Respeller(rows, doubts, [each.caption.text for each in lines], progress)
    held = speller.evidence.held([word for each in lines for word in _TOKEN.findall(each.caption.text)])
    cases = [case_of(word) for word in held] or [case_of("".join(each.caption.text for each in lines))]
    case = max(sorted(set(cases)), key=cases.count)
    captions: list[Caption] = []
    # Prose is long, and must not use up the searches.
    for line in sorted(lines, key=lambda each: len(each.caption.text)):
        progress(len(captions) / len(lines))
        captions.append(_rewritten(line.caption, speller.spans(line), case))
    return captions
