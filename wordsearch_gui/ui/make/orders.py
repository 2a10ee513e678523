"""Finds the order of a book, and the pages that it asks for."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui import languages
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.order import BOOK, GAME, Handout, Order, fingerprint
from wordsearch_gui.core.recipe import LEVELS
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.ways import recipe_like
from wordsearch_gui.core.word_list import WordList
from wordsearch_gui.importers import lists
from wordsearch_gui.render.content import page_options
from wordsearch_gui.render.content.page_options import BLANK, BOTH, KEYS_TO_A_PAGE, PageOptions
from wordsearch_gui.render.content.paper import local_paper, paper_named
from wordsearch_gui.ui.state.settings import USUAL_PAPER, Settings


def stated_order(book: Book) -> Order | None:
    """Its own, unless its puzzles have been changed outside Make since."""
    return book.order if book.order and book.order.made == fingerprint(book.sheets) else None


def _asked(sheet: Sheet) -> list[Entry]:
    return [each for each in sheet.entries if not each.bonus]


def _described(sheets: Sequence[Sheet]) -> Order:
    """An order that these puzzles could have come of. Those that share a title are versions of one list."""
    versions: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        versions.setdefault(sheet.title or "", []).append(sheet)
    lists_of = {
        title: list({entry.word: entry for sheet in group for entry in _asked(sheet)}.values())
        for title, group in versions.items()
    }
    entries = [entry for each in lists_of.values() for entry in each]
    themes = [title for title, each in lists_of.items() for _ in each] if len(versions) > 1 else []
    first, group = sheets[0], next(iter(versions.values()))
    levels = {each.recipe.level for each in group if each.recipe} == set(LEVELS)
    is_picked = any(len(_asked(each)) < len(lists_of[each.title or ""]) for each in sheets)
    return Order(
        lists.source_of(WordList(entries, None, themes)),
        recipe_like(first),
        title="" if themes else first.title or "",
        versions=len(group) // (len(LEVELS) if levels else 1),
        levels=levels,
        pick=max(len(_asked(each)) for each in sheets) if is_picked else 0,
        bonus=", ".join(each.word for each in first.entries if each.bonus),
        language=first.language if first.language != languages.users() else None,
        made=fingerprint(sheets),
    )


def order_of(book: Book) -> Order:
    if order := stated_order(book):
        return order
    order = _described(book.sheets)
    return (
        replace(order, handout=book.order.handout, title=order.title or book.order.title)
        if book.order
        else order
    )


def paper_of(handout: Handout, settings: Settings) -> str:
    return handout.paper or settings.get(USUAL_PAPER, "") or local_paper().name


def options_for(order: Order, kind: str, paper: str) -> PageOptions:
    """Raises `InputError` for a paper that is none."""
    handout, is_book = order.handout, kind == BOOK
    line = None if handout.name_line else ""
    return PageOptions(
        page_options.BOOK if is_book else BOTH if handout.keys and kind != GAME else BLANK,
        handout.mono,
        paper_named(paper),
        handout.listing or None,
        handout.large_print,
        title=(order.title or None) if kind in (BOOK, GAME) else None,
        instructions=handout.instructions or None,
        name_label=line,
        date_label=line,
        font=handout.font or None,
        sort=handout.sort,
        author=handout.author,
        copyright=handout.copyright,
        introduction=handout.introduction,
        keys_per_page=handout.keys_per_page if handout.keys_per_page in KEYS_TO_A_PAGE else None,
        press=handout.press and is_book,
    )
