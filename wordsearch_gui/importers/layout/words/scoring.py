"""What a reading is worth: the grid's evidence, the look of its entries, and its structure."""

from collections.abc import Sequence
from statistics import fmean, mode
from typing import NamedTuple

from wordsearch_gui.formats.reading import Reason
from wordsearch_gui.importers.layout.entries import cutting
from wordsearch_gui.importers.layout.entries.cutting import MOST, Chunk
from wordsearch_gui.importers.layout.entries.ways import Way, is_spelled_out
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import bare, case_of
from wordsearch_gui.importers.layout.words.sorting import Fact

SAMPLED_LINES = 200
# Readings that lie nearer than these are in doubt.
CLOSE_WAYS, CLOSE = 0.12, 0.45
NEVER = -100.0
# What a line is worth as an entry if the grid holds it, and if it does not.
HELD = 5
ABSENT = 1
# What a word that the grid lacks counts for, beside one that it holds.
_UNHELD = 0.3
_WORDY = 3


class Item(NamedTuple):
    """A line with the entries that it would give."""

    fact: Fact
    chunks: list[Chunk]

    @property
    def case(self) -> str:
        return mode(case_of(chunk.text) for chunk in self.chunks[:SAMPLED_LINES])

    @property
    def words(self) -> int:
        return max(len(chunk.text.split()) for chunk in self.chunks)

    @property
    def is_remark(self) -> bool:
        return len(self.chunks) == 1 and self.chunks[0].text.endswith(phrases.STOPS)

    @property
    def has_structure(self) -> bool:
        return self.chunks[0].marked or bool(self.chunks[-1].clue.strip("_ "))


def _looks(word: str) -> float:
    count = len(word.split())
    return max(-1, 1 - 0.01 * (count - 1) - 0.1 * max(0, count - 4) - cutting.has_separator(word))


def _worth(chunks: Sequence[Chunk], evidence: Evidence) -> float:
    """Of one line, letter for letter. It is 1 at best, however the line is cut."""
    words = [word for chunk in chunks for word in cutting.split(chunk, evidence)]
    # A table's cell may hold a comma.
    shown = [word.replace(", ", " ") for word in words] if chunks[-1].clue and chunks[-1].marked else words
    worths = [1 if cutting.vouched(word, evidence) else _UNHELD * _looks(word) for word in shown]
    clue = " ".join(chunk.clue for chunk in chunks).strip()
    held = cutting.found_share(cutting.chunks(clue), evidence) if clue and clue not in words else 0
    # A sentence holds short words that any grid may have.
    lost = held if held > MOST or not is_spelled_out([clue]) else 0
    goes_on = bool(clue) and len(cutting.parts_between(" - ", clue)) > 1
    return fmean(worths, list(map(len, words))) - 0.6 * lost - 0.5 * goes_on


def score_way(way: Way, facts: Sequence[Fact], evidence: Evidence) -> float:
    lines = [
        way.cut(each.text)[:SAMPLED_LINES] for each in facts[way.header :] if each.suspect is not Reason.PROSE
    ]
    return way.structure + fmean([_worth(chunks, evidence) if chunks else 0 for chunks in lines] or [0])


def is_held(item: Item, evidence: Evidence) -> bool:
    chunks = item.chunks[:SAMPLED_LINES]
    whole = not item.fact.suspect and any(evidence.holds(chunk.text) for chunk in chunks)
    return whole or cutting.found_share(chunks, evidence) >= MOST


def as_entry(item: Item, usual: Sequence[Item], evidence: Evidence) -> float:
    """What a line is worth as an entry, beside the `usual` lines of its list."""
    if is_held(item, evidence):
        return HELD
    if sum(len(each.chunks) for each in usual) < 2 and not item.fact.suspect:
        return ABSENT
    structured = sum(each.has_structure for each in usual)
    cases = {each.case for each in usual}
    wordy = item.words >= _WORDY and all(each.words < _WORDY for each in usual)
    return (
        ABSENT
        + 1.5 * (item.has_structure and structured > MOST * len(usual))
        - 2 * (not item.has_structure and 0 < structured == len(usual))
        - (bool(usual) and item.case not in cases)
        - (item.is_remark and not any(each.is_remark for each in usual))
        - wordy * (1.1 if cases == {"upper"} != {item.case} else 0.4)
    )


def as_other_text(item: Item, evidence: Evidence) -> tuple[float, Reason]:
    """What its wording alone makes it worth as anything else."""
    fact = item.fact
    if fact.suspect in (Reason.FORM, Reason.PROSE):
        # A sentence about the task leaves no doubt, though its commas make it look like a list.
        return 3.5 if phrases.instructs(fact.text) else 2.2, fact.suspect
    text = item.chunks[0].text if item.chunks[-1].clue or item.chunks[0].theme else bare(fact.text)
    listed = cutting.resembles_list(item.chunks) and cutting.found_share(item.chunks, evidence) > 0
    return 2.2 if phrases.reads_as_sentence(text) and not listed else NEVER, Reason.PROSE


def as_heading(item: Item, apart: bool, is_top: bool) -> float:
    """Of a list's first line, or of one that stands `apart` above it. `is_top` if nothing comes before."""
    chunk = item.chunks[0]
    if item.fact.suspect is Reason.HEADING:
        return 1.4
    if phrases.GENERIC_TITLE.search(chunk.text) or (
        " " in chunk.text and phrases.NAMES_A_LIST.search(chunk.text)
    ):
        return 2.2
    return (2 if is_top else 1.4) if apart and len(item.chunks) == 1 and not chunk.clue else 0.3


def as_remark(item: Item) -> float:
    """Of a list's last line."""
    if item.has_structure:
        return NEVER
    return 0.3 if item.words > 1 or item.is_remark else -0.3


def usual_case(items: Sequence[Item]) -> str:
    return mode(each.case for each in items[:SAMPLED_LINES])


def is_prose(items: Sequence[Item]) -> bool:
    """Whether all of a stretch reads as sentences."""
    sentences = (each.is_remark or (each.words > _WORDY and each.case != "upper") for each in items)
    return all(sentences) and not any(each.has_structure for each in items)


def share_held(items: Sequence[Item], evidence: Evidence) -> float:
    return cutting.found_share(
        [each for item in items[:SAMPLED_LINES] for each in item.chunks[:SAMPLED_LINES]], evidence
    )
