"""Where a grid begins and ends, and what is no grid."""

import json
import random

import pytest

from tests.support import run, run_json
from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import LimitError, NoGridError
from wordsearch_gui.core.messages import sentences
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.content import read_text

ROWS = ["TIGERX", "QZHJVO", "WKOPYT", "BFRNDT", "MUSLCE", "ZXEQAR"]
WORDS = ["TIGER", "HORSE", "OTTER"]
CELLS = list(map(list, ROWS))
WIDE = ["TIGERS", "QZOJVH", "WKAPYE", "BFTNDE", "MUSLCP"]


def lines(*items):
    return "".join(f"{item}\n" for item in items)


def read_all(text):
    return read_text(text, "p.txt", unwatched)


def read(text):
    (reading,) = read_all(text)
    return list(reading.sheet.grid.rows), list(reading.sheet.words), sentences(reading.warnings)


def braces(value):
    return str(value).replace("[", "{").replace("]", "}")


def test_an_empty_cell_is_a_warning_after_a_word_was_given_back():
    rows = ["CATSQW", "DOGSXZ", "QW.RTY", "BIRDSK", "ZXCVBN", "PLMKJH"]
    found, _, warnings = read(lines(*rows, "cdqbzp", "cats", "dogs"))
    assert found == rows
    assert "line 3 has an empty cell" in warnings


@pytest.mark.parametrize("size", ["5 6", "6x5", "5\n6"])
@pytest.mark.parametrize("word", ["TIGERS", "ZEBRAS"])
def test_a_size_tells_a_word_from_a_row(size, word):
    assert read(lines(size, *WIDE, word, "GOAT", "SHEEP"))[:2] == (WIDE, [word, "GOAT", "SHEEP"])


def test_a_size_tells_a_row_from_a_word():
    assert read(lines("6 6", *WIDE, "TIGERS", "GOAT", "SHEEP")) == ([*WIDE, "TIGERS"], ["GOAT", "SHEEP"], "")


def test_without_a_size_it_is_a_question():
    with pytest.raises(PuzzleFileFormatException, match=r"line 6: TIGERS may be a row .* empty line"):
        read(lines(*WIDE, "TIGERS", "GOAT", "SHEEP"))


def test_a_last_row_that_could_be_a_missing_word_is_a_warning():
    assert "Line 5 was read as a row" in read(lines(*WIDE[:4], "ZEBRAS", "TIGER", "GIT"))[2]


PRINTED = {
    "one line": lines(CELLS, "", *WORDS),
    "one line, list at once": lines(CELLS, *WORDS),
    "assigned": lines(f"grid = {CELLS}", f"words = {WORDS}"),
    "all on one line": f"Input: board = {json.dumps(CELLS)}, words = {json.dumps(WORDS)}",
    "words first": f"words = {WORDS}; grid = {CELLS}",
    "java": lines(f"char[][] g = {braces(CELLS)};", *WORDS),
    "java's own print": lines(str(CELLS).replace("'", ""), *WORDS),
    "a row a line": lines("grid = [", *(f"    {row}," for row in CELLS), "]", f"words = {WORDS}"),
    "hanging": lines(f"grid = {CELLS}".replace("], ", "],\n        "), *WORDS),
    "numpy": lines(str(CELLS).replace("], ", "]\n ").replace(",", ""), *WORDS),
    "tuples": lines(tuple(map(tuple, ROWS)), *WORDS),
    "strings": lines(f"grid = {ROWS}", *WORDS),
    "hanging strings": lines(f"String[] g = {braces(ROWS)};".replace(", ", ",\n    "), "", *WORDS),
    "yaml": lines("grid:", *(f"  - {row}" for row in ROWS), "words:", *(f"  - {word}" for word in WORDS)),
}


@pytest.mark.parametrize("text", PRINTED.values(), ids=PRINTED)
def test_grids_as_programs_print_them(text):
    assert read(text) == (ROWS, WORDS, "")


def test_a_printed_row_that_is_short_is_an_error():
    with pytest.raises(PuzzleFileFormatException, match="line 1: 5 letters, expected 6"):
        read(lines(f"grid = {[*CELLS[:5], CELLS[5][1:]]}", *WORDS))


@pytest.mark.parametrize("between", ["\n", "", " "])
def test_a_square_number_of_letters_is_a_square(between):
    rows, words, warnings = read(lines(between.join("".join(ROWS)), "", *WORDS))
    assert (rows, words) == (ROWS, WORDS)
    assert "square of 6 × 6" in warnings


@pytest.mark.parametrize("between", ["\n", ""])
@pytest.mark.parametrize("size", ["6", "5 6", "6 x 5", "Rows: 5", "Width: 6"])
def test_a_size_gives_the_width(size, between):
    assert read(lines(size, between.join("".join(WIDE)), "", "GOAT", "SHEEP")) == (
        WIDE,
        ["GOAT", "SHEEP"],
        "",
    )


def test_empty_lines_at_even_steps_give_the_width():
    assert read("\n".join(lines(*row) for row in WIDE) + "\nGOAT\n") == (WIDE, ["GOAT"], "")


def test_letters_that_make_no_square_ask_for_the_width():
    assert "number of columns" in read(lines(*"".join(WIDE), "", "TIGERS"))[2]


def test_two_small_puzzles():
    filler = ["FHIJK", "LMNOP", "RSTUV"]
    one, two = ["CATXQ", "DOGYZ", *filler], ["BIRDQ", "FISHZ", *filler]
    found = read_all(lines("One", *one, "", "CAT", "DOG", "", "Two", *two, "", "BIRD", "FISH"))
    assert [(each.sheet.title, list(each.sheet.grid.rows), each.sheet.words) for each in found] == [
        ("One", one, ("CAT", "DOG")),
        ("Two", two, ("BIRD", "FISH")),
    ]


