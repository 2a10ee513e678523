"""Cuts lines into fields. A plain separator always cuts, and any other break only if most lines have it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from wordsearch_gui.core.word_list import Role
from wordsearch_gui.importers.lists.lines import Line, Span
from wordsearch_gui.importers.lists.markup import masked, script_of, word_count

# What a line's `cut` is, if it is not the delimiter of a table.
PAIR, SERIES = "pair", "series"
_SEPARATOR = re.compile(
    r"\s[-–−]+\s|(?<=\w)[-–] (?=\w)| ?— ?|[-=]?[=>→⇒↔]+|::?(?!\d\d)|：|\s~\s|\s//\s|([/_.|])\1{3,}"
)
_BOLD_TERM = re.compile(r"\*\*[^*]{1,200}\*\*(?=\s+[^\s(*\[/]|\s+\*[^(])")
_DELIMITERS = {"|": r"\|", ";": "[;；]", ",": "[,，、](?! -)", "  ": r"(?<=\S) {2,}(?=\S)"}
_NEXT_NUMBER = re.compile(r"[\s,;]+\(?\d{1,7}[.)]\s+")
_MARK = re.compile(r" ?[^\w\s\0*`'’\"“”()（）\[\]&.?!¿¡…\u0300-\u1dff]{1,3} ?|\. ")
_LAST_BRACKETS = re.compile(r"(?<=\S)\s*[*_]?[(（](\0+)[)）][*_]?$")
_LAST_NUMBER = re.compile(r" +(?=[\d.,]+$)")
_TABS = re.compile(r"\t+(?=\S)")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_FEWEST_IN_A_SERIES, _WORDS_IN_A_LINE_OF_WORDS, _WORDS_IN_A_PHRASE = 3, 8, 2.5
_VARIED = 0.7
# Finds the break in a line's masked text.
Finder = Callable[[str], Span | None]


def _body(line: Line) -> str:
    """The masked text of its fields, at the places that they have in the line."""
    start, stop = line.span
    return " " * start + masked(line.raw[start:stop]).rstrip(" ")


def _cut(line: Line, breaks: Sequence[Span], name: str) -> None:
    edges = [line.span[0], *(edge for each in breaks for edge in each), line.span[1]]
    line.fields = [line.trimmed(start, stop) for start, stop in zip(edges[::2], edges[1::2], strict=True)]
    line.roles, line.cut = [Role.WORD] * len(line.fields), name


def _all(pattern: str | re.Pattern[str], body: str) -> list[Span]:
    return [match.span() for match in re.finditer(pattern, body)]


def _separator(body: str) -> Span | None:
    """The first plain separator that has text on both sides. A term in bold needs none."""
    start = len(body) - len(body.lstrip())
    match, bold = _SEPARATOR.search(body, start + 1), _BOLD_TERM.match(body, start)
    if match and body[match.end() :].strip("*_ ") and not (bold and match.start() > bold.end() + 1):
        return match.span()
    return (bold.end(), bold.end()) if bold else None


def _change_of_script(body: str) -> Span | None:
    letters = ((at, script) for at, letter in enumerate(body) if (script := script_of(letter)))
    at = next((at for (_, before), (at, script) in pairwise(letters) if script != before), 0)
    return (len(body[:at].rstrip(" -/")), at) if at else None


def _first(pattern: re.Pattern[str], body: str) -> Span | None:
    match = pattern.search(body, len(body) - len(body.lstrip()) + 1)
    return match.span() if match else None


def _comes_first(find: Finder, body: str) -> Span | None:
    """The break that `find` gives, unless the line's plain separator is the better one."""
    found, separator = find(body), _separator(body)
    if not (found and separator):
        return found
    between = body[found[1] : separator[0]]
    # In `die Maus, die Mäuse - mouse`, the comma with its space only parts two forms.
    return found if between.strip() and not between.startswith(" ") else None


def _is_usual(found: Sequence[object]) -> bool:
    return sum(map(bool, found)) > len(found) / 2


def _has_empty_cell(body: str, delimiter: str) -> bool:
    return len(delimiter) == 1 and (body.startswith(delimiter) or delimiter * 2 in body)


def _cut_rows(bodies: dict[Line, str]) -> None:
    """Tabs and the bars of a drawn table always part cells. Other delimiters do if most lines have them."""
    has_tabs = _is_usual(["\t" in body.strip() for body in bodies.values()])
    for line, body in bodies.items():
        if body.lstrip().startswith("|"):
            line.fields = [(body.index("|") + 1, len(body.removesuffix("|")))]
            _cut(line, _all(r"\|", _body(line)), "|")
        elif "\t" in (body if has_tabs else body.strip()):
            _cut(line, _all("\t", body), "\t")
    rest = {line: body for line, body in bodies.items() if not line.cut}
    if len(rest) < len(bodies) / 2:
        return
    for name, pattern in _DELIMITERS.items():
        find = partial(_first, re.compile(pattern))
        if _is_usual(
            [_comes_first(find, body.rstrip(",; ")) or _has_empty_cell(body, name) for body in rest.values()]
        ):
            for line, body in rest.items():
                if breaks := _all(pattern, body):
                    _cut(line, breaks, name)
            return


