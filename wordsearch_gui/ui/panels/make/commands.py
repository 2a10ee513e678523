"""Making a puzzle, making it again, more versions of it, and filling its empty cells."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from wordsearch_gui import languages
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.ways import recipe_like
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.recipe_json import recipe_fields, recipe_in
from wordsearch_gui.ui.files.opening.additions import Additions
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.panels.make.dialog import MakeDialog, Outset
from wordsearch_gui.ui.panels.make.form import MOST_VERSIONS, fresh_seed
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.document import EDITING, Document
from wordsearch_gui.ui.state.drafts import Draft, Fields, Kind


def _recipe_of(sheet: Sheet, progress: Progress) -> Recipe:
    recipe = recipe_like(sheet, progress)
    return recipe if sheet.recipe else replace(recipe, seed=fresh_seed())


def _in_place_of(old: Sheet, made: Sheet) -> Sheet:
    return replace(made, instructions=old.instructions, unknown=old.unknown)


class MakeCommands(QObject):
    done = Signal(str)
    action_wanted = Signal(str)

    def __init__(
        self,
        window: QWidget,
        document: Document,
        chooser: FileChooser,
        additions: Additions,
        may_leave: Callable[[], bool],
        blocked: Callable[[], BlockList],
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._chooser, self._additions = window, document, chooser, additions
        self._may_leave, self._blocked = may_leave, blocked
        self._awaited: tuple[Sheet, str] | None = None
        document.changed.connect(self._go_on)

    def has_list(self) -> bool:
        return bool(self._document.sheet and self._document.sheet.words)

    def _ask(
        self, outset: Outset, draft: Draft, may_finish: Callable[[], bool], adds: bool = False
    ) -> tuple[Sequence[Sheet], str | None]:
        dialog = MakeDialog(self._window, outset, self._blocked(), self._chooser, may_finish)
        words, form = dialog.words, dialog.form

        def typed() -> Fields:
            made = {"made": recipe_fields(form.recipe), "versions": form.versions.value(), "adds": adds}
            return {
                "text": words.toPlainText(),
                "title": form.title.text(),
                "bonus": form.bonus.text(),
                "language": form.language.value.code if form.language.value else "",
                **made,
            }

        if draft.text():
            words.setPlainText(draft.text())
        draft.follow(dialog, typed, words.textChanged, form.changed)
        sheets = dialog.sheets if dialog.exec() else ()
        dialog.deleteLater()
        return sheets, dialog.next_action

    def _open(self, sheets: Sequence[Sheet], next_action: str | None) -> None:
        self._awaited = (sheets[0], next_action) if next_action else None
        self._document.open_unsaved(sheets)

    def _go_on_with(self, sheet: Sheet, next_action: str | None) -> None:
        self._awaited = (sheet, next_action) if next_action else None
        self._go_on()

    def _go_on(self) -> None:
        """Printing and exporting need the answer, which may take a while."""
        if self._awaited and self._document.answer:
            (sheet, action), self._awaited = self._awaited, None
            if self._document.sheet == sheet:
                QTimer.singleShot(0, self, lambda: self.action_wanted.emit(action))

    def make(self, text: str = "", adds: bool = False) -> None:
        """With no `text` to start from, it goes on with any that a dead window left."""
        self._make(Draft(Kind.MAKE) if text else drafts.resume(Kind.MAKE), text, adds)

    def recover(self, kind: Kind) -> None:
        draft = drafts.resume(kind)
        self._make(draft, "", adds=bool(draft.fields.get("adds") and self._document.book))

    def _make(self, draft: Draft, text: str, adds: bool) -> None:
        recipe = recipe_in(draft.fields.get("made")) or Recipe(seed=fresh_seed())
        versions = (
            min(abs(count), MOST_VERSIONS) if isinstance(count := draft.fields.get("versions"), int) else 1
        )
        outset = Outset(
            recipe,
            text,
            title=draft.text("title"),
            versions=versions,
            language=languages.named(draft.text("language")),
            bonus=draft.text("bonus"),
        )
        sheets, next_action = self._ask(outset, draft, lambda: adds or self._may_leave(), adds)
        if not sheets:
            return
        if not adds:
            self._open(sheets, next_action)
        elif self._additions.add_puzzles([Reading(sheet) for sheet in sheets]):
            self._go_on_with(sheets[0], next_action)

    def make_again(self) -> None:
        """One step of undo. If a reload has replaced the puzzle meanwhile, it is a new document."""
        if not (old := self._document.sheet):
            return
        if not (recipe := dialogs.wait_for(self._window, tr("Solving…"), partial(_recipe_of, old))):
            return
        outset = Outset(recipe, sheet=old, title=old.title or "", language=old.language)
        sheets, next_action = self._ask(
            outset, Draft(Kind.MAKE), lambda: self._document.sheet is old or self._may_leave()
        )
        if sheets and self._document.sheet is old:
            new = _in_place_of(old, sheets[0])
            self._document.change(new)
            if sheets[1:]:
                self._additions.add_puzzles([Reading(sheet) for sheet in sheets[1:]])
            self._go_on_with(sheets[1] if sheets[1:] else new, next_action)
        elif sheets:
            self._open(sheets, next_action)

    def add_versions(self) -> None:
        box = QSpinBox(minimum=1, maximum=MOST_VERSIONS)
        box.selectAll()
        if not dialogs.ask_form(
            self._window, tr("More Versions"), {tr("&New grids with these words:"): box}, tr("Add")
        ):
            return
        if not ((book := self._document.book) and (old := self._document.sheet)):
            return
        highest = max((each.recipe.number for each in book.sheets if each.recipe), default=0)
        count, blocked = box.value(), self._blocked()

        def make(progress: Progress) -> list[Reading]:
            from wordsearch_gui.core.making import make_puzzles

            recipe = replace(_recipe_of(old, part_of(progress, 0, 0)), number=highest + 1)
            sheets, _ = make_puzzles(
                old.entries,
                recipe,
                blocked,
                count,
                progress=progress,
                language=old.language or languages.default_for(old.words),
            )
            return [Reading(replace(_in_place_of(old, each), title=old.title)) for each in sheets]

        def add(readings: list[Reading]) -> None:
            if self._additions.add_puzzles(readings):
                self.done.emit(tr_count("Added {count:,} version", "Added {count:,} versions", count))

        self._document.worker.start(EDITING, tr("Making"), make, add)

    def fill_empty_cells(self) -> None:
        if not (sheet := self._document.sheet):
            return
        blocked = self._blocked()

        def fill(progress: Progress) -> Sheet:
            from wordsearch_gui.core.making.mending import fill_empty_cells

            return fill_empty_cells(sheet, blocked, fresh_seed(), progress)

        def take(filled: Sheet) -> None:
            self._document.change(filled)
            self.done.emit(
                tr("There is no cell to fill") if filled == sheet else tr("Filled the empty cells")
            )

        self._document.worker.start(EDITING, tr("Filling"), fill, take)
