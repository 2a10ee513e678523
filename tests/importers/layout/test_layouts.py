"""One puzzle in many layouts. test_sources.py goes through the command."""

import json
import random
import string

import pytest

from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.solver import locate
from wordsearch_gui.importers.content import read_data, read_list_data

ROWS = ["ICECREAMK", "TQZWBXJVD", "ISUNHKQPO", "GXBQWZFLG", "EKLEMONVX", "RZJQXWBHK", "WQHOTDOGZ"]
WORDS = ["ICE CREAM", "TIGER", "SUN", "LEMON", "HOT DOG", "POLAR BEAR"]
SINGLES = ["TIGER", "SUN", "LEMON", "ZEBRA"]
HEART = [".AB.CD.", "EFGHIJK", "LSUNMNO", ".PQRST.", "..UVW..", "...X..."]


def grid(separator="", rows=ROWS, before="", after="", hole="."):
    return "".join(f"{before}{separator.join(row).replace('.', hole)}{after}\n" for row in rows)


def lines(items):
    return "".join(f"{item}\n" for item in items)


def beside(rows, words, gap="    "):
    return lines(
        f"{row}{gap}{word}" for row, word in zip(rows.splitlines(), [*words, *[""] * 9], strict=False)
    )


def labelled(separator, header="123456789", labels="1234567"):
    body = [f"{label}{separator}{separator.join(row)}" for label, row in zip(labels, ROWS, strict=True)]
    return lines([" " * (separator == " ") + separator + separator.join(header), *body])


def html_table(rows=ROWS, cell="<td>{}</td>"):
    return (
        "<table>" + "".join("<tr>" + "".join(map(cell.format, row)) + "</tr>\n" for row in rows) + "</table>"
    )


def read(text):
    return read_data(text.encode(), "p.txt", unwatched)


