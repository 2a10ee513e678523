"""The Help menu."""

from functools import cache, partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import as_sentence, tr
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.kit import dialogs


def _bring_up(helper: QWidget) -> None:
    helper.show()
    helper.raise_()
    helper.activateWindow()


def fill(window: Workspace, menu: QMenu) -> None:
    def set_registered(wanted: bool) -> None:
        from wordsearch_gui import desktop

        try:
            window.banner.tell(str(desktop.set_registered(wanted)))
        except InputError as error:
            window.banner.complain(as_sentence(error.cause))

    @cache
    def manual() -> QWidget:
        from wordsearch_gui.ui.app.manual.window import Manual

        return Manual(window.frame)

    @cache
    def keys() -> QWidget:
        from wordsearch_gui.ui.app.key_list import KeyList

        return KeyList(window.frame, window.menu_entries)

    window.commands.add(menu, "manual", tr("&Guide"), lambda: _bring_up(manual()), "F1", Key.HelpContents)
    window.commands.add(menu, "keys", tr("&Keys"), lambda: _bring_up(keys()), "Ctrl+/")
    menu.addSeparator()
    desktop_menu = window.commands.add_menu(menu, "desktop", tr("&Desktop"))
    window.commands.add(desktop_menu, "add-to-desktop", tr("Add to &Desktop"), partial(set_registered, True))
    window.commands.add(
        desktop_menu, "remove-from-desktop", tr("&Remove from Desktop"), partial(set_registered, False)
    )
    menu.addSeparator()
    about = window.commands.add(
        menu, "about-wordsearch", tr("&About WordSearch"), partial(dialogs.show_about, window.frame)
    )
    about.setMenuRole(QAction.MenuRole.AboutRole)
