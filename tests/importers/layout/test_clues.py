"""Clues and instructions."""

import json

import pytest

from tests.importers.layout.test_layouts import LIST, ROWS, WORDS, beside, grid, html_table, lines, read
from tests.support import run_json, write
from wordsearch_gui.core.messages import sentences
from wordsearch_gui.importers import read_puzzles

CLUES = {
    "ZEBRA": "striped",
    "TIGER": "It is a big, wild cat.",
    "SUN": "a star",
    "HOT DOG": 'a "sausage"',
    "LEMON": "sour (and yellow)",
}


def listed(form):
    return lines(form.format(*pair) for pair in CLUES.items())


def clues_of(reading):
    return {entry.word: entry.clue for entry in reading.sheet.entries}


LISTS = {
    "dash": listed("{} - {}"),
    "colon": listed("{}: {}"),
    "brackets": listed("{} ({})"),
    "bullets": listed("- **{}** — {}"),
    "tabs": listed("{}\t{}"),
    "clue first": listed("{1}\t{0}"),
    "lined up": listed("{:12}{}"),
    "csv": "Word,Clue\n" + lines('{},"{}"'.format(w, c.replace('"', '""')) for w, c in CLUES.items()),
    "csv without quotes": listed("{},{}"),
    "numbered": "No;Word;Hint\n" + lines(f"{n};{w};{c}" for n, (w, c) in enumerate(CLUES.items(), 1)),
    "markdown": "| Word | Definition |\n|---|---|\n" + listed("| {} | {} |"),
}
PAGES = {
    **{name: f"{grid(' ')}\n{text}" for name, text in LISTS.items()},
    "list first": f"{LISTS['dash']}\n{grid()}",
    "beside": beside(grid("\t"), LISTS["tabs"].splitlines(), "\t\t"),
    "html": html_table() + html_table(CLUES.items()),
    "json map": json.dumps({"grid": ROWS, "words": CLUES}),
    **{
        f"json {key}": json.dumps({"grid": ROWS, "words": [{"word": w, key: c} for w, c in CLUES.items()]})
        for key in ("clue", "Hint", "definition")
    },
}


@pytest.mark.parametrize("text", PAGES.values(), ids=PAGES)
def test_clues_are_kept(text):
    (reading,) = read(text)
    assert list(clues_of(reading).items()) == list(CLUES.items())
    assert (reading.warnings, reading.format, reading.sheet.instructions) == ((), None, None)


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_list_of_its_own_keeps_them(tmp_path, text):
    (reading,) = read_puzzles(
        str(write(tmp_path / "p.txt", grid())), word_list=str(write(tmp_path / "list.txt", text))
    )
    assert clues_of(reading) == CLUES


def test_a_counted_list_stays_as_written(tmp_path):
    words = write(tmp_path / "p.wl", "2\nTIGER - a cat\nSUN\n")
    result = run_json(write(tmp_path / "p.txt", grid()), "--words", words)
    assert [(each["word"], each.get("clue")) for each in result["words"]] == [
        ("TIGER - a cat", None),
        ("SUN", None),
    ]


def test_several_on_a_line():
    (reading,) = read(f"{grid()}\nTIGER (a cat), SUN (a star)\nLEMON\n")
    assert clues_of(reading) == {"TIGER": "a cat", "SUN": "a star", "LEMON": ""}


@pytest.mark.parametrize("other", ["B3", "A1-A5", "NE", "12", "across"])
def test_places_and_numbers_are_no_clues(other):
    (reading,) = read(grid() + "\n" + lines(f"{word}\t{other}" for word in WORDS))
    assert clues_of(reading) == dict.fromkeys(WORDS, "")


def test_a_second_column_of_words_is_no_clue():
    (reading,) = read(f"{grid()}\nTIGER, POLAR BEAR\nLEMON, SEA LION\n")
    assert clues_of(reading) == dict.fromkeys(["TIGER", "POLAR BEAR", "LEMON", "SEA LION"], "")


def test_a_third_column_is_left_out_with_a_warning():
    (reading,) = read(grid() + "\n" + listed("{}\tB3\t{}"))
    assert clues_of(reading) == CLUES
    assert sentences(reading.warnings) == "A column of the list was left out."


@pytest.mark.parametrize(
    ("above", "below", "instructions"),
    [
        ("Find the words in the grid.\n", "", "Find the words in the grid."),
        ("Circle each animal.\nThey run every way!\n", "", "Circle each animal. They run every way!"),
        ("Name: ____  Date: ____\nInstructions: Use a pen\n", "", "Use a pen"),
        ("**Directions:**\nGo up, down and across.\n", "", "Go up, down and across."),
        ("", "\nCan you find them all?\nFind more at www.example.org today.\n", "Can you find them all?"),
        ("Name: ____\nDate: Find a day for it.\n", "\nThis page was a gift.\n© 2020 Find Words Ltd.\n", None),
        ("Find the following words:\n", "", None),
    ],
)
def test_instructions(above, below, instructions):
    sheet = read(f"Summer\n\n{above}\n{grid(' ')}\n{LIST}{below}")[0].sheet
    assert (sheet.title, list(sheet.words), sheet.instructions) == ("Summer", WORDS, instructions)


def test_instructions_forbid_overwriting_the_text():
    (reading,) = read(f"{grid()}\n{LIST}Find them all in the grid.\n")
    assert (reading.sheet.instructions, reading.format) == ("Find them all in the grid.", None)


def test_instructions_in_json():
    (reading,) = read(json.dumps({"grid": ROWS, "words": WORDS, "Instructions": "Use\na pen"}))
    assert reading.sheet.instructions == "Use a pen"
