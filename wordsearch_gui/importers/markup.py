"""HTML as text: a line for each paragraph or table row, with tabs between the cells."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from math import isqrt

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.rows import is_single, reads_as_cells

_SIGN = re.compile(r"<(?:!doctype html|html|table|body|pre|div|tr|meta|p)[\s>]", re.IGNORECASE)
_VOID = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "source", "area", "base"}
_UNSEEN = {"script", "style", "title", "template", "noscript", "nav", "button", "select", "svg", "xml"}
_SET_APART = {"table", "ul", "ol", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "footer", "header"}
_BLOCKS = {*_SET_APART, "p", "div", "li", "tr", "br", "dt", "dd", "caption", "section", "article", "center"}
_CELLS = {"td", "th"}
# The open elements that a start tag closes, and those that shield them from it.
_IMPLIED_ENDS = {
    "td": (_CELLS, {"table"}),
    "th": (_CELLS, {"table"}),
    "tr": ({"tr"}, {"table"}),
    "li": ({"li"}, {"ul", "ol"}),
    "p": ({"p"}, {*_CELLS, "div"}),
}
_MAX_SPAN = 100
_FEED = 1 << 14


@dataclass
class _Element:
    tag: str
    span: int = 1
    children: list["_Element | str"] = field(default_factory=list)


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("")]

    def _close(self, tags: set[str], shields: set[str]) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag in tags:
                del self.open[depth:]
                return
            if self.open[depth].tag in shields:
                return

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _IMPLIED_ENDS:
            self._close(*_IMPLIED_ENDS[tag])
        span = dict(attrs).get("colspan") or ""
        element = _Element(tag, min(int(span), _MAX_SPAN) if re.fullmatch("[0-9]{1,4}", span) else 1)
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)
            limits.require_within(len(self.open), limits.MAX_NESTING, "levels of nesting")

    def handle_endtag(self, tag: str) -> None:
        self._close({tag}, set())

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def _table_row(cells: list[tuple[str, int]]) -> str:
    # A table that only lays out the page has a whole grid or list in a cell.
    is_grid_row = sum(is_single(text) for text, _ in cells) > 1 and not any("\t" in text for text, _ in cells)
    if not is_grid_row and any("\n" in text for text, _ in cells):
        return "\n\n".join(text for text, _ in cells)
    return "\t".join(re.sub(r"\s*\n\s*", ", ", text) + "\t" * (span - 1) for text, span in cells)


def _letter_boxes(texts: list[str]) -> str | None:
    """Pages also draw grids with an element for each letter, in rows or all in one square."""
    letters = [text.strip() for text in texts]
    if len(letters) < 3 or not reads_as_cells(list(filter(None, letters))):
        return None
    side = isqrt(len(letters))
    width = side if side > 6 and side * side == len(letters) else len(letters)
    return "\n".join("\t".join(letters[at : at + width]) for at in range(0, len(letters), width))


def _text(node: _Element | str, preformatted: bool, progress: Progress) -> str:
    """A vertical tab marks the edge of a block."""
    if isinstance(node, str):
        return node if preformatted else re.sub(r"[ \t\n\f]+", " ", node)
    if node.tag in _UNSEEN:
        return ""
    progress(0.9)
    if node.tag == "br":
        return "\n"
    texts = [_text(child, preformatted or node.tag == "pre", progress) for child in node.children]
    elements = [pair for pair in zip(node.children, texts, strict=True) if isinstance(pair[0], _Element)]
    if node.tag == "tr":
        cells = [(_lines(text), child.span) for child, text in elements if isinstance(child, _Element)]
        text = _table_row([(text if "\t" in text else text.strip(), span) for text, span in cells])
    else:
        loose = any(isinstance(child, str) and child.strip() for child in node.children)
        boxed = not (loose or preformatted or "\n" in texts) and node.tag in _BLOCKS - {"table", "p"}
        text = (boxed and _letter_boxes([text for _, text in elements])) or "".join(texts)
    if node.tag in _SET_APART:
        return f"\v\n{text}\v\n"
    return f"\v{text}\v" if node.tag in _BLOCKS else text


def _lines(text: str) -> str:
    return re.sub(r"(?: ?\v)+ ?", "\n", text).strip("\n")


def is_html(text: str) -> bool:
    return text.lstrip()[:1] == "<" and bool(_SIGN.search(text))


def html_text(html: str, progress: Progress) -> str:
    limits.require_within(len(html), limits.MAX_HTML_BYTES, "bytes of HTML")
    tree = _Tree()
    try:
        for at in range(0, len(html), _FEED):
            progress(0.9 * at / len(html))
            tree.feed(html[at : at + _FEED])
        tree.close()
    except (AssertionError, ValueError) as error:
        if isinstance(error, PuzzleFileFormatException):
            raise
        raise PuzzleFileFormatException("its HTML is damaged") from None
    return re.sub(r"\n{3,}", "\n\n", _lines(_text(tree.open[0], False, progress)))
