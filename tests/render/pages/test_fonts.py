"""Letters that no font has."""

import json
import re
import sys

import pytest
from PySide6.QtCore import qWarning

from tests.support import linux_only, run, write

pytestmark = pytest.mark.slow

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
        ({"title": "क"}, [], "क (U+0915),"),
        ({"title": "אבגדהו"}, [], "ה (U+05D4) and others,"),
        ({"clue": "猫"}, ["--list", "none"], ""),
        ({"clue": "猫"}, ["--list", "words"], "猫 (U+732B),"),
        ({}, ["--name-label", "名"], "名 (U+540D),"),
    ],
)
def test_an_export_warns_of_letters_that_no_font_has(tmp_path, texts, flags, named):
    settings = str(write(tmp_path / "fonts.conf", ONLY_OUR_FONT))
    arguments = puzzle(tmp_path, **texts), "--export", tmp_path / "o.pdf", "--sheet", "blank", *flags
    status, _, complaint = run(*arguments, FONTCONFIG_FILE=settings)
    assert (status, bool(complaint), named in complaint) == (0, bool(named), True)


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, all of whose editions have Hebrew")
def test_an_export_on_windows_takes_other_scripts_from_its_fonts(tmp_path):
    assert run(puzzle(tmp_path, "אבג"), "--export", tmp_path / "o.pdf") == (0, "", "")
    embedded = re.findall(rb"/FontName /(\S+)", (tmp_path / "o.pdf").read_bytes())
    assert any(b"Roboto" not in name for name in embedded)
    # Windows has no font for Toto.
    assert "(U+1E290)" in run(puzzle(tmp_path, title="\U0001e290"), "--export", tmp_path / "o.pdf")[2]


def test_the_note_on_font_aliases_of_macos_fails_no_test(qtlog):
    qWarning('Populating font family aliases took 54 ms. Replace uses of missing font family "Sans Serif".')
    assert [record.ignored for record in qtlog.records] == [True]
