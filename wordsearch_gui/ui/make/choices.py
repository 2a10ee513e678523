"""The choices beside the page: five in view, and the rest under More."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox

from wordsearch_gui import importers
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.limits import MAX_MADE_WORDS
from wordsearch_gui.core.messages import Joined, Message, Text, tr
from wordsearch_gui.core.order import Order
from wordsearch_gui.core.recipe import DROP, EASY, HARD, KEEP, LEVELS, MEDIUM, SHAPES, SMALLEST
from wordsearch_gui.core.rules import BENDS_NAMES
from wordsearch_gui.render.board.geometry import COMPASS
from wordsearch_gui.ui.files.opening.additions import ask_for_size
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.choice import Choice, language_choice
from wordsearch_gui.ui.kit.fields import Fields
from wordsearch_gui.ui.make.making import Making
from wordsearch_gui.ui.state.settings import USUAL_LEVEL, Settings

MOST_VERSIONS = 200
_ALL_LEVELS, _OTHER = "all", "other"
_SIDES = (8, 10, 12, 15, 18, 20, 25)
_LEVELS: dict[object, Text] = {
    EASY: Message("Easy: across and down"),
    MEDIUM: Message("Medium: also diagonal"),
    HARD: Message("Hard: also backwards"),
    _ALL_LEVELS: Message("All three levels"),
}
_ACCENTS = {None: Message("As usual in the language"), KEEP: Message("Keep them"), DROP: Message("Drop them")}


def _size_name(size: tuple[int, int]) -> str:
    return f"{size[0]} \N{MULTIPLICATION SIGN} {size[1]}"


class Choices(Fields):
    def __init__(
        self, making: Making, settings: Settings, chooser: FileChooser, complain: Callable[[str], None]
    ) -> None:
        super().__init__(self._take)
        self._making, self._settings, self._chooser, self._complain = making, settings, chooser, complain
        sizes: dict[object, Text] = {None: tr("Automatic"), SMALLEST: tr("Smallest")}
        sizes |= {(side, side): _size_name((side, side)) for side in _SIDES}
        shapes: dict[object, Text] = dict([(None, tr("Rectangle")), *SHAPES.items()])
        self.add("title", tr("Title"), QLineEdit())
        self.add("level", tr("Level"), Choice(_LEVELS))
        self.add("size", tr("Size"), Choice(sizes | {_OTHER: tr("Other…")}))
        self.add("shape", tr("Shape"), Choice(shapes | {_OTHER: tr("From a picture…")}))
        self.add("versions", tr("Versions"), versions := QSpinBox(minimum=1, maximum=MOST_VERSIONS))
        versions.setToolTip(tr("Different grids with the same words"))
        (pick := QSpinBox(maximum=MAX_MADE_WORDS)).setSpecialValueText(tr("All"))
        for name, caption, control in (
            ("pick", tr("Words in each puzzle"), pick),
            ("together", tr("One puzzle for all themes"), QCheckBox()),
            (
                "message",
                tr("Hidden message"),
                QLineEdit(placeholderText=tr("Spelled by the letters left over")),
            ),
            ("bonus", tr("Bonus words"), QLineEdit(placeholderText=tr("Hidden, but not listed"))),
            ("lower", tr("Small letters"), QCheckBox()),
            ("crossing", tr("Words may cross"), QCheckBox()),
            ("wrap", tr("Wrap around the edges"), QCheckBox()),
            ("bends", tr("Words bend"), Choice(BENDS_NAMES)),
            ("fill", tr("Words fill the grid"), QCheckBox()),
            ("language", tr("Language"), language_choice(None)),
            ("accents", tr("Accents in the grid"), Choice(_ACCENTS)),
        ):
            self.add(name, caption, control, more=True)
        for signal in (making.replaced, making.read):
            signal.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        order, words = self._making.order, self._making.reading.words
        recipe, level = order.recipe, _ALL_LEVELS if order.levels else order.recipe.directions
        self.controls["title"].setPlaceholderText(words.title or tr("Word Search"))
        if isinstance(recipe.size, tuple):
            self.controls["size"].offer(recipe.size, _size_name(recipe.size))
        self.controls["shape"].offer(recipe.shape, tr("From a picture"))
        self.controls["level"].offer(level, str(Joined(COMPASS.get(each, each) for each in level)))
        hidden = {
            "together": len(set(words.themes)) < 2,
            "message": recipe.fill,
            "fill": not recipe.bends,
            "crossing": recipe.bends,
        }
        self.show_values(
            vars(recipe) | vars(order) | {"level": level}, [each for each in hidden if hidden[each]]
        )

    def _silhouette(self) -> tuple[str, ...] | None:
        from wordsearch_gui.importers.silhouettes import read_silhouette

        kind = dialogs.file_kind(tr("Pictures"), *importers.PICTURE_EXTENSIONS)
        if not (path := self._chooser.ask(tr("Shape from a Picture"), kind)):
            return None
        try:
            shape = read_silhouette(path)
        except InputError as error:
            self._complain(str(error))
            return None
        self.controls["shape"].offer(shape, os.path.basename(path))
        return shape

    def _changed(self, order: Order, name: str, value: Any) -> Order:
        recipe = order.recipe
        if name == "level":
            if value in LEVELS:
                self._settings.put(USUAL_LEVEL, value)
                recipe = recipe.at_level(value)
            elif value != _ALL_LEVELS:
                recipe = replace(recipe, directions=value, level="")
            return replace(order, recipe=recipe, levels=value == _ALL_LEVELS)
        if hasattr(order, name):
            return replace(order, **{name: value})
        recipe = replace(recipe, **{name: value})
        fills = recipe.fill and bool(recipe.bends)
        return replace(order, recipe=replace(recipe, fill=fills, message="" if fills else recipe.message))

    def _take(self, name: str, value: Any) -> None:
        control = self.controls[name]
        if isinstance(control, Choice) and value == _OTHER:
            value = self._silhouette() if name == "shape" else ask_for_size(self, tr("Size"), tr("OK"))
            if value is None:
                self.follow()
                return
        is_typed = isinstance(control, QLineEdit | QSpinBox)
        self._making.ask(self._changed(self._making.order, name, value), control if is_typed else None)
        if not is_typed:
            self.follow()