LIST = lines(WORDS)
RULE = "+" + "---+" * 9 + "\n"
GRIDS = {
    "joined": grid(),
    "spaces": grid(" "),
    "wide spaces": grid("   ", before="  "),
    "no-break spaces": grid("\u00a0"),
    "uneven spaces": grid(" ").replace("T Q", "T  Q").replace("G X", "  G X"),
    "tabs": grid("\t"),
    "commas": grid(","),
    "commas and spaces": grid(", ", after=","),
    "semicolons": grid(";"),
    "quoted": grid('","', before='"', after='"'),
    "offset in a sheet": ",,,\n" + grid(",", before=",,", after=",,"),
    "bars": grid("|"),
    "framed": grid(" ", before="| ", after=" |"),
    "ruled": RULE + grid(" | ", before="| ", after=" |\n" + RULE.strip()),
    "box drawing": "┌──┬──┐\n" + grid("│", before="│", after="│") + "└──┴──┘\n",
    "markdown": grid(" | ", ROWS[:1], "| ", " |") + "|---" * 9 + "|\n" + grid(" | ", ROWS[1:], "| ", " |"),
    "markdown, no heading": "|   " * 9 + "|\n" + "|:-:" * 9 + "|\n" + grid(" | ", ROWS, "| ", " |"),
    "fenced": f"```text\n{grid(' ')}```\n",
    "printed lists": lines(map(list, ROWS)),
    "numbered": labelled(" "),
    "numbered from 0": labelled("\t", "012345678", "0123456"),
    "lettered columns": labelled(",", "ABCDEFGHI"),
    "lettered rows": labelled(" ", labels="ABCDEFG"),
    "labels with bars": "    1 2 3 4 5 6 7 8 9\n"
    + lines(f"{n} | {' '.join(r)}" for n, r in enumerate(ROWS, 1)),
    "labels on both sides": lines(f"{n} {' '.join(row)} {n}" for n, row in enumerate(ROWS)),
    "column labels alone": "0 1 2 3 4 5 6 7 8\n" + grid(" "),
    "joined with labels": "   012345678\n" + lines(f"{n}: {row}" for n, row in enumerate(ROWS)),
    "joined in quotes": grid(before='"', after='",'),
    "size": "7 9\n" + grid(" "),
    "size, width first": "9x7\n" + grid(),
    "size on two lines": "7\n9\n" + grid(),
    "named size": "Rows: 7\nColumns: 9\n" + grid(),
    "terminal colours": grid(" ").replace("S U N", "\x1b[1;32mS U N\x1b[0m"),
    "double-spaced grid": grid(" ", after="\n"),
    "double-spaced joined grid": grid(after="\n"),
    "a stray empty line": grid(" ", ROWS[:3]) + "\n" + grid(" ", ROWS[3:]),
    "a stray empty line, joined": grid("", ROWS[:3]) + "\n" + grid("", ROWS[3:]),
}
LISTS = {
    "one a line": LIST,
    "counted": "6\n" + LIST,
    "heading": "Word Bank\n" + LIST,
    "heading with a colon": "Things to spot:\n\n" + LIST,
    "heading on the line": "Words: " + ", ".join(WORDS) + "\n",
    "commas": ", ".join(WORDS) + ".\n",
    "commas over lines": "ICE CREAM, TIGER, SUN,\nLEMON, HOT DOG, POLAR BEAR\n",
    "semicolons": ";".join(WORDS) + "\n",
    "columns": "ICE CREAM   TIGER     SUN\nLEMON       HOT DOG   POLAR BEAR\n",
    "tabs": "ICE CREAM\tTIGER\nSUN\tLEMON\nHOT DOG\tPOLAR BEAR\n",
    "numbered": lines(f"{n}. {word}" for n, word in enumerate(WORDS, 1)),
    "numbered columns": "1) ICE CREAM  4) LEMON\n2) TIGER 5) HOT DOG\n3) SUN 6) POLAR BEAR\n",
    "bare numbers": lines(f"{n} {word}" for n, word in enumerate(WORDS, 1)),
    "bullets": lines(f"• {word}" for word in WORDS),
    "markdown": "## Words\n\n" + lines(f"- [ ] **{word}**" for word in WORDS),
    "clues": lines(f"{word} - something that you may know" for word in WORDS[:5]) + "POLAR BEAR - white\n",
    "table with clues": "Word,Clue\n" + lines(f"{word},a clue for it" for word in WORDS),
    "instructions": "Find all of these in the grid. They can go up, down, or across!\n" + LIST,
    "footer": LIST + "\nGood luck!\nCreated with www.example.org\n",
    "in groups": lines(WORDS[:5]) + "\nPOLAR BEAR\n",
}


@pytest.mark.parametrize("text", GRIDS.values(), ids=GRIDS)
@pytest.mark.parametrize("order", ["{grid}\n{list}", "{grid}{list}", "{list}\n{grid}", "{grid}"])
def test_grids(text, order):
    (reading,) = read(order.format(grid=text, list=LIST))
    assert list(reading.sheet.grid.rows) == ROWS
    assert list(reading.sheet.words) == (WORDS if "list" in order else [])


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
@pytest.mark.parametrize(
    "order", ["{joined}\n{list}", "Summer Fun\n{spaced}{list}", "{list}\n{spaced}", "apart"]
)
def test_lists(text, order):
    if order == "apart":
        entries = read_list_data(text.encode(), "list", read(grid())[0].sheet.grid, [], unwatched)
        words = [entry.word for entry in entries]
    else:
        (reading,) = read(order.format(joined=grid(), spaced=grid(" "), list=text))
        words = reading.sheet.words
        assert reading.sheet.title == ("Summer Fun" if "Summer" in order else None)
    assert list(words) == WORDS


