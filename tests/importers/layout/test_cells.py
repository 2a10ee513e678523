"""Cells of more than one code point: syllables, marked letters and digraphs."""

import json

import pytest

from tests.importers.layout.test_layouts import beside, grid, html_table, lines, read
from tests.support import run_json, workbook, write
from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats.reading import SEARCH


def cells(*rows):
    return [row.split() for row in rows]


def rows_of(reading):
    return list(map(list, reading.sheet.grid.rows))


SYLLABLES = {
    "hindi": (cells("कि ता ब र", "पा म ल सो", "नी क्ष ति घ", "दे व जा र"), ["किताब", "पानी", "क्षति", "घर"]),
    "thai": (cells("น้ำ ต ก ดี", "ม ปู สี ง", "หู ว ฟ้ า", "ร ญี่ ปุ่ น"), ["น้ำตก", "ญี่ปุ่น", "ฟ้า"]),
    "yoruba": (cells("Ọ̀ R Ẹ́ K", "B Z T W", "Ẹ̀ Q X V", "J K P Ọ́"), ["Ọ̀RẸ́", "Ọ̀BẸ̀"]),
    "hebrew": (cells("שָׁ ל וֹ ם", "ק ר ט ז", "ג ד צ ח", "סֵ פֶ ר ע"), ["שָׁלוֹם", "סֵפֶר"]),
    "arabic": (cells("كِ تَ ا ب", "ض ر ط ز", "ج د ص ح", "قَ لَ م ع"), ["كِتَاب", "قَلَم"]),
}
DUTCH = cells("IJ S X K", "Z Q W A", "E B IJ T", "R V M P"), ["IJS", "IJZER", "BIJ", "KAT"]
WELSH = (
    cells("LL A CH RH DD", "A Q W Z X", "N TH K V F", "J B NG P SCH", "M Z Q X C"),
    ["LLAN", "LLACHRHDD", "THKVF", "NGPSCH"],
)
SEPARATED = {
    "spaces": lambda rows, words: f"{grid(' ', rows)}\n{lines(words)}",
    "list at once": lambda rows, words: grid(" ", rows) + lines(words),
    "list first, on one line": lambda rows, words: f"{', '.join(words)}\n{grid(',', rows)}",
    "padded": lambda rows, words: lines("".join(f"{x:4}" for x in row) for row in rows) + lines(words),
    "double-spaced": lambda rows, words: grid(" ", rows, after="\n") + "\n" + lines(words),
    "beside": lambda rows, words: beside(grid(" ", rows), words),
    "beside in a sheet": lambda rows, words: beside(grid(",", rows), words, ",,"),
    "left in a sheet": lambda rows, words: beside(lines([*words, "", ""]), grid(";", rows).split(), ";;"),
    "numbered": lambda rows, words: lines([*(f"{n} {' '.join(r)}" for n, r in enumerate(rows, 1)), *words]),
    "html": lambda rows, words: html_table(rows) + "<br>".join(words),
    "html boxes": lambda rows, words: (
        "".join(f"<div><b>{'</b><b>'.join(row)}</b></div>" for row in rows) + f"<p>{', '.join(words)}"
    ),
    "json": lambda rows, words: json.dumps({"grid": rows, "words": words}),
}
JOINED = {
    "joined": lambda rows, words: f"{grid('', rows)}\n{lines(words)}",
    "joined, list first": lambda rows, words: f"{lines(words)}\n{grid('', rows)}",
    "on one line": lambda rows, words: f"4 4\n{''.join(map(''.join, rows))}\n\n{lines(words)}",
    "json rows": lambda rows, words: json.dumps({"grid": list(map("".join, rows)), "words": words}),
}


def check(layout, rows, words):
    (reading,) = read(layout(rows, words))
    assert (rows_of(reading), list(reading.sheet.words), reading.warnings) == (rows, words, ())
    assert all(solve(reading.sheet).locations)
    assert reading.format is None


@pytest.mark.parametrize("layout", SEPARATED | JOINED)
@pytest.mark.parametrize("script", SYLLABLES)
def test_written_characters(layout, script):
    check((SEPARATED | JOINED)[layout], *SYLLABLES[script])


