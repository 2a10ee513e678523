"""The XML inside a document, by local names: each format has several sets of namespaces."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message

Element: TypeAlias = etree._Element
_NAMES_KEPT = 1024


@lru_cache(maxsize=_NAMES_KEPT)
def local(name: str) -> str:
    return name.rpartition("}")[2].rpartition(":")[2]


def by_local_name(attributes: Mapping[str, str]) -> dict[str, str]:
    return {local(name): value for name, value in attributes.items()}


def tag_of(element: Element) -> str:
    return local(element.tag) if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str) -> str | None:
    if element is None:
        return None
    return next((element.get(key) for key in element.attrib if local(key) == name), None)


def require_depth(depth: int) -> None:
    limits.require_within(depth, limits.MAX_NESTING, Over.NESTING)


def parse(xml: bytes, damaged: Message) -> Element:
    limits.require_within(xml.count(b"<") + xml.count(b"="), limits.MAX_MARKUP, Over.TAGS)
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(xml, parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise limits.exceeded(limits.MAX_NESTING, Over.NESTING) from None
        raise PuzzleFileFormatException(damaged) from None
    # No word processor declares entities, and their text would be missed.
    if root.getroottree().docinfo.doctype:
        raise PuzzleFileFormatException(damaged)
    return root
