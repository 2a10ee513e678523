"""The reports of both commands, as text and as JSON."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from wordsearch_gui.core.location import Location
    from wordsearch_gui.core.proofing import Finding
    from wordsearch_gui.core.puzzle import Worksheet
    from wordsearch_gui.core.solver import Solution

JSON_FORMAT = 1


def as_text(lines: Iterable[str]) -> str:
    return "\n".join([*lines, ""])


def found_lines(words: Sequence[str], solution: Solution) -> list[str]:
    return [
        f"{word} {location!s}"
        for word, locations in zip(words, solution.locations, strict=True)
        for location in locations
    ]


def word_search_report(sheet: Worksheet, solution: Solution) -> str:
    return as_text([*sheet.puzzle.rows, "", *sheet.words, "", *found_lines(sheet.words, solution)])


def search_report(sheet: Worksheet, solution: Solution) -> str:
    lines = list(sheet.puzzle.rows)
    for index, word in enumerate(sheet.words):
        if location := solution.first(index):
            lines.append("{} found at start: {}, {} end: {}, {}".format(word, *location.start, *location.end))
        else:
            lines.append(f"{word} not found")
    return as_text(lines)


def locations_json(locations: Iterable[Location]) -> list[dict[str, object]]:
    return [
        {"start": each.start, "end": each.end, "direction": each.direction, "wraps": each.wraps}
        for each in locations
    ]


def words_json(words: Sequence[str], solution: Solution) -> list[dict[str, object]]:
    return [
        {"word": word, "locations": locations_json(locations)}
        for word, locations in zip(words, solution.locations, strict=True)
    ]


def findings_json(findings: Iterable[Finding]) -> list[dict[str, object]]:
    return [
        {
            "kind": each.kind,
            "word": each.word,
            "locations": locations_json(each.locations),
            "reason": each.reason,
        }
        for each in findings
    ]


def sheet_json(sheet: Worksheet, solution: Solution) -> dict[str, object]:
    return {
        "title": sheet.title,
        "wrap": sheet.puzzle.wrap,
        "loose": sheet.loose,
        "rows": sheet.puzzle.rows,
        "words": words_json(sheet.words, solution),
    }


def json_line(file: str, fields: dict[str, object]) -> str:
    import json

    return json.dumps({"format": JSON_FORMAT, "file": file, **fields}, ensure_ascii=False) + "\n"
