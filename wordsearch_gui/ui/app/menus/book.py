"""The Book menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from wordsearch_gui.ui.app.workspace import Workspace


def fill(window: Workspace, menu: QMenu) -> None:
    actions, document, files = window.commands, window.document, window.files

    def has_page(step: int) -> bool:
        return 0 <= document.page + step < document.page_count

    def beside(act: Callable[[int], None], step: int) -> None:
        act(document.page + step)

    def add_step(
        id: str, text: str, act: Callable[[int], None], step: int, keys: str, short: str | None = None
    ) -> None:
        actions.add(
            menu, id, text, partial(beside, act, step), keys, when=partial(has_page, step), short=short
        )

    add_step("previous-puzzle", "&Previous Puzzle", document.turn_to, -1, "Ctrl+PgUp", "Previous")
    add_step("next-puzzle", "&Next Puzzle", document.turn_to, 1, "Ctrl+PgDown", "Next")
    menu.addSeparator()
    has_puzzle = actions.has_puzzle
    actions.add(menu, "add-blank", "Add a &Blank Grid…", files.add_blank_puzzle, when=has_puzzle)
    actions.add(
        menu,
        "add-puzzles",
        "&Add Puzzles from a File…",
        files.add_puzzles_from_file,
        when=has_puzzle,
        short="Add…",
    )
    actions.add(
        menu, "more-versions", "Add More &Versions…", window.making.add_versions, when=window.making.has_list
    )
    actions.add(menu, "duplicate", "&Duplicate This Puzzle", files.duplicate_puzzle, when=has_puzzle)
    menu.addSeparator()
    add_step("move-earlier", "Move &Earlier", document.move_puzzle, -1, "Ctrl+Shift+PgUp")
    add_step("move-later", "Move &Later", document.move_puzzle, 1, "Ctrl+Shift+PgDown")
    actions.add(
        menu,
        "remove-puzzle",
        "&Remove This Puzzle",
        document.remove_puzzle,
        when=lambda: document.page_count > 1,
        short="Remove",
    )
