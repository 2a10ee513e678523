"""The Edit menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from wordsearch_gui.core.edits import COLUMNS, ROWS
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.app.workspace import Workspace


def _grid_edits(window: Workspace, menu: QMenu) -> None:
    actions, editing = window.commands, window.editing
    add = partial(actions.add, menu)

    def can_delete(axis: int) -> bool:
        return actions.is_editing() and editing.can_delete_line(axis)

    add("cell", tr("Edit &Cell…"), editing.ask_for_cell, "Shift+F2", when=actions.is_editing)
    for axis, sides, removal, keys in (
        (
            ROWS,
            {"up": tr("Insert Row &Above"), "down": tr("Insert Row &Below")},
            tr("Delete Row"),
            "Ctrl+Delete",
        ),
        (
            COLUMNS,
            {"left": tr("Insert Column &Left"), "right": tr("Insert Column &Right")},
            tr("Delete Column"),
            "Ctrl+Shift+Delete",
        ),
    ):
        menu.addSeparator()
        for after, (side, text) in enumerate(sides.items()):
            insert = partial(editing.insert_line, axis, bool(after))
            add(f"insert-{side}", text, insert, f"Alt+Shift+{side}", when=actions.is_editing)
        delete, possible = partial(editing.delete_line, axis), partial(can_delete, axis)
        add("delete-column" if axis else "delete-row", removal, delete, keys, when=possible)


def _word_moves(window: Workspace, menu: QMenu) -> None:
    actions, moves, view = window.commands, window.rearranging, window.view
    add = partial(actions.add, menu)

    def has_place() -> bool:
        return moves.chosen_place is not None

    for side, text, direction in (
        ("up", tr("Move &Up"), "N"),
        ("down", tr("Move &Down"), "S"),
        ("left", tr("Move &Left"), "W"),
        ("right", tr("Move &Right"), "E"),
    ):
        add(
            f"move-{side}",
            text,
            partial(moves.nudge, *STEPS[direction]),
            f"Ctrl+Shift+{side}",
            when=has_place,
        )
    add("turn-word", tr("&Turn"), moves.turn, "Ctrl+U", when=has_place)
    menu.addSeparator()
    for flag, text, keys in (("pinned", tr("&Pinned"), ["Ctrl+J"]), ("bonus", tr("&Bonus Word"), [])):
        switch, ticked = partial(moves.switch, flag), partial(moves.is_marked, flag)
        add(flag, text, switch, *keys, when=lambda: view.selection, ticked=ticked)
    add(
        "shuffle",
        tr("&Shuffle Unpinned Words"),
        window.shuffle,
        "Ctrl+Shift+U",
        when=moves.can_shuffle,
        short=tr("Shuffle"),
    )


def fill(window: Workspace, menu: QMenu) -> None:
    actions, document, words, editing = window.commands, window.document, window.words, window.editing
    add = partial(actions.add, menu)
    has_puzzle, step, view = actions.has_puzzle, document.step_history, window.view
    add("undo", tr("&Undo"), partial(step, True), Key.Undo, when=lambda: document.history.past)
    add("redo", tr("&Redo"), partial(step, False), Key.Redo, when=lambda: document.history.future)
    menu.addSeparator()
    copy, output = actions.add_menu(menu, "copy", tr("&Copy")), window.output
    actions.add(
        copy, "copy-report", tr("&Copy Report"), output.copy_report, Key.Copy, when=actions.shows_answers
    )
    actions.add(
        copy,
        "copy-as-picture",
        tr("Copy as P&icture"),
        output.copy_picture,
        "Ctrl+Shift+C",
        when=actions.is_solved,
    )
    actions.add(copy, "copy-as-table", tr("Copy as Ta&ble"), output.copy_table, when=actions.is_solved)
    actions.add(
        copy, "copy-worksheet", tr("Copy Worksheet as Picture"), output.copy_worksheet, when=actions.is_solved
    )
    add("paste-puzzle", tr("&Paste Puzzle"), window.files.paste, Key.Paste, short=tr("Paste"))
    menu.addSeparator()
    word_edits = [
        add("add-words", tr("&Add Words…"), editing.ask_for_words, "Ctrl+D", when=has_puzzle),
        add("paste-words", tr("Paste &Words"), window.lists.paste_words, "Ctrl+Shift+V", when=has_puzzle),
        add(
            "edit-word", tr("Word and Cl&ue…"), editing.edit_word, "F2", when=lambda: len(view.selection) == 1
        ),
        add("remove-words", tr("R&emove Words"), editing.remove_words, when=lambda: view.selection),
    ]
    grid_edits = actions.add_menu(menu, "cells", tr("Cell&s, Rows and Columns"))
    _grid_edits(window, grid_edits)
    _word_moves(window, actions.add_menu(menu, "place", tr("Place &of a Word")))
    placing = [actions[id] for id in ("turn-word", "pinned", "bonus", "shuffle")]
    window.grid.addActions(
        [*placing, grid_edits.insertSeparator(grid_edits.actions()[0]), *grid_edits.actions()[1:]]
    )
    words.table.addActions([*word_edits, *placing])
    words.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    add("fill", tr("Fill E&mpty Cells"), window.rearranging.fill_empty_cells, when=actions.is_editing)
    add("title", tr("&Title and Instructions…"), editing.ask_for_title, when=has_puzzle)
    adding, additions = actions.add_menu(menu, "add-a-puzzle", tr("Add a Pu&zzle")), window.additions
    actions.add(adding, "add-blank", tr("Add a &Blank Grid…"), additions.add_blank_puzzle, when=has_puzzle)
    actions.add(
        adding,
        "add-puzzles",
        tr("&Add Puzzles from a File…"),
        additions.add_puzzles_from_file,
        when=has_puzzle,
        short=tr("Add…"),
    )
    actions.add(
        adding, "duplicate", tr("&Duplicate This Puzzle"), additions.duplicate_puzzle, when=has_puzzle
    )
    menu.addSeparator()

    def find() -> None:
        window.show_panel(words)
        words.start_finding()

    add("find-a-word", tr("&Find a Word"), find, Key.Find, when=actions.is_not_playing)
    add(
        "next-word",
        tr("&Next Word"),
        partial(words.select_next, 1),
        Key.FindNext,
        when=actions.is_not_playing,
    )
    add(
        "previous-word",
        tr("Pre&vious Word"),
        partial(words.select_next, -1),
        Key.FindPrevious,
        when=actions.is_not_playing,
    )
    add("cancel-or-clear-selection", tr("Cancel or C&lear Selection"), window.back_out, "Esc")
