"""Nothing in a text is lost unseen, and its list is read by the grid's evidence."""

import random
import re
import string

import pytest

from tests.importers.layout.test_layouts import grid, lines, read
from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import LimitError
from wordsearch_gui.core.messages import sentences
from wordsearch_gui.formats.reading import Reason, Role
from wordsearch_gui.importers.layout.text.evidence import Evidence

ROWS = ["TIGERX", "QZHJVO", "WKOPYT", "BFRNDT", "MUSLCE", "ZXEQAR"]
GRID = grid(" ", ROWS) + "\n"
THREE = ["TIGER", "HORSE", "OTTER"]


def left_out(reading):
    return [(piece.line, piece.text, piece.reason) for piece in reading.source.account.left_out]


@pytest.mark.parametrize(
    "text",
    [
        *(mark.join(THREE) for mark in (" - ", "-", " – ", "/", " * ", ". ", "、", "，", " + ", "~")),
        "Palabras: TIGER, HORSE y OTTER.",
        "Tiere: TIGER, HORSE, und OTTER",
        "単語：TIGER、HORSE、OTTER。",
        "Finde diese Wörter\n" + lines(THREE),
        lines(THREE) + "Amusez-vous bien les enfants",
        "TIGER # big\nHORSE\n// old ones\nOTTER",
        f"words = {THREE}",
        'String[] words = {"TIGER", "HORSE", "OTTER"};',
        'const list = [\n  "TIGER",\n  "HORSE",\n  "OTTER"\n];',
        "('TIGER', 'HORSE', 'OTTER')",
        lines(THREE) + "\nAnswers:\nTIGER across\nOTTER down",
        lines(THREE) + "\nA tig is no beast at all.",
    ],
)
def test_lists_that_leave_no_doubt(text):
    (reading,) = read(GRID + text)
    assert (list(reading.sheet.words), reading.warnings) == (THREE, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ZEBRA\nTIGER\nHORSE\nSEA LION", ["ZEBRA", "TIGER", "HORSE", "SEA LION"]),
        ("TIGER\nHORSE\nZebra", ["TIGER", "HORSE", "Zebra"]),
        ("TIGER - ZEBRA - CAMEL\nGNU - YAK", ["TIGER", "ZEBRA", "CAMEL", "GNU", "YAK"]),
        ("TI-GER, O.T.T.E.R, JACK-IN-THE-BOX", ["TI-GER", "O.T.T.E.R", "JACK-IN-THE-BOX"]),
        ("TIGER-OT-TER-HORSE", ["TIGER", "OT-TER", "HORSE"]),
        ("TIGER, HORSE y ZEBRA", ["TIGER", "HORSE", "ZEBRA"]),
        ("Tiger, Horse, Wizard of Oz", ["Tiger", "Horse", "Wizard of Oz"]),
        ("TIGER,ok\nHORSE,ok\nRHINOCEROSES,ok\nOTTER,ok\n,ok", ["TIGER", "HORSE", "RHINOCEROSES", "OTTER"]),
        ("TIGER: a cat\nKEY: opens doors\nDATE: a fruit", ["TIGER", "KEY", "DATE"]),
    ],
)
def test_missing_and_joined_words_stay(text, words):
    assert list(read(GRID + text)[0].sheet.words) == words


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("TIGER\nHORSE\nAnswers:\nOTTER down", "The grid holds “OTTER”, but line 11"),
        ("TIGER\nHORSE\n\nSuche auch den Otter im Gitter.", "The grid holds “Otter”, but line 11"),
        ("TIGER\nHORSE\n\nFind an OTTER in the grid too.", "The grid holds “OTTER”, but line 11"),
        ("TIGER\nHORSE\nAnswers:\nKQWZXV", "looks like a row"),
        ("Das war es für heute.", "No words to find were read"),
        ("Tiere\nTIGER\nHORSE", "Line 8 (“Tiere”) was read as a heading"),
        ("UNSERE LIEBSTEN TIERE\nTIGER\nHORSE", "may be a heading"),
        ("Wort,Notiz\nTIGER,ok\nHORSE,\nOTTER,ok", "A column of the list was left out"),
    ],
)
def test_a_possible_loss_is_a_warning(text, warning):
    assert warning in sentences(read(GRID + text)[0].warnings)


