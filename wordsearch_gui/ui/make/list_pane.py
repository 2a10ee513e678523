"""The left of Make: the list, and the ways to get one."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from wordsearch_gui import languages
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Message, sentences, tr
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.word_list import WORDS_OF_A_TOPIC, ListSource, WordList
from wordsearch_gui.importers import lists
from wordsearch_gui.languages.topics import Topic
from wordsearch_gui.languages.vocabulary import PICTURES, with_clues
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.flat import FlatButton
from wordsearch_gui.ui.kit.topic_box import TopicBox
from wordsearch_gui.ui.kit.widgets import column, row
from wordsearch_gui.ui.make.list_editor import ListEditor
from wordsearch_gui.ui.make.making import Making
from wordsearch_gui.ui.make.sources import source_in


class ListPane(QWidget):
    def __init__(self, making: Making, chooser: FileChooser, banner: Banner) -> None:
        super().__init__()
        self._making, self._chooser, self._banner = making, chooser, banner
        self._typing, self._line = object(), -1
        self.editor = ListEditor()
        self.open_button = FlatButton(tr("Open a List…"), "open")
        self.open_button.clicked.connect(lambda: self.open_list())
        self.topics = TopicBox(tr("Find a topic, such as volcanoes"))
        self.topics.chosen.connect(self._add_topic)
        self.clues_button = FlatButton(tr("Clues…"), "picture")
        self.clues_button.setMenu(self._clue_menu())
        self.setLayout(column(self.topics, row(self.open_button, self.clues_button), self.editor, spacing=6))
        self.setFocusProxy(self.editor)
        self.editor.typed.connect(self._take_typing)
        self.editor.corrected.connect(self.take)
        making.replaced.connect(lambda: self.editor.show_source(making.order.source))
        making.replaced.connect(self.topics.clear)
        making.read.connect(self._show_reading)
        self.editor.show_source(making.order.source)

    def _show_reading(self) -> None:
        making = self._making
        self.editor.show_reading(making.reading, making.findings)
        self.topics.language = making.order.language or languages.users()
        self.clues_button.setEnabled(bool(making.reading.items))

    def _clue_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("Pictures"), partial(self.give_clues, PICTURES))
        translations = menu.addMenu(tr("Translations"))
        for each in languages.every():
            translations.addAction(each.name, partial(self.give_clues, each.code))
        menu.addAction(tr("No Clues"), partial(self.give_clues, ""))
        return menu

    def _as_list(self, words: WordList) -> None:
        """Writes the list anew. A title that stood in the old text moves to its own box."""
        order, source = self._making.order, lists.source_of(words)
        self.editor.show_source(source)
        self._making.ask(replace(order, source=source, title=order.title or words.title or ""))

    def give_clues(self, kind: str) -> None:
        """From the vocabulary, as `with_clues` does. An empty `kind` takes them all away."""
        words = self._making.reading.words
        language = self._making.order.language or self._making.guessed or languages.users()
        entries, notes = (
            with_clues(words.entries, language, kind)
            if kind
            else ([Entry(each.word) for each in words.entries], [])
        )
        self._as_list(replace(words, entries=entries))
        source = self._making.order.source
        if notes:
            self._banner.tell(sentences(notes), lasts=lambda: self._making.order.source == source)

    def _add_topic(self, topic: Topic) -> None:
        """Beside words that are there, it is a theme of its own, and together they make a book."""
        order, new = self._making.order, topic.plain_entries[:WORDS_OF_A_TOPIC]
        old = lists.read_list(order.source).words
        if not old.entries:
            source, title = lists.source_of(WordList(new)), order.title or topic.title
        else:
            themes = old.themes or [order.title or old.title or tr("Word Search")] * len(old.entries)
            source = lists.source_of(
                WordList([*old.entries, *new], None, [*themes, *[topic.title] * len(new)])
            )
            title = order.title if old.themes else ""
        self.editor.show_source(source)
        self._making.ask(replace(order, source=source, title=title))

    def _take_typing(self, source: ListSource) -> None:
        """Undo takes back the typing on one line at a time."""
        old = self._making.order.source.text
        if (
            source.text.count("\n") != old.count("\n")
            or self._line != self.editor.text.textCursor().blockNumber()
        ):
            self._typing = object()
        self._line = self.editor.text.textCursor().blockNumber()
        self._making.ask(replace(self._making.order, source=source), self._typing)

    def take(self, source: ListSource) -> None:
        self.editor.show_source(source)
        self._making.ask(replace(self._making.order, source=source))

    def open_list(self) -> None:
        """It takes the place of the present one, as a step of undo."""
        if not (path := self._chooser.ask_for_list()):
            return
        try:
            source = dialogs.wait_for(
                self, tr("Opening"), partial(source_in, path, warnings := list[Message]())
            )
        except InputError as error:
            self._banner.complain(tr("Cannot open {error}", error=error))
            return
        if source:
            self.take(source)
        if warnings:
            self._banner.tell(sentences(warnings), lasts=lambda: self._making.order.source == source)
