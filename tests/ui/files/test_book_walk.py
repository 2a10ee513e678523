"""A random walk that keeps its own model of the book, in plain lists, and holds every file to it."""

import json
import os
import random
from copy import deepcopy

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.support import write
from wordsearch_gui import importers
from wordsearch_gui.ui.kit import dialogs

pytestmark = pytest.mark.slow

STEPS = int(os.environ.get("WALK_STEPS", "400"))
CELLS = ["A", "B", "E", "É", "IJ", "कि", "."]


def as_model(sheets):
    return [
        {
            "cells": [list(row) for row in sheet.grid.rows],
            "words": [{"word": entry.word, "clue": entry.clue} for entry in sheet.entries],
            "title": sheet.title,
            "instructions": sheet.instructions,
            "wrap": sheet.rules.wrap,
        }
        for sheet in sheets
    ]


def blank(height, width):
    cells = [["."] * width for _ in range(height)]
    return {"cells": cells, "words": [], "title": None, "instructions": None, "wrap": False}


class Walk:
    def __init__(self, launch, folder, monkeypatch):
        self.chance, self.launch, self.folder, self.monkeypatch = (
            random.Random(11),
            launch,
            folder,
            monkeypatch,
        )
        self.book, self.page, self.past, self.future = [blank(3, 4), blank(2, 2)], 0, [], []
        self.path, self.files, self.erases_theirs = folder / "a.wordsearch", {}, False
        self.write_outside(self.book)
        self.start(str(self.path))

    def start(self, name):
        self.user = self.launch()
        # Reloading is a step of its own, so that a save can come before it.
        self.user.window.reloader.watch.stop()
        self.user.window.start(name)
        self.user.wait()
        self.past, self.future = [], []

    def write_outside(self, book):
        puzzles = [{"format": 1, "rows": list(map("".join, each["cells"])), **each} for each in book]
        text = "\n".join(map(json.dumps, puzzles))
        write(
            self.path,
            text if self.path.suffix == ".json" else json.dumps({"wordsearch": 1, "puzzles": puzzles}),
        )
        self.files[self.path] = deepcopy(book)

    def text(self):
        return "".join(self.chance.choices("ABE", k=self.chance.randint(1, 3)))

    def answer_with(self, name, *texts):
        self.monkeypatch.setattr(dialogs, "ask_texts", lambda *_: list(texts))
        self.monkeypatch.setattr(dialogs, "ask_lines", lambda *_: texts[0])
        self.user.choose(name)

    def point(self):
        cells = self.book[self.page]["cells"]
        cell = self.chance.randrange(len(cells)), self.chance.randrange(len(cells[0]))
        self.user.choose("mode-edit")
        self.user.view.move_cursor(cell)
        return cells, *cell

    def edit_cell(self, _puzzle):
        cells, row, column = self.point()
        cells[row][column] = self.chance.choice(CELLS)
        self.answer_with("cell", cells[row][column])

    def edit_rows(self, _puzzle):
        cells, row, _ = self.point()
        if len(cells) > 2:
            del cells[row]
            self.user.choose("delete-row")
        else:
            cells.insert(row, ["."] * len(cells[0]))
            self.user.choose("insert-up")

    def edit_words(self, puzzle):
        words = puzzle["words"]
        if len(words) < 2:
            words.append({"word": self.text(), "clue": ""})
            self.answer_with("add-words", words[-1]["word"])
            return
        self.user.view.select([index := self.chance.randrange(len(words))])
        if self.chance.random() < 0.3:
            del words[index]
            self.user.choose("remove-words")
        else:
            words[index] = {"word": self.text(), "clue": self.text()}
            self.answer_with("edit-word", *words[index].values())

    def edit_texts(self, puzzle):
        puzzle.update(title=self.text(), instructions=self.text())
        self.answer_with("title", puzzle["title"], puzzle["instructions"])

    def edit_rule(self, puzzle):
        puzzle["wrap"] ^= True
        self.user.choose("wrap-around-the-edges")

    def edit_book(self, puzzle):
        if len(self.book) > 3:
            del self.book[self.page]
            self.page = min(self.page, len(self.book) - 1)
            self.user.choose("remove-puzzle")
        elif self.page and self.chance.random() < 0.5:
            self.book.insert(self.page - 1, self.book.pop(self.page))
            self.page -= 1
            self.user.choose("move-earlier")
        else:
            self.page += 1
            self.book.insert(self.page, deepcopy(puzzle))
            self.user.choose("duplicate")

    def edit(self):
        edits = [
            self.edit_cell,
            self.edit_rows,
            self.edit_words,
            self.edit_texts,
            self.edit_rule,
            self.edit_book,
        ]
        before, change = (deepcopy(self.book), self.page), self.chance.choice(edits)
        change(self.book[self.page])
        if (self.book, self.page) != before:
            self.past.append((before, (deepcopy(self.book), self.page)))
            self.future = []

    def undo_or_redo(self):
        back = self.chance.random() < 0.6
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if source:
            target.append(source.pop())
            self.book, self.page = deepcopy(target[-1][not back])
            self.user.choose("undo" if back else "redo")

    def turn(self):
        self.page = self.chance.randrange(len(self.book))
        self.user.window.page_chooser.box.activated.emit(self.page)

    def save(self):
        path = self.chance.choice(
            [self.path, self.path, self.folder / "a.wordsearch", self.folder / "b.json"]
        )
        agrees = not (self.erases_theirs and path == self.path) or self.chance.random() < 0.5
        if self.erases_theirs and path == self.path:
            self.user.answers.append("Save Anyway" if agrees else None)
        self.monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        self.user.choose("save" if path == self.path else "save-as")
        if agrees:
            self.path, self.files[path], self.erases_theirs = path, deepcopy(self.book), False

    def change_outside(self):
        self.write_outside([*self.files[self.path][:2], blank(2, 3) | {"title": str(self.chance.random())}])
        self.erases_theirs = True

    def reload(self):
        if self.erases_theirs:
            self.user.answers += ["Reload and Lose Them"] * self.user.window.frame.isWindowModified()
            self.user.window.reloader.watch.changed.emit()
            self.book, self.past, self.future = deepcopy(self.files[self.path]), [], []
            self.page, self.erases_theirs = min(self.page, len(self.book) - 1), False

    def crash(self):
        unsaved = self.user.window.frame.isWindowModified()
        self.user.crash()
        self.start(None if unsaved else str(self.path))
        if not unsaved:
            assert self.erases_theirs or self.book == self.files[self.path]
            self.book, self.page, self.erases_theirs = deepcopy(self.files[self.path]), 0, False

    def step(self):
        moves = {self.edit: 20, self.undo_or_redo: 6, self.turn: 4, self.save: 5}
        moves |= {self.change_outside: 2, self.reload: 2, self.crash: 1}
        self.chance.choices(list(moves), list(moves.values()))[0]()
        self.user.wait()
        assert (as_model(self.user.document.book.sheets), self.user.document.page) == (self.book, self.page)
        assert not self.user.answers
        for path, book in self.files.items():
            assert as_model(each.sheet for each in importers.read_puzzles(str(path))) == book


def test_whatever_was_saved_reopens_as_the_model_has_it(launch, tmp_path, monkeypatch):
    walk = Walk(launch, tmp_path, monkeypatch)
    for _ in range(STEPS):
        walk.step()
    assert len(walk.files) == 2
