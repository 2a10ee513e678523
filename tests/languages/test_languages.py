"""A puzzle's language: how it is recognised, spelled, proofed and printed."""

import json
import re

import pypdfium2
import pytest

from tests.core.making.test_making import BLOCKED
from tests.support import oracle, run, run_json, write
from wordsearch_gui import languages
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.solver import solve
from wordsearch_gui.languages.recognising import guess

# A list, how a grid spells its first words, and what its answer key is called.
LISTS = {
    "en": ("café squirrel hedgehog sheep horse chicken rabbit", "CAFÉ", "Answer key"),
    "es": ("pingüino araña ratón caballo oveja conejo gallina ardilla", "PINGUINO ARAÑA RATON", "Soluci"),
    "fr": (
        "bœuf garçon écureuil cheval mouton oiseau grenouille chèvre",
        "BOEUF GARCON ECUREUIL",
        "Solution|Corrig",
    ),
    "de": ("Bär Straße Eichhörnchen Pferd Schaf Kaninchen Schwein Ziege", "BÄR STRASSE", "Lösung"),
    "pt": (
        "leão coração galinha cavalo ovelha coelho cachorro borboleta",
        "LEÃO CORAÇÃO",
        "Gabarito|Respostas|Solu",
    ),
    "it": ("città scoiattolo cavallo pecora coniglio gallina maiale uccello", "CITTA", "Soluzion"),
    "nl": ("eekhoorn paard schaap konijn varken geit vlinder kikker", "EEKHOORN", "Oplossing|Antwoord"),
    "pl": ("żółw wiewiórka królik świnia kaczka niedźwiedź owca", "ŻÓŁW", "Rozwiązanie|Klucz|Odpowied"),
    "tr": ("inek balık tavşan köpek kaplumbağa koyun kuş sincap", "İNEK BALIK", "Cevap|Çözüm"),
    "ru": ("ёжик кошка собака лошадь корова белка", "ЁЖИК", "Ответ"),
    "el": ("γάτα σκύλος άλογο πρόβατο κουνέλι", "ΓΑΤΑ ΣΚΥΛΟΣ", "Λύσ|Απαντ"),
}


def test_every_language_has_a_case():
    assert sorted(LISTS) == languages.codes()


@pytest.mark.parametrize("code", LISTS)
def test_a_list_is_recognised_and_spelled_as_its_language_does(code):
    words, spelled, _ = LISTS[code]
    language = guess(words.split())
    assert language.code == code
    (sheet,), _ = make_puzzles(
        list(map(Entry, words.split())), Recipe(directions=("E",)), BLOCKED, language=language
    )
    assert all(any(word in line for line in sheet.grid.lines) for word in spelled.split())
    own = {sheet.grid.letter(cell) for place in solve(sheet).firsts for cell in place.cells}
    assert set("".join(sheet.grid.lines)) <= {*language.upper(language.alphabet), *own}


@pytest.mark.slow
@pytest.mark.parametrize("code", LISTS)
def test_a_page_is_in_the_puzzles_language_and_reads_back(tmp_path, code):
    words, _, key = LISTS[code]
    listed = write(tmp_path / "w.txt", words.replace(" ", "\n"))
    assert run(
        "--make", listed, "--wrap", "--sheet", "both", "--export", tmp_path / "o.pdf", LANGUAGE=code
    ) == (0, "", "")
    text = " ".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "o.pdf")
    )
    assert re.search(key, text)
    assert bool(re.search("Find |Words|Word Search", text)) == (code == "en")
    assert run_json(tmp_path / "o.pdf")["language"] == code


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "encoding"),
    [("ru", "cp1251"), ("el", "cp1253"), ("pl", "cp1250"), ("tr", "cp1254"), ("de", "cp1252")],
)
def test_a_list_in_the_users_code_page_reads_right(tmp_path, code, encoding):
    words = LISTS[code][0].split()
    made = run_json("--make", write(tmp_path / "w.txt", "\r\n".join(words).encode(encoding)), LANGUAGE=code)
    assert [each["word"] for each in made["words"]] == words


def test_the_maker_keeps_out_the_rude_words_of_every_language():
    entries, rude = (
        list(map(Entry, ["tapa", "pato", "copa", "lupa", "auto", "culpa", "pulpo", "loco"])),
        ["PUTA", "CULO", "CUL"],
    )
    sheets, _ = make_puzzles(entries[:5], Recipe(size=(20, 20)), BLOCKED, 5, language=languages.english())
    careless, _ = make_puzzles(entries[:5], Recipe(size=(20, 20)), type(BLOCKED)(), 5)
    assert [
        any(oracle(each.grid.rows, word, False) for each in made for word in rude)
        for made in (sheets, careless)
    ] == [False, True]


def test_no_harmless_word_is_blocked():
    blocked = {fold_word(word, True) for words in BLOCKED.by_language.values() for word in words}
    assert blocked.isdisjoint(["martillo", "chat", "gato", "hund", "queue"])


@pytest.mark.slow
@pytest.mark.parametrize(("code", "rude"), [("en", []), ("es", ["MIERDA"])])
def test_check_looks_for_english_and_the_puzzles_language_and_says_so(tmp_path, code, rude):
    puzzle = {"format": 1, "rows": ["MIERDAX", "XGATOXX"], "words": ["gato"], "language": code}
    path = write(tmp_path / "p.json", json.dumps(puzzle))
    result = run_json(path, "--check")
    assert ([each["word"] for each in result["findings"]], result.get("rude_languages")) == (
        rude,
        (rude and ["en", "es"]) or None,
    )
    assert "Rude words were sought in: English" in run(path, "--check", "-v")[2]


@pytest.mark.slow
def test_bonus_words_are_on_the_key_alone(tmp_path):
    words, bonus = write(tmp_path / "w.txt", "otter\nheron\nbadger"), write(tmp_path / "b.txt", "willow")
    run("--make", words, "--bonus", bonus, "--sheet", "both", "--export", tmp_path / "o.pdf")
    blank, key = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "o.pdf"))
    assert ("willow" in blank, "these 3 words" in blank, "willow" in key) == (False, True, True)
