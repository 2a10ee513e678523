"""The reports of both commands, as text and as JSON."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from wordsearch_gui.core.location import Location, Trail
from wordsearch_gui.core.messages import ENGLISH
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution
from wordsearch_gui.formats.files import json_text

if TYPE_CHECKING:
    from wordsearch_gui.core.proofing import Finding

JSON_FORMAT = 1


def as_text(lines: Iterable[str]) -> str:
    return "\n".join([*lines, ""])


def found_lines(words: Sequence[str], solution: Solution) -> list[str]:
    return [
        f"{word} {location!s}"
        for word, locations in zip(words, solution.locations, strict=True)
        for location in locations
    ]


def word_search_report(sheet: Sheet, solution: Solution) -> str:
    return as_text([*sheet.grid.lines, "", *sheet.words, "", *found_lines(sheet.words, solution)])


def search_report(sheet: Sheet, solution: Solution) -> str:
    lines = sheet.grid.lines
    for index, word in enumerate(sheet.words):
        if location := solution.first(index):
            lines.append("{} found at start: {}, {} end: {}, {}".format(word, *location.start, *location.end))
        else:
            lines.append(f"{word} not found")
    return as_text(lines)


def locations_json(locations: Iterable[Location]) -> list[dict[str, object]]:
    return [
        {"start": each.start, "end": each.end, "direction": each.direction, "wraps": each.wraps}
        | ({"cells": each.cells} if isinstance(each, Trail) else {})
        for each in locations
    ]


def words_json(words: Sequence[str], solution: Solution) -> list[dict[str, object]]:
    return [
        {"word": word, "locations": locations_json(locations)}
        for word, locations in zip(words, solution.locations, strict=True)
    ]


def findings_json(findings: Iterable["Finding"]) -> list[dict[str, object]]:
    return [
        {
            "kind": each.kind,
            "word": each.word,
            "locations": locations_json(each.locations),
            "reason": each.reason.worded(ENGLISH),
        }
        for each in findings
    ]


def sheet_json(sheet: Sheet, solution: Solution | None) -> dict[str, object]:
    words: list[dict[str, object]] = (
        words_json(sheet.words, solution) if solution else [{"word": word} for word in sheet.words]
    )
    for word, entry in zip(words, sheet.detailed_entries, strict=False):
        word |= {key: each for key in ("clue", "bonus", "pinned") if (each := getattr(entry, key))}
    extras = {
        "cells": list(map(list, sheet.grid.rows)) if sheet.grid.wide_cells else None,
        "instructions": sheet.instructions,
        "right_to_left": sheet.right_to_left,
        "language": sheet.language and sheet.language.code,
        "bends": sheet.rules.bends,
    }
    return {
        "title": sheet.title,
        "wrap": sheet.rules.wrap,
        "loose": sheet.rules.loose,
        "rows": sheet.grid.lines,
        "words": words,
    } | {key: value for key, value in extras.items() if value is not None}


def json_line(file: str, fields: Mapping[str, object]) -> str:
    return json_text({"format": JSON_FORMAT, "file": file, **fields}) + "\n"
