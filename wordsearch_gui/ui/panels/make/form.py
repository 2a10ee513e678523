"""The controls that say how a puzzle is to be made."""

import random
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from wordsearch_gui.core.language import Language
from wordsearch_gui.core.limits import MAX_MADE_WORDS
from wordsearch_gui.core.messages import Joined, Message, tr
from wordsearch_gui.core.recipe import DROP, EASY, HARD, KEEP, MEDIUM, SHAPES, SMALLEST, Recipe
from wordsearch_gui.core.rules import ANY_BEND, SQUARE
from wordsearch_gui.render.board.geometry import COMPASS
from wordsearch_gui.ui.kit.choice import Choice, language_choice
from wordsearch_gui.ui.kit.widgets import button, label, plain, row

Named = tuple[str, ...] | str
MOST_VERSIONS = 200
_CUSTOM, _USUAL_SIDE, _LARGEST_SIDE, _SEEDS = "custom", 15, 1000, 1_000_000
_LEVELS: dict[Named, Message] = {
    EASY: Message("Easy: across and down"),
    MEDIUM: Message("Medium: also diagonal"),
    HARD: Message("Hard: also backwards"),
}


BENDS_NAMES: dict[str | None, Message] = {
    None: Message("Never"),
    SQUARE: Message("At right angles"),
    ANY_BEND: Message("At any angle"),
}
_ACCENTS: dict[str | None, Message] = {
    None: Message("As usual in the language"),
    KEEP: Message("Keep them"),
    DROP: Message("Drop them"),
}
_ROWS_ABOVE_SWITCHES = 4


def fresh_seed() -> int:
    return random.randrange(_SEEDS)


