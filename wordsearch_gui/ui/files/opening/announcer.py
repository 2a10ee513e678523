"""Tells what there is to know about a puzzle that has been read."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import is_

from PySide6.QtCore import QObject

from wordsearch_gui.core.bending import NOTICES
from wordsearch_gui.core.limits import MAX_COVERED_CELLS
from wordsearch_gui.core.messages import Message, Text, sentences, tr, tr_count
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.files import ASSUMED
from wordsearch_gui.formats.reading import PAIR
from wordsearch_gui.render.pages.fonts import missing_letters
from wordsearch_gui.ui.kit.banner import Banner, Condition, Offer
from wordsearch_gui.ui.state.view import Mode, View

_SAMPLED_WORDS = 200
_VEILED = Message("There are notes on how this puzzle was read. They may give an answer away.")


def _is_blank(sheet: Sheet) -> bool:
    return not sheet.grid.sample


def _has_no_words(sheet: Sheet) -> bool:
    return not sheet.words


class Announcer(QObject):
    """`review` gives the offer to review the reading, if there is one."""

    def __init__(
        self,
        view: View,
        banner: Banner,
        review: Callable[[], Offer | None],
        open_list: Callable[[], None],
        recode: Callable[[str], None],
        propose: Callable[[], None],
    ) -> None:
        super().__init__(view)
        self._view, self._document, self._banner = view, view.document, banner
        self._review, self._open_list, self._recode = review, open_list, recode
        self._propose = propose
        self._document.turned.connect(self._announce)
        self._document.ended.connect(self._announce_end)

    def warn(
        self,
        warnings: Sequence[Text],
        advice: Sequence[Text] = (),
        offer: Offer | None = None,
        lasts: Condition | None = None,
        other: Offer | None = None,
    ) -> None:
        """A reader's warning may name a word and its cell, so a player sees it only by asking."""
        rules = [each for each in warnings if each in NOTICES.values()]
        warnings, advice = [each for each in warnings if each not in rules], [*rules, *advice]
        in_full = partial(self._banner.tell, sentences([*warnings, *advice]), offer, other=other, lasts=lasts)
        if warnings and self._view.mode is Mode.PLAY:
            self._banner.tell(sentences([_VEILED, *advice]), (tr("Show"), in_full), lasts=lasts)
        elif warnings or advice:
            in_full()

    def _announce(self) -> None:
        self._banner.hide()
        if not ((reading := self._document.reading) and (sheet := self._document.sheet)):
            return
        texts = sheet.grid.sample, *sheet.words[:_SAMPLED_WORDS], sheet.title or ""
        advice: list[Text] = list(filter(None, [missing_letters(texts)]))
        offer = self._review() if reading.warnings else None
        if reading.files and any(each.kind == ASSUMED.kind for each in reading.warnings):
            offer = tr("Other Encoding…"), partial(self._recode, reading.file)
        other: Offer | None = None
        holds: Callable[[Sheet], object] = partial(is_, sheet)
        if self._view.mode is Mode.MAKE:
            holds = bool
        elif not sheet.grid.sample:
            holds = _is_blank
            advice.append(tr("Type the letters, row by row. Then add words from the Edit menu."))
        elif not sheet.words and not reading.list_file:
            holds = _has_no_words
            pair = reading.format == PAIR
            advice.append(
                tr("There is no .wl file beside this puzzle.") if pair else tr("No word list was found.")
            )
            if self._view.mode is not Mode.PLAY:
                advice.append(tr("The Discover tab finds words without one."))
                is_small = sheet.grid.height * sheet.grid.width <= MAX_COVERED_CELLS
                other = (tr("Solve Without a List"), self._propose) if is_small else None
            offer = offer or (tr("Open Word List…"), self._open_list)
        self.warn(
            reading.warnings,
            advice,
            offer,
            lasts=lambda: (now := self._document.sheet) and holds(now),
            other=other,
        )

    def _announce_end(self, warnings: str) -> None:
        document = self._document
        if document.origin.partial:
            self._banner.tell(
                tr_count(
                    "Reading stopped after page {page}, so this book has only {count:,} puzzle. "
                    "Open {name} again for the rest.",
                    "Reading stopped after page {page}, so this book has only {count:,} puzzles. "
                    "Open {name} again for the rest.",
                    document.page_count,
                    page=document.last_page_read,
                    name=document.origin.name,
                ),
                lasts=lambda: document.origin.partial,
            )
        elif warnings:
            self.warn([warnings])
