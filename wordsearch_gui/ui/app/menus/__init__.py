"""The menu bar."""

from wordsearch_gui.ui.app.menus import book, edit, file, game, help, puzzle, tools, view
from wordsearch_gui.ui.app.workspace import Workspace


def build(window: Workspace) -> None:
    for module, menu in zip(
        (file, edit, view, puzzle, book, game, tools, help), window.frame.menus, strict=True
    ):
        module.fill(window, menu)
    window.commands.refresh()