KEY = [row if "SUN" in row else "." * 9 for row in ROWS]
WHOLE = {
    "beside": beside(grid(" "), WORDS),
    "beside, numbered": beside(grid(" "), [f"{n}. {word}" for n, word in enumerate(WORDS, 1)]),
    "beside, headed": beside(grid(","), ["Words", *WORDS], ",,"),
    "beside joined rows": beside(grid(), WORDS),
    "on the left": beside(lines(f"{word:12}" for word in [*WORDS, ""]), grid(" ").splitlines()),
    "left of joined rows": beside(lines(f"{word:12}" for word in [*WORDS, ""]), ROWS),
    "left in a sheet": beside(lines([*WORDS, ""]), grid("\t").splitlines(), "\t\t"),
    "worksheet": f"Name: ____  Date: ____\n\nSUN\n\nCircle each word.\n\n{grid(' ')}\nTo find:\n{LIST}",
    "key as a grid": f"{grid(' ')}\n{LIST}\nSolution\n{grid(' ', KEY)}",
    "key without a heading": f"{grid()}\n{LIST}\n{grid('', KEY)}",
    "key as a list": f"{grid()}\n{LIST}\nAnswers:\nTIGER down from the second row\nSUN across\n",
    "our own report": f"{grid()}\n{LIST}\nTIGER [(1,0) (5,0)]\n",
    "double-spaced": f"{grid()}\n{LIST}".replace("\n", "\n\n"),
    "all on one line": f"7\n9\n{''.join(ROWS)}\n{LIST}",
    "rows on one line": f"{' '.join(ROWS)}\n\n{LIST}",
    "comments": f"# Exported: Monday\n# Source: class 4\n{grid(',')}{LIST}",
    "spaced-out title": f"W O R D   S E A R C H\n{grid(' ')}\n{LIST}",
    "json": json.dumps({"grid": ROWS, "words": WORDS}),
    "json in a fence": f"```json\n{json.dumps({'grid': ROWS, 'words': WORDS})}\n```\n",
    "json cells": json.dumps({"data": {"b": list(map(list, ROWS)), "a": [{"word": word} for word in WORDS]}}),
    "json text": json.dumps({"board": grid(" "), "wordList": ", ".join(WORDS), "solution": KEY}),
    "html": f"<html><body><h1>Fun</h1>{html_table()}<ul>{''.join(f'<li>{word}' for word in WORDS)}</ul>",
    "html from a word processor": "<meta charset=utf-8><style>p{}</style>"
    + html_table(cell="<td>\n <p class=x><span>{}</span><o:p></o:p></p>\n</td>")
    + "".join(f"<p>{word}</p><p>&nbsp;</p>" for word in WORDS),
    "html without end tags": html_table(cell="<td>{}").replace("</tr>", "") + "<br>".join(WORDS),
    "html layout table": f"<table><tr><td>{html_table()}<td>{'<br>'.join(WORDS)}</table>",
    "html list in a table": html_table() + html_table([WORDS[:3], WORDS[3:]]),
    "html boxes": "".join("<div>" + "".join(f"<div>{x}</div> " for x in row) + "</div>" for row in ROWS)
    + f"<p>{', '.join(WORDS)}</p>",
    "html pre": f"<pre>{grid(' ')}\n{LIST}</pre>",
}


@pytest.mark.parametrize("text", WHOLE.values(), ids=WHOLE)
def test_whole_pages(text):
    (reading,) = read(text)
    assert (list(reading.sheet.grid.rows), list(reading.sheet.words)) == (ROWS, WORDS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("TIGER ICE CREAM SUN ZEBRA LEMON", ["TIGER", "ICE CREAM", "SUN", "ZEBRA", "LEMON"]),
        ("TIGER\nSUN LEMON\nHOT DOG", ["TIGER", "SUN", "LEMON", "HOT DOG"]),
        ("TIGER\nSUN BEAR\nLEMON", ["TIGER", "SUN BEAR", "LEMON"]),
        ("TIGER, SUN LEMON, ZEBRA", ["TIGER", "SUN LEMON", "ZEBRA"]),
        ("tiger, sun and lemon", ["tiger", "sun", "lemon"]),
        ("TIGER\nWRAP\nKEY\nWORDS\nSUN", ["TIGER", "WRAP", "KEY", "WORDS", "SUN"]),
        ("Tiger\nThe Wizard of Oz\nSt. Louis\nO'Hare", ["Tiger", "The Wizard of Oz", "St. Louis", "O'Hare"]),
        ("ZEBRA\nHORSE\nCAMEL", ["ZEBRA", "HORSE", "CAMEL"]),
        ("ICECREAMK\nTIGER", ["ICECREAMK", "TIGER"]),
    ],
)
def test_the_grid_is_evidence(text, words):
    assert list(read(f"{grid()}\n{text}")[0].sheet.words) == words


