"""The basic vocabulary: everyday things, each with its emoji and its name in every language."""

import csv
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from wordsearch_gui import assets
from wordsearch_gui.core.folding import fold_word, hidden_part
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import Message, some_of
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.locales import users_region

PICTURES = "pictures"
_TWO_SPELLINGS = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_AMERICAN_REGIONS = ("US", "PH", "PR")
_NAMED = 20
# A name in each language by its code, and under `PICTURES` the emoji.
Names = dict[str, str]


class Group(NamedTuple):
    titles: Names
    things: list[Names]


def is_american() -> bool:
    return users_region() in _AMERICAN_REGIONS


def spelled(text: str, american: bool) -> str:
    """With one side of each `{British|American}`."""
    return _TWO_SPELLINGS.sub(lambda match: match[1 + american], text)


@cache
def groups(american: bool) -> list[Group]:
    text = spelled(assets.resource("topics/vocabulary.tsv").read_text(encoding="utf-8"), american)
    _, header, *lines = text.splitlines()
    found: list[Group] = []
    for names in csv.DictReader(lines, [PICTURES, *header.split("\t")[1:]], dialect="excel-tab"):
        if names[PICTURES]:
            found[-1].things.append(names)
        else:
            found.append(Group(names, []))
    return found


def with_clues(entries: Sequence[Entry], language: Language, kind: str) -> tuple[list[Entry], list[Message]]:
    """Each word that the vocabulary has gets its picture, or its name in the language `kind`, as its clue.

    The warning names the others, which keep the clues that they have.
    """
    usual = is_american()
    # Either spelling is known, and the clue has the user's.
    own, other = ([thing for group in groups(side) for thing in group.things] for side in (usual, not usual))
    clues = {
        fold_word(names.get(language.code, ""), loose): thing[kind]
        for loose in (True, False)
        for side in (other, own)
        for names, thing in zip(side, own, strict=True)
    }
    words = (hidden_part(each.word) for each in entries)
    found = [clues.get(fold_word(word)) or clues.get(fold_word(word, loose=True)) for word in words]
    lacking = [each.word for each, clue in zip(entries, found, strict=True) if not clue]
    warning = Message("The built-in vocabulary does not have: {words}.", words=some_of(lacking, _NAMED))
    clued = [each._replace(clue=clue or each.clue) for each, clue in zip(entries, found, strict=True)]
    return clued, [warning] if lacking else []
