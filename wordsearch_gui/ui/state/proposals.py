"""Solves a grid that has no list, in the language that it is likely to be in."""

from typing import TYPE_CHECKING

from wordsearch_gui.core.language import ENGLISH_CODE
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.languages import dictionaries
from wordsearch_gui.languages.recognising import likely_language

if TYPE_CHECKING:
    from wordsearch_gui.core.covering import Cover, Guidance


def proposal(sheet: Sheet, progress: Progress, guidance: "Guidance | None" = None) -> "Cover":
    from wordsearch_gui.core.covering import best_cover

    language = likely_language(sheet)
    code = language.code if language and language.code in dictionaries.NAMES else ENGLISH_CODE
    return best_cover(sheet, dictionaries.frequencies(code), sheet.rules.bends, guidance, progress)