@pytest.mark.parametrize(("line", "wrap"), [("WRAP", True), ("NO_WRAP", False), ("Wrap: yes", True)])
def test_wrap_line(line, wrap):
    for text in (f"7 9\n{grid()}{line}\n6\n{LIST}", f"{line}\n{grid(' ')}\n{LIST}"):
        sheet = read(text)[0].sheet
        assert (sheet.rules.wrap, list(sheet.words), sheet.title) == (wrap, WORDS, None)


@pytest.mark.parametrize(
    "text",
    [
        grid(" ", HEART, hole=" "),
        lines(row.rstrip() for row in grid(" ", HEART, hole=" ").splitlines()),
        grid(",", HEART, hole=""),
        lines(row.rstrip() for row in grid("\t", HEART, hole="").splitlines()),
        grid(" ", HEART, hole="-"),
        grid("", HEART),
        grid("", HEART, hole=" "),
        html_table(HEART).replace(">.<", ">&nbsp;<"),
    ],
)
def test_shapes_keep_their_empty_cells(text):
    sheet = read(f"{text}\nSUN\nBC\n")[0].sheet
    assert list(sheet.grid.rows) == HEART
    assert locate(sheet.grid, ["SUN"], sheet.rules).first(0)
    assert not locate(sheet.grid, ["BC"], sheet.rules).first(0)


@pytest.mark.parametrize(
    "rows",
    [
        ["A B C", "D E F", "G H I"],
        ["A B C D E", "F G H I J", "K L M N O"],
        ["1 2 3 4", "9 0 7 7", "5 5 1 8"],
        ["КОТЖ", "ЩЦФЪ", "ДОМЫ", "ШЧХЗ"],
        ["HEN", "EXX", "NXX"],
        ["ATXC"],
    ],
)
def test_small_and_orderly_grids_lose_nothing(rows):
    word = rows[0].replace(" ", "")[:3]
    sheet = read(f"{lines(rows)}\n{word}\n")[0].sheet
    assert (list(sheet.grid.rows), sheet.words) == ([row.replace(" ", "") for row in rows], (word,))


def test_a_shape_keeps_an_empty_row():
    rows = [*HEART[:2], ".......", *HEART[2:]]
    assert list(read(grid(",", rows, hole=""))[0].sheet.grid.rows) == rows


def test_a_stated_size_tells_the_grid_from_a_list_that_looks_like_one():
    sheet = read("3 3\nABC\nDEF\nGHI\nNO_WRAP\n4\nFED\nCAB\nGAD\nBID\n")[0].sheet
    assert (sheet.grid.rows, len(sheet.words)) == (("ABC", "DEF", "GHI"), 4)


def test_words_as_long_as_a_row_follow_a_square_grid_at_once():
    rows = ["TIGER", "QZWXK", "LEMON", "BVJQP", "XKZWQ"]
    sheet = read(lines([*rows, "TIGER", "LEMON", "GEM"]))[0].sheet
    assert (list(sheet.grid.rows), sheet.words) == (rows, ("TIGER", "LEMON", "GEM"))
    with pytest.raises(PuzzleFileFormatException, match="line 6: ZEBRA may be a row of the grid or a word"):
        read(lines([*rows, "ZEBRA", "GER", "MON"]))


