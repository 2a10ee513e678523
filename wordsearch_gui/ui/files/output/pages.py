"""Puzzles that are ready to be printed or exported."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordsearch_gui.core.messages import Message, Text
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.texts import DEFAULT_TITLE
from wordsearch_gui.render.content.worksheet import Solved

if TYPE_CHECKING:
    from wordsearch_gui.render.export.exports import Printout
    from wordsearch_gui.render.pages.booklet import Drawable

FORMATS: dict[str, Text] = {
    ".pdf": "PDF",
    ".docx": Message("Word document"),
    ".html": Message("Game for browsers and tablets"),
    ".zip": Message("Game for a learning platform (SCORM)"),
    ".svg": "SVG",
    ".png": "PNG",
}


class Pages(NamedTuple):
    solved: Sequence[Solved]
    printouts: Sequence["Printout"]
    options: PageOptions

    @property
    def drawables(self) -> list["Drawable"]:
        return [page for each in self.printouts for page in each.pages]

    @property
    def title(self) -> str:
        return self.options.title or self.solved[0][0].title or str(DEFAULT_TITLE)
