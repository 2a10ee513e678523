"""The controls that say what pages are wanted."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from wordsearch_gui.core.messages import Message, Text, tr
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.style import FONT_FAMILY, families
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import (
    BLANK,
    BOOK,
    BOTH,
    CLUES,
    GAME_FORMATS,
    KEY,
    KEYS_TO_A_PAGE,
    NOTHING,
    PICTURE,
    WORDS,
    PageOptions,
    is_quiz,
)
from wordsearch_gui.render.content.paper import PAPER_NAMES, local_paper, paper_named
from wordsearch_gui.ui.files.output.pages import FORMATS
from wordsearch_gui.ui.kit.choice import language_choice
from wordsearch_gui.ui.state.settings import Settings

_SHEETS: dict[str | None, Text] = {
    KEY: Message("Answer key"),
    BLANK: Message("Blank puzzle"),
    BOTH: Message("Both"),
    PICTURE: Message("Answers on your picture"),
    BOOK: Message("Book, with keys at the back"),
}
_COLOURS: dict[str | None, Text] = {
    "colour": Message("Colour"),
    "mono": Message("Outlines, for black and white"),
}
_SWITCHES = {
    "large-print": Message("&Large print"),
    "sort": Message("Sort the lists"),
    "coordinates": Message("C&oordinates on the key"),
    "press": Message("For print on demand"),
}
_LINES = {
    "name": (Message("&Name line:"), texts.NAME_LABEL),
    "date": (Message("&Date line:"), texts.DATE_LABEL),
}
_CREDITS = {"author": Message("Author:"), "copyright": Message("Copyright:")}


class PageForm(QWidget):
    """`changed` is for a choice, and `typed` for a text. Someone who is `playing` is offered no answer."""

    changed, typed = Signal(), Signal()

    def __init__(
        self, settings: Settings, sheet: Sheet, sheets: Sequence[Sheet], playing: bool, to_file: bool
    ) -> None:
        super().__init__()
        self._settings, self._sheet, self._sheets, self._playing = settings, sheet, sheets, playing
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.boxes: dict[str, QComboBox] = {}
        self.switches: dict[str, QCheckBox] = {}
        self.labels: dict[str, QLineEdit] = {}
        self._add_choices()
        self._add_switches()
        self._add_texts()
        self.rows.setRowVisible(self.boxes["format"], to_file)
        self._to_file = to_file

    def _setting(self, key: str) -> str:
        """Those who make puzzles want other sheets than those who solve them."""
        return f"page-{key}-made" if key == "sheet" and self._sheet.recipe else f"page-{key}"

    def _listings(self) -> dict[str | None, Text]:
        """The first is left to each puzzle, and shows no answers."""
        sheet, has_quiz = self._sheet, any(map(is_quiz, self._sheets))
        # In Play, one clue makes the words answers.
        hides_words = self._playing and sheet.has_clues
        some_clues = sheet.has_clues and not is_quiz(sheet)
        choices = (
            (
                None,
                tr("Clues, if most words have one") if has_quiz else tr("Words"),
                not (hides_words and some_clues),
            ),
            (WORDS, tr("Words"), has_quiz and not hides_words),
            (CLUES, tr("Clues"), some_clues),
            (NOTHING, tr("Nothing"), True),
        )
        return {value: text for value, text, is_offered in choices if is_offered}

    def _add_choices(self) -> None:
        has_picture = any(each.aligned_picture for each in self._sheets)
        sheets = {BLANK: _SHEETS[BLANK]} if self._playing else _SHEETS
        keys = {"": tr("As many as can be read")} | {
            str(each): str(each) for each in reversed(KEYS_TO_A_PAGE)
        }
        rows: list[tuple[str, str, Mapping[Any, Text], str]] = [
            ("format", tr("&Format:"), FORMATS, ".pdf"),
            ("sheet", tr("&Sheet:"), sheets, BOTH if self._sheet.recipe else KEY),
            ("list", tr("Under the &grid:"), self._listings(), ""),
            ("colours", tr("Ans&wers:"), _COLOURS, "colour"),
            ("keys", tr("Keys on a page:"), keys, ""),
            ("paper", tr("P&aper:"), PAPER_NAMES, local_paper().name),
            (
                "font",
                tr("Font:"),
                {"": FONT_FAMILY} | {each: each for each in families() if each != FONT_FAMILY},
                "",
            ),
        ]
        for key, name, choices, default in rows:
            self.boxes[key] = box = QComboBox(editable=key == "paper", minimumContentsLength=18)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            for value, text in choices.items():
                if value != PICTURE or has_picture:
                    box.addItem(str(text), value)
            last = self._settings.get(self._setting(key), default)
            # That one list was printed with its words is no reason to give away the answers of the next.
            box.setCurrentIndex(
                0 if last == WORDS else max(0, box.findData(default if last == BOOK else last))
            )
            if key == "paper" and box.findData(last) < 0:
                box.setEditText(last)
            box.currentIndexChanged.connect(lambda: self.changed.emit())
            self.rows.addRow(name, box)
        self.boxes["paper"].editTextChanged.connect(lambda: self.typed.emit())
        self.language = language_choice(None)
        self.language.setItemText(0, tr("That of the puzzle"))
        self.language.currentIndexChanged.connect(lambda: self.changed.emit())
        self.rows.addRow(tr("Language:"), self.language)

    def _add_switches(self) -> None:
        for key, caption in _SWITCHES.items():
            self.switches[key] = QCheckBox(str(caption))
            self.switches[key].setChecked(key != "press" and self._settings.get(self._setting(key), False))
        # Never remembered: the rest of the next picture may be private.
        self.whole_picture = QCheckBox(tr("The whol&e picture, as it was taken"))
        for switch in (*self.switches.values(), self.whole_picture):
            switch.toggled.connect(lambda: self.changed.emit())
            self.rows.addRow(switch)

    def _add_texts(self) -> None:
        sheet = self._sheet
        self.title = QLineEdit()
        self.instructions = QPlainTextEdit(sheet.instructions or "", tabChangesFocus=True)
        self.instructions.setPlaceholderText(
            sheet.instructions or tr("What to find, and in which directions")
        )
        self.instructions.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 10)
        self.instructions.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rows.addRow(tr("&Title:"), self.title)
        for key, name in _CREDITS.items():
            self.labels[key] = QLineEdit()
            self.rows.addRow(str(name), self.labels[key])
        self.rows.addRow(tr("&Instructions:"), self.instructions)
        for key, (name, default) in _LINES.items():
            self.labels[key] = QLineEdit(
                self._settings.get(self._setting(key), default.kind), placeholderText=tr("No line")
            )
            if self.labels[key].text() == default.kind:
                self.labels[key].setText(str(default))
            self.rows.addRow(str(name), self.labels[key])
        for typing in (
            self.instructions.textChanged,
            *(each.textChanged for each in (self.title, *self.labels.values())),
        ):
            typing.connect(lambda *_: self.typed.emit())

    def chosen(self, key: str) -> Any:
        return self.boxes[key].currentData()

    @property
    def format(self) -> str:
        return str(self.chosen("format")) if self._to_file else ".pdf"

    def show_what_applies(self, title: str) -> None:
        """`title` is the one that the pages have if none is typed."""
        sheet, is_game = self.chosen("sheet"), self.format in GAME_FORMATS
        self.title.setPlaceholderText(title)
        is_book, has_key = sheet == BOOK and not is_game, not (self._playing or is_game)
        for widget, applies in (
            *((self.labels[key], is_book) for key in _CREDITS),
            *(
                (each, not is_game)
                for each in (self.boxes["sheet"], self.boxes["paper"], self.switches["large-print"])
            ),
            (self.boxes["keys"], is_book and self.format != ".docx"),
            (self.boxes["colours"], has_key and not self._is_for_press),
            (self.switches["press"], is_book and self.format == ".pdf"),
            (self.switches["coordinates"], has_key and sheet != PICTURE),
            (self.whole_picture, sheet == PICTURE and not is_game),
        ):
            self.rows.setRowVisible(widget, applies)

    @property
    def _is_for_press(self) -> bool:
        return self.switches["press"].isChecked() and self.chosen("sheet") == BOOK and self.format == ".pdf"

    def _line(self, key: str) -> str | None:
        """One that was left alone is in the page's language."""
        return None if (typed := self.labels[key].text()) == str(_LINES[key][1]) else typed

    @property
    def options(self) -> PageOptions:
        """Texts that were left alone are each puzzle's own. Raises `InputError` for a paper that is none."""
        instructions, is_game = self.instructions.toPlainText(), self.format in GAME_FORMATS
        return PageOptions(
            BLANK if is_game else self.chosen("sheet"),
            self.chosen("colours") == "mono",
            paper_named(self.boxes["paper"].currentText()),
            self.chosen("list"),
            self.switches["large-print"].isChecked(),
            self.switches["coordinates"].isChecked(),
            self.title.text() or None,
            None if instructions == self._sheet.instructions else instructions,
            self._line("name"),
            self._line("date"),
            self.whole_picture.isChecked(),
            self.language.value,
            self.chosen("font") or None,
            self.switches["sort"].isChecked(),
            self.labels["author"].text(),
            self.labels["copyright"].text(),
            int(self.chosen("keys") or 0) or None,
            self._is_for_press,
        )

    def remember(self) -> None:
        """Keeps the user's habits. What was chosen for a book belongs to that book alone."""
        if self.chosen("sheet") == BOOK:
            return
        for key, box in self.boxes.items():
            if not (self._playing and key in ("sheet", "list")):
                self._settings.put(
                    self._setting(key),
                    box.currentText().lower() if box.isEditable() else box.currentData() or "",
                )
        for key, switch in self.switches.items():
            self._settings.put(self._setting(key), switch.isChecked())
        for key, (_, usual) in _LINES.items():
            line = self._line(key)
            self._settings.put(self._setting(key), usual.kind if line is None else line)
