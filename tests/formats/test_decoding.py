"""Texts that a guesser of encodings is apt to take for something else."""

import random

import pytest

from wordsearch_gui.formats.files import decode

TEXTS = [
    *(f"{start}XQ\nABCD\n" for start in ("BM", "MZ", "OTTO", "ID3")),
    "BMW\nCitroën\n",
    "0\n",
    "R,D,L,U\nO,B,K,F\n",
    "7204\n0993\n4590\n",
    "\x1b[1;32mA\x1b[0m B\n",
    '<meta charset="koi8-r">É\n',
    "Ã É\n",
    "ДОМ\nКОТ\nЛЕС\n",
    "ש,ל,ו\nק,ר,ט\n",
    "ก ข ค\nง จ น\n",
]


@pytest.mark.parametrize("ending", ["", "\x1a"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_every_encoding_reads_alike(encoding, ending):
    for text in TEXTS:
        if encoding != "cp1252" or max(text) <= "ÿ":
            warnings = []
            assert decode((text + ending).encode(encoding), "f", warnings).rstrip() == text.rstrip()
            assert len(warnings) == (encoding == "cp1252" and not text.isascii())


@pytest.mark.parametrize("language", ["en", "ru", "el", "pl", "he", "th", "ja"])
def test_utf_8_is_never_taken_for_the_users_code_page(monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    chance = random.Random(1)
    for alphabet in ("ABCÉ", "ÀÉÎÕÜß", "ДОМКТЛЕС", "ΑΒΓΔΆ", "שלום", "กขคง", "猫犬鳥", "ĄĘŁŻ", "a’–…✓🙂"):
        for length in (1, 2, 5, 40, 900):
            text = "".join(chance.choices(alphabet + " \n", k=length)) + alphabet[-1]
            assert decode(text.encode(), "f", warnings := []) == text
            assert warnings == []


@pytest.mark.parametrize(
    ("language", "page", "text"),
    [
        ("ru", "cp1251", "ДОМ\n"),
        ("cs_CZ", "cp1250", "kůň\n"),
        ("he", "cp1255", "שלום\n"),
        ("fi", "cp1252", "yö\n"),
    ],
)
def test_other_text_is_in_the_users_code_page(monkeypatch, language, page, text):
    monkeypatch.setenv("LANGUAGE", language)
    assert decode(text.encode(page), "f", warnings := []) == text
    assert list(map(str, warnings)) == [f"f is not Unicode text, so Windows-{page[2:]} was assumed."]


def test_utf_16_without_its_mark_is_refused():
    with pytest.raises(ValueError, match="not a text file in UTF-8 or Windows-1252"):
        decode("ABCD\nEFGH\n".encode("utf-16-le"), "f", [])


def test_a_letter_far_into_a_file_counts():
    text = "ABCD\n" * 200_000 + "É\n"
    assert [decode(text.encode(each), "f", []) for each in ("utf-8", "cp1252")] == [text, text]
