"""Completes the words of a list that runs off its picture."""

from collections.abc import Sequence

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.messages import Message, some_of
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.captions.choosing import Captions, Entry
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.languages import dictionaries
from wordsearch_gui.languages.recognising import guess

# A single word may end at the edge of a close crop.
_FEWEST_CUT, _MOST_NAMED = 2, 10


def completed(found: Captions, rows: Sequence[Row], progress: Progress) -> tuple[Captions, list[Message]]:
    """A cut word stays if it is a word, grows into the one that the grid has, or else is left out."""
    if sum(each.is_cut for each in found.entries) < _FEWEST_CUT:
        return found, []
    language, evidence = guess([each.word for each in found.entries]), Evidence(rows, progress)
    known = dictionaries.frequencies_in(language)
    entries, grown, lost = list[Entry](), list[str](), list[str]()
    for entry in found.entries:
        seen = entry.word.lower()
        if not (entry.is_cut and known) or (seen in known and len(seen) > TELLING_LENGTH):
            entries.append(entry)
            continue
        held = evidence.held([word for word in known if word.startswith(seen)])
        longest = max(held, key=len, default="")
        if len(seen) >= TELLING_LENGTH and held and all(map(longest.startswith, held)):
            entries.append(
                Entry(longest.upper() if entry.word.isupper() else entry.word + longest[len(seen) :])
            )
            grown.append(entries[-1].word)
        else:
            lost.append(f"{entry.word}…")
    notes = [
        Message("The list runs off the picture, so words may be missing."),
        *([Message("Completed from the grid: {words}.", words=some_of(grown, _MOST_NAMED))] if grown else []),
        *([Message("Not read as words: {texts}.", texts=some_of(lost, _MOST_NAMED))] if lost else []),
    ]
    return found._replace(entries=entries), notes
