"""The View menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from wordsearch_gui import languages
from wordsearch_gui.core.messages import InContext, tr
from wordsearch_gui.render.photo.projection import decodes
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.board.grid_view import NORMAL_CELL
from wordsearch_gui.ui.kit import appearance
from wordsearch_gui.ui.solve.word_model import LIST_ORDER
from wordsearch_gui.ui.state.settings import WINDOW_LANGUAGE
from wordsearch_gui.ui.state.view import Mode


def fill(window: Workspace, menu: QMenu) -> None:
    actions, grid, settings = window.commands, window.grid, window.settings
    add = partial(actions.add, menu)
    board, view = window.board, window.view

    def set_appearance(name: str) -> None:
        settings.put("appearance", name)
        appearance.apply(name)

    def sort(column: int) -> None:
        window.words.sort_by(column)
        view.play.sort(by_text=column == 0)

    def set_language(code: str) -> None:
        if code != settings.get(WINDOW_LANGUAGE, ""):
            settings.put(WINDOW_LANGUAGE, code)
            window.language_chosen.emit()

    for mode, text, keys in (
        (Mode.SOLVE, tr("&Solve"), "Ctrl+1"),
        (Mode.PLAY, tr("&Play"), "Ctrl+2"),
        (Mode.EDIT, str(InContext("mode", "&Edit")), "Ctrl+3"),
        (Mode.MAKE, str(InContext("mode", "&Make")), "Ctrl+R"),
    ):
        choose, chosen = partial(view.set_mode, mode), partial(lambda mode: view.mode is mode, mode)
        possible = actions.has_puzzle if mode in (Mode.EDIT, Mode.MAKE) else None
        add(f"mode-{mode}", text, choose, keys, when=possible, ticked=chosen)
    menu.addSeparator()
    add(
        "only-the-selected-word",
        tr("Show Only the Se&lected Word"),
        lambda: view.show_only_selected(not view.only_selected),
        "Ctrl+4",
        when=actions.shows_answers,
        ticked=lambda: view.only_selected,
    )
    picture = actions.add_menu(menu, "picture", tr("Pi&cture"))
    zoom = actions.add_menu(menu, "zoom", tr("&Zoom"))
    actions.add(
        picture,
        "show-the-picture",
        tr("Show the Pi&cture"),
        lambda: view.show_picture(not view.shows_picture),
        "Ctrl+I",
        when=lambda: view.has_picture,
        ticked=lambda: view.shows_picture,
        short=tr("Picture"),
    )
    actions.add(
        picture,
        "show-the-whole-picture",
        tr("Show the W&hole Picture"),
        lambda: view.show_whole_picture(not (view.shows_picture and view.whole_picture)),
        "Ctrl+8",
        when=lambda: view.has_picture,
        ticked=lambda: view.shows_picture and view.whole_picture,
    )

    def next_doubt() -> None:
        window.board.setFocus()
        window.view.step_to_doubt(forwards=True, around=True)

    actions.add(
        picture,
        "next-doubtful-cell",
        tr("Next Doubt&ful Cell"),
        next_doubt,
        "F8",
        when=lambda: window.document.doubtful,
    )
    actions.add(
        picture,
        "place-the-grids-corners",
        tr("Place the &Grid's Corners…"),
        window.corrections.reframe,
        when=lambda: window.document.sheet and decodes(window.document.sheet.picture),
    )
    actions.add(
        zoom,
        "zoom-in",
        tr("Zoom &In"),
        lambda: board.shown.zoom(1),
        Key.ZoomIn,
        "Ctrl+=",
        when=actions.has_puzzle,
    )
    actions.add(
        zoom, "zoom-out", tr("Zoom &Out"), lambda: board.shown.zoom(-1), Key.ZoomOut, when=actions.has_puzzle
    )
    actions.add(
        zoom,
        "actual-size",
        tr("Actual Si&ze"),
        partial(grid.set_cell_size, NORMAL_CELL),
        "Ctrl+0",
        when=lambda: actions.has_puzzle() and not view.shows_picture,
    )
    actions.add(
        zoom,
        "fit-to-window",
        tr("&Fit to Window"),
        lambda: board.shown.fit(),
        "Ctrl+9",
        when=actions.has_puzzle,
        short=tr("Fit"),
    )
    add(
        "show-the-list",
        tr("Show the Lis&t"),
        lambda: window.show_list(window.beside.isHidden()),
        "F9",
        when=actions.has_puzzle,
        ticked=lambda: not window.beside.isHidden(),
    )
    frame = window.frame
    add(
        "full-screen",
        tr("F&ull Screen"),
        frame.switch_full_screen,
        "F11",
        Key.FullScreen,
        ticked=frame.isFullScreen,
    )
    menu.addSeparator()
    sorting = actions.add_menu(menu, "sort", tr("Sort &Words"))
    orders = tr("By &Word"), tr("By &Start"), tr("By &End"), tr("By &Direction"), tr("By W&raps")
    for column, text in ((LIST_ORDER, tr("By &List Order")), *enumerate(orders)):
        actions.add(
            sorting,
            f"sort-{column}",
            text,
            partial(sort, column),
            # A word's place is not the player's to know.
            when=actions.has_puzzle if column <= 0 else actions.is_not_playing,
        )
    schemes = {
        "system": tr("&System"),
        "light": tr("&Light"),
        "dark": tr("&Dark"),
        "contrast": tr("&High Contrast"),
    }
    current = partial(settings.get, "appearance", "system")
    actions.add_choice(
        actions.add_menu(menu, "appearance", tr("&Appearance")),
        "appearance",
        schemes,
        current,
        set_appearance,
    )
    spoken = {"": tr("&System")} | {
        each.code: each.name for each in languages.every() if each.code in languages.WINDOW_CODES
    }
    current = partial(settings.get, WINDOW_LANGUAGE, "")
    actions.add_choice(
        actions.add_menu(menu, "window-language", tr("La&nguage of the Window")),
        "language",
        spoken,
        current,
        set_language,
    )