@pytest.mark.parametrize("layout", SEPARATED)
@pytest.mark.parametrize("puzzle", [DUTCH, WELSH], ids=["few", "many"])
def test_digraphs(layout, puzzle):
    check(SEPARATED[layout], *puzzle)


def test_only_a_text_of_plain_cells_may_be_overwritten():
    assert read("CATQ\nDOGZ\nWJKV\n\nCAT\n")[0].format == SEARCH
    assert read("CATỌ̀\nDOGZ\nWJKV\n\nCAT\n")[0].format is None


def test_a_spreadsheet(tmp_path):
    rows, words = DUTCH
    result = run_json(write(tmp_path / "p.xlsx", workbook("xlsx", [rows, [[word] for word in words]])))
    assert (result["cells"], "warnings" in result) == (rows, False)
    assert result["words"][1]["locations"][0]["end"] == [3, 0]


def test_shapes():
    rows = cells(". IJ B . C D .", "E F G H I J IJ", "L S U N M N O", ". P Q R S T .", ". . IJ V W . .")
    rows += cells(". . . X . . .")
    assert rows_of(read(grid(",", rows, hole=""))[0]) == rows
    marked = [[cell.replace("IJ", "Ọ̀") for cell in row] for row in rows]
    assert rows_of(read(grid("", marked, hole=" "))[0]) == marked


def test_lists_of_cells_may_have_an_edge_of_digraphs():
    rows = cells("LL CH RR", "QU A B", "IJ C D")
    assert rows_of(read(json.dumps({"grid": rows}))[0]) == rows


def test_an_unused_digraph_is_a_warning(tmp_path):
    puzzle = write(tmp_path / "p.txt", grid(" ", DUTCH[0]).replace("Q", "QU") + "\nIJS\n")
    assert run_json(puzzle)["warnings"] == ["“QU” at (1,1) was read as one cell, but no listed word uses it."]
    other = write(tmp_path / "list.txt", "ZQUW\nIJZEREN\n")
    assert run_json(puzzle, "--words", other)["warnings"] == [
        "“IJ” at (0,0) was read as one cell, but no listed word uses it."
    ]


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
@pytest.mark.parametrize("row", range(4))
@pytest.mark.parametrize("at", range(3))
def test_a_lost_separator_is_an_error(separator, row, at):
    rows = cells("IJ S X K", "Z Q W A", "E B IJ T", "R V M P", "C D F G")
    rows[row][at : at + 2] = [rows[row][at] + rows[row][at + 1]]
    with pytest.raises(PuzzleFileFormatException, match=f"line {row + 1}:"):
        read(f"{grid(separator, rows)}\nIJS\n")


@pytest.mark.parametrize("separator", ["", " "])
def test_a_ragged_row_is_counted_in_cells(separator):
    rows, words = SYLLABLES["hindi"]
    with pytest.raises(PuzzleFileFormatException, match="line 4: 3 letters, expected 4"):
        read(f"{grid(separator, [*rows[:3], rows[3][:3]])}\n{lines(words)}")


PLAIN, SHORT = ["CATQ", "DOGZ", "OXKV", "PIGW"], ["CAT", "DOG", "OX", "PIG"]


@pytest.mark.parametrize(
    "text",
    [
        grid(" ", PLAIN) + "CAT DOG OX PIG\n",
        "CAT,DOG,OX,PIG\n" + grid(",", PLAIN),
        grid(" ", PLAIN) + "CAT DOG\nOX PIG\n",
        grid(" ", PLAIN) + "1. CAT, 2. DOG\n3. OX, 4. PIG\n",
        "A TO Z\n" + grid(",", PLAIN) + lines(SHORT),
        beside(grid(" ", PLAIN), SHORT, " "),
        beside(grid(",", PLAIN), SHORT, ","),
        beside(lines(SHORT), grid(",", PLAIN).split(), ","),
        grid(" ", PLAIN) + lines(f"{word} - a pet" for word in SHORT),
        html_table(PLAIN) + "<ul><li>" + "<li>".join(SHORT),
    ],
)
def test_short_words_are_no_cells(text):
    sheet = read(text)[0].sheet
    assert (list(sheet.grid.rows), list(sheet.words)) == (PLAIN, SHORT)