def _usual_break(bodies: Sequence[str]) -> Finder | None:
    """A change of script, a mark or a last number that parts most lines in two."""
    marks = Counter(mark for body in bodies for mark in set(_MARK.findall(body.strip(" *"))))
    finders: list[Finder] = [_change_of_script, partial(_first, _LAST_NUMBER)]
    # A hyphen joins more often than it parts, and a slash between spaces stands between forms.
    finders += [
        partial(_first, re.compile(re.escape(mark)))
        for mark, _ in marks.most_common(1)
        if mark not in ("-", " / ", ", ", ". ")
    ]
    return next((find for find in finders if _is_usual([_comes_first(find, body) for body in bodies])), None)


def _cut_last_brackets(lines: Sequence[Line], count: int) -> None:
    """Brackets at the end of most lines hold clues, unless they hold labels or other forms of the word."""
    found = [(line, match) for line in lines if (match := _LAST_BRACKETS.search(_body(line)))]
    notes = {
        note
        for line, match in found
        if (note := line.raw[slice(*match.span(1))].lower())[:3] not in line.raw[: match.start()].lower()
    }
    for line, match in found if len(found) > count / 2 and len(notes) > max(1, _VARIED * len(found)) else ():
        line.fields = [line.trimmed(line.span[0], match.start()), match.span(1)]
        line.roles, line.cut = [Role.WORD] * 2, PAIR


def cut_series(
    line: Line, index: int = 0, mark: str = "[,;，、；]", fewest: int = _FEWEST_IN_A_SERIES
) -> bool:
    """Cuts a field into several words, if it is a series of short ones."""
    start, stop = line.trimmed(*line.fields[index], "[].。")
    if line.raw.count('"', start, stop) == 2:
        start, stop = line.trimmed(start, stop, '"')
    body = " " * start + masked(line.raw[start:stop])
    breaks = [each for each in _all(mark, body) if each[0] >= start]
    if breaks and (link := _AND.search(body, breaks[-1][1])):
        breaks.append(link.span())
    edges = [start, *(edge for each in breaks for edge in each), stop]
    parts = [
        span
        for each in zip(edges[::2], edges[1::2], strict=True)
        if (span := line.trimmed(*each))[0] < span[1]
    ]
    if len(parts) < fewest or sum(
        word_count(line.raw[slice(*each)]) for each in parts
    ) > _WORDS_IN_A_PHRASE * len(parts):
        return False
    line.fields[index : index + 1], line.roles[index : index + 1] = parts, [Role.WORD] * len(parts)
    line.cut = SERIES
    return True


def _cut_pairs(line: Line, body: str) -> bool:
    """Cuts `hola,hello;adiós,goodbye`, which is how flash cards are exported on one line."""
    records = [match for match in re.finditer("[^;]+", body) if match[0].strip()]
    inner = [_separator(each[0]) or _first(re.compile("[,\t]"), each[0]) for each in records]
    if len(records) < 2 or not all(inner):
        return False
    line.fields = [
        line.trimmed(*span)
        for record, (start, stop) in zip(records, filter(None, inner), strict=True)
        for span in ((record.start(), record.start() + start), (record.start() + stop, record.end()))
    ]
    line.roles, line.cut = [Role.WORD, Role.CLUE] * len(records), SERIES
    return True


def _cut_only_line(line: Line, body: str) -> None:
    """A list on one line is a series: of pairs, of words between any repeated mark, or between spaces."""
    if _cut_pairs(line, body) or len(_all(_SEPARATOR, body)) == 1:
        return
    marks = [re.escape(mark) for mark, _ in Counter(_MARK.findall(body.strip())).most_common(1)]
    marks += [] if body.rstrip().endswith((".", "!", "?")) else [" "]
    if not cut_series(line, mark="[,;，、；\t|]", fewest=2):
        any(cut_series(line, mark=each) for each in marks)


def _is_line_of_words(line: Line) -> bool:
    return line.raw.count(" ") >= _WORDS_IN_A_LINE_OF_WORDS and line.raw.replace(" ", "").isalpha()


def _cut_numbered(line: Line, body: str) -> None:
    """Cuts `1. cat  2. dog`, as a list in several columns has it."""
    numbers = _all(_NEXT_NUMBER, body) if line.lead == "number" and not _separator(body) else []
    if numbers := [each for each in numbers if each[0] > line.span[0]]:
        _cut(line, numbers, SERIES)


def cut_lines(lines: Sequence[Line]) -> None:
    """Gives each line its fields, which all are words until their roles are found."""
    bodies = {line: _body(line) for line in lines if not line.raw.isalnum()}

    def uncut() -> dict[Line, str]:
        return {line: body for line, body in bodies.items() if not line.cut}

    for line, body in bodies.items():
        _cut_numbered(line, body)
    if len(lines) == len(uncut()) == 1:
        _cut_only_line(lines[0], bodies[lines[0]])
    # Plain words have no break, and outvote one that few lines have.
    if len(uncut()) > len(lines) / 2:
        _cut_rows(uncut())
    usual = _usual_break(list(uncut().values())) if len(uncut()) > max(1, len(lines) / 2) else None
    for line, body in uncut().items():
        if found := (usual and _comes_first(usual, body)) or _first(_TABS, body) or _separator(body):
            _cut(line, [found], PAIR)
    _cut_last_brackets(list(uncut()), len(lines))
    if not _is_usual([line.cut == PAIR for line in lines]):
        are_words = _is_usual(list(map(_is_line_of_words, lines)))
        for line in uncut():
            cut_series(line, mark=" ", fewest=2) if are_words else cut_series(line)
