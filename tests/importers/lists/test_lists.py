"""A list without a grid is read by its form, checked, and corrected by example."""

import json
import random
import re
from itertools import product

import docx
import pytest

from tests.support import REAL, needs_real, run, run_json, run_json_lines, workbook, write
from wordsearch_gui import importers
from wordsearch_gui.core.folding import fold_word, hidden_part
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.word_list import Example, ListSource, Role, WordList
from wordsearch_gui.importers.list_files import as_list_text
from wordsearch_gui.importers.lists import Fault, check, read_list, source_of

PAIRS = {
    "key": "it opens doors",
    "ice cream": "a cold treat",
    "cat": "a furry pet",
    "owl": "it hunts by night",
}


def entries(text, **choices):
    reading = read_list(ListSource(as_list_text(text, unwatched), **choices))
    return {each.word: each.clue for each in reading.words.entries}


def said(text, **choices):
    return [str(each.message) for each in check(read_list(ListSource(text, **choices)))]


@pytest.mark.parametrize(
    "text",
    [
        "cat\nsea lion\ndog",
        "cat\n\nsea lion\n\ndog",
        "3\ncat\nsea lion\ndog",
        "Words:\n1. cat\n2. sea lion\n3. dog",
        "1. cat   2. sea lion\n3. dog",
        "• cat\n• sea lion\n• dog",
        "- [ ] **cat**\n- [x] *sea lion*\n- [ ] [dog](dog.md)",
        "cat, sea lion, dog.",
        "cat, sea lion and dog",
        "Pets: cat; sea lion; dog",
        "cat - sea lion - dog",
        "cat、sea lion、dog",
        'pets = ["cat", "sea lion", "dog"]',
        'pets = [\n  "cat",\n  "sea lion",\n  "dog",\n]',
        "cat,,\nsea lion,,\ndog,,",
    ],
)
def test_words_alone(text):
    assert (entries(text), said(text)) == (dict.fromkeys(["cat", "sea lion", "dog"], ""), [])


@pytest.mark.parametrize(
    "form",
    [
        *(
            f"{{0}}{mark}{{1}}"
            for mark in (" - ", ": ", "=", " => ", ",", ";", "\t", "\t\t", " | ", " ~ ", "#", "    ")
        ),
        *("{1}\t{0}", "{0} ({1})", "- **{0}** {1}", "| {0} | {1} |", '"{0}","{1}"', "7,{0},noun,{1}"),
        *("{0}\n{1}", "{0}\n{1}\n", "- {0}\n  - {1}", "## {0}\nWe say that {1} here."),
    ],
)
def test_words_with_clues(form):
    pairs = {word: f"{clue} now" for word, clue in PAIRS.items()}
    text = "# Things\n\n" + "\n".join(form.format(*pair) for pair in pairs.items())
    read = {word: re.sub("We say that | here.", "", clue) for word, clue in entries(text).items()}
    assert (read, read_list(ListSource(text)).title, said(text)) == (pairs, "Things", [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("дом house\nмой кот my cat", {"дом": "house", "мой кот": "my cat"}),
        ("frog-лягушка\nnewt-тритон", {"frog": "лягушка", "newt": "тритон"}),
        ("hope n. 希望\nrun [rʌn] v. 跑", {"hope (n.)": "希望", "run ([rʌn] v.)": "跑"}),
        ("well-known\npart-time\nx-ray", dict.fromkeys(["well-known", "part-time", "x-ray"], "")),
        (
            "der Tisch, -e\ndie Lampe, -n\ndas Bett",
            dict.fromkeys(["der Tisch (-e)", "die Lampe (-n)", "das Bett"], ""),
        ),
        ("lune (f)\nciel (m)\npluie (f)", dict.fromkeys(["lune (f)", "ciel (m)", "pluie (f)"], "")),
        ("amo, amare = love\nscusa / scusi = sorry", {"amo (amare)": "love", "scusa (scusi)": "sorry"}),
        ("seized= caught, held\nfled = ran", {"seized": "caught, held", "fled": "ran"}),
        ("frog: The ___ hops.\nnewt: I saw a ___.", {"frog": "The ___ hops.", "newt": "I saw a ___."}),
        ("the 23135\nof 13151\nand 12997", {"the": "23135", "of": "13151", "and": "12997"}),
        ("mot_latin,traduction_fr,genre\nporta,porte,f\nmurus,mur,m", {"porta": "porte", "murus": "mur"}),
        ('{"palabras": {"facil": ["rana", "sapo"]}}', {"rana": "", "sapo": ""}),
        ('{"frog": "hops", "newt": "swims"}', {"frog": "hops", "newt": "swims"}),
        ('[{"label": "A", "words": [{"word": "frog", "question": "Hops?"}]}]', {"frog": "Hops?"}),
        ('{"tags": ["ir", "ur"], "words": ["sir", "fur"]}', {"sir": "", "fur": ""}),
        ("cat dog cow hen", dict.fromkeys(["cat", "dog", "cow", "hen"], "")),
        ("ICE CREAM", {"ICE CREAM": ""}),
    ],
)
def test_a_kind_of_list(text, expected):
    assert entries(text) == expected


