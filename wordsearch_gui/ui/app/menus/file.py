"""The File menu."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.app.workspace import Workspace


def fill(window: Workspace, menu: QMenu) -> None:
    actions, files, saves, output = window.commands, window.files, window.saves, window.output
    add = partial(actions.add, menu)
    add("make", tr("Ma&ke a Puzzle…"), window.making.make, "Ctrl+Shift+N")
    add("new-puzzle", tr("&New Blank Grid…"), files.new_puzzle, Key.New)
    add("open", tr("&Open…"), files.choose_puzzle, Key.Open)
    add(
        "open-word-list",
        tr("Open &Word List…"),
        window.lists.choose_word_list,
        "Ctrl+Shift+O",
        when=actions.has_puzzle,
    )
    recent = actions.add_menu(menu, "recent", tr("Open &Recent"))
    recent.aboutToShow.connect(lambda: files.fill_recent_menu(recent))
    files.fill_samples_menu(actions.add_menu(menu, "samples", tr("Open Sa&mple")))
    add("recover", tr("Recover &Unsaved Work"), window.recover, when=window.can_recover)
    add(
        "review-the-reading",
        tr("Re&view the Reading…"),
        window.corrections.review,
        when=lambda: actions.is_not_playing() and window.corrections.can_review(),
    )
    menu.addSeparator()
    add("save", tr("&Save"), saves.save, Key.Save, when=actions.has_puzzle)
    add("save-as", tr("Save &As…"), saves.save_as, Key.SaveAs, "Ctrl+Shift+S", when=actions.has_puzzle)
    add("save-report", tr("Save Repor&t…"), output.save_report, "Ctrl+Shift+R", when=actions.shows_answers)
    add(
        "export",
        tr("&Export…"),
        partial(window.hand_out, output.export),
        "Ctrl+Shift+P",
        when=actions.is_solved,
    )
    add("print", tr("&Print…"), partial(window.hand_out, output.print), Key.Print, when=actions.is_solved)
    menu.addSeparator()
    add("close", tr("&Close"), files.close_puzzle, Key.Close, when=actions.has_puzzle)
    add("quit", tr("&Quit"), window.frame.close, Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
