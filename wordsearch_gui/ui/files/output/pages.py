"""Puzzles that are ready to be printed or exported."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordsearch_gui.core.messages import Message, Text, some_of, tr
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.texts import DEFAULT_TITLE
from wordsearch_gui.render.content.worksheet import Solved, with_paths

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
    cautions: Sequence[Text]

    @property
    def drawables(self) -> list["Drawable"]:
        return [page for each in self.printouts for page in each.pages]

    @property
    def title(self) -> str:
        return self.options.title or self.solved[0][0].title or str(DEFAULT_TITLE)


def laid_out(sheets: Sequence[Sheet], options: PageOptions, is_game: bool, progress: Progress) -> Pages:
    """Solves the puzzles and lays them out. Raises `InputError`."""
    from wordsearch_gui.render.export import exports

    # A game has no pages, and so no limit on them. Its first puzzle stands for it.
    shown = 1 if is_game else None
    exports.require_possible(sheets[:shown], options)
    solved = with_paths(sheets, part_of(progress, 0, 0.3))
    printouts = exports.laid_out(solved[:shown], options, part_of(progress, 0.3, 1))
    bare = list(dict.fromkeys(shortened(word) for sheet in sheets for word in options.without_clues(sheet)))
    printed = [tr("Printed for want of a clue: {words}.", words=some_of(bare))] if bare else []
    return Pages(solved, printouts, options, [*printed, *exports.cautions(sheets, printouts, options)])
