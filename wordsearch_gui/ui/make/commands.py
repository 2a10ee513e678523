"""Opens Make: empty, with a list that has arrived, or with what an earlier release left unfinished."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt

from wordsearch_gui import languages
from wordsearch_gui.core.edits import blank_sheet
from wordsearch_gui.core.limits import MAX_PUZZLES
from wordsearch_gui.core.messages import Message, tr
from wordsearch_gui.core.order import Order, fingerprint
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import LEVELS, MEDIUM, Recipe, fresh_seed
from wordsearch_gui.core.word_list import ListSource
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.recipe_json import recipe_in
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.origin import Opened, Origin
from wordsearch_gui.ui.state.settings import USUAL_LEVEL, Settings
from wordsearch_gui.ui.state.view import Mode, View

# A book is never without a puzzle, so this one stands in until there are words.
NO_PUZZLE = blank_sheet(12, 12)


def _opened(order: Order, warnings: tuple[Message, ...] = (), file: str = "") -> Opened:
    reading = Reading(NO_PUZZLE, file, warnings=warnings, order=replace(order, made=fingerprint([NO_PUZZLE])))
    return Opened([reading], Origin(file, imported=[file] if file else []), unsaved=bool(order.source.text))


class MakeCommands:
    def __init__(self, view: View, settings: Settings, may_leave: Callable[[], bool]) -> None:
        self._view, self._settings, self._may_leave = view, settings, may_leave

    def _new_order(self) -> Order:
        level = self._settings.get(USUAL_LEVEL, MEDIUM)
        return Order(recipe=Recipe(seed=fresh_seed()).at_level(level if level in LEVELS else MEDIUM))

    def _open(self, read: Callable[[Progress], Opened]) -> None:
        self._view.expect(Mode.MAKE)
        self._view.document.open(tr("Opening"), read)

    def make(self) -> None:
        if self._may_leave():
            order = self._new_order()
            self._open(lambda _: _opened(order))

    def take_list(self, text: str, file: str = "") -> None:
        """The user has agreed to leave the open book. A `file` is read again, this time as a list."""
        order = self._new_order()

        def read(progress: Progress) -> Opened:
            from wordsearch_gui.importers.list_files import as_list_text
            from wordsearch_gui.ui.make.sources import source_for, source_in

            warnings: list[Message] = []
            source = source_in(file, warnings, progress) if file else source_for(as_list_text(text, progress))
            return _opened(replace(order, source=source), tuple(warnings), file)

        self._open(read)

    def recover(self, kind: drafts.Kind) -> None:
        """Words that were typed into a dialog of a window that died."""
        if not self._may_leave():
            return
        draft = drafts.resume(kind)
        versions = draft.fields.get("versions")
        order = Order(
            ListSource(draft.text()),
            recipe_in(draft.fields.get("made")) or self._new_order().recipe,
            draft.text("title"),
            min(max(1, versions), MAX_PUZZLES) if isinstance(versions, int) else 1,
            bonus=draft.text("bonus"),
            language=languages.named(draft.text("language")),
        )
        self._view.document.opened.connect(draft.discard, Qt.ConnectionType.SingleShotConnection)
        draft.setParent(self._view)
        self._open(lambda _: _opened(order))
