"""The menu bar and the tool bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.edits import COLUMNS, ROWS
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.render.photo import decodes
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.board.grid_view import NORMAL_CELL
from wordsearch_gui.ui.kit import appearance, dialogs
from wordsearch_gui.ui.kit.widgets import label
from wordsearch_gui.ui.panels.word_model import HEADINGS, LIST_ORDER
from wordsearch_gui.ui.state.view import Reveal

_REVEALS = {
    Reveal.ALL: "Show &All Words",
    Reveal.SELECTED: "Show &Selected Word",
    Reveal.HINT: "Show a &Hint",
}


def _file_menu(window: Workspace, menu: QMenu) -> None:
    actions, files, saves, output = window.commands, window.files, window.saves, window.output
    actions.add(menu, "make", "Ma&ke a Puzzle…", window.making.make, "Ctrl+Shift+N")
    actions.add(menu, "new-puzzle", "&New Puzzle…", files.new_puzzle, Key.New, short="Blank Grid")
    actions.add(menu, "open", "&Open…", files.choose_puzzle, Key.Open)
    actions.add(
        menu,
        "open-word-list",
        "Open &Word List…",
        files.choose_word_list,
        "Ctrl+Shift+O",
        when=actions.has_puzzle,
    )
    recent = menu.addMenu("Open &Recent")
    recent.aboutToShow.connect(lambda: files.fill_recent_menu(recent))
    files.fill_samples_menu(menu.addMenu("Open Sa&mple"))
    actions.add(
        menu, "recover", "Recover &Unsaved Work", window.recover, when=lambda: window.recovery.waiting
    )
    actions.add(menu, "review-the-reading", "Re&view the Reading…", files.review, when=files.can_review)
    menu.addSeparator()
    actions.add(menu, "save", "&Save", saves.save, Key.Save, when=actions.has_puzzle)
    actions.add(
        menu, "save-as", "Save &As…", saves.save_as, Key.SaveAs, "Ctrl+Shift+S", when=actions.has_puzzle
    )
    actions.add(
        menu, "save-report", "Save Repor&t…", output.save_report, "Ctrl+Shift+R", when=actions.is_solved
    )
    actions.add(menu, "export", "&Export…", output.export, "Ctrl+Shift+P", when=actions.is_solved)
    actions.add(menu, "print", "&Print…", output.print, Key.Print, when=actions.is_solved)
    menu.addSeparator()
    actions.add(menu, "close", "&Close", files.close_puzzle, Key.Close, when=actions.has_puzzle)
    actions.add(menu, "quit", "&Quit", window.close, Key.Quit, "Ctrl+Q").setMenuRole(
        QAction.MenuRole.QuitRole
    )


def _grid_edits(window: Workspace, menu: QMenu) -> None:
    actions, editing = window.commands, window.editing
    actions.add(menu, "cell", "Edit &Cell…", editing.ask_for_cell, "Shift+F2", when=actions.has_puzzle)
    for axis, noun, sides in (
        (ROWS, "Row", {"&Above": "Up", "&Below": "Down"}),
        (COLUMNS, "Column", {"&Left": "Left", "&Right": "Right"}),
    ):
        menu.addSeparator()
        for after, (side, key) in enumerate(sides.items()):
            insert = partial(editing.insert_line, axis, bool(after))
            actions.add(
                menu,
                f"insert-{key}".lower(),
                f"Insert {noun} {side}",
                insert,
                f"Alt+Shift+{key}",
                when=actions.has_puzzle,
            )
        delete, possible = partial(editing.delete_line, axis), partial(editing.can_delete_line, axis)
        keys = "Ctrl+Shift+Delete" if axis else "Ctrl+Delete"
        actions.add(menu, f"delete-{noun}".lower(), f"Delete {noun}", delete, keys, when=possible)


def _edit_menu(window: Workspace, menu: QMenu) -> None:
    actions, document, words, editing = window.commands, window.document, window.words, window.editing
    has_puzzle, step, view = actions.has_puzzle, document.step_history, window.view
    actions.add(menu, "undo", "&Undo", partial(step, True), Key.Undo, when=lambda: document.history.past)
    actions.add(menu, "redo", "&Redo", partial(step, False), Key.Redo, when=lambda: document.history.future)
    menu.addSeparator()
    actions.add(
        menu, "copy-report", "&Copy Report", window.output.copy_report, Key.Copy, when=actions.is_solved
    )
    actions.add(
        menu,
        "copy-as-picture",
        "Copy as P&icture",
        window.output.copy_picture,
        "Ctrl+Shift+C",
        when=actions.is_solved,
    )
    actions.add(menu, "paste-puzzle", "&Paste Puzzle", window.files.paste, Key.Paste, short="Paste")
    menu.addSeparator()
    word_edits = [
        actions.add(menu, "add-words", "&Add Words…", editing.ask_for_words, "Ctrl+D", when=has_puzzle),
        actions.add(
            menu, "paste-words", "Paste &Words", window.files.paste_words, "Ctrl+Shift+V", when=has_puzzle
        ),
        actions.add(
            menu,
            "edit-word",
            "Word and Cl&ue…",
            editing.edit_word,
            "F2",
            when=lambda: len(view.selection) == 1,
        ),
        actions.add(menu, "remove-words", "R&emove Words", editing.remove_words, when=lambda: view.selection),
    ]
    grid_edits = menu.addMenu("Cell&s, Rows and Columns")
    _grid_edits(window, grid_edits)
    for widget, entries in ((words.table, word_edits), (window.grid, grid_edits.actions())):
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        widget.addActions(entries)
    actions.add(menu, "fill", "Fill E&mpty Cells", window.making.fill_empty_cells, when=has_puzzle)
    actions.add(menu, "title", "&Title and Instructions…", editing.ask_for_title, when=has_puzzle)
    menu.addSeparator()

    def find() -> None:
        window.show_panel(words)
        words.start_finding()

    actions.add(menu, "find-a-word", "&Find a Word", find, Key.Find, when=has_puzzle)
    actions.add(menu, "next-word", "&Next Word", partial(words.select_next, 1), Key.FindNext, when=has_puzzle)
    actions.add(
        menu,
        "previous-word",
        "Pre&vious Word",
        partial(words.select_next, -1),
        Key.FindPrevious,
        when=has_puzzle,
    )
    actions.add(menu, "cancel-or-clear-selection", "Cancel or C&lear Selection", window.back_out, "Esc")


def _view_menu(window: Workspace, menu: QMenu) -> None:
    actions, grid, settings = window.commands, window.grid, window.settings
    board, view = window.board, window.view

    def set_reveal(value: str) -> None:
        settings.put("reveal", value)
        view.set_reveal(Reveal(value))

    def set_appearance(name: str) -> None:
        settings.put("appearance", name)
        appearance.apply(name)

    texts = {str(reveal): text for reveal, text in _REVEALS.items()}
    choices = actions.add_choice(menu, "reveal", texts, lambda: view.reveal, set_reveal)
    for number, (action, reveal) in enumerate(zip(choices, _REVEALS, strict=True), start=1):
        action.setShortcut(f"Ctrl+{number}")
        action.setIconText(reveal.title())
    menu.addSeparator()
    actions.add(
        menu,
        "show-the-picture",
        "Show the Pi&cture",
        lambda: view.show_picture(not view.shows_picture),
        "Ctrl+I",
        when=lambda: view.has_picture,
        ticked=lambda: view.shows_picture,
        short="Picture",
    )
    actions.add(
        menu,
        "show-the-whole-picture",
        "Show the Whol&e Picture",
        lambda: view.show_whole_picture(not (view.shows_picture and view.whole_picture)),
        "Ctrl+8",
        when=lambda: view.has_picture,
        ticked=lambda: view.shows_picture and view.whole_picture,
    )
    actions.add(
        menu,
        "zoom-in",
        "Zoom &In",
        lambda: board.shown.zoom(1),
        Key.ZoomIn,
        "Ctrl+=",
        when=actions.has_puzzle,
    )
    actions.add(
        menu, "zoom-out", "Zoom &Out", lambda: board.shown.zoom(-1), Key.ZoomOut, when=actions.has_puzzle
    )
    actions.add(
        menu,
        "actual-size",
        "Actual Si&ze",
        partial(grid.set_cell_size, NORMAL_CELL),
        "Ctrl+0",
        when=lambda: actions.has_puzzle() and not view.shows_picture,
    )
    actions.add(
        menu,
        "fit-to-window",
        "&Fit to Window",
        lambda: board.shown.fit(),
        "Ctrl+9",
        when=actions.has_puzzle,
        short="Fit",
    )
    menu.addSeparator()
    sorting = menu.addMenu("Sort &Words")
    for column, heading in ((LIST_ORDER, "List Order"), *enumerate(HEADINGS)):
        actions.add(
            sorting,
            f"sort-{column}",
            f"By &{heading}",
            partial(window.words.sort_by, column),
            when=actions.has_puzzle,
        )
    schemes = {name: f"&{name.title()}" for name in appearance.SCHEMES}
    current = partial(settings.get, "appearance", "system")
    actions.add_choice(menu.addMenu("A&ppearance"), "appearance", schemes, current, set_appearance)


def _puzzle_menu(window: Workspace, menu: QMenu) -> None:
    actions, document, view = window.commands, window.document, window.view

    def wraps() -> bool:
        return bool(document.sheet and document.sheet.grid.wrap)

    def is_loose() -> bool:
        return bool(document.sheet and document.sheet.loose)

    def switch(wrap: bool = False, loose: bool = False) -> None:
        if document.sheet:
            document.change(document.sheet.with_rules(wraps() != wrap, is_loose() != loose))

    def roll(down: int, right: int) -> None:
        view.roll_from(view.roll, down, right)

    def can_centre() -> bool:
        return bool(wraps() and (scene := view.scene()) and scene.lit)

    has_puzzle = actions.has_puzzle
    wrap, loose = partial(switch, wrap=True), partial(switch, loose=True)
    actions.add(
        menu,
        "wrap-around-the-edges",
        "&Wrap Around the Edges",
        wrap,
        "Ctrl+T",
        when=has_puzzle,
        ticked=wraps,
        short="Wrap",
    )
    actions.add(
        menu,
        "ignore-accents-and-punctuation",
        "&Ignore Accents and Punctuation",
        loose,
        "Ctrl+L",
        when=has_puzzle,
        ticked=is_loose,
    )
    actions.add(
        menu,
        "mirror",
        "Rows Begin at the Ri&ght",
        window.editing.switch_sides,
        when=has_puzzle,
        ticked=lambda: document.sheet and document.sheet.mirrored,
    )
    actions.add(menu, "solve-again", "&Solve Again", document.solve, Key.Refresh, when=has_puzzle)
    actions.add(
        menu, "make-again", "&Make Again…", window.making.make_again, "Ctrl+R", when=window.making.has_list
    )
    menu.addSeparator()
    actions.add(menu, "centre-on-word", "&Centre on Word", view.centre_on_word, "Ctrl+E", when=can_centre)
    rolling = menu.addMenu("&Roll")
    for name, direction in (("Up", "N"), ("Down", "S"), ("Left", "W"), ("Right", "E")):
        actions.add(
            rolling,
            f"roll-{name}".lower(),
            f"Roll &{name}",
            partial(roll, *STEPS[direction]),
            f"Alt+{name}",
            when=wraps,
        )
    reset = partial(view.roll_to, (0, 0))
    actions.add(menu, "reset-roll", "Rese&t Roll", reset, "Ctrl+Shift+E", when=lambda: any(view.roll))


def _book_menu(window: Workspace, menu: QMenu) -> None:
    actions, document, files = window.commands, window.document, window.files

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

    add_step("previous-puzzle", "&Previous Puzzle", document.turn_to, -1, "Ctrl+PgUp", "Previous")
    add_step("next-puzzle", "&Next Puzzle", document.turn_to, 1, "Ctrl+PgDown", "Next")
    menu.addSeparator()
    has_puzzle = actions.has_puzzle
    actions.add(menu, "add-blank", "Add a &Blank Puzzle…", files.add_blank_puzzle, when=has_puzzle)
    actions.add(
        menu,
        "add-puzzles",
        "&Add Puzzles from a File…",
        files.add_puzzles_from_file,
        when=has_puzzle,
        short="Add…",
    )
    actions.add(
        menu, "more-versions", "Add More &Versions…", window.making.add_versions, when=window.making.has_list
    )
    actions.add(menu, "duplicate", "&Duplicate This Puzzle", files.duplicate_puzzle, when=has_puzzle)
    menu.addSeparator()
    add_step("move-earlier", "Move &Earlier", document.move_puzzle, -1, "Ctrl+Shift+PgUp")
    add_step("move-later", "Move &Later", document.move_puzzle, 1, "Ctrl+Shift+PgDown")
    actions.add(
        menu,
        "remove-puzzle",
        "&Remove This Puzzle",
        document.remove_puzzle,
        when=lambda: document.page_count > 1,
        short="Remove",
    )


def _tools_menu(window: Workspace, menu: QMenu) -> None:
    actions, check = window.commands, window.check
    for id, text, panel, keys in (
        ("words", "&Word List", window.words, "Ctrl+Shift+W"),
        ("check", "&Check", check, "Ctrl+K"),
        ("discover", "&Discover Words", window.discover, "Ctrl+Shift+D"),
        ("leftover", "&Leftover Letters", window.leftover, "Ctrl+Shift+L"),
    ):
        actions.add(menu, id, text, partial(window.show_panel, panel), keys, when=actions.has_puzzle)
    menu.addSeparator()
    actions.add(
        menu, "next-occurrence", "&Next Occurrence", partial(check.step, 1), "F4", when=check.can_step
    )
    actions.add(
        menu,
        "previous-occurrence",
        "&Previous Occurrence",
        partial(check.step, -1),
        "Shift+F4",
        when=check.can_step,
    )
    actions.add(menu, "repair", "&Repair", check.repair, "Ctrl+Return", when=check.can_repair)
    actions.add(menu, "ignore-rude-word", "&Ignore Rude Word", check.ignore, when=check.can_ignore)
    actions.add(menu, "block-list", "&Block List…", check.edit_block_list)
    menu.addSeparator()

    def next_doubt() -> None:
        window.board.setFocus()
        window.view.step_to_doubt(forwards=True, around=True)

    actions.add(
        menu,
        "next-doubtful-cell",
        "Next Doubt&ful Cell",
        next_doubt,
        "F8",
        when=lambda: window.document.doubtful,
    )
    actions.add(
        menu,
        "place-the-grids-corners",
        "Place the &Grid's Corners…",
        window.files.reframe,
        when=lambda: window.document.sheet and decodes(window.document.sheet.picture),
    )


def _help_menu(window: Workspace, menu: QMenu) -> None:
    def set_registered(wanted: bool) -> None:
        from wordsearch_gui import desktop

        try:
            window.banner.tell(desktop.set_registered(wanted))
        except InputError as error:
            window.banner.complain(f"WordSearch {error.headline}")

    window.commands.add(menu, "add-to-desktop", "Add to &Desktop", partial(set_registered, True))
    window.commands.add(menu, "remove-from-desktop", "&Remove from Desktop", partial(set_registered, False))
    menu.addSeparator()
    about = window.commands.add(
        menu, "about-wordsearch", "&About WordSearch", partial(dialogs.show_about, window)
    )
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _tool_bar(window: Workspace) -> None:
    bar = window.addToolBar("Tools")
    bar.setMovable(False)
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
    bar.setContentsMargins(4, 2, 4, 2)
    bar.toggleViewAction().setVisible(False)
    reveals = [f"reveal-{each}" for each in _REVEALS]
    for group in (
        ["open", "paste-puzzle", "export"],
        ["wrap-around-the-edges", "centre-on-word", "reset-roll"],
        reveals,
        ["fit-to-window", "show-the-picture"],
    ):
        if bar.actions():
            bar.addSeparator()
        if group is reveals:
            bar.addWidget(label(" Show: "))
        bar.addActions([window.commands[id] for id in group])


def build(window: Workspace) -> None:
    menus = {
        "&File": _file_menu,
        "&Edit": _edit_menu,
        "&View": _view_menu,
        "&Puzzle": _puzzle_menu,
        "&Book": _book_menu,
        "&Tools": _tools_menu,
        "&Help": _help_menu,
    }
    for title, fill in menus.items():
        fill(window, window.menuBar().addMenu(title))
    _tool_bar(window)
    window.commands.refresh()