@pytest.mark.parametrize(
    "line", ["la vache [x.mp3", "<CONCEPT", "дом house", "12apples", "a b c d e f g h i"]
)
def test_no_grid_is_made_from_a_word_that_nobody_would_hide(line):
    text = f"cat\ndog\n{line}\nhen\nowl\n".encode()
    status, _, errors = run("--make", "-", stdin=text)
    assert (status, f"line 3: “{line}”" in errors, "--columns lines" in errors) == (1, True, True)
    assert len(run_json("--make", "-", "--columns", "lines", stdin=text)["words"]) == 5


@pytest.mark.parametrize("missing", [{"owl"}, {"key", "cat", "owl"}, set(PAIRS)])
def test_a_clue_whose_word_is_missing_is_reported_and_becomes_nothing_else(missing):
    text = "word,clue\n" + "".join(
        f"{'' if word in missing else word},{clue}\n" for word, clue in PAIRS.items()
    )
    assert entries(text) == {word: clue for word, clue in PAIRS.items() if word not in missing}
    assert [word for word in missing if PAIRS[word] not in " ".join(said(text))] == []


def test_a_gapped_sentence_gives_no_other_answer_away_if_the_text_has_a_better_one():
    text = "The magma lifts the volcano slowly. Then we saw the magma again. We went to see the volcano."
    assert entries(text, key_words=2) == {
        "magma": "Then we saw the ____ again.",
        "volcano": "We went to see the ____.",
    }


def test_five_lines_are_quoted_and_the_rest_counted():
    text = "".join(f"- cat{'s' * at}\n- dog{'s' * at}\nnote number {at}.\n" for at in range(8))
    warnings = run_json("--make", "-", stdin=text.encode())["warnings"]
    assert warnings[4:] == [
        "Line 15: “note number 4.” was left out.",
        "3 more lines are left out or in doubt.",
    ]


def test_columns_that_could_be_words_name_the_other_reading():
    table = b"cat\tdog\nhen\towl\n"
    (warning,) = run_json("--make", "-", stdin=table)["warnings"]
    assert ("“cat, dog”" in warning, "--columns words" in warning) == (True, True)
    for columns, words in (("words", "cat dog hen owl"), ("skip,word", "dog owl")):
        made = run_json("--make", "-", "--columns", columns, stdin=table)
        assert ([each["word"] for each in made["words"]], made.get("warnings")) == (words.split(), None)


@pytest.mark.slow
def test_documents_spreadsheets_and_typed_pdfs(tmp_path, qapp):
    from PySide6.QtGui import QPdfWriter, QTextDocument

    document = docx.Document()
    for word, clue in PAIRS.items():
        paragraph = document.add_paragraph()
        paragraph.add_run(word).bold = True
        paragraph.add_run(f" {clue}")
    document.save(tmp_path / "l.docx")
    write(tmp_path / "l.xlsx", workbook("xlsx", [[["Word", "Meaning"], *map(list, PAIRS.items())]]))
    QTextDocument("\n".join(map(" - ".join, PAIRS.items()))).print_(QPdfWriter(str(tmp_path / "l.pdf")))
    for name in ("l.docx", "l.xlsx", "l.pdf"):
        assert {each["word"]: each["clue"] for each in run_json("--make", tmp_path / name)["words"]} == PAIRS


def test_brackets_are_shown_and_not_hidden_and_an_apostrophe_makes_another_word():
    words = ["(der) Hund", "die Kuh (Kühe)", "its", "it's"]
    for made in run_json_lines(
        "--make", "-", "--check", "--count", 10, "--directions", "E", stdin="\n".join(words).encode()
    ):
        assert ([each["word"] for each in made["words"]], made["findings"]) == (words, [])
        grid = " ".join(made["rows"])
        assert ("DERHUND" in grid, "HUND" in grid, "DIEKUH" in grid, grid.count("ITS")) == (
            False,
            True,
            True,
            2,
        )


