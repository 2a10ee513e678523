"""Takes out of a list what is no entry, known by its place, its form and its absence from the grid."""

from collections.abc import Sequence

from wordsearch_gui.core.messages import Message
from wordsearch_gui.formats.reading import Reason
from wordsearch_gui.importers.layout import clues, entries, phrases
from wordsearch_gui.importers.layout.account import Ledger, shown
from wordsearch_gui.importers.layout.entries import HARDLY, MOST, Chunk
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import bare, case_of
from wordsearch_gui.importers.layout.listing import SAMPLED_LINES, Item, Paragraph

# Few entries have as many words.
_WORDY = 3
_FEWEST_LINES = 3
_COMMENT_SIGNS = ("#", "//")


def _is_wordy(item: Item) -> bool:
    return any(len(chunk.text.split()) >= _WORDY for chunk in item.chunks)


def is_remark(item: Item) -> bool:
    """Ends as a sentence does, or begins as a comment does."""
    text = bare(item.line.text)
    return text.startswith(_COMMENT_SIGNS) or (len(item.chunks) == 1 and text.endswith(phrases.STOPS))


def stands_out(item: Item, others: Sequence[Item]) -> bool:
    """Whether a line has a form that none of the others has."""
    if sum(len(each.chunks) for each in others) < 2:
        return False
    return (
        all(each.case != item.case for each in others)
        or (is_remark(item) and not any(map(is_remark, others)))
        or (not item.chunks[0].marked and all(each.chunks[0].marked for each in others))
    )


def _is_absent(item: Item, evidence: Evidence) -> bool:
    if any(evidence.holds(chunk.text) for chunk in item.chunks):
        return False
    return entries.found_share(item.chunks, evidence) < MOST


def _reason_to_drop(item: Item, paragraph: Paragraph) -> Reason | None:
    """Of a line that stands out. Only a heading can be a single plain word."""
    if item is paragraph.items[0]:
        return Reason.HEADING
    at_end = item is paragraph.items[-1] and not item.chunks[0].marked
    if (at_end and (_is_wordy(item) or is_remark(item))) or item.line.text.startswith(_COMMENT_SIGNS):
        return Reason.REMARK
    return None


def _is_doubtful(item: Item, paragraph: Paragraph, usual: Sequence[Item]) -> bool:
    """Of a phrase that is kept, though it is longer than the others or written in another way."""
    if not usual or len(item.chunks) > 1 or " " not in item.chunks[0].text:
        return False
    at_edge = item is paragraph.items[0] or item is paragraph.items[-1]
    return stands_out(item, usual) or (at_edge and _is_wordy(item) and not any(map(_is_wordy, usual)))


def _judge(item: Item, paragraph: Paragraph, usual: Sequence[Item], ledger: Ledger) -> bool:
    """Whether a line that the grid lacks is left out. Unless it is plainly no entry, that is a doubt."""
    line, odd = item.line, stands_out(item, usual)
    if odd and (reason := _reason_to_drop(item, paragraph)):
        ledger.explain(line, reason)
        if not (_is_wordy(item) and item.case != "upper" and all(each.case == "upper" for each in usual)):
            ledger.doubt(
                line.number,
                Message(
                    "Line {number} ({text}) was read as {reason}, not as a word.",
                    number=line.number,
                    text=shown(line.text),
                    reason=reason.value,
                ),
            )
        return True
    if _is_doubtful(item, paragraph, usual):
        ledger.doubt(
            line.number,
            Message(
                "Line {number} ({text}) was read as a word, but may be a heading or a remark.",
                number=line.number,
                text=shown(line.text),
            ),
        )
    return False


def _usual(sample: list[Item], absent: Sequence[Item], evidence: Evidence) -> list[Item]:
    """The lines that show how entries are written: those in the grid, or else those in the middle."""
    if entries.knows_nothing(evidence):
        return sample[1:-1] if len(sample) > _FEWEST_LINES else sample[1:]
    lacking = {item.line for item in absent}
    return [item for item in sample if item.line not in lacking]


def drop_lines(paragraph: Paragraph, evidence: Evidence, ledger: Ledger) -> None:
    """A missing word that is written like the others stays."""
    items = paragraph.items
    sample = items[:SAMPLED_LINES] + items[SAMPLED_LINES:][-1:]
    absent = [item for item in sample if _is_absent(item, evidence)]
    usual = _usual(sample, absent, evidence)
    if dropped := {item.line for item in absent if _judge(item, paragraph, usual, ledger)}:
        paragraph.items = [item for item in items if item.line not in dropped]


def _heads_table(item: Item, evidence: Evidence) -> bool:
    first, *others = item.chunks
    named = others and phrases.LIST_HEADING.fullmatch(first.text)
    return bool(named) and not entries.found_share(others, evidence)


def _is_other_matter(column: Sequence[Chunk], words: Sequence[Chunk]) -> bool:
    """Of a column that the grid lacks, which in a short list may be missing words."""
    texts = [chunk.text for chunk in column]
    cases = {case_of(chunk.text) for chunk in words}
    return (
        len(texts) >= clues.SURE_ROWS or len(set(texts)) < len(texts) or cases.isdisjoint(map(case_of, texts))
    )


def _columns(items: Sequence[Item]) -> dict[int, list[Chunk]]:
    columns: dict[int, list[Chunk]] = {}
    for item in items[:SAMPLED_LINES]:
        for at, chunk in enumerate(item.chunks[:SAMPLED_LINES]):
            columns.setdefault(at, []).append(chunk)
    return columns


def _other_columns(items: Sequence[Item], headed: bool, evidence: Evidence) -> set[int]:
    columns = _columns(items)
    shares = {at: entries.found_share(column, evidence) for at, column in columns.items()}
    best = max(shares, key=shares.__getitem__)
    held = sum(entries.found_share([chunk], evidence) for chunk in columns[best])
    if held <= MOST * len(columns[0]):
        return set()
    absent = (at for at, share in shares.items() if share < HARDLY)
    return {at for at in absent if headed or _is_other_matter(columns[at], columns[best])}


def _texts_in(columns: set[int], items: Sequence[Item]) -> set[str]:
    """Remarks are known by their text, since one comes first on a row that has no word."""
    return {chunk.text for item in items for at, chunk in enumerate(item.chunks) if at in columns}


def drop_columns(paragraph: Paragraph, evidence: Evidence, ledger: Ledger) -> bool:
    """A table of words may have a heading, and columns of places or remarks. Whether one was left out."""
    items = paragraph.items
    if len(items) < _FEWEST_LINES:
        return False
    if headed := _heads_table(items[0], evidence):
        ledger.explain(items.pop(0).line, Reason.HEADING)
    if not (others := _other_columns(items, headed, evidence)):
        return False
    remarks = _texts_in(others, items)
    if all(chunk.text in remarks for item in items for chunk in item.chunks):
        return False
    for line, chunks in items:
        chunks[:] = [chunk for chunk in chunks if chunk.text not in remarks]
        ledger.explain(line, Reason.COLUMN)
    paragraph.items = [item for item in items if item.chunks]
    return True
