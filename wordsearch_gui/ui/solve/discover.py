"""The dictionary words in the grid."""

import os

from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QComboBox, QSpinBox

from wordsearch_gui.core import edits
from wordsearch_gui.core.discovery import DEFAULT_MIN_LENGTH, Discovery, discover
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.messages import Message, tr, tr_count
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages import dictionaries, users
from wordsearch_gui.languages.recognising import likely_language
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.solve.find_box import describe
from wordsearch_gui.ui.solve.live_panel import MAX_LISTED, LivePanel, TextList
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Spotlight, View

_LANGUAGE, _MIN_LENGTH = "dictionary", "min-length"


class DiscoverPanel(LivePanel):
    def __init__(self, view: View, settings: Settings, chooser: FileChooser) -> None:
        super().__init__(view, tr("Discovering"))
        self._settings, self._chooser = settings, chooser
        self._finds: list[tuple[str, Location]] = []
        self._warnings: list[Message] = []
        # Until the user chooses a dictionary for this puzzle, it is that of the puzzle's language.
        self._is_chosen = False
        self._last: tuple[object, Discovery] | None = None
        self.language = QComboBox(
            minimumContentsLength=10,
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon,
        )
        self.language.setAccessibleName(tr("Dictionary"))
        for code, name in dictionaries.NAMES.items():
            self.language.addItem(str(name), code)
        self.language.addItem(tr("Your own file…"))
        self._pick(settings.get(_LANGUAGE, users().code))
        self.language.activated.connect(self._language_chosen)
        self.min_length = QSpinBox(minimum=2, maximum=30)
        for part in (self.min_length, self.min_length.lineEdit()):
            part.setAccessibleName(tr("Shortest word"))
        self.min_length.setValue(min(max(settings.get(_MIN_LENGTH, DEFAULT_MIN_LENGTH), 2), 30))
        self.min_length.valueChanged.connect(self._options_changed)
        self.list = TextList(tr("Words found"), self._chosen)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.list.activated.connect(self.add_chosen)
        self.add_button = button(tr("Add to List"), self.add_chosen)
        self.skip_taken = QCheckBox(tr("Leave out the cells of listed words"))
        self.skip_taken.toggled.connect(self.refresh)
        view.document.turned.connect(self._follow_puzzle)
        options = row(label(tr("Fewest letters:")), self.min_length)
        options.setStretch(0, 1)
        top = column(self.language, options, self.skip_taken, self.summary, margin=8, spacing=6)
        self.setLayout(column(top, self.list, row(None, self.add_button, margin=8), spacing=0))
        self.setFocusProxy(self.list)

    def _follow_puzzle(self) -> None:
        if self._is_chosen:
            self._is_chosen = False
            self.refresh()

    def _pick(self, name: str) -> None:
        if self.language.findData(name) < 0 and os.path.isfile(name):
            self.language.insertItem(self.language.count() - 1, os.path.basename(name), name)
        self.language.setCurrentIndex(max(0, self.language.findData(name)))

    def _language_chosen(self) -> None:
        name = self.language.currentData() or self._chooser.ask(tr("Open Dictionary"))
        self._pick(name or self._settings.get(_LANGUAGE, "en"))
        self._last, self._is_chosen = None, True
        self._options_changed()

    def _options_changed(self) -> None:
        self._settings.put(_LANGUAGE, str(self.language.currentData()))
        self._settings.put(_MIN_LENGTH, self.min_length.value())
        self.refresh()

    def clear(self) -> None:
        self.list.fill([])
        self._chosen()

    def compute(self, answer: Answer) -> None:
        sheet, name, min_length = answer.sheet, self.language.currentData(), self.min_length.value()
        self.skip_taken.setVisible(bool(sheet.rules.bends))
        places = answer.places if sheet.rules.bends and self.skip_taken.isChecked() else []
        taken = {cell for place in places if place for cell in place.cells}
        # Otherwise adding a find to the list changes nothing that was discovered.
        question = sheet.grid, sheet.rules, sheet.language, self._is_chosen and name, min_length, taken
        follows_language = not self._is_chosen and name in dictionaries.NAMES
        warnings: list[Message] = []

        def search(progress: Progress) -> Discovery:
            nonlocal name
            language = likely_language(sheet) if follows_language else None
            # A grid without a list shows its script, but not which of that script's languages it is in.
            is_telling = sheet.language or sheet.words or language != users()
            name = language.code if language and is_telling and language.code in dictionaries.NAMES else name
            return discover(sheet, vocabularies.dictionary(name, warnings), min_length, progress, taken)

        def show(found: Discovery) -> None:
            self._last = question, found
            self._pick(name)
            self._warnings = warnings or self._warnings
            self._show(found, set(answer.plain_words))

        if self._last and self._last[0] == question:
            show(self._last[1])
        else:
            self._warnings = []
            self.start(search, show)

    def _show(self, found: Discovery, listed: set[str]) -> None:
        words = found.words[:MAX_LISTED]
        new = [folded not in listed for folded in fold_words(words, loose=True)]
        self._finds = [(word, found.solution.locations[at][0]) for at, word in enumerate(words) if new[at]]
        self.list.fill(
            [f"{word}\t{describe(location, self._document.sheet)}" for word, location in self._finds]
        )
        facts = [tr_count("{count:,} word found", "{count:,} words found", len(found.words))]
        if old := new.count(False):
            facts.append(tr_count("{count:,} already in the list", "{count:,} already in the list", old))
        if len(found.words) > MAX_LISTED:
            facts.append(tr("the best {most:,} shown", most=MAX_LISTED))
        if found.solution.truncated:
            facts.append(tr("some too often to look at every occurrence"))
        self.summarise("\n".join([", ".join(facts), *map(str, self._warnings)]))

    def _chosen(self) -> None:
        places = [self._finds[index][1] for index in self.list.chosen]
        self.add_button.setEnabled(bool(places))
        self.spotlight(Spotlight(places) if places else None)

    def add_chosen(self) -> None:
        if (sheet := self._document.sheet) and (chosen := self.list.chosen):
            self._document.change(edits.add_words(sheet, [self._finds[index][0] for index in chosen]))
            self.list.setCurrentIndex(self.list.texts.index(min(chosen[0], self.list.texts.rowCount() - 1)))