def generated(chance):
    """Any mixture of forms, in which no word occurs twice."""
    names = iter(chance.sample(["".join(each) for each in product("bdfglm", "aeiou", "prst", "aeiou")], 400))

    def words(most):
        return " ".join(next(names) for _ in range(chance.randint(1, most)))

    forms = [
        "{}",
        "{} - {}",
        "{},{},{}",
        "{}\t{}",
        "- {}",
        "3. {}: {}",
        "# {}",
        "{}:",
        "{} ({})",
        "",
        "**{}**",
    ]
    forms += ["| {} | {} | {} |", "  {}", "{} / {} = {}", "{}; {}; {}.", '"{}",{}', "{} [{}] {}"]
    usual = chance.choice(forms)
    chosen = (usual if chance.random() < 0.7 else chance.choice(forms) for _ in range(chance.randint(1, 12)))
    return "\n".join(form.format(words(2), words(6), words(3)) for form in chosen)


def test_each_letter_ends_in_an_entry_a_heading_or_a_finding():
    for seed in range(1500):
        reading = read_list(ListSource(text := generated(random.Random(seed))))
        kept = [*(" ".join(each[:2]) for each in reading.words.entries), *reading.words.themes]
        kept += [
            reading.words.title or "",
            *(each.line.raw for each in check(reading) if each.fault is Fault.LEFT_OUT),
        ]
        # What the text itself marks as a heading is known markup.
        kept += re.findall(r"^(?:#.*|.*:|\*\*.*\*\*)$", text, re.MULTILINE)
        kept += [each.line.raw for each in check(reading) if "as a heading" in str(each.message)]
        assert set(re.findall("[a-z]+", text)) <= set(re.findall("[a-z]+", " ".join(kept))), text


def click(text, on, role, alone=False, selects=False):
    line = next(each for each in text.split("\n") if on in each)
    return Example(line, line.index(on), line.index(on) + len(on) * selects, role, alone)


@pytest.mark.parametrize(
    ("text", "clicks", "expected"),
    [
        ("dog,perro\ncat,gato", [("perro", Role.WORD)], {"perro": "dog", "gato": "cat"}),
        ("dog,perro\ncat,gato", [("perro", Role.WORD, True)], {"perro": "dog", "cat": "gato"}),
        ("dog,perro\ncat,gato", [("perro", Role.SKIP)], {"dog": "", "cat": ""}),
        ("dog perro\ncat el gato", [("dog", Role.WORD, False, True)], {"dog": "perro", "cat": "el gato"}),
        ("dog\ncat\nhen", [("cat", Role.SKIP)], {"dog": "", "hen": ""}),
        ("dog\nit barks\nhen\nowl", [("it barks", Role.CLUE)], {"dog": "it barks", "hen": "", "owl": ""}),
        ("Apollo 11\n\nmoon\nrocket", [("Apollo", Role.WORD)], {"Apollo 11": "", "moon": "", "rocket": ""}),
    ],
)
def test_a_correction(text, clicks, expected):
    assert entries(text, examples=tuple(click(text, *each) for each in clicks)) == expected


def test_a_theme_is_learned_from_one_click():
    text = "Pond\nfrog: hops\nnewt: swims\nheron: wades\nFarm\ngoat: bleats\nhen: clucks"
    reading = read_list(ListSource(text, examples=(click(text, "Farm", Role.THEME),)))
    assert list(reading.words.themes) == ["Pond"] * 3 + ["Farm"] * 2


@pytest.mark.parametrize(
    "words", [["cat", "a, b, c", "x: y"], ["Words:", "# 1", "12"], ["3", "to be or not"]]
)
def test_entries_become_a_text_that_reads_as_they_are(words):
    listed = list(map(Entry, words))
    assert read_list(source_of(WordList(listed))).words.entries == listed


CORRECTIONS = {
    "lists/en-class-notes.txt": [
        ("come rain", Role.WORD),
        ("Kiwi", Role.WORD),
        ("find the key", Role.SKIP, True),
    ],
    "lists/grc-chapter.txt": [("μέν - δέ", Role.WORD, True, True)],
    "lists/en-school.json": [("mouse (sg), mice (pl)", Role.WORD, True, True)],
}


@needs_real
def test_every_real_list_comes_right_in_three_corrections():
    for case in map(json.loads, (REAL / "lists.jsonl").read_text(encoding="utf-8").splitlines()):
        text, clicks = (
            importers.open_list(str(REAL / case["file"]), [], unwatched),
            CORRECTIONS.get(case["file"], []),
        )
        examples = tuple(click(text, *each) for each in clicks)
        read = read_list(ListSource(text, examples=examples, swapped=case.get("either_column", False))).words
        assert len(clicks) <= 3
        assert {fold_word(hidden_part(each.word), True) for each in read.entries} == {
            fold_word(hidden_part(each).split("/")[0], True) for each in case["words"]
        }, case["file"]
