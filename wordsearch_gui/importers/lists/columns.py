"""Finds the role of each column in a table. Pairs on lines are a table of two columns."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, groupby
from statistics import fmean, mode

from wordsearch_gui.core.word_list import CLUES, THEMES, WORDS, Role, roles_in
from wordsearch_gui.importers.lists.breaks import PAIR, SERIES, cut_series
from wordsearch_gui.importers.lists.lines import Line
from wordsearch_gui.importers.lists.markup import first_script, has_letters, word_count
from wordsearch_gui.languages import wording

_WORD, _CLUE, _THEME, _LANGUAGE, _OTHER = "word", "clue", "theme", "language", "other"
_SAMPLED_ROWS = 300
_FEWEST_IN_A_THEME = 3
_LONGEST_NAME = 4
# The usual number of words in a cell that is a word, and in one that is a clue.
_SHORT, _LONG = 2, 3.5
_MOSTLY = 0.7


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    return re.compile(f"{wording(f'{kind}_column')}s?", re.IGNORECASE)


def _kind_of(name: str) -> str | None:
    """What a header calls its column. In a name such as `example_sentence_fr`, any part may tell."""
    parts = re.findall(r"[^\W\d_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    if len(parts) > _LONGEST_NAME or (name.count(" ") > 1 and name.islower()):
        return None
    kinds = (_OTHER, _CLUE, _THEME, _WORD, _LANGUAGE)
    return next((kind for kind in kinds if any(map(_pattern(kind).fullmatch, parts))), None)


def _is_capitalised(cells: Sequence[str]) -> bool:
    return sum(each[:1].isupper() for each in cells) > len(cells) / 2


class _Column:
    def __init__(self, rows: Sequence[Line], index: int, name: str) -> None:
        self.index, self.name, self.kind = index, name, _kind_of(name)
        self.cells = [cell for row in rows if (cell := row.cell(index))]
        self.is_full = len(self.cells) > len(rows) / 2
        self.is_varied = len(set(self.cells)) > len(self.cells) / 2
        self.is_text = (
            sum(has_letters(each) and not each[-1].isdigit() for each in self.cells) > len(self.cells) / 2
        )
        self.words = fmean(map(word_count, self.cells or [""]))
        self.script = mode(map(first_script, self.cells or [""]))

    @property
    def tells(self) -> bool:
        """Whether it has a text of its own in most rows, unlike numbers, levels and tags."""
        return self.is_full and self.is_varied and self.is_text

    @property
    def is_wordlike(self) -> bool:
        return self.is_varied and self.is_text and self.words <= _SHORT

    def has_groups(self, rows: int) -> bool:
        """Whether a few names each stand in several rows, as themes do."""
        names = {each.casefold().rstrip(".") for each in self.cells}
        return self.is_text and 1 < len(names) <= rows / _FEWEST_IN_A_THEME

    @property
    def is_unlike_its_name(self) -> bool:
        """Whether its name could not be one of its cells."""
        if self.is_full and not any(map(has_letters, self.cells)):
            return has_letters(self.name) and self.cells[0][0].isdigit()
        return self.kind not in (None, _OTHER) and (
            self.words > _SHORT or self.name[0].isupper() > _is_capitalised(self.cells)
        )


def _is_header(row: Line, below: Sequence[Line]) -> bool:
    """By a rule under it, by the names that it has, or by being unlike the rows below."""
    names = list(filter(None, row.cells))
    known = sum(map(bool, map(_kind_of, names)))
    if row.cut == PAIR or not below:
        return known == len(names) > 1 and all(word_count(each) == 1 for each in names)
    if row.ruled or any(word_count(each) > _LONGEST_NAME for each in names):
        return row.ruled
    return known > 1 or any(
        _Column(below, at, name).is_unlike_its_name for at, name in enumerate(row.cells) if name
    )


def _word_column(columns: Sequence[_Column]) -> _Column:
    """The one that is named so, or else the first of varied cells that are no sentences."""
    telling = [each for each in columns if each.tells and each.kind != _THEME]
    telling = [each for each in telling if each.kind != _OTHER] or telling
    least = min((each.words for each in telling), default=0)
    brief = [each for each in telling if each.words < _LONG or least > _SHORT]
    named = [each for each in columns if each.kind == _WORD and (each in brief or not brief)]
    # Where the words have yet to be filled in, their clues are still no words.
    unfilled = [each for each in columns if each.kind == _WORD and not each.is_full]
    return next(iter([*named, *(each for each in brief if each.kind != _CLUE), *unfilled, *brief, *columns]))


def _theme_column(others: Sequence[_Column], word: _Column, rows: int) -> _Column | None:
    for column in others:
        if column.kind == _THEME and (column.index < word.index or column.has_groups(rows)):
            return column
        # Without a header, themes come first and in runs. Articles and levels are too short for them.
        if column.index == 0 and not column.name and column.has_groups(rows):
            is_sorted = len(list(groupby(column.cells))) == len(set(column.cells))
            if is_sorted and min(map(len, column.cells)) > _FEWEST_IN_A_THEME:
                return column
    return None


def _clue_column(others: Sequence[_Column], word: _Column) -> _Column | None:
    """The one that is named so, or else the first with a text of its own. The only other one always is."""
    named = [each for kind in (_CLUE, _LANGUAGE, _WORD) for each in others if each.kind == kind]
    unnamed = [each for each in others if not each.kind]
    if len(others) == 1:
        return next(
            iter([*named, *(each for each in unnamed if each.tells or each.index > word.index)]), None
        )
    telling = (each for each in unnamed if each.tells)
    likely = (each for each in telling if not each.name or each.words > _SHORT or each.script != word.script)
    return next(chain(named, likely), None)


def _roles(columns: Sequence[_Column], rows: int) -> list[Role]:
    """A column that is not needed is skipped if its header or its tags say what it is, and else a stray."""
    word = _word_column(columns)
    others = [each for each in columns if each is not word and each.cells]
    theme = _theme_column(others, word, rows)
    clue = _clue_column([each for each in others if each is not theme], word)
    roles = [
        Role.STRAY if each.is_varied and each.is_text and not each.name else Role.SKIP for each in columns
    ]
    for role, chosen in ((Role.CLUE, clue), (Role.THEME, theme), (Role.WORD, word)):
        for each in columns:
            # A table may have the same columns twice, side by side.
            if chosen and (each is chosen or (each.name and each.name == chosen.name)):
                roles[each.index] = role
    return roles


def _give(rows: Sequence[Line], roles: Sequence[Role], beyond: Role) -> None:
    """A last clue keeps the delimiters that were typed in it without quotes."""
    for row in rows:
        if roles and roles[-1] is Role.CLUE and len(row.fields) > len(roles):
            row.fields[len(roles) - 1 :] = [row.trimmed(row.fields[len(roles) - 1][0], row.span[1], ",;")]
        row.roles = [*roles, *[beyond] * len(row.fields)][: len(row.fields)]
        if Role.CLUE in roles and not any(row.cell(at) for at, each in enumerate(roles) if each is Role.WORD):
            # A clue without its word would join that of the row above.
            row.roles = [Role.STRAY if each is Role.CLUE else each for each in row.roles]


def _cut_themed_series(rows: Sequence[Line]) -> bool:
    """Reads rows such as `Pets: cat, dog, hen` as a theme with its words, if nearly all are so."""
    trials = [replace(row, fields=row.fields[:], roles=row.roles[:]) for row in rows]
    if sum(len(row.fields) == 2 and cut_series(row, 1) for row in trials) <= _MOSTLY * len(rows):
        return False
    for row, trial in zip(rows, trials, strict=True):
        row.fields, row.cut = trial.fields, trial.cut
    _give(rows, [Role.THEME], Role.WORD)
    return True


def _read_as_words(rows: Sequence[Line], columns: Sequence[_Column], asked: str | None) -> None:
    """Every cell is a word, but for a first row or column of themes, which stands out by its capitals."""
    _give(rows, [], Role.WORD)
    is_plain = not _is_capitalised([cell for row in rows[1:_SAMPLED_ROWS] for cell in row.cells[1:] if cell])
    if asked != WORDS and is_plain and len(rows) > 1 and _is_capitalised(columns[0].cells):
        _give(rows, [Role.THEME], Role.WORD)
    elif asked == THEMES or (not asked and is_plain and len(rows) > 1 and _is_capitalised(rows[0].cells)):
        _give(rows[:1], [], Role.THEME)
    elif not asked and len(rows) > 1 and len({len(row.fields) for row in rows}) == 1:
        rows[0].other_columns = CLUES


def _may_hold_series(filled: Sequence[_Column], rows: int, is_sure: bool) -> bool:
    """Many rows with a few words each are more likely words with their translations."""
    if len(filled) != 2 or filled[1].kind not in (None, _WORD):
        return False
    return is_sure or rows <= 2 * fmean(each.count(",") + each.count(";") + 1 for each in filled[1].cells)


def _read_table(header: Line | None, rows: Sequence[Line], asked: str | None) -> None:
    sample = [row for row in rows[:_SAMPLED_ROWS] if row.is_parted] or rows
    names = header.cells if header else [""] * mode(len(row.fields) for row in sample)
    columns = [_Column(sample, at, name) for at, name in enumerate(names)]
    filled, is_guess = [each for each in columns if each.cells], not (asked or header)
    are_alike = all(each.is_wordlike for each in filled) and len({each.script for each in filled}) == 1
    names_themes = asked == THEMES and not any(each.kind for each in columns)
    if asked and (roles := roles_in(asked)):
        _give(rows, roles, Role.SKIP)
    elif (
        asked in (None, THEMES)
        and _may_hold_series(filled, len(rows), not is_guess)
        and _cut_themed_series(rows)
    ):
        rows[0].other_columns = CLUES if is_guess and len(rows) > 1 else None
    elif asked == WORDS or names_themes or (is_guess and are_alike and len(filled) > 2):
        _read_as_words([header, *rows] if header and names_themes else rows, columns, asked)
    else:
        _give(rows, _roles(columns, len(rows[:_SAMPLED_ROWS])), Role.STRAY)
        # Two columns of single words, with the same kind of letters, may be one list in two halves.
        kinds = {(each.words, "".join(each.cells).isascii()) for each in filled}
        if is_guess and are_alike and rows[0].cut != PAIR and kinds in ({(1, True)}, {(1, False)}):
            sample[0].other_columns = WORDS


def _without_padding(rows: Sequence[Line]) -> None:
    """Typists line their columns up with as many tabs as it takes, so those leave no empty cells."""
    if (
        rows[0].cut == "\t"
        and len({len(row.fields) for row in rows if row.is_parted}) > 1
        and not rows[0].ruled
    ):
        for row in rows:
            row.fields = [(start, stop) for start, stop in row.fields if start < stop] or row.fields[:1]


def _headers(rows: Sequence[Line]) -> set[Line]:
    """The first row may be one. So may a row with a rule under it, or one that repeats the first."""
    parted = [row for row in rows if row.is_parted]
    tops = [at for at, row in enumerate(parted) if not at or row.ruled or row.raw == parted[0].raw]
    return {
        parted[at]
        for at in tops[:_SAMPLED_ROWS]
        if _is_header(parted[at], parted[at + 1 : at + _SAMPLED_ROWS])
    }


def assign_columns(lines: Sequence[Line], asked: str | None) -> None:
    """`asked` is what the user has said of the columns. A header begins a new table."""
    by_cut: dict[str, list[Line]] = {}
    for line in lines:
        if line.cut not in ("", SERIES):
            by_cut.setdefault(line.cut, []).append(line)
    for rows in by_cut.values():
        if not (headers := _headers(rows)):
            _without_padding(rows)
        tables: list[tuple[Line | None, list[Line]]] = [(None, [])]
        for row in rows:
            if row in headers:
                row.roles = [Role.SKIP] * len(row.fields)
                tables.append((row, []))
            else:
                tables[-1][1].append(row)
        for header, body in tables:
            if body:
                _read_table(header, body, asked)
