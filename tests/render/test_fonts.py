"""Letters that no font has."""

import json

import pytest
from PySide6.QtCore import qWarning

from tests.support import linux_only, run, write

ONLY_OUR_FONT = "<fontconfig></fontconfig>"


def puzzle(tmp_path, row="CAT", title="", clue=""):
    fields = {"format": 1, "rows": [row], "title": title, "words": [{"word": row, "clue": clue}]}
    return write(tmp_path / "p.json", json.dumps(fields))


@linux_only
@pytest.mark.parametrize(
    ("texts", "flags", "named"),
    [
        ({"row": "ΑБÇ", "title": "“Øl”"}, [], ""),
        ({"row": "A猫B"}, [], "猫 (U+732B),"),
        ({"title": "אבגדהו"}, [], "ה (U+05D4) and others,"),
        ({"clue": "猫"}, [], ""),
        ({"clue": "猫"}, ["--list", "clues"], "猫 (U+732B),"),
        ({}, ["--name-label", "名"], "名 (U+540D),"),
    ],
)
def test_an_export_warns_of_letters_that_no_font_has(tmp_path, texts, flags, named):
    settings = str(write(tmp_path / "fonts.conf", ONLY_OUR_FONT))
    arguments = puzzle(tmp_path, **texts), "--export", tmp_path / "o.pdf", "--sheet", "blank", *flags
    status, _, complaint = run(*arguments, FONTCONFIG_FILE=settings)
    assert (status, bool(complaint), named in complaint) == (0, bool(named), True)


def test_the_note_on_font_aliases_of_macos_fails_no_test(qtlog):
    qWarning('Populating font family aliases took 54 ms. Replace uses of missing font family "Sans Serif".')
    assert [record.ignored for record in qtlog.records] == [True]
