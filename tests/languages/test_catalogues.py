"""No translation is missing, or has other fields than its English."""

import runpy
from string import Formatter

import pytest
from babel.messages import pofile

from tests.support import ROOT
from wordsearch_gui import languages
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.layout.text.phrases import WRAP_NOTICE
from wordsearch_gui.render.content.instructions import rule_notices

FOLDER = ROOT / "resources" / "translations"
ON_PAGES = ("render/content/texts.py", "render/content/instructions.py", "render/board/geometry.py")


@pytest.fixture(scope="module")
def template():
    return [each for each in runpy.run_path(str(FOLDER / "catalogues.py"))["template"]() if each.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", sorted(set(languages.codes()) - {"en"}))
def test_a_catalogue_is_whole(template, code):
    with (FOLDER / f"{code}.po").open("rb") as stream:
        catalogue = pofile.read_po(stream, abort_invalid=True)
    wanted = [
        each
        for each in template
        if code in languages.WINDOW_CODES
        or any(file.replace("\\", "/") in ON_PAGES for file, _ in each.locations)
    ]
    assert {(each.context, each.id) for each in catalogue if each.id} == {
        (each.context, each.id) for each in wanted
    }
    for entry in filter(lambda each: each.id, catalogue):
        english, translated = forms(entry.id)[-1], forms(entry.string)
        assert (len(translated), entry.fuzzy) == (
            catalogue.num_plurals if entry.pluralizable else 1,
            False,
        ), english
        for text in translated:
            assert text, english
            # Where a form serves one number alone, it may say that number in words.
            assert fields(english) - {"count"} <= fields(text) <= fields(english), english
            assert text.count("&") == english.count("&"), english
        assert fields(translated[-1]) == fields(english), english


@pytest.mark.parametrize("code", languages.codes())
def test_the_reader_knows_our_own_notice_of_wrap(code):
    (notice,) = rule_notices(Sheet(Grid(["A"]), rules=Rules(wrap=True)))
    assert WRAP_NOTICE.search(notice.worded(languages.catalogue(code)))