def test_each_piece_has_its_role_or_its_reason():
    text = f"Zoo\nName: ____\nFind the words in the grid.\n6 x 6\n{GRID}Words:\nTIGER - a cat\nOTTER # wet\n"
    (reading,) = read(text)
    account = reading.source.account
    assert account.lines == {Role.GRID: [5, 6, 7, 8, 9, 10], Role.WORD: [13, 14]}
    assert {piece.role: piece.line for piece in account.pieces if not piece.reason} == {
        Role.TITLE: 1,
        Role.INSTRUCTIONS: 3,
        Role.SETTING: 4,
        Role.CLUE: 13,
    }
    assert left_out(reading) == [
        (2, "Name: ____", Reason.FORM),
        (12, "Words:", Reason.HEADING),
        (14, "wet", Reason.BESIDE),
    ]


def test_another_number_is_a_warning_only_beside_the_right_ones():
    rest = f"{';'.join(THREE)}\n{grid(';', ROWS)}"
    assert sentences(read(f"2;6;6;3\n{rest}")[0].warnings) == "The number 2 on line 1 was left out."
    with pytest.raises(PuzzleFileFormatException, match="it says 4"):
        read(f"6;6;4\n{rest}")


def test_too_many_words_are_refused_before_the_grid_is_asked(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 1000)
    assert len(read(GRID + "TIGER, " * 999 + "LAST")[0].sheet.words) == 1000
    monkeypatch.delattr(Evidence, "learn")
    with pytest.raises(LimitError, match="1,000 words"):
        read(GRID + "TIGER, " * 1000 + "LAST")


LANGUAGES = [
    (
        "garden pencil window castle rabbit",
        "Summer Fun",
        "Spot these things",
        "and",
        "That is all for today.",
    ),
    ("garten fenster schloss blume wolke", "Mein Rätsel", "Finde diese Wörter", "und", "Viel Spaß dabei!"),
    ("jardin ventana castillo conejo nube", "Mi sopa", "Busca lo siguiente", "y", "¡Que te diviertas mucho!"),
    ("maison crayon nuage lapin fleur", "Mon jeu", "À trouver", "et", "Bonne chance"),
    ("облако кролик замок цветок город", "Моя игра", "Найди эти слова", "и", "Желаем вам удачи."),
]


def generated(chance):
    vocabulary, title, heading, link, remark = chance.choice(LANGUAGES)
    words = vocabulary.upper().split()
    filler = string.ascii_uppercase if vocabulary.isascii() else "БВГДЖЗКЛМНПРСТФХЦШЩАОЕ"
    rows = ["".join(chance.choices(filler, k=11)) for _ in range(9)]
    # The last word is missing.
    for row, word in zip(chance.sample(range(9), 4), words, strict=False):
        rows[row] = word + rows[row][len(word) :]
    chance.shuffle(words)
    listed = chance.choice(
        [
            *(mark.join(words) for mark in ("\n", "\n", ", ", " - ", "、", " / ")),
            f"{', '.join(words[:-1])} {link} {words[-1]}.",
            "\n".join(f"{n}. {word}" for n, word in enumerate(words, 1)),
            f"items = {words}",
        ]
    )
    above = chance.choice(["", f"{heading}\n", f"{heading}:\n", f"{heading}\n\n", f"# {heading}\n"])
    below = chance.choice(["", f"{remark}\n", f"\n{remark}\n"])
    parts = [grid(chance.choice(["", " ", ",", "\t"]), rows), f"{above}{listed}\n{below}"]
    chance.shuffle(parts)
    return chance.choice(["", f"{title}\n\n"]) + "\n".join(parts), rows, words


def test_most_generated_worksheets_are_read_exactly():
    cases = (generated(random.Random(seed)) for seed in range(200))
    assert sum(list(read(text)[0].sheet.words) == words for text, _, words in cases) >= 198


@pytest.mark.parametrize("seed", range(200))
def test_every_piece_is_accounted_for_and_a_reading_is_exact_or_warns(seed):
    text, rows, words = generated(random.Random(seed))
    (reading,) = read(text)
    sheet, account = reading.sheet, reading.source.account
    assert list(sheet.grid.rows) == rows
    # A warning excuses a wrong list only if it quotes the fault.
    wrong = set(sheet.words) ^ set(words)
    assert list(sheet.words) == words or any(each[:20] in sentences(reading.warnings) for each in wrong)
    assert all(piece.reason for piece in account.left_out)
    for number, line in enumerate(text.split("\n"), 1):
        if number not in account.lines[Role.GRID]:
            known = [piece.text for piece in account.pieces if piece.line == number]
            known += sheet.words if number in account.lines[Role.WORD] else []
            assert set(re.findall(r"[^\W\d]+", line)) <= set(re.findall(r"[^\W\d]+", " ".join(known)))
