"""Shows in the menus only what the workspace and the puzzle have a use for. Every key goes on working."""

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.state.view import Mode

_EVERYWHERE = """open recent recover quit full-screen appearance window-language
    manual keys desktop about-wordsearch"""
_WITH_A_PUZZLE = "close print mode-solve mode-play mode-edit mode-make previous-puzzle next-puzzle"
_OWN_WORK = "make save save-as export undo redo"
_GAMES = "todays-puzzle new-game stuck"
_ON_THE_GRID = """copy zoom picture sort wrap-around-the-edges bends puzzle-language roll
    ignore-accents-and-punctuation review-the-reading"""
# The ids of the entries of each workspace, and of the start screen.
_ENTRIES = {
    None: f"make new-puzzle samples paste-puzzle {_GAMES} play-file continue-game your-games",
    Mode.SOLVE: f"""{_WITH_A_PUZZLE} {_OWN_WORK} {_ON_THE_GRID} new-puzzle open-word-list samples save-report
        paste-puzzle add-words find-a-word only-the-selected-word show-the-list stuck todays-puzzle
        without-a-list""",
    Mode.PLAY: f"""{_WITH_A_PUZZLE} {_GAMES} export play-file your-games next-game hint copy-result start-over
        show-the-clock zoom picture sort roll show-the-list add-words paste-puzzle""",
    Mode.EDIT: f"""{_WITH_A_PUZZLE} {_OWN_WORK} {_ON_THE_GRID} add-words edit-word remove-words cells place
        fill title add-a-puzzle mirror proofing remove-puzzle""",
    Mode.MAKE: f"{_WITH_A_PUZZLE} {_OWN_WORK} copy place",
}


def _leaves(menu: QMenu) -> Iterator[QAction]:
    for inner in (menu, *menu.findChildren(QMenu)):
        yield from (each for each in inner.actions() if each.shortcuts())


class Arrangement(QObject):
    """`entries` has all that each menu can show."""

    def __init__(self, window: Workspace) -> None:
        super().__init__(window)
        self._window = window
        self._shown: set[str] = set()
        self.entries = {menu: menu.actions() for menu in window.frame.menus}
        for menu in self.entries:
            window.frame.addActions(list(_leaves(menu)))
            menu.aboutToShow.connect(self._arrange)
        document = window.document
        for signal in (document.changed, document.arrived, window.view.mode_changed):
            signal.connect(self._arrange)
        self._arrange()

    def _useless(self) -> set[str]:
        window, sheet = self._window, self._window.document.sheet
        is_book = window.document.page_count > 1 or window.document.is_arriving
        applies = {
            "recover": window.can_recover(),
            "review-the-reading": window.corrections.can_review(),
            "picture": sheet and sheet.picture,
            "roll": sheet and sheet.rules.wrap,
            "without-a-list": sheet and not sheet.words,
            **dict.fromkeys(("previous-puzzle", "next-puzzle", "remove-puzzle"), is_book),
        }
        return {id for id, holds in applies.items() if not holds}

    def _arrange(self) -> None:
        mode = self._window.view.mode if self._window.document.sheet else None
        if (shown := {*_EVERYWHERE.split(), *_ENTRIES[mode].split()} - self._useless()) == self._shown:
            return
        self._shown = shown
        for menu, entries in self.entries.items():
            for each in menu.actions():
                menu.removeAction(each)
            menu.addActions([each for each in entries if each.isSeparator() or each.objectName() in shown])
            menu.menuAction().setVisible(not all(each.isSeparator() for each in menu.actions()))
