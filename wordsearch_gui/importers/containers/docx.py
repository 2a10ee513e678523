"""The body of a Word document, as it reads with its tracked changes accepted."""

import re
from collections.abc import Iterator
from itertools import chain

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers.flow import BOX, PARAGRAPH, SYMBOL, Flow, number
from wordsearch_gui.importers.containers.xml_parts import Element, attribute, parse, require_depth, tag_of

_ELEMENTS = {"p": PARAGRAPH, "tbl": "table", "tr": "tr", "tc": "td", "txbxContent": BOX}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PROPERTIES = {"pPr", "rPr", "tcPr", "trPr", "tblPr", "tblGrid", "sectPr", "sdtPr"}
# `Fallback` repeats a text box for older readers, and `rt` is a reading aid above a word.
_UNSEEN = {*_PROPERTIES, "del", "moveFrom", "Fallback", "rt"}
_REMOVED_BY = {"tr": "{*}trPr/{*}del", "tc": "{*}tcPr/{*}cellDel"}
_OFF = ("0", "false", "off")
_HEADING = re.compile(r"heading ([1-6])|title", re.IGNORECASE)
_SYMBOL_FONT = re.compile("wingdings|webdings|dingbats", re.IGNORECASE)
_DAMAGED = Message("it is a damaged Word document")
_STYLE_DEPTH = 20


def _switch(element: Element, path: str) -> bool | None:
    mark = element.find(path)
    return None if mark is None else attribute(mark, "val") not in _OFF


class _Styles:
    def __init__(self, xml: bytes | None) -> None:
        styles = parse(xml, _DAMAGED).iterfind("{*}style") if xml else ()
        self._styles = {attribute(each, "styleId"): each for each in styles}

    def _of(self, element: Element | None, path: str) -> Iterator[Element]:
        """Its style, and those that that is based on."""
        name = None if element is None else attribute(element.find(path), "val")
        for _ in range(_STYLE_DEPTH):
            if name is None or (style := self._styles.get(name)) is None:
                return
            yield style
            name = attribute(style.find("{*}basedOn"), "val")

    def hides(self, run: Element) -> bool:
        paragraph = next(run.iterancestors("{*}p"), None)
        sources = chain([run], self._of(run, "{*}rPr/{*}rStyle"), self._of(paragraph, "{*}pPr/{*}pStyle"))
        return next((on for each in sources if (on := _switch(each, "{*}rPr/{*}vanish")) is not None), False)

    def kind(self, paragraph: Element) -> str:
        styles = list(self._of(paragraph, "{*}pPr/{*}pStyle"))
        if styles and (heading := _HEADING.fullmatch(attribute(styles[0].find("{*}name"), "val") or "")):
            return f"h{min(6, int(heading[1] or 0) + 1)}"
        numbering = (each.find("{*}pPr/{*}numPr/{*}numId") for each in (paragraph, *styles))
        return (
            "li"
            if next((attribute(each, "val") != "0" for each in numbering if each is not None), False)
            else PARAGRAPH
        )


def _runs_on(paragraph: Element) -> bool:
    """Its own end was deleted."""
    return any(tag_of(mark) in ("del", "moveFrom") for mark in paragraph.iterfind("{*}pPr/{*}rPr/*"))


def _setting(element: Element, path: str, default: int) -> int:
    return number(attribute(element.find(path), "val"), default)


class _Body:
    def __init__(self, flow: Flow, styles: _Styles) -> None:
        self._flow, self._styles = flow, styles

    def _is_removed(self, element: Element, tag: str) -> bool:
        return (
            self._styles.hides(element)
            if tag == "r"
            else bool(tag in _REMOVED_BY and _switch(element, _REMOVED_BY[tag]))
        )

    def read_children(self, element: Element, depth: int) -> None:
        require_depth(depth)
        for child in element:
            tag = tag_of(child)
            if tag == "t":
                is_symbol = _SYMBOL_FONT.search(attribute(element.find("{*}rPr/{*}rFonts"), "ascii") or "")
                write = self._flow.write_bold if _switch(element, "{*}rPr/{*}b") else self._flow.write
                write(re.sub(r"\S", SYMBOL, child.text or "") if is_symbol else child.text or "")
            elif tag in _CHARACTERS:
                self._flow.write(_CHARACTERS[tag])
            elif tag not in _UNSEEN and not self._is_removed(child, tag):
                self._read(child, tag, depth + 1)

    def _read(self, element: Element, tag: str, depth: int) -> None:
        flow = self._flow
        if tag not in _ELEMENTS or (tag == "p" and _runs_on(element)):
            self.read_children(element, depth)
            return
        flow.start(self._styles.kind(element) if tag == "p" else _ELEMENTS[tag])
        if tag == "tr":
            flow.add_cells(_setting(element, "{*}trPr/{*}gridBefore", 0))
        self.read_children(element, depth)
        if tag == "tr":
            flow.add_cells(_setting(element, "{*}trPr/{*}gridAfter", 0))
        flow.end(span=_setting(element, "{*}tcPr/{*}gridSpan", 1) if tag == "tc" else 1)


def docx_text(xml: bytes, styles: bytes | None, progress: Progress, marks_bold: bool) -> str:
    flow = Flow(progress, xml.count(b"</w:p>") + xml.count(b"</w:tc>"), marks_bold)
    _Body(flow, _Styles(styles)).read_children(parse(xml, _DAMAGED), 1)
    return flow.text()
