"""The choices of the Export dialog."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit

from wordsearch_gui.core.messages import Message, Text, tr
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.content import page_options, texts
from wordsearch_gui.render.content.page_options import BLANK, BOOK, BOTH, KEY, PICTURE, PageOptions
from wordsearch_gui.render.content.paper import local_paper, paper_named
from wordsearch_gui.ui.files.output import page_fields
from wordsearch_gui.ui.files.output.pages import FORMATS
from wordsearch_gui.ui.kit.choice import Choice, language_choice
from wordsearch_gui.ui.kit.fields import Fields
from wordsearch_gui.ui.state.settings import Settings

_SHEETS: dict[str, Text] = {
    KEY: Message("The answers"),
    BLANK: Message("The puzzle"),
    BOTH: Message("The puzzle and its answers"),
    PICTURE: Message("Answers on your picture"),
    BOOK: Message("Book, with keys at the back"),
}
_LINES = {"name_label": texts.NAME_LABEL, "date_label": texts.DATE_LABEL}
# The choices that are remembered, each with its setting. What stands under the grid suits one list alone,
# and the rest of the next picture may be private, so `listing` and `whole_picture` are not among them.
_HABITS = {
    name: f"page-{name}" for name in ("format", "sheet", "paper", "font", "mono", "sort", "coordinates")
}
_HABITS |= {"large_print": "page-large-print", "name_label": "page-name", "date_label": "page-date"}


def _listings(sheet: Sheet, sheets: Sequence[Sheet], playing: bool) -> dict[str, Text]:
    """Those that make a difference. In Play, one clue makes the words answers, which none may show."""
    has_quiz, hides_words = any(map(page_options.is_quiz, sheets)), playing and sheet.has_clues
    some_clues = sheet.has_clues and not page_options.is_quiz(sheet)
    offered = {
        "": not (hides_words and some_clues),
        page_options.WORDS: has_quiz and not hides_words,
        page_options.CLUES: some_clues,
    }
    names = page_fields.LISTINGS | ({} if has_quiz else {"": tr("Words")})
    return {value: name for value, name in names.items() if offered.get(value, True)}


class PageForm(Fields):
    """`changed` names the one of its `values` that has changed. Whoever is `playing` is offered no answer."""

    changed = Signal(str)

    def __init__(
        self, settings: Settings, sheet: Sheet, sheets: Sequence[Sheet], playing: bool, to_file: bool
    ) -> None:
        super().__init__(self._take)
        self._settings, self._sheet, self._playing = settings, sheet, playing
        self._habits = {name: key for name, key in _HABITS.items() if to_file or name != "format"}
        has_picture = any(each.aligned_picture for each in sheets)
        kinds = [BLANK] if playing else [each for each in _SHEETS if has_picture or each != PICTURE]
        self.add("all", tr("Puzzles"), Choice({False: tr("This puzzle"), True: tr("All puzzles")}))
        self.add("format", tr("Format"), Choice(FORMATS))
        self.add("sheet", tr("Pages"), Choice({each: _SHEETS[each] for each in kinds}))
        self.add("whole_picture", tr("The whole picture, as it was taken"), QCheckBox())
        self.add("title", tr("Title"), QLineEdit())
        self.add("author", tr("Author"), QLineEdit())
        page_fields.add_page_fields(self, _listings(sheet, sheets, playing))
        self.add("coordinates", tr("Coordinates on the key"), QCheckBox(), more=True)
        for name, caption in zip(_LINES, (tr("Name line"), tr("Date line")), strict=True):
            self.add(name, caption, QLineEdit(placeholderText=tr("No line")), more=True)
        self.add("language", tr("Language"), language := language_choice(None), more=True)
        language.setItemText(0, tr("That of the puzzle"))
        self.values: dict[str, Any] = self.shown_values() | {
            "paper": local_paper().name,
            "instructions": sheet.instructions or "",
        }
        self.values |= {name: usual.kind for name, usual in _LINES.items()}
        if sheet.recipe and not playing:
            # Those who make puzzles want other pages than those who solve them.
            self.values["sheet"], self._habits["sheet"] = BOTH, "page-sheet-made"
        self._recall()

    def _recall(self) -> None:
        for name, key in self._habits.items():
            last, control = self._settings.get(key, self.values[name]), self.controls[name]
            if name == "paper" or not isinstance(control, Choice) or control.offers(last):
                self.values[name] = (
                    str(_LINES[name]) if name in _LINES and last == _LINES[name].kind else last
                )

    def remember(self) -> None:
        """Keeps the user's habits. What was chosen for a book belongs to that book alone."""
        values = self.values | {name: _LINES[name].kind for name in _LINES if self._line(name) is None}
        for name, key in self._habits.items() if values["sheet"] != BOOK else ():
            if not (self._playing and name == "sheet"):
                self._settings.put(key, values[name])

    def _take(self, name: str, value: Any) -> None:
        if name == "paper" and value == page_fields.OTHER_PAPER:
            value = page_fields.ask_for_paper(self) or self.values[name]
        self.values[name] = value
        self.changed.emit(name)

    @property
    def is_game(self) -> bool:
        return self.values["format"] in page_options.GAME_FORMATS

    @property
    def _applying(self) -> dict[str, bool]:
        """For each choice that may make no difference, whether it does."""
        format, sheet = self.values["format"], BLANK if self.is_game else self.values["sheet"]
        has_small_keys = sheet == BOOK or (sheet == BOTH and self.values["all"])
        may_press = sheet == BOOK and format == ".pdf"
        return {
            "format": "format" in self._habits,
            **dict.fromkeys(("sheet", "paper", "large_print"), not self.is_game),
            **dict.fromkeys(("author", "copyright", "introduction"), sheet == BOOK),
            "keys_per_page": has_small_keys and format != ".docx",
            "press": may_press,
            "mono": sheet != BLANK and not (may_press and self.values["press"]),
            "coordinates": sheet not in (BLANK, PICTURE),
            "whole_picture": sheet == PICTURE,
        }

    def show_what_applies(self, has_several: bool) -> None:
        applying = self._applying | {"all": has_several}
        self.show_values(self.values, [name for name, applies in applying.items() if not applies])

    def _line(self, name: str) -> str | None:
        """One that was left alone is in the page's language."""
        return None if self.values[name] == str(_LINES[name]) else self.values[name]

    @property
    def options(self) -> PageOptions:
        """Texts that were left alone are each puzzle's own. Raises `InputError` for a paper that is none."""
        applying, instructions = self._applying, self.values["instructions"]
        names = (each.name for each in fields(PageOptions) if applying.get(each.name, True))
        chosen = {name: self.values[name] for name in names if self.values[name]}
        chosen |= {name: self._line(name) for name in _LINES}
        chosen["instructions"] = None if instructions == self._sheet.instructions else instructions
        chosen["paper"] = paper_named(chosen["paper"]) if "paper" in chosen else local_paper()
        chosen.setdefault("sheet", BLANK)
        return PageOptions(**chosen)
