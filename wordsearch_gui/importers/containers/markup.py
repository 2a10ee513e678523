"""HTML as a browser shows it."""

import codecs
import re
from collections.abc import Mapping

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers.flow import CELLS, WIDEST_SPAN, Flow, number
from wordsearch_gui.importers.layout.text.rows import is_single
from wordsearch_gui.locales import WESTERN

_SIGN = re.compile(r"<(?:!doctype html|html|table|body|pre|div|tr|meta|p)[\s>]", re.IGNORECASE)
_UNSEEN = {"script", "style", "title", "template", "noscript", "nav", "button", "select", "svg", "xml"}
_NOT_SHOWN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_CHARSET = re.compile(rb"""<meta[^>]{0,200}?charset\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_BOLD = ("b", "strong", "dt")
_HEAD_BYTES = 4096
_SPACES = re.compile(r"[ \t\n\f]+")
_DIGRAPH_LENGTH = 2


class _Page:
    """Hands the parser's events to a `Flow`."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._unseen = self._preformatted = self._bold = 0
        self._spans: list[int] = []
        # For each open table, how many more rows the merged cell in a column covers.
        self._covered: list[dict[int, int]] = [{}]

    def _pass_covered_cells(self) -> None:
        covered = self._covered[-1]
        while self._flow.tag == "tr" and covered.get(self._flow.column):
            covered[self._flow.column] -= 1
            self._flow.add_cells(1)

    def _start_cell(self, rows: int, columns: int) -> None:
        self._pass_covered_cells()
        self._spans.append(columns)
        if rows > 1:
            first = self._flow.column
            self._covered[-1].update(dict.fromkeys(range(first, first + min(columns, WIDEST_SPAN)), rows - 1))

    def _letter_in(self, attributes: Mapping[str, str]) -> str:
        alt = attributes.get("alt", "").strip()
        is_digraph = self._flow.tag in CELLS and len(alt) == _DIGRAPH_LENGTH and alt.isalpha()
        return alt if alt and (is_digraph or is_single(alt)) else ""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if (
            self._unseen
            or tag in _UNSEEN
            or "hidden" in attributes
            or _NOT_SHOWN.search(attributes.get("style", ""))
        ):
            self._unseen += 1
            limits.require_within(self._unseen, limits.MAX_NESTING, Over.NESTING)
            return
        if tag in CELLS:
            self._start_cell(number(attributes.get("rowspan")), number(attributes.get("colspan")))
        elif tag == "table":
            self._covered.append({})
        elif tag == "br":
            self._flow.write("\n")
        letter = self._letter_in(attributes) if tag == "img" else ""
        self._preformatted += tag == "pre"
        self._bold += tag in _BOLD
        self._flow.start(tag)
        if letter:
            self._flow.write(letter)

    def end(self, tag: str) -> None:
        if self._unseen:
            self._unseen -= 1
            return
        if tag == "tr":
            self._pass_covered_cells()
        elif tag == "table":
            self._covered.pop()
        self._preformatted -= tag == "pre"
        self._bold -= tag in _BOLD
        self._flow.end(span=self._spans.pop() if tag in CELLS else 1)

    def data(self, text: str) -> None:
        if not self._unseen:
            write = self._flow.write_bold if self._bold else self._flow.write
            write(text if self._preformatted else _SPACES.sub(" ", text))

    def close(self) -> str:
        return self._flow.text()


def is_html(text: str) -> bool:
    return text.lstrip()[:1] == "<" and bool(_SIGN.search(text))


def declared_encoding(data: bytes) -> str | None:
    """The encoding that a page names, if it is known. Browsers take Latin-1 to mean Windows-1252."""
    declared = _CHARSET.search(data, 0, _HEAD_BYTES) if data.lstrip()[:1] == b"<" else None
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else "utf"
    except LookupError:
        return None
    # A page that says Unicode needs no help if it is so, and is of no help if it is not.
    return None if name.startswith("utf") else WESTERN if name in ("iso8859-1", "ascii") else name


def html_text(html: str, progress: Progress, marks_bold: bool = False) -> str:
    from lxml import etree

    limits.require_within(len(html), limits.MAX_HTML_BYTES, Over.BYTES_OF_HTML)
    page = _Page(Flow(progress, html.count("<") - html.count("</"), marks_bold))
    parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)  # type: ignore[call-overload]
    text: str = etree.fromstring(html.encode(errors="replace"), parser)
    return text
