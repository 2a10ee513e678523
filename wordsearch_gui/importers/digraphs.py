"""A digraph that was typed by mistake looks just like one that was meant."""

from wordsearch_gui.core.cells import is_digraph
from wordsearch_gui.core.folding import fold_cell
from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate

_OCCURRENCES = 10
_MOST_NAMED = 10


def digraph_warnings(sheet: Sheet, progress: Progress) -> list[Message]:
    """One for each digraph that no listed word uses, at its first cell."""
    grid = sheet.grid
    if not (digraphs := set(filter(is_digraph, grid.wide_cells))):
        return []
    found = locate(grid, sheet.words, sheet.rules, _OCCURRENCES, progress).locations
    used = {grid.letter(cell) for places in found for place in places for cell in place.cells}
    settled, warnings = set(map(fold_cell, used)), []
    for row, cells in enumerate(grid.rows):
        for column, cell in enumerate(() if isinstance(cells, str) else cells):
            if cell in digraphs and fold_cell(cell) not in settled:
                settled.add(fold_cell(cell))
                place = cell_name((row, column))
                warnings.append(
                    Message(
                        "“{cell}” at {place} was read as one cell, but no listed word uses it.",
                        cell=cell,
                        place=place,
                    )
                )
    if len(warnings) > _MOST_NAMED:
        warnings[_MOST_NAMED:] = [
            Counted(
                "The list also leaves {count} more such cell unused.",
                "The list also leaves {count} more such cells unused.",
                len(warnings) - _MOST_NAMED,
            )
        ]
    return warnings