class RecipeForm(QWidget):
    changed = Signal()
    picture_wanted = Signal()

    def __init__(
        self, recipe: Recipe, title: str, with_versions: bool, language: Language | None, bonus: str
    ) -> None:
        super().__init__()
        self._base = recipe
        self.title = QLineEdit(title, placeholderText=tr("Word Search"))
        self.sizing = Choice[str | None](
            {None: tr("Automatic"), SMALLEST: tr("Smallest"), _CUSTOM: tr("Custom")}
        )
        self.rows, self.columns = (
            QSpinBox(minimum=1, maximum=_LARGEST_SIDE, value=_USUAL_SIDE) for _ in range(2)
        )
        self.level = Choice(_LEVELS)
        self.shape = Choice[Named | None](dict([(None, tr("Rectangle")), *SHAPES.items()]))
        self.message = QLineEdit(recipe.message, placeholderText=tr("Spelled by the letters left over"))
        self.absent = QSpinBox(maximum=MAX_MADE_WORDS, value=recipe.absent)
        self.versions = QSpinBox(minimum=1, maximum=MOST_VERSIONS)
        self.versions.setToolTip(tr("Different grids with the same words"))
        self.wrap, self.lower_case = QCheckBox(tr("Wrap &around the edges")), QCheckBox(tr("&Lower case"))
        self.pick = QSpinBox(maximum=MAX_MADE_WORDS)
        self.pick.setSpecialValueText(tr("All"))
        self.bends, self.accents = Choice(BENDS_NAMES), Choice(_ACCENTS)
        self.language = language_choice(language)
        self.bonus = QLineEdit(bonus, placeholderText=tr("Hidden, but not listed"))
        self.apart, self.fill = QCheckBox(tr("Words do not cross")), QCheckBox(tr("Words fill the grid"))
        self._show_recipe(recipe)
        self._lay_out(with_versions)
        self._connect()

    def _show_recipe(self, recipe: Recipe) -> None:
        if isinstance(recipe.size, tuple):
            self.show_size(recipe.size)
        self.sizing.choose(_CUSTOM if isinstance(recipe.size, tuple) else recipe.size)
        self.level.choose(
            recipe.directions, str(Joined(COMPASS.get(each, each) for each in recipe.directions))
        )
        self.shape.choose(recipe.shape, tr("From a picture"))
        self.wrap.setChecked(recipe.wrap)
        self.lower_case.setChecked(recipe.lower)
        self.bends.choose(recipe.bends)
        self.accents.choose(recipe.accents)
        self.apart.setChecked(not recipe.crossing)
        self.fill.setChecked(recipe.fill)

    def _lay_out(self, with_versions: bool) -> None:
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.setVerticalSpacing(3)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setAccessibleName(tr("Rows"))
        self.columns.setAccessibleName(tr("Columns"))
        picture = button(tr("From Pi&cture…"), self.picture_wanted.emit)
        lines: dict[str, list[QWidget]] = {
            tr("&Title:"): [self.title],
            tr("Si&ze:"): [self.sizing, self.rows, label("\N{MULTIPLICATION SIGN}"), self.columns],
            tr("&Difficulty:"): [self.level],
            tr("Words bend:"): [self.bends],
            tr("S&hape:"): [self.shape, picture],
            tr("Hidden &message:"): [self.message],
            tr("Bonus words:"): [self.bonus],
            tr("Language:"): [self.language],
            tr("Accents in the grid:"): [self.accents],
            tr("Words in each puzzle:"): [self.pick] if with_versions else [],
            tr("A&bsent words:"): [self.absent] if self._base.absent else [],
            tr("&Versions:"): [self.versions] if with_versions else [],
        }
        for name, widgets in lines.items():
            if widgets:
                caption, line = label(name), row(*widgets)
                caption.setBuddy(widgets[0])
                widgets[0].setAccessibleName(plain(name))
                line.setStretch(0, 1)
                form.addRow(caption, line)
        for place, switch in enumerate(
            (self.fill, self.apart, self.wrap, self.lower_case), _ROWS_ABOVE_SWITCHES
        ):
            form.insertRow(place, switch)

    def _connect(self) -> None:
        for side in (self.rows, self.columns):
            side.valueChanged.connect(lambda: self.sizing.choose(_CUSTOM))
        for signal in (
            *(each.textChanged for each in (self.title, self.message, self.bonus)),
            *(
                each.currentIndexChanged
                for each in (self.sizing, self.level, self.shape, self.bends, self.accents, self.language)
            ),
            *(each.valueChanged for each in (self.rows, self.columns, self.absent, self.versions, self.pick)),
            *(each.toggled for each in (self.wrap, self.lower_case, self.apart, self.fill)),
        ):
            signal.connect(lambda: self.changed.emit())
        self.changed.connect(self._show_what_applies)
        self._show_what_applies()

    @property
    def _fills(self) -> bool:
        return bool(self.bends.value) and self.fill.isChecked()

    def _show_what_applies(self) -> None:
        self.fill.setEnabled(bool(self.bends.value))
        self.apart.setEnabled(not self.bends.value)
        self.message.setEnabled(not self._fills)

    def show_language(self, recognised: Language | None) -> None:
        self.language.setItemText(
            0, tr("Automatic: {language}", language=recognised.name) if recognised else tr("Automatic")
        )

    def show_size(self, size: tuple[int, int]) -> None:
        """The size that came out, from which a custom one starts."""
        for box, side in zip((self.rows, self.columns), size, strict=True):
            if box.value() != side and self.sizing.value != _CUSTOM:
                with QSignalBlocker(box):
                    box.setValue(side)

    def shuffle(self) -> None:
        self._base = replace(self._base, seed=fresh_seed())
        self.changed.emit()

    @property
    def recipe(self) -> Recipe:
        sizing = self.sizing.value
        return replace(
            self._base,
            size=(self.rows.value(), self.columns.value()) if sizing == _CUSTOM else sizing,
            directions=self.level.value,
            shape=self.shape.value,
            message="" if self._fills else self.message.text().strip(),
            absent=self.absent.value(),
            wrap=self.wrap.isChecked(),
            lower=self.lower_case.isChecked(),
            accents=self.accents.value,
            crossing=not self.apart.isChecked(),
            bends=self.bends.value,
            fill=self._fills,
        )
