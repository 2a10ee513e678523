"""The Puzzle menu."""

from dataclasses import replace
from functools import partial
from typing import Unpack

from PySide6.QtWidgets import QMenu

from wordsearch_gui import languages
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.rules import BENDS_NAMES, RuleChanges
from wordsearch_gui.ui.app.actions import Key
from wordsearch_gui.ui.app.menus import proofing
from wordsearch_gui.ui.app.workspace import Workspace


def fill(window: Workspace, menu: QMenu) -> None:
    actions, document, view = window.commands, window.document, window.view
    add = partial(actions.add, menu)

    def wraps() -> bool:
        return bool(document.sheet and document.sheet.rules.wrap)

    def is_loose() -> bool:
        return bool(document.sheet and document.sheet.rules.loose)

    def switch(**changes: Unpack[RuleChanges]) -> None:
        if document.sheet:
            document.change(document.sheet.with_rules(**changes))

    def set_language(code: str) -> None:
        if document.sheet:
            document.change(replace(document.sheet, language=languages.named(code)))

    def roll(down: int, right: int) -> None:
        view.roll_from(view.roll, down, right)

    def can_centre() -> bool:
        return bool(wraps() and (scene := view.scene()) and scene.lit)

    has_puzzle = actions.has_puzzle
    add(
        "wrap-around-the-edges",
        tr("&Wrap Around the Edges"),
        lambda: switch(wrap=not wraps()),
        "Ctrl+T",
        when=actions.is_not_playing,
        ticked=wraps,
        short=tr("Wrap"),
    )
    actions.add_choice(
        actions.add_menu(menu, "bends", tr("Words &Bend")),
        "bends",
        {bends or "none": str(name) for bends, name in BENDS_NAMES.items()},
        lambda: (document.sheet.rules.bends if document.sheet else None) or "none",
        lambda bends: switch(bends=None if bends == "none" else bends),
        when=actions.is_not_playing,
    )
    actions.add_choice(
        actions.add_menu(menu, "puzzle-language", tr("&Language")),
        "puzzle-language",
        {"": tr("Automatic")} | {each.code: each.name for each in languages.every()},
        lambda: document.sheet.language.code if document.sheet and document.sheet.language else "",
        set_language,
        when=has_puzzle,
    )
    add(
        "ignore-accents-and-punctuation",
        tr("&Ignore Accents and Punctuation"),
        lambda: switch(loose=not is_loose()),
        "Ctrl+L",
        when=has_puzzle,
        ticked=is_loose,
    )
    add(
        "mirror",
        tr("Rows Begin at the Ri&ght"),
        window.editing.switch_sides,
        when=has_puzzle,
        ticked=lambda: document.sheet and document.sheet.mirrored,
    )
    add("solve-again", tr("&Solve Again"), document.solve, Key.Refresh, when=has_puzzle)
    menu.addSeparator()
    add(
        "without-a-list",
        tr("Solve Without a List"),
        window.solve_without_list,
        when=lambda: actions.is_not_playing() and document.sheet and not document.sheet.words,
    )
    proofing.fill(window, menu)
    rolling = actions.add_menu(menu, "roll", tr("&Roll"))
    actions.add(
        rolling, "centre-on-word", tr("&Centre on Word"), view.centre_on_word, "Ctrl+E", when=can_centre
    )
    for side, text, direction in (
        ("up", tr("Roll &Up"), "N"),
        ("down", tr("Roll &Down"), "S"),
        ("left", tr("Roll &Left"), "W"),
        ("right", tr("Roll &Right"), "E"),
    ):
        actions.add(
            rolling, f"roll-{side}", text, partial(roll, *STEPS[direction]), f"Alt+{side}", when=wraps
        )
    reset = partial(view.roll_to, (0, 0))
    actions.add(rolling, "reset-roll", tr("Rese&t Roll"), reset, "Ctrl+Shift+E", when=lambda: any(view.roll))
