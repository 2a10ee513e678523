"""The dictionary words in the grid."""

import os

from PySide6.QtWidgets import QAbstractItemView, QComboBox, QSpinBox

from wordsearch_gui.core import edits
from wordsearch_gui.core.discovery import DEFAULT_MIN_LENGTH, Discovery, discover
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.messages import Message, tr, tr_count
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.panels.find_box import describe
from wordsearch_gui.ui.panels.live_panel import MAX_LISTED, LivePanel, TextList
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
        self._last: tuple[object, Discovery] | None = None
        self.language = QComboBox(
            minimumContentsLength=10,
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon,
        )
        self.language.setAccessibleName(tr("Dictionary"))
        for code, name in vocabularies.LANGUAGES.items():
            self.language.addItem(str(name), code)
        self.language.addItem(tr("Your own file…"))
        self._pick(settings.get(_LANGUAGE, "en"))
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
        options = row(self.language, label(tr("Fewest letters:")), self.min_length)
        options.setStretch(0, 1)
        top = column(options, self.summary, margin=8, spacing=6)
        self.setLayout(column(top, self.list, row(None, self.add_button, margin=8), spacing=0))
        self.setFocusProxy(self.list)

    def _pick(self, name: str) -> None:
        if self.language.findData(name) < 0 and os.path.isfile(name):
            self.language.insertItem(self.language.count() - 1, os.path.basename(name), name)
        self.language.setCurrentIndex(max(0, self.language.findData(name)))

    def _language_chosen(self) -> None:
        name = self.language.currentData() or self._chooser.ask(tr("Open Dictionary"))
        self._pick(name or self._settings.get(_LANGUAGE, "en"))
        self._last = None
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
        # Adding a find to the list changes nothing that was discovered.
        question = sheet.grid, sheet.rules, name, min_length

        warnings: list[Message] = []

        def search(progress: Progress) -> Discovery:
            return discover(sheet, vocabularies.dictionary(name, warnings), min_length, progress)

        def show(found: Discovery) -> None:
            self._last = question, found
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
