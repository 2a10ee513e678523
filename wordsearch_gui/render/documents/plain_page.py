"""A worksheet as plain HTML, which a game prints, and shows where no script runs."""

from collections.abc import Iterable
from html import escape

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.render.content.worksheet import Item, Worksheet

_LONG_ENTRY, _ANSWER_LINE = 18, "_" * 10


def _size_class(shape: tuple[int, int]) -> str:
    return f"g{shape[0]}x{shape[1]}"


def grid_styles(shapes: Iterable[tuple[int, int]]) -> str:
    """For each size of grid, letters that fit it on a narrow screen, on a wide one and on paper."""
    return "".join(
        f".{(name := _size_class((rows, columns)))}{{font-size:{min(6, 50 / columns):.2f}vw}}"
        f"@media (min-width:700px){{.{name}{{font-size:{min(22, 360 / columns):.2f}px}}}}"
        f"@media print{{.{name}{{font-size:{min(7, 95 / columns, 80 / rows):.2f}mm}}}}"
        for rows, columns in sorted(set(shapes))
    )


def _entry(item: Item) -> str:
    if is_picture(item.clue):
        return f'<span class="picture">{escape(item.clue)}</span> {escape(item.word) or _ANSWER_LINE}'
    return escape(
        f"{item.word}: {item.clue}" if item.word and item.clue else item.word or f"{item.clue} {_ANSWER_LINE}"
    )


def plain_page(worksheet: Worksheet, script: str) -> str:
    """`script` is the code of a language that has the grid's letters."""
    sheet, items = worksheet.sheet, worksheet.items
    labels = "".join(f"<span>{escape(each)}</span>" for each in worksheet.labels if each)
    notes = "".join(f'<p dir="auto">{escape(each)}</p>' for each in worksheet.notes)
    rows = "".join(
        "<tr>" + "".join(f"<td>{escape(cell.strip(EMPTY))}" for cell in row) for row in sheet.grid.rows
    )
    has_pictures, tag = any(is_picture(each.clue) for each in items), "ol" if worksheet.is_numbered else "ul"
    kind = (
        "pictures"
        if has_pictures
        else "long" * any(len(each.word + each.clue) > _LONG_ENTRY for each in items)
    )
    entries = "".join(f"<li>{_entry(each)}" for each in items)
    blanks = " ".join("_" * len(word) for word in worksheet.message_words)
    grid_side, list_side = ("rtl" if each else "ltr" for each in (sheet.mirrored, worksheet.leftwards))
    return (
        f'<section class="sheet"><p class="labels">{labels}</p>'
        f'<h1 dir="auto">{escape(worksheet.title)}</h1>{notes}'
        f'<table class="{_size_class(sheet.grid.shape)}" lang="{script}" dir="{grid_side}">{rows}</table>'
        f'<{tag} class="{kind}" dir="{list_side}">{entries}</{tag}><p class="blanks">{blanks}</p></section>'
    )
