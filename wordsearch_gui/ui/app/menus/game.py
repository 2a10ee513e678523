"""The Game menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.state.document import OPENING
from wordsearch_gui.ui.state.view import Mode


def fill(window: Workspace, menu: QMenu) -> None:
    actions, games, panel, play = window.commands, window.games, window.play, window.view.play
    add = partial(actions.add, menu)

    def play_file() -> None:
        window.view.expect(Mode.PLAY)
        window.files.choose_puzzle()
        if not window.document.worker.is_running(OPENING):
            window.view.expect(None)

    add("todays-puzzle", tr("&Today's Puzzle"), games.todays_puzzle)
    add("new-game", tr("&New Game…"), games.new_game, "Ctrl+Alt+N")
    add("stuck", tr("&Stuck on One Word?"), window.stuck.begin)
    add("play-file", tr("Play a &File…"), play_file)
    add("continue-game", tr("&Continue the Last Game"), games.continue_game, when=games.can_continue)
    add("your-games", tr("&Your Games…"), games.show_shelf)
    add("next-game", tr("Play the Ne&xt Puzzle"), games.next_puzzle, "Ctrl+Shift+X", when=lambda: play.answer)
    menu.addSeparator()
    add("hint", tr("&Hint"), panel.hint, "Ctrl+Shift+H", when=lambda: play.may_hint)
    add("copy-result", tr("Copy &Result"), panel.ending.copy, when=lambda: play.finished)
    add("start-over", tr("Start &Over"), games.start_over, when=lambda: play.places)
    add("show-the-clock", tr("Show the C&lock"), panel.switch_clock, ticked=lambda: panel.shows_clock)
