"""Puts a book's pages in order, and numbers them."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QPainter

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.paper import MOST_PRESS_PAGES
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.booklet import Drawable, draw_footer
from wordsearch_gui.render.pages.front_matter import (
    ContentsPage,
    CopyrightPage,
    IntroductionPage,
    NotesPage,
    TitlePage,
)
from wordsearch_gui.render.pages.matching import matching_booklets
from wordsearch_gui.render.pages.small_keys import key_pages

# Amazon KDP binds no fewer.
FEWEST_PRESS_PAGES = 24


@dataclass(frozen=True)
class BoundPage:
    """A left-hand page has its gutter at the right. Its number stands at the outer corner."""

    page: Drawable
    number: int
    options: PageOptions
    is_numbered: bool = True
    remark: str = ""

    def draw(self, painter: QPainter) -> None:
        is_right = self.number % 2
        painter.save()
        painter.translate(0 if is_right else -self.options.paper.gutter, 0)
        self.page.draw(painter)
        if self.remark:
            draw_footer(painter, self.remark, self.options)
        if self.is_numbered:
            draw_footer(painter, str(self.number), self.options, align=is_right)
        painter.restore()


class BookPages(NamedTuple):
    front: list[BoundPage]
    puzzles: list[list[BoundPage]]
    back: list[BoundPage]


def _pages(volume: Volume, options: PageOptions, progress: Progress) -> BookPages:
    front: list[Drawable] = [
        TitlePage(volume, options),
        *([CopyrightPage(volume, options)] if volume.copyright else []),
    ]
    unnumbered = len(front)
    front += IntroductionPage.all_of(volume, options)
    # The pages of the contents are equally full.
    room = ceil(len(volume.puzzles) / ceil(len(volume.puzzles) / ContentsPage.room(options)))
    parts = range(0, len(volume.puzzles) if volume.has_contents else 0, room)
    blanks = [Worksheet(*each, options, is_key=False) for each in volume.puzzles]
    puzzles = [each.pages for each in matching_booklets(blanks, progress)]
    *starts, first_key = accumulate(map(len, puzzles), initial=len(front) + len(parts) + 1)
    limits.require_within(first_key, limits.MAX_EXPORT_PAGES, Over.PAGES)
    captions = [
        each.say(texts.WITH_PAGE.about(name=each.title, page=page))
        for each, page in zip(blanks, starts, strict=True)
    ]
    keys = list(key_pages([replace(each, is_key=True) for each in blanks], captions))
    answers = [number for number, (_, count) in enumerate(keys, first_key) for _ in range(count)]
    lines = list(zip((sheet.title or "" for sheet, _ in volume.puzzles), starts, answers, strict=True))
    back, total = [page for page, _ in keys], first_key - 1 + len(keys)
    if options.press and total > MOST_PRESS_PAGES:
        raise PuzzleFileFormatException(Message("a press binds at most {most} pages", most=MOST_PRESS_PAGES))
    if options.press:
        back += [NotesPage(volume, options)] * max(FEWEST_PRESS_PAGES - total, total % 2)
    contents = [ContentsPage(volume, lines[at : at + room], options) for at in parts]
    return BookPages(
        [
            BoundPage(page, number, options, number > unnumbered)
            for number, page in enumerate([*front, *contents], 1)
        ],
        [
            [
                BoundPage(page, number, options, remark=volume.say(texts.ANSWER_ON_PAGE.about(page=answer)))
                for number, page in enumerate(pages, start)
            ]
            for pages, start, answer in zip(puzzles, starts, answers, strict=True)
        ],
        [BoundPage(page, number, options) for number, page in enumerate(back, first_key)],
    )


def book_pages(volume: Volume, options: PageOptions, progress: Progress) -> BookPages:
    """The gutter depends on the number of pages, and that on the room which the gutter leaves."""
    paper = options.paper.bound(len(volume.puzzles))
    while True:
        pages = _pages(volume, replace(options, paper=paper), progress)
        if (needed := paper.bound(pages.back[-1].number)).gutter <= paper.gutter:
            return pages
        paper = needed
