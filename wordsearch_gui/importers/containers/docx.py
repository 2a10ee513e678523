"""The body of a Word document, as it reads with its tracked changes accepted."""

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers.flow import BOX, PARAGRAPH, Flow, number
from wordsearch_gui.importers.containers.xml_parts import Element, attribute, parse, require_depth, tag_of

_ELEMENTS = {"p": PARAGRAPH, "tbl": "table", "tr": "tr", "tc": "td", "txbxContent": BOX}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PROPERTIES = {"pPr", "rPr", "tcPr", "trPr", "tblPr", "tblGrid", "sectPr", "sdtPr"}
# `Fallback` repeats a text box for older readers, and `rt` is a reading aid above a word.
_UNSEEN = {*_PROPERTIES, "del", "moveFrom", "Fallback", "rt"}
_REMOVED_BY = {"r": "{*}rPr/{*}vanish", "tr": "{*}trPr/{*}del", "tc": "{*}tcPr/{*}cellDel"}
_OFF = ("0", "false", "off")


def _is_removed(element: Element, tag: str) -> bool:
    mark = element.find(_REMOVED_BY[tag]) if tag in _REMOVED_BY else None
    return mark is not None and attribute(mark, "val") not in _OFF


def _runs_on(paragraph: Element) -> bool:
    """Its own end was deleted."""
    return any(tag_of(mark) in ("del", "moveFrom") for mark in paragraph.iterfind("{*}pPr/{*}rPr/*"))


def _setting(element: Element, path: str, default: int) -> int:
    return number(attribute(element.find(path), "val"), default)


def _read_children(element: Element, flow: Flow, depth: int) -> None:
    require_depth(depth)
    for child in element:
        tag = tag_of(child)
        if tag == "t":
            flow.write(child.text or "")
        elif tag in _CHARACTERS:
            flow.write(_CHARACTERS[tag])
        elif tag not in _UNSEEN and not _is_removed(child, tag):
            _read(child, tag, flow, depth + 1)


def _read(element: Element, tag: str, flow: Flow, depth: int) -> None:
    if tag not in _ELEMENTS or (tag == "p" and _runs_on(element)):
        _read_children(element, flow, depth)
        return
    flow.start(_ELEMENTS[tag])
    if tag == "tr":
        flow.add_cells(_setting(element, "{*}trPr/{*}gridBefore", 0))
    _read_children(element, flow, depth)
    if tag == "tr":
        flow.add_cells(_setting(element, "{*}trPr/{*}gridAfter", 0))
    flow.end(span=_setting(element, "{*}tcPr/{*}gridSpan", 1) if tag == "tc" else 1)


def docx_text(xml: bytes, progress: Progress) -> str:
    flow = Flow(progress, xml.count(b"</w:p>") + xml.count(b"</w:tc>"))
    _read_children(parse(xml, Message("it is a damaged Word document")), flow, 1)
    return flow.text()
