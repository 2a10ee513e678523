"""The menu bar and the tool bar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.edits import COLUMNS, ROWS
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.board.grid_view import NORMAL_CELL
from wordsearch_gui.ui.kit import appearance, dialogs
from wordsearch_gui.ui.kit.widgets import label
from wordsearch_gui.ui.panels.word_model import HEADINGS, LIST_ORDER
from wordsearch_gui.ui.state.document import Reveal

if TYPE_CHECKING:
    from wordsearch_gui.ui.app.window import MainWindow

_REVEALS = {
    Reveal.ALL: "Show &All Words",
    Reveal.SELECTED: "Show &Selected Word",
    Reveal.HINT: "Show a &Hint",
}


def _file_menu(window: MainWindow, menu: QMenu) -> None:
    actions, files, saves, output = window.commands, window.files, window.saves, window.output
    actions.add(menu, "&New Puzzle…", files.new_puzzle, Key.New)
    actions.add(menu, "&Open…", files.choose_puzzle, Key.Open)
    actions.add(menu, "Open &Word List…", files.choose_word_list, "Ctrl+Shift+O", when=actions.has_puzzle)
    recent = menu.addMenu("Open &Recent")
    recent.aboutToShow.connect(lambda: files.fill_recent_menu(recent))
    files.fill_samples_menu(menu.addMenu("Open Sa&mple"))
    actions.add(menu, "Re&view the Reading…", files.review, when=files.can_review)
    menu.addSeparator()
    actions.add(menu, "&Save", saves.save, Key.Save, when=actions.has_puzzle)
    actions.add(menu, "Save &As…", saves.save_as, Key.SaveAs, "Ctrl+Shift+S", when=actions.has_puzzle)
    actions.add(menu, "Save Repor&t…", output.save_report, "Ctrl+Shift+R", when=actions.is_solved)
    actions.add(menu, "&Export…", output.export, "Ctrl+Shift+P", when=actions.is_solved)
    actions.add(menu, "&Print…", output.print, Key.Print, when=actions.is_solved)
    menu.addSeparator()
    actions.add(menu, "&Close", files.close_puzzle, Key.Close, when=actions.has_puzzle)
    actions.add(menu, "&Quit", window.close, Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)


def _grid_edits(window: MainWindow, menu: QMenu) -> None:
    actions, editing = window.commands, window.editing
    for axis, noun, sides in (
        (ROWS, "Row", {"&Above": "Up", "&Below": "Down"}),
        (COLUMNS, "Column", {"&Left": "Left", "&Right": "Right"}),
    ):
        menu.addSeparator()
        for after, (side, key) in enumerate(sides.items()):
            insert = partial(editing.insert_line, axis, bool(after))
            actions.add(menu, f"Insert {noun} {side}", insert, f"Alt+Shift+{key}", when=actions.has_puzzle)
        delete, possible = partial(editing.delete_line, axis), partial(editing.can_delete_line, axis)
        keys = "Ctrl+Shift+Delete" if axis else "Ctrl+Delete"
        actions.add(menu, f"Delete {noun}", delete, keys, when=possible)
    window.grid.cursor_moved.connect(actions.refresh)


def _edit_menu(window: MainWindow, menu: QMenu) -> None:
    actions, document, words, editing = window.commands, window.document, window.words, window.editing
    has_puzzle, step = actions.has_puzzle, document.step_history
    actions.add(menu, "&Undo", partial(step, True), Key.Undo, when=lambda: document.history.past)
    actions.add(menu, "&Redo", partial(step, False), Key.Redo, when=lambda: document.history.future)
    menu.addSeparator()
    actions.add(menu, "&Copy Report", window.output.copy_report, Key.Copy, when=actions.is_solved)
    actions.add(menu, "Copy as P&icture", window.output.copy_picture, "Ctrl+Shift+C", when=actions.is_solved)
    actions.add(menu, "&Paste Puzzle", window.files.paste, Key.Paste, short="Paste")
    menu.addSeparator()
    word_edits = [
        actions.add(menu, "&Add Words…", editing.ask_for_words, "Ctrl+D", when=has_puzzle),
        actions.add(menu, "Paste &Words", window.files.paste_words, "Ctrl+Shift+V", when=has_puzzle),
        actions.add(
            menu, "Rena&me Word…", editing.rename_word, "F2", when=lambda: len(document.selection) == 1
        ),
        actions.add(menu, "R&emove Words", editing.remove_words, when=lambda: document.selection),
    ]
    grid_edits = menu.addMenu("Rows and Column&s")
    _grid_edits(window, grid_edits)
    for widget, entries in ((words.table, word_edits), (window.grid, grid_edits.actions())):
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        widget.addActions(entries)
    actions.add(menu, "&Title…", editing.ask_for_title, when=has_puzzle)
    menu.addSeparator()

    def find() -> None:
        window.show_panel(words)
        words.start_finding()

    actions.add(menu, "&Find a Word", find, Key.Find, when=has_puzzle)
    actions.add(menu, "&Next Word", partial(words.select_next, 1), Key.FindNext, when=has_puzzle)
    actions.add(menu, "Pre&vious Word", partial(words.select_next, -1), Key.FindPrevious, when=has_puzzle)
    actions.add(menu, "Cancel or C&lear Selection", window.back_out, "Esc")


def _view_menu(window: MainWindow, menu: QMenu) -> None:
    actions, document, grid, settings = window.commands, window.document, window.grid, window.settings

    board = window.board

    def shows_picture() -> bool:
        return board.view is board.picture

    def set_reveal(value: str) -> None:
        settings.put("reveal", value)
        document.set_reveal(Reveal(value))

    def set_appearance(name: str) -> None:
        settings.put("appearance", name)
        appearance.apply(name)

    texts = {str(reveal): text for reveal, text in _REVEALS.items()}
    choices = actions.add_choice(menu, texts, lambda: document.reveal, set_reveal)
    for number, (action, reveal) in enumerate(zip(choices, _REVEALS, strict=True), start=1):
        action.setShortcut(f"Ctrl+{number}")
        action.setIconText(reveal.title())
    menu.addSeparator()
    actions.add(
        menu,
        "Show the Pi&cture",
        lambda: board.show_picture(not shows_picture()),
        "Ctrl+I",
        when=lambda: document.picture,
        ticked=shows_picture,
        short="Picture",
    )
    actions.add(menu, "Zoom &In", lambda: board.view.zoom(1), Key.ZoomIn, "Ctrl+=", when=actions.has_puzzle)
    actions.add(menu, "Zoom &Out", lambda: board.view.zoom(-1), Key.ZoomOut, when=actions.has_puzzle)
    actions.add(
        menu, "Actual Si&ze", partial(grid.set_cell_size, NORMAL_CELL), "Ctrl+0", when=actions.has_puzzle
    )
    actions.add(
        menu, "&Fit to Window", lambda: board.view.fit(), "Ctrl+9", when=actions.has_puzzle, short="Fit"
    )
    menu.addSeparator()
    sorting = menu.addMenu("Sort &Words")
    for column, heading in ((LIST_ORDER, "List Order"), *enumerate(HEADINGS)):
        actions.add(sorting, f"By &{heading}", partial(window.words.sort_by, column), when=actions.has_puzzle)
    schemes = {name: f"&{name.title()}" for name in appearance.SCHEMES}
    current = partial(settings.get, "appearance", "system")
    actions.add_choice(menu.addMenu("A&ppearance"), schemes, current, set_appearance)


def _puzzle_menu(window: MainWindow, menu: QMenu) -> None:
    actions, document = window.commands, window.document

    def wraps() -> bool:
        return bool(document.sheet and document.sheet.grid.wrap)

    def is_loose() -> bool:
        return bool(document.sheet and document.sheet.loose)

    def switch(wrap: bool = False, loose: bool = False) -> None:
        if document.sheet:
            document.change(document.sheet.with_rules(wraps() != wrap, is_loose() != loose))

    def roll(down: int, right: int) -> None:
        document.roll_to((document.roll[0] - down, document.roll[1] - right))

    def can_centre() -> bool:
        return bool(wraps() and (scene := document.scene()) and scene.lit)

    has_puzzle = actions.has_puzzle
    wrap, loose = partial(switch, wrap=True), partial(switch, loose=True)
    actions.add(menu, "&Wrap Around the Edges", wrap, "Ctrl+T", when=has_puzzle, ticked=wraps, short="Wrap")
    actions.add(menu, "&Ignore Accents and Punctuation", loose, "Ctrl+L", when=has_puzzle, ticked=is_loose)
    actions.add(menu, "&Solve Again", document.solve, Key.Refresh, when=has_puzzle)
    menu.addSeparator()
    actions.add(menu, "&Centre on Word", document.centre_on_word, "Ctrl+E", when=can_centre)
    rolling = menu.addMenu("&Roll")
    for name, direction in (("Up", "N"), ("Down", "S"), ("Left", "W"), ("Right", "E")):
        actions.add(rolling, f"Roll &{name}", partial(roll, *STEPS[direction]), f"Alt+{name}", when=wraps)
    reset = partial(document.roll_to, (0, 0))
    actions.add(menu, "Rese&t Roll", reset, "Ctrl+Shift+E", when=lambda: any(document.roll))


def _tools_menu(window: MainWindow, menu: QMenu) -> None:
    actions, check = window.commands, window.check
    for text, panel, keys in (
        ("&Word List", window.words, "Ctrl+Shift+W"),
        ("&Check", check, "Ctrl+K"),
        ("&Discover Words", window.discover, "Ctrl+Shift+D"),
        ("&Leftover Letters", window.leftover, "Ctrl+Shift+L"),
    ):
        actions.add(menu, text, partial(window.show_panel, panel), keys, when=actions.has_puzzle)
    menu.addSeparator()
    actions.add(menu, "&Next Occurrence", partial(check.step, 1), "F4", when=check.can_step)
    actions.add(menu, "&Previous Occurrence", partial(check.step, -1), "Shift+F4", when=check.can_step)
    actions.add(menu, "&Repair", check.repair, "Ctrl+Return", when=check.can_repair)
    actions.add(menu, "&Ignore Rude Word", check.ignore, when=check.can_ignore)
    actions.add(menu, "&Block List…", check.edit_block_list)
    menu.addSeparator()

    def next_doubt() -> None:
        window.board.setFocus()
        window.grid.step_to_doubt(forwards=True, around=True)

    actions.add(menu, "Next Doubt&ful Cell", next_doubt, "F8", when=lambda: window.document.doubtful)
    actions.add(
        menu, "Place the &Grid's Corners…", window.files.reframe, when=lambda: window.document.picture
    )


def _help_menu(window: MainWindow, menu: QMenu) -> None:
    def set_registered(wanted: bool) -> None:
        from wordsearch_gui import desktop

        try:
            window.banner.tell(desktop.set_registered(wanted))
        except InputError as error:
            window.banner.complain(f"WordSearch {error.headline}")

    window.commands.add(menu, "Add to &Desktop", partial(set_registered, True))
    window.commands.add(menu, "&Remove from Desktop", partial(set_registered, False))
    menu.addSeparator()
    about = window.commands.add(menu, "&About WordSearch", partial(dialogs.show_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _tool_bar(window: MainWindow) -> None:
    bar = window.addToolBar("Tools")
    bar.setMovable(False)
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
    bar.setContentsMargins(4, 2, 4, 2)
    bar.toggleViewAction().setVisible(False)
    reveals = [text.replace("&", "") for text in _REVEALS.values()]
    for group in (
        ["Open", "Paste Puzzle", "Export"],
        ["Wrap Around the Edges", "Centre on Word", "Reset Roll"],
        reveals,
        ["Fit to Window", "Show the Picture"],
    ):
        if bar.actions():
            bar.addSeparator()
        if group is reveals:
            bar.addWidget(label(" Show: "))
        bar.addActions([window.commands[name] for name in group])


def build(window: MainWindow) -> None:
    menus = {
        "&File": _file_menu,
        "&Edit": _edit_menu,
        "&View": _view_menu,
        "&Puzzle": _puzzle_menu,
        "&Tools": _tools_menu,
        "&Help": _help_menu,
    }
    for title, fill in menus.items():
        fill(window, window.menuBar().addMenu(title))
    _tool_bar(window)
    window.commands.refresh()