@pytest.mark.parametrize("separator", ["", " ", ",", "\t"])
@pytest.mark.parametrize("row", range(len(ROWS)))
@pytest.mark.parametrize("change", [lambda row: row[:-1], lambda row: row + "Q"], ids=["short", "long"])
@pytest.mark.parametrize("rest", ["", "\n" + LIST, LIST], ids=["alone", "list apart", "list at once"])
def test_a_ragged_row_is_named(separator, row, change, rest):
    rows = [*ROWS[:row], change(ROWS[row]), *ROWS[row + 1 :]]
    with pytest.raises(
        PuzzleFileFormatException, match=f"line {row + 1}: {len(rows[row])} letters, expected 9"
    ):
        read(grid(separator, rows) + rest)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"8 9\n{grid()}\n{LIST}", "line 1: it says 8, but the grid is 7 × 9"),
        (f"{grid()}\n7\n{LIST}", "line 9: 6 words, expected 7"),
        (grid().replace("Z", "?", 1), "line 2: '.' is not a letter"),
        (grid(",").replace("Q,Z", "QZ", 1), "line 2: 'QZ' is more than one letter"),
        (grid(",").replace(",D", ",", 1), "line 2: 8 letters, expected 9"),
        (json.dumps({"grid": [*ROWS[:3], "ABC", *ROWS[3:]], "words": WORDS}), "row 4 of grid"),
        ('{"format": 2, "rows": ["AB"]}', "needs a newer WordSearch"),
        ('{"grid": [\n"AB",\n', "line 3: its JSON is damaged"),
        (grid(" ", ROWS[:5]) + "Continued\n" + grid(" ", ROWS[5:]), "line 7: these letters look like a row"),
        ("", "it is empty"),
        ("Dear all,\n\nThe fair is on Friday.\nOur hall opens at ten.\nAny help is welcome.\n", "no grid"),
        (lines(f"2020-01-0{day} 12:00:07 INFO started job {day}" for day in range(9)), "no grid"),
        (lines(f"2020-01-0{day}" for day in range(9)) + "Total\n", "no grid"),
        ("name,age,town\nAnn,31,Leeds\nBob,45,Hull\nCal,27,York\n", "no grid"),
        ("import os\n\nfor a in b:\n    x = a + 1\n    y = x * 2\nprint(x)\n", "no grid"),
        (lines(["Bat", "Bee", "Cat", "Camel", "Horse"]), "no grid"),
        ('{"name": "x", "keywords": ["one", "two", "six"]}', "no grid"),
        ("<html><body><p>Hello there</p></body></html>", "no grid"),
        ("\x00\x01\x02binary\x00\x00\x00", "not a text file"),
        ("PK\x03\x04broken", "not a spreadsheet"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(PuzzleFileFormatException, match=cause):
        read(text)


@pytest.mark.parametrize("separator", ["", " "])
@pytest.mark.parametrize("form", ["{title}\n{grid}\n{list}", "{list}\n{grid}"])
def test_several_puzzles(separator, form):
    other = ["QXZPEACHW", "BVKJXQWZP", "ZSUNQKXVB", "WJQPZBKXC", "KCVXWQJZM", "PZBQMXWKV"]
    pages = [("One", ROWS, ["TIGER", "LEMON"]), ("Two", other, ["PEACH", "SUN"])]
    text = "\n".join(form.format(title=t, grid=grid(separator, rows), list=lines(w)) for t, rows, w in pages)
    found = [(each.sheet.title, list(each.sheet.grid.rows), list(each.sheet.words)) for each in read(text)]
    assert found == [(title if "title" in form else None, rows, words) for title, rows, words in pages]


@pytest.mark.parametrize("seed", range(150))
def test_random_puzzles_in_random_layouts(seed):
    chance = random.Random(seed)
    height, width = chance.randint(6, 20), chance.randint(8, 20)
    words = chance.sample(
        [
            "apple",
            "river",
            "stone",
            "cloud",
            "garden",
            "pencil",
            "window",
            "orange",
            "castle",
            "rabbit",
            "fox",
            "owl",
        ],
        6,
    )
    filler = chance.choice([string.ascii_lowercase, "eeeettaaooiinnsshrdlcumwfgypb"])
    rows = ["".join(chance.choices(filler, k=width)) for _ in range(height)]
    for row, word in zip(chance.sample(range(height), 5), words, strict=False):
        at = chance.randint(0, width - len(word))
        rows[row] = rows[row][:at] + word + rows[row][at + len(word) :]
    if chance.random() < 0.7:
        rows, words = [row.upper() for row in rows], [word.upper() for word in words]
    chance.shuffle(words)
    parts = [
        grid(chance.choice(["", "", " ", ",", "\t"]), rows),
        chance.choice(["\n", ", ", " "]).join(words) + "\n",
    ]
    chance.shuffle(parts)
    text = chance.choice(["", "My Puzzle\n\n"]) + chance.choice(["\n", ""]).join(parts)
    (reading,) = read(text)
    assert (list(reading.sheet.grid.rows), list(reading.sheet.words)) == (rows, words)
