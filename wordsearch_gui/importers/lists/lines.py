"""A list's text as lines, each with what leads it. Headings and comments are known by their marks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby

from wordsearch_gui.core.word_list import Role
from wordsearch_gui.importers.lists.markup import plain
from wordsearch_gui.importers.quoted_lines import numbered_lines

Span = tuple[int, int]

_BULLET = (
    r"(?:[-+–—•◦▪■□☐☑✓✔●○·‣∙➢►\ue000-\uf8ff](?![-+])|\*(?=\s)|_{2,}\s)\s*(?:\[[ xX]?\]\s*)?|\[[ xX]?\]\s*"
)
_NUMBER = r"(?:\*\*)?\(?\d{1,7}(?:[.)、]-?|:\s|\s?[-–]\s)(?!\d)\s*|[a-z][.)]\s+"
_ASSIGNMENT = r"[\w .:<>$\[\]]{1,60}=\s*[\[{](?=\s*(?:[\"']|$))|[\[{](?=\s*[\"'])"
_LEAD = re.compile(rf"\s*(?:(?P<bullet>{_BULLET})|(?P<number>{_NUMBER})|{_ASSIGNMENT})")
_BARE_NUMBER = re.compile(r" *\d{1,7}(?:-| +)(?=[^\W\d])")
_HEADING = re.compile(r'\s*"*(?:(#{1,6})(?![,;\t|])|={2,}|\[(?=[^\[\]"\',|]+(?:\|[^\[\]]*)?\]\s*$))\s*')
_COMMENT = re.compile(r"\s*(?://|%\s|>|<!--|/\*|;;|--\s|```|#\w[\w ]*:\S|sep=.$|!\[|(?:</?\w[^<>]*>\s*)+$)")
_NUMBERED_COMMENT = re.compile(r"[%/;-]+ *([^\W\d]+ \d+) *")
_RULE = re.compile(r"[\s|:+]*(?:[-=_*~─-╿][\s|:+]*+){3,}")
_EMPTY = re.compile(r"""[\s,;|"\[\]{}]*""")
_FRONT_MATTER = re.compile(r"---\n\w+:.*\n(?:.*\n){0,40}?---\n")
_HASHES_OF_A_COMMENT = 3
# The level of a heading that has no hashes.
LOWEST_LEVEL = 7


class Kind(Enum):
    TEXT = auto()
    HEADING = auto()
    COMMENT = auto()


@dataclass(slots=True, eq=False)
class Line:
    """Its `fields` are spans of its `raw` text, and each has a role.

    `lead` names its bullet or number, and `cut` the break between its fields. A line that is `ruled` has a
    rule under it. `other_columns` would read it in another way that is as likely.
    """

    number: int
    raw: str
    paragraph: int
    fields: list[Span]
    roles: list[Role] = field(default_factory=lambda: [Role.WORD])
    kind: Kind = Kind.TEXT
    level: int = LOWEST_LEVEL
    lead: str = ""
    cut: str = ""
    ruled: bool = False
    other_columns: str | None = None
    is_confirmed: bool = False
    # The user has selected just what is to be hidden.
    is_exact: bool = False

    @property
    def indent(self) -> int:
        return len(self.raw) - len(self.raw.lstrip())

    @property
    def span(self) -> Span:
        """All its fields together."""
        return self.fields[0][0], self.fields[-1][1]

    def cell(self, index: int) -> str:
        return plain(self.raw[slice(*self.fields[index])]) if index < len(self.fields) else ""

    @property
    def cells(self) -> list[str]:
        return [plain(self.raw[start:stop]) for start, stop in self.fields]

    @property
    def is_parted(self) -> bool:
        """Whether it has more than one field that is not empty."""
        return len(self.fields) > 1 and sum(start < stop for start, stop in self.fields) > 1

    def trimmed(self, start: int, stop: int, marks: str = "") -> Span:
        """The span without the white space and these `marks` at its ends."""
        text, junk = self.raw[start:stop], f"{marks} \t\xa0\u3000"
        start += len(text) - len(text.lstrip(junk))
        return start, start + len(text.strip(junk))

    def take_whole(self, role: Role) -> None:
        """Makes all of it one field."""
        self.fields, self.roles, self.cut = [self.trimmed(*self.span, ",;|")], [role], ""
        self.other_columns = None


def _read_marks(line: Line) -> None:
    raw, start, stop = line.raw, 0, len(line.raw)
    if _COMMENT.match(raw):
        line.kind, line.roles = Kind.COMMENT, [Role.SKIP]
    elif heading := _HEADING.match(raw):
        line.kind, line.roles, line.level = Kind.HEADING, [Role.THEME], len(heading[1] or "##")
        # A section such as [Farm | 12 words] is named by its first part.
        is_section = heading[0].strip() == "["
        start, stop = (
            heading.end(),
            len(raw.partition("|")[0].rstrip("] ") if is_section else raw.rstrip('#=",;\t ')),
        )
    elif lead := _LEAD.match(raw):
        line.lead, start = lead.lastgroup or "", lead.end()
        stop = stop if line.lead else len(raw.rstrip("]};, "))
    line.fields = [(start, max(start, stop))]


def _find_comments(lines: Sequence[Line]) -> None:
    """Several lines in a row that begin with one hash are remarks, since headings do not come so."""
    for (is_hashed, _), group in groupby(
        lines, lambda each: (each.kind is Kind.HEADING and each.level == 1, each.paragraph)
    ):
        if is_hashed and len(run := list(group)) >= _HASHES_OF_A_COMMENT:
            for line in run:
                line.kind, line.roles = Kind.COMMENT, [Role.SKIP]


def _find_numbered_comments(lines: Sequence[Line]) -> None:
    """Comments such as `% Unit 1` and `% Unit 2` are headings."""
    comments = (line for line in lines if line.kind is Kind.COMMENT)
    numbered = [(line, match) for line in comments if (match := _NUMBERED_COMMENT.fullmatch(line.raw))]
    for line, match in numbered if len(numbered) > 1 else ():
        line.kind, line.roles, line.fields = Kind.HEADING, [Role.THEME], [match.span(1)]


def _find_bare_numbers(lines: Sequence[Line]) -> None:
    """A number with no stop after it is a lead only if most lines have one."""
    numbered = [(line, match) for line in lines if not line.lead and (match := _BARE_NUMBER.match(line.raw))]
    for line, match in numbered if len(numbered) > max(1, len(lines) / 2) else ():
        line.lead, line.fields = "number", [(match.end(), len(line.raw))]


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything. Empty lines and rules only part the paragraphs."""
    lines, paragraph = list[Line](), 0
    front = _FRONT_MATTER.match(text)
    for number, raw in numbered_lines(text):
        if raw.isalnum() or not (_EMPTY.fullmatch(raw) or _RULE.fullmatch(raw)):
            lines.append(line := Line(number, raw, paragraph, [(0, len(raw))]))
            if front and number <= front[0].count("\n"):
                line.kind, line.roles = Kind.COMMENT, [Role.SKIP]
            elif not raw.isalnum():
                _read_marks(line)
        elif lines and lines[-1].number == number - 1 and _RULE.fullmatch(raw):
            lines[-1].ruled = True
        else:
            paragraph += 1
    _find_comments(lines)
    _find_numbered_comments(lines)
    _find_bare_numbers([each for each in lines if each.kind is Kind.TEXT])
    return lines
