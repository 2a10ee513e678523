"""Texts that a guesser of encodings is apt to take for something else."""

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
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_reads_alike(encoding, ending):
    for text in TEXTS:
        # UTF-16 without its mark shows itself only in a line or two of plain text.
        is_telling = not encoding.endswith(("le", "be")) or (len(text) > 5 and "\x1b" not in text)
        if is_telling and (encoding != "cp1252" or max(text) <= "ÿ"):
            warnings = []
            assert decode((text + ending).encode(encoding), "f", warnings).rstrip() == text.rstrip()
            assert len(warnings) == (encoding == "cp1252" and not text.isascii())


def test_a_letter_far_into_a_file_counts():
    text = "ABCD\n" * 200_000 + "É\n"
    assert [decode(text.encode(each), "f", []) for each in ("utf-8", "cp1252")] == [text, text]
