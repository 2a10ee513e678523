"""The rows and columns that a spreadsheet hides. Its reader gives them like any others."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from lxml import etree

from wordsearch_gui.importers.containers.flow import number
from wordsearch_gui.importers.containers.xml_parts import Element, attribute

T = TypeVar("T")
_SIGN = re.compile(rb"""hidden=["'](?:1|true)|visibility=["'](?:collapse|filter)""")
_ON = ("1", "true")


class Hidden(NamedTuple):
    """Counted from 0."""

    rows: Sequence[range] = ()
    columns: Sequence[range] = ()


def shown(items: Sequence[T], hidden: Iterable[range]) -> list[T]:
    visible = bytearray(b"\1" * len(items))
    for span in hidden:
        visible[span.start : span.stop] = bytes(len(range(len(items))[span.start : span.stop]))
    return [item for item, is_visible in zip(items, visible, strict=True) if is_visible]


def _parsed(xml: bytes) -> Element:
    return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))


def _collapsed(lines: Iterable[Element], repeats: str) -> Iterator[range]:
    at = 0
    for line in lines:
        start, at = at, at + number(attribute(line, repeats))
        if attribute(line, "visibility") in ("collapse", "filter"):
            yield range(start, at)


def _in_worksheet(sheet: Element) -> Hidden:
    def hidden(tag: str, first: str, last: str) -> list[range]:
        lines = (each for each in sheet.iter(f"{{*}}{tag}") if each.get("hidden") in _ON)
        return [range(max(0, number(each.get(first), 0) - 1), number(each.get(last), 0)) for each in lines]

    return Hidden(hidden("row", "r", "r"), hidden("col", "min", "max"))


def hidden_cells(parts: Mapping[str, bytes]) -> dict[str | None, Hidden]:
    """By the names of the sheets."""
    if _SIGN.search(content := parts.get("content.xml", b"")):
        return {
            attribute(table, "name"): Hidden(
                list(_collapsed(table.iter("{*}table-row"), "number-rows-repeated")),
                list(_collapsed(table.iter("{*}table-column"), "number-columns-repeated")),
            )
            for table in _parsed(content).iter("{*}table")
        }
    book, links = (parts.get(name) for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels"))
    if not (book and links):
        return {}
    paths = {
        each.get("Id"): posixpath.join("xl", each.get("Target", "")).lstrip("/") for each in _parsed(links)
    }
    names = {
        paths.get(attribute(each, "id"), ""): each.get("name") for each in _parsed(book).iter("{*}sheet")
    }
    return {
        name: _in_worksheet(_parsed(parts[path]))
        for path, name in names.items()
        if _SIGN.search(parts.get(path, b""))
    }