def test_a_grid_among_sentences():
    rows = ["лесажукц", "ищюдыврн", "тцфоякеь", "ъэймпаол", "кроташиб", "вжухенид", "смыгрузя", "полетачю"]
    assert read(lines("# Игра", "", "Вот поле.", "", *rows, "", "Удачи."))[0] == rows


def many_words():
    chance = random.Random(1)
    syllables = ["ba", "ko", "strin", "mel", "ngths", "u", "dor", "pi", "ta", "ne", "li", "so"]
    return ["".join(chance.choices(syllables, k=chance.randint(2, 4))) for _ in range(20_000)]


LISTS = {
    "equally long": lines(*WORDS),
    "in groups": lines(*WORDS, "", "CAT", "MONKEY"),
    "bulleted": lines(*(f"- {word}" for word in [*WORDS, "ZEBRA"])),
    "commas": ", ".join([*WORDS, "POLAR BEAR"]),
    "german": lines("HERBST", "FRUCHT", "SCHULE", "GARTEN", "WINTER", "SOMMER", "BLUMEN"),
    "russian": lines("кошка", "мышка", "белка", "зебра"),
    "hebrew": lines("שלום", "חתול", "ארנב", "כבשה", "תפוח"),
    "japanese": lines("さくら", "うさぎ", "きつね", "たぬき", "ねずみ", "すずめ"),
    "huge": lines(*many_words()),
    "huge, by length": lines(*sorted(many_words(), key=len)),
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_word_list_is_no_grid(text):
    with pytest.raises(NoGridError, match="it is a list of words, with no grid"):
        read(text)


def test_two_characters_vouch_for_a_grid_in_a_large_script():
    rows = ["ねこさくあ", "ずかいもえ", "みきぬけお", "らてそんう"]
    assert read(lines(*rows, "", "ねこ", "いぬ"))[:2] == (rows, ["ねこ", "いぬ"])


@pytest.mark.parametrize("rows", [["CAT", "OXZ", "IQW"], ["CATQ", "OXZV", "IQWK", "BJPF"]])
@pytest.mark.parametrize("separator", [" ", ","])
def test_short_lines_that_touch_a_grid_are_no_rows(rows, separator):
    spaced = [separator.join(row) for row in rows]
    assert read(lines("A TO Z", *spaced, "", "CAT")) == (rows, ["CAT"], "")
    assert read(lines(*spaced, "OX, I", "CAT"))[:2] == (rows, ["OX", "I", "CAT"])


def test_a_line_that_would_fit_a_grid_that_is_no_square_is_a_warning():
    rows, _, warnings = read(lines("A TO Z", "C A T Q", "O X Z V", "I Q W K", "", "CAT"))
    assert (len(rows), warnings) == (3, "Line 1 was not read as a row, but may be one.")


def test_a_first_row_with_a_digraph_stays_if_a_word_needs_it():
    assert len(read(lines("B IJ T", "C A T", "O X Z", "I Q W", "", "CAT", "BIJT"))[0]) == 4


def test_too_many_grids_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PUZZLES", 3)
    with pytest.raises(LimitError, match="3 puzzles"):
        read_all("Q Z X\nW K J\nV B P\n\n" * 20)


@pytest.mark.parametrize("text", ['["CAT", "HORSE", "OWL"]', '{"title": "Pets", "words": ["CAT", "HORSE"]}'])
def test_json_that_is_only_a_word_list_says_so(text):
    assert "it is a list of words, with no grid" in run("-", stdin=text.encode())[2]


def test_a_closing_sentence_is_no_word():
    puzzle = run_json("-", stdin=b"QWXZJK\nZKVBQX\nJXQWKZ\nVBZQXJ\nKQJXWV\nXZWKBQ\n\nSuerte.\n")
    assert puzzle["words"] == []
    assert any("Suerte" in each for each in puzzle["warnings"])


SHAPE = ["....", "CAT.", "DOGY", ".HIJ"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("CATXQ.\nDOGYZ.\nFHIJK.\nLMNOP.", ["CATXQ", "DOGYZ", "FHIJK", "LMNOP"]),
        ("C A T X *\nD O G Y *\nF H I J *", ["CATX", "DOGY", "FHIJ"]),
        ("----\nCAT-\nDOGY\n-HIJ", SHAPE),
        ("_ _ _ _\nC A T _\nD O G Y\n_ H I J", SHAPE),
        (",,,\nC,A,T,\nD,O,G,Y\n,H,I,J", SHAPE),
        ("-----\ncat--\n-----\n--dog\n-----", [".....", "cat..", ".....", "..dog", "....."]),
        ("-----\ncat--\n-----\n--dog", [".....", "cat..", ".....", "..dog"]),
        ("----\nCATX\nDOGY\nFHIJ\n----", ["CATX", "DOGY", "FHIJ"]),
    ],
)
def test_empty_rows_are_kept_and_end_marks_are_not(text, rows):
    assert read_text(f"{text}\n\ncat\ndog\n", "", unwatched)[0].sheet.grid.lines == rows


@pytest.mark.parametrize(
    "below",
    ["------- New Page -------\nAnswer Key\n\nWords:\n\ncat\ndog", '"* Words can go NW, N, SW, and, E."'],
)
def test_a_key_and_a_sentence_about_directions_add_no_word_and_no_warning(below):
    (reading,) = read_text(f"C A T X\nD O G Y\nF H I J\n\nWords:\ncat\ndog\n{below}\n", "", unwatched)
    assert (reading.sheet.words, reading.warnings) == (("cat", "dog"), ())
