"""The body of an OpenDocument text, as it reads with its tracked changes accepted."""

import re

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers.flow import BOX, PARAGRAPH, Flow, number
from wordsearch_gui.importers.containers.xml_parts import Element, attribute, parse, require_depth, tag_of

_ELEMENTS = {"p": PARAGRAPH, "h": "h1", "table": "table", "table-row": "tr"}
# A merged cell is followed by the cells that it covers.
_ELEMENTS |= {"table-cell": "td", "covered-table-cell": "td"}
_ELEMENTS |= dict.fromkeys(("text-box", "custom-shape", "rect", "ellipse"), BOX)
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_REPEATS = {"tr": "number-rows-repeated", "td": "number-columns-repeated"}
_UNSEEN = {"tracked-changes", "annotation", "note", "title", "desc", "image", "ruby-text", "number", "forms"}
_SPACES = re.compile(r"[ \t\r\n]+")


def _write(text: str | None, flow: Flow) -> None:
    """White space outside a paragraph only indents the XML."""
    if text and flow.tag in (PARAGRAPH, "h1"):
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
        flow.start(kind)
        if tag != "covered-table-cell":
            _read_children(element, flow, depth)
        flow.end(times=number(attribute(element, _REPEATS[kind])) if kind in _REPEATS else 1)
    elif tag not in _UNSEEN and attribute(element, "display") != "none":
        _read_children(element, flow, depth)


def odt_text(xml: bytes, progress: Progress) -> str:
    flow = Flow(progress, xml.count(b"<text:p") + xml.count(b"<table:"))
    for body in parse(xml, Message("it is a damaged OpenDocument text")).iterfind("{*}body"):
        _read_children(body, flow, 1)
    return flow.text()
