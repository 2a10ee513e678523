"""Changes that the maker carries out, so that the rest of the puzzle stays clean and where it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from wordsearch_gui.core import edits
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import fresh_seed
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.block_list import blocked_words
from wordsearch_gui.ui.state.document import EDITING
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, View

Rearrange = Callable[[Sheet, BlockList, Progress], Sheet]


class RearrangeCommands:
    def __init__(self, view: View, settings: Settings, banner: Banner) -> None:
        self._view, self._document, self._settings, self._banner = view, view.document, settings, banner

    def _start(self, work: Rearrange, selection: Sequence[int]) -> None:
        if not (answer := self._document.answer):
            return
        blocked = blocked_words(self._settings)

        def take(sheet: Sheet) -> None:
            self._document.change(sheet)
            self._view.select(selection, jump=False)
            had_message, now = answer.sheet.recipe and answer.hidden_message, self._document.answer
            if had_message and now and not now.hidden_message:
                self._banner.tell(tr("The hidden message no longer fits. Undo brings it back."))

        self._document.worker.start(EDITING, tr("Making"), partial(work, answer.sheet, blocked), take)

    def follows_list(self) -> bool:
        """Whether the grid is the author's, and so changes with the list.

        In any other, a new word is only sought.
        """
        recipe = self._document.sheet.recipe if self._document.sheet and self._document.answer else None
        return bool(recipe and not recipe.game and self._view.mode is not Mode.PLAY)

    def take_list(self, listed: Sheet, selection: Sequence[int]) -> None:
        def work(sheet: Sheet, blocked: BlockList, progress: Progress) -> Sheet:
            from wordsearch_gui.core.making.rearranging import with_entries

            return replace(with_entries(sheet, listed.entries, blocked, progress), title=listed.title)

        self._start(work, selection)

    def fill_empty_cells(self) -> None:
        def work(sheet: Sheet, blocked: BlockList, progress: Progress) -> Sheet:
            from wordsearch_gui.core.making.filling import fill_empty_cells

            return fill_empty_cells(sheet, blocked, fresh_seed(), progress)

        self._start(work, ())

    def can_shuffle(self) -> bool:
        answer = self._document.answer
        return bool(
            self._view.mode in (Mode.EDIT, Mode.MAKE)
            and answer
            and answer.found_count
            and not answer.sheet.picture
        )

    def shuffle(self) -> None:
        def work(sheet: Sheet, blocked: BlockList, progress: Progress) -> Sheet:
            from wordsearch_gui.core.making.rearranging import shuffled

            return shuffled(sheet, blocked, fresh_seed(), progress)

        self._start(work, self._view.selection)

    @property
    def chosen_place(self) -> Location | None:
        answer, selection = self._document.answer, self._view.selection
        is_one = answer and self.can_shuffle() and len(selection) == 1 and selection[0] < len(answer.places)
        return answer.places[selection[0]] if answer and is_one else None

    def move(self, word: int, place: Location) -> None:
        def work(sheet: Sheet, blocked: BlockList, progress: Progress) -> Sheet:
            from wordsearch_gui.core.making.rearranging import with_words_at

            return with_words_at(sheet, {sheet.words[word]: place}, blocked, progress)

        self._start(work, [word])

    def nudge(self, down: int, right: int) -> None:
        if (sheet := self._document.sheet) and (place := self.chosen_place):
            self.move(
                self._view.selection[0],
                edits.shifted(sheet, place, down, -right if sheet.mirrored else right),
            )

    def turn(self) -> None:
        if (sheet := self._document.sheet) and (place := self.chosen_place):
            if new := edits.turned(sheet, place):
                self.move(self._view.selection[0], new)
            else:
                self._banner.tell(tr("There is no room to turn this word here."))

    def is_marked(self, flag: str) -> bool:
        entries = (
            self._document.sheet.detailed_entries if self._view.selection and self._document.sheet else ()
        )
        selection = self._view.selection
        return bool(entries) and all(getattr(entries[at], flag) for at in selection if at < len(entries))

    def switch(self, flag: str) -> None:
        if sheet := self._document.sheet:
            self._document.change(
                edits.marked(sheet, set(self._view.selection), **{flag: not self.is_marked(flag)})
            )
