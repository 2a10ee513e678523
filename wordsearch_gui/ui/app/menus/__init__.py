"""The menu bar."""

from wordsearch_gui.ui.app.menus import book, edit, file, game, help, puzzle, view
from wordsearch_gui.ui.app.menus.arrangement import Arrangement
from wordsearch_gui.ui.app.workspace import Workspace


def build(window: Workspace) -> None:
    for module, menu in zip((file, edit, view, puzzle, book, game, help), window.frame.menus, strict=True):
        module.fill(window, menu)
    window.menu_entries = Arrangement(window).entries
    window.commands.refresh()
