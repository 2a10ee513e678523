"""The menu bar."""

from wordsearch_gui.ui.app.menus import book, edit, file, game, help, puzzle, tools, view
from wordsearch_gui.ui.app.workspace import Workspace


def build(window: Workspace) -> None:
    for title, menu in (
        ("&File", file),
        ("&Edit", edit),
        ("&View", view),
        ("&Puzzle", puzzle),
        ("&Book", book),
        ("&Game", game),
        ("&Tools", tools),
        ("&Help", help),
    ):
        menu.fill(window, window.menuBar().addMenu(title))
    window.commands.refresh()
