"""The keys that open the panels, and the entries for proofing. Both are of the Puzzle menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.state.view import Mode


def fill(window: Workspace, menu: QMenu) -> None:
    actions, check = window.commands, window.check

    def has_panels() -> bool:
        return actions.has_puzzle() and window.view.mode in (Mode.SOLVE, Mode.EDIT)

    def repair_all() -> None:
        window.show_panel(check)
        check.repair_all()

    for id, text, panel, keys in (
        ("words", tr("&Word List"), window.words, "Ctrl+Shift+W"),
        ("check", tr("&Check"), check, "Ctrl+K"),
        ("discover", tr("&Discover Words"), window.discover, "Ctrl+Shift+D"),
        ("leftover", tr("&Leftover Letters"), window.leftover, "Ctrl+Shift+L"),
    ):
        actions.add(menu, id, text, partial(window.show_panel, panel), keys, when=has_panels)
    menu = actions.add_menu(menu, "proofing", tr("&Proofing"))
    actions.add(
        menu, "next-occurrence", tr("&Next Occurrence"), partial(check.step, 1), "F4", when=check.can_step
    )
    actions.add(
        menu,
        "previous-occurrence",
        tr("&Previous Occurrence"),
        partial(check.step, -1),
        "Shift+F4",
        when=check.can_step,
    )
    actions.add(menu, "repair", tr("&Repair"), check.repair, "Ctrl+Return", when=check.can_repair)
    actions.add(
        menu, "repair-all", tr("Repair &All"), repair_all, "Ctrl+Shift+Return", when=check.can_repair_all
    )
    actions.add(menu, "ignore-rude-word", tr("&Ignore Rude Word"), check.ignore, when=check.can_ignore)
    actions.add(menu, "block-list", tr("&Block List…"), check.edit_block_list)
