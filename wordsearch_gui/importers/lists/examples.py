"""Applies the user's corrections. Each is an example, which the lines of the same form follow."""

import re
from collections.abc import Hashable, Sequence

from wordsearch_gui.core.word_list import Example, Role
from wordsearch_gui.importers.lists.lines import Line, Span


def _form(line: Line) -> Hashable:
    """What lines have in common if one correction is to serve them all."""
    if line.is_parted:
        return line.kind, bool(line.lead)
    has_number = any(map(str.isdigit, line.cell(0)))
    return line.kind, bool(line.lead), line.level, line.indent > 0, line.roles[0], has_number


def _field_at(line: Line, place: int) -> int:
    return next((at for at, (_, stop) in enumerate(line.fields) if place <= stop), len(line.fields) - 1)


def _like_span(model: str, chosen: Span, text: str) -> Span | None:
    """In another line's `text`, the part that is bounded as the `chosen` part of the `model` is."""
    before, after = re.search(r"\W*$", model[: chosen[0]]), re.match(r"\W*", model[chosen[1] :])
    opening, closing = before[0] if before else "", after[0] if after else ""
    if chosen[0] == 0:
        # Where the mark also stands within the chosen part, as a space may, the last one is meant.
        stop = text.rfind(closing) if closing in model[: chosen[1]] else text.find(closing)
        return (0, stop) if closing and stop > 0 else None
    start = text.rfind(opening) if opening in model[: chosen[0] - len(opening)] else text.find(opening)
    stop = text.find(closing, start + len(opening)) if closing else len(text)
    return (start + len(opening), stop) if opening and 0 <= start < stop else None


def _split_off(line: Line, index: int, part: Span) -> int:
    """Makes a part of a field a field of its own, and gives its index."""
    (start, stop), role, marks = line.fields[index], line.roles[index], "-–—:=,;/|~()"
    pieces = [line.trimmed(start, part[0], marks), part, line.trimmed(part[1], stop, marks)]
    pieces = [each for each in pieces if each[0] < each[1]]
    line.fields[index : index + 1], line.roles[index : index + 1] = pieces, [role] * len(pieces)
    return index + pieces.index(part)


def _give(line: Line, index: int, role: Role) -> None:
    """A line has one word and one clue, so the field that had this role takes the other one."""
    was, is_series = line.roles[index], line.roles.count(Role.WORD) > 2
    if role in (Role.WORD, Role.CLUE) and not is_series:
        for at in (at for at, each in enumerate(line.roles) if each is role and at != index):
            is_free = role is Role.WORD and (was is Role.CLUE or Role.CLUE not in line.roles)
            line.roles[at] = Role.CLUE if is_free else Role.WORD if was is Role.WORD else Role.SKIP
    line.roles[index], line.other_columns, line.is_confirmed = role, None, True
    if Role.WORD not in line.roles and role is Role.THEME and was is Role.WORD and len(line.fields) == 2:
        line.roles[1 - index] = Role.WORD
    if Role.WORD not in line.roles and role is Role.SKIP:
        # A clue without its word would join that of the line above.
        line.roles = [Role.SKIP if each is Role.CLUE else each for each in line.roles]


def _apply(example: Example, model: Line, lines: Sequence[Line]) -> None:
    index = _field_at(model, example.start)
    (start, stop), chosen = model.fields[index], model.trimmed(example.start, example.stop)
    is_part = chosen[0] < chosen[1] and start <= chosen[0] and chosen[1] <= stop and chosen != (start, stop)
    spans_fields = chosen[0] < chosen[1] and _field_at(model, chosen[1]) > index
    model.is_exact = chosen[0] < chosen[1] and example.role is Role.WORD
    for line in lines:
        if spans_fields:
            line.take_whole(example.role)
            _give(line, 0, example.role)
        elif index < len(line.fields) and not is_part:
            _give(line, index, example.role)
        elif index < len(line.fields):
            own = line.fields[index][0]
            relative = chosen[0] - start, chosen[1] - start
            span = (
                relative
                if line is model
                else _like_span(model.raw[start:stop], relative, line.raw[slice(*line.fields[index])])
            )
            if span and span[0] < span[1]:
                _give(line, _split_off(line, index, (own + span[0], own + span[1])), example.role)


def apply_examples(lines: Sequence[Line], examples: Sequence[Example]) -> None:
    """Where examples in several paragraphs have one form, each line follows those of the nearest."""
    by_text = {line.raw: line for line in reversed(lines)}
    given = [(each, by_text[each.line]) for each in examples if each.line in by_text]
    forms = {line: _form(line) for line in lines} if given else {}
    for example, model in given:
        alike = [line for line in lines if forms[line] == forms[model]]
        # To make a theme or nothing of every entry is never meant.
        takes_all = (
            not model.is_parted
            and example.start == example.stop
            and example.role is not Role.WORD
            and len(alike) > len(lines) / 2
        )
        rivals = {
            line.paragraph
            for each, line in given
            if forms[line] == forms[model] and not each.alone and each.role is example.role
        }
        if example.alone or takes_all:
            alike = [line for line in alike if line.raw == model.raw]
        else:
            alike = [
                line
                for line in alike
                if min(rivals, key=lambda at: (at > line.paragraph, abs(at - line.paragraph)))
                == model.paragraph
            ]
        _apply(example, model, alike)
