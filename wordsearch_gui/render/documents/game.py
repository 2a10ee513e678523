"""A game in one HTML file, whose script and style are in `resources/game`."""

import json
import re
import unicodedata
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from html import escape
from string import Template

from wordsearch_gui import assets
from wordsearch_gui.core import limits
from wordsearch_gui.core.coverage import is_filled
from wordsearch_gui.core.language import ENGLISH_CODE
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.solver.torus import reporting_order
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.formats.writing import digest
from wordsearch_gui.languages import catalogue, codes, users
from wordsearch_gui.render.board.geometry import WORD_COLOURS
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import BLANK, NOTHING, WORDS, PageOptions
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.content.worksheet import Solved, Worksheet
from wordsearch_gui.render.documents.plain_page import grid_styles, plain_page
from wordsearch_gui.render.documents.scorm import package

_SCRIPTS = ("progress", "rules", "state", "board", "panel", "input", "start")
# A language for each script that has few. A puzzle in one of them may have been made in English.
_LANGUAGES = {"HEBREW": "he", "ARABIC": "ar", "DEVANAGARI": "hi", "THAI": "th", "GREEK": "el", "HANGUL": "ko"}
_COMMENT = re.compile(r"\s*(?://|/\*\*?(?:(?!\*/).)*(?:\*/)?$|\*[ /](?!\{))")
_FORBIDDEN = "default-src 'none'; base-uri 'none'; form-action 'none'"


def _veiled(value: object) -> str:
    """It keeps the answers from a glance at the source. The script undoes it."""
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return b64encode(
        bytes(each ^ (at * at * 7 + at * 31 + 90) % 256 for at, each in enumerate(data))
    ).decode()


def _script_of(sheet: Sheet) -> str:
    """The code of the language that its letters are to be read in."""
    language, letter = sheet.language or users(), sheet.grid.sample[:1] or "A"
    is_own = not language.alphabet or letter.lower() in language.alphabet
    return (
        language.code
        if is_own
        else _LANGUAGES.get(unicodedata.name(letter, "").partition(" ")[0], language.code)
    )


def _puzzle(worksheet: Worksheet, progress: Progress) -> dict[str, object]:
    """A word is known by its spellings in the grid, and by which of its occurrences is its own."""
    sheet, listing = worksheet.sheet, worksheet.options.listing
    limits.require_within(sheet.grid.height * sheet.grid.width, limits.MAX_PLAYED_CELLS, Over.CELLS)
    limits.require_within(len(sheet.words), limits.MAX_PLAYED_WORDS, Over.WORDS)
    every, shown, words = solve(sheet, every=True, progress=progress).locations, [], []
    pictures, ranks = [], {word: rank for rank, word in enumerate(sorted(set(sheet.words)))}
    for at in {sheet.words[at]: at for at in worksheet.order}.values():
        word, clue, path = sheet.words[at], sheet.clue(at), worksheet.paths.by_word[at]
        pictures.append(clue if is_picture(clue) and listing != NOTHING else "")
        clue = "" if is_picture(clue) else clue
        solved = ": ".join(filter(None, [word, clue]))
        riddle = "" if pictures[-1] else worksheet.as_clue(at, "?" if listing == NOTHING else clue)
        shown.append(None if sheet.is_bonus(at) else solved if listing == WORDS else riddle)
        places = sorted(every[at], key=reporting_order)
        forms = dict.fromkeys("".join(map(sheet.grid.letter, each.cells)) for each in places)
        own = places.index(path.location) if path and path.location in places else 0
        words.append(
            {
                "word": word,
                "solved": solved,
                "forms": list(forms),
                "own": own,
                "colour": path.colour if path else 0,
                "rank": ranks[word],
            }
        )
    hidden = {"rows": list(map(list, sheet.grid.rows)), "words": words, "message": worksheet.message}
    # Progress belongs to a grid with its list as it is shown, in any order.
    entries = sorted(
        json.dumps([each["word"], text, picture])
        for each, text, picture in zip(words, shown, pictures, strict=True)
    )
    code = (sheet.language or users()).code
    return {
        "id": digest(json.dumps([sheet.grid.lines, entries, sheet.rules.wrap, sheet.rules.bends]).encode()),
        "title": worksheet.title,
        "notes": worksheet.notes,
        "language": code if code in codes() else ENGLISH_CODE,
        "script": _script_of(sheet),
        "wrap": sheet.rules.wrap,
        "bends": sheet.rules.bends,
        "filled": is_filled(sheet, [path and path.location for path in worksheet.paths.by_word]),
        "mirrored": sheet.mirrored,
        "leftwards": worksheet.leftwards,
        "list": shown,
        "pictures": pictures,
        "hidden": _veiled(hidden),
    }


def _source(name: str) -> str:
    """Without its indents and the comments that have lines of their own."""
    text = assets.resource(f"game/{name}").read_text(encoding="utf-8")
    return "".join(line.lstrip() for line in text.splitlines(keepends=True) if not _COMMENT.match(line))


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def game_file(solved: Sequence[Solved], options: PageOptions, is_package: bool, progress: Progress) -> bytes:
    """The page, or the SCORM package that holds it."""
    limits.require_within(len(solved), limits.MAX_PUZZLES, Over.PUZZLES)
    volume, options = Volume(solved, options), replace(options, sheet=BLANK)
    worksheets = [
        Worksheet(*each, options, is_key=False) for each in (volume.puzzles if solved[1:] else solved)
    ]
    count = len(worksheets)
    puzzles = [
        _puzzle(each, part_of(progress, at / count, (at + 1) / count)) for at, each in enumerate(worksheets)
    ]
    wordings = {
        code: {key: catalogue(code).gettext(each.kind) for key, each in texts.GAME.items()}
        for code in {str(each["language"]) for each in puzzles}
    }
    data = {
        "puzzles": puzzles,
        "texts": dict(sorted(wordings.items())),
        "colours": WORD_COLOURS,
        "font": options.font,
        "isPackage": is_package,
    }
    script = '"use strict";(() => {\n' + "".join(_source(f"{each}.js") for each in _SCRIPTS) + "})();"
    style = _source("game.css") + grid_styles(each.sheet.grid.shape for each in worksheets)
    page = (
        Template(_source("game.html"))
        .substitute(
            sheets="\n".join(plain_page(each, _script_of(each.sheet)) for each in worksheets),
            language=(volume.cover.language or users()).code,
            title=escape(volume.title),
            no_script=escape(volume.say(texts.GAME["noScript"])),
            policy=f"{_FORBIDDEN}; script-src {_allowed(script)}; style-src {_allowed(style)}",
            data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
            script=script,
            style=style,
        )
        .encode(errors="replace")
    )
    return package(page, volume.title) if is_package else page
