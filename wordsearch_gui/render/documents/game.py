"""A game in one HTML file, whose script and style are in `resources/game`."""

import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from html import escape
from string import Template

from wordsearch_gui import assets
from wordsearch_gui.core import limits
from wordsearch_gui.core.coverage import is_filled
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.solver.torus import reporting_order
from wordsearch_gui.formats.games import name_for
from wordsearch_gui.languages import catalogue, users
from wordsearch_gui.render.board.geometry import WORD_COLOURS
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import BLANK, NOTHING, WORDS, PageOptions
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.content.worksheet import Solved, Worksheet

_FORBIDDEN = "default-src 'none'; base-uri 'none'; form-action 'none'"


def _veiled(value: object) -> str:
    """It keeps the answers from a glance at the source. The script undoes it."""
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    return b64encode(
        bytes(each ^ (at * at * 7 + at * 31 + 90) % 256 for at, each in enumerate(data))
    ).decode()


def _puzzle(worksheet: Worksheet, progress: Progress) -> dict[str, object]:
    """A word is known by its spellings in the grid, and by which of its occurrences is its own."""
    sheet, listing = worksheet.sheet, worksheet.options.listing
    limits.require_within(sheet.grid.height * sheet.grid.width, limits.MAX_PLAYED_CELLS, Over.CELLS)
    limits.require_within(len(sheet.words), limits.MAX_PLAYED_WORDS, Over.WORDS)
    every, shown, words = solve(sheet, every=True, progress=progress).locations, [], []
    for at in {sheet.words[at]: at for at in worksheet.order}.values():
        word, clue, path = sheet.words[at], sheet.clue(at), worksheet.paths.by_word[at]
        text = worksheet.as_clue(at, "?" if listing == NOTHING else clue)
        shown.append(
            None
            if sheet.is_bonus(at)
            else ": ".join(filter(None, [word, clue]))
            if listing == WORDS
            else text
        )
        places = sorted(every[at], key=reporting_order)
        forms = dict.fromkeys("".join(map(sheet.grid.letter, each.cells)) for each in places)
        own = places.index(path.location) if path and path.location in places else 0
        solved = ": ".join(filter(None, [word, clue]))
        words.append(
            {
                "word": word,
                "solved": solved,
                "forms": list(forms),
                "own": own,
                "colour": path.colour if path else 0,
            }
        )
    hidden = {"rows": list(map(list, sheet.grid.rows)), "words": words, "message": worksheet.message}
    return {
        "id": name_for(sheet).removesuffix(".json") + f"-{sheet.rules.wrap:d}{sheet.rules.bends or ''}",
        "title": worksheet.title,
        "notes": worksheet.notes,
        "labels": worksheet.labels,
        "language": (sheet.language or users()).code,
        "wrap": sheet.rules.wrap,
        "bends": sheet.rules.bends,
        "filled": is_filled(sheet, [path and path.location for path in worksheet.paths.by_word]),
        "mirrored": sheet.mirrored,
        "leftwards": worksheet.leftwards,
        "list": shown,
        "hidden": _veiled(hidden),
    }


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


def game_page(solved: Sequence[Solved], options: PageOptions, progress: Progress) -> str:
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
    }
    page, script, style = (
        assets.resource(f"game/game.{kind}").read_text(encoding="utf-8") for kind in ("html", "js", "css")
    )
    return Template(page).substitute(
        language=(volume.cover.language or users()).code,
        title=escape(volume.title),
        no_script=escape(volume.say(texts.GAME["noScript"])),
        policy=f"{_FORBIDDEN}; script-src {_allowed(script)}; style-src {_allowed(style)}",
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        style=style,
    )
