"""The body of an OpenDocument text, as it reads with its tracked changes accepted."""

import re
from collections.abc import Iterable

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers.flow import BOX, PARAGRAPH, Flow, number
from wordsearch_gui.importers.containers.xml_parts import Element, attribute, parse, require_depth, tag_of

_ELEMENTS = {"p": PARAGRAPH, "h": "h1", "list-item": "li", "table": "table", "table-row": "tr"}
# A merged cell is followed by the cells that it covers.
_ELEMENTS |= {"table-cell": "td", "covered-table-cell": "td"}
_ELEMENTS |= dict.fromkeys(("text-box", "custom-shape", "rect", "ellipse"), BOX)
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_REPEATS = {"tr": "number-rows-repeated", "td": "number-columns-repeated"}
_UNSEEN = {"tracked-changes", "annotation", "note", "title", "desc", "image", "ruby-text", "number", "forms"}
_HEADINGS = [f"h{level}" for level in range(1, 7)]
_SPACES = re.compile(r"[ \t\r\n]+")


def _write(text: str | None, flow: Flow) -> None:
    """White space outside a paragraph only indents the XML."""
    if text and flow.tag in (PARAGRAPH, *_HEADINGS):
        flow.write(_SPACES.sub(" ", text))


def _read_children(element: Element, flow: Flow, depth: int) -> None:
    require_depth(depth)
    _write(element.text, flow)
    for child in element:
        _read(child, tag_of(child), flow, depth + 1)
        _write(child.tail, flow)


def _read(element: Element, tag: str, flow: Flow, depth: int) -> None:
    if tag in _CHARACTERS:
        flow.write(_CHARACTERS[tag], number(attribute(element, "c")))
    elif kind := _ELEMENTS.get(tag):
        level = number(attribute(element, "outline-level"))
        flow.start(_HEADINGS[min(level, len(_HEADINGS)) - 1] if tag == "h" else kind)
        if tag != "covered-table-cell":
            _read_children(element, flow, depth)
        flow.end(times=number(attribute(element, _REPEATS[kind])) if kind in _REPEATS else 1)
    elif tag not in _UNSEEN and attribute(element, "display") != "none":
        _read_children(element, flow, depth)


def _hidden_styles(roots: Iterable[Element]) -> set[str | None]:
    styles = [each for root in roots for each in root.iter("{*}style")]
    hidden = {
        attribute(each, "name")
        for each in styles
        if attribute(each.find("{*}text-properties"), "display") == "none"
    }
    return hidden | {
        attribute(each, "name")
        for each in styles
        if hidden and attribute(each, "parent-style-name") in hidden
    }


def odt_text(xml: bytes, styles: bytes | None, progress: Progress) -> str:
    flow = Flow(progress, xml.count(b"<text:p") + xml.count(b"<table:"))
    damaged = Message("it is a damaged OpenDocument text")
    root, *others = [parse(xml, damaged), *([parse(styles, damaged)] if styles else [])]
    if hidden := _hidden_styles([root, *others]):
        for each in [
            each for each in root.iter("{*}p", "{*}h", "{*}span") if attribute(each, "style-name") in hidden
        ]:
            each.clear(keep_tail=True)
            each.tag = "hidden"
    for body in root.iterfind("{*}body"):
        _read_children(body, flow, 1)
    return flow.text()
