"""The Book menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.workspace import Workspace


def fill(window: Workspace, menu: QMenu) -> None:
    actions, document = window.commands, window.document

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

    add_step("previous-puzzle", tr("&Previous Puzzle"), document.turn_to, -1, "Ctrl+PgUp", tr("Previous"))
    add_step("next-puzzle", tr("&Next Puzzle"), document.turn_to, 1, "Ctrl+PgDown", tr("Next"))
    menu.addSeparator()
    add_step("move-earlier", tr("Move &Earlier"), document.move_puzzle, -1, "Ctrl+Shift+PgUp")
    add_step("move-later", tr("Move &Later"), document.move_puzzle, 1, "Ctrl+Shift+PgDown")
    actions.add(
        menu,
        "remove-puzzle",
        tr("&Remove This Puzzle"),
        document.remove_puzzle,
        when=lambda: document.page_count > 1,
        short=tr("Remove"),
    )
