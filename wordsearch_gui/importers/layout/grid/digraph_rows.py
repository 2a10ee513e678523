"""A digraph looks like a short word, so lines in and next to rows are read again, taking it for a cell."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.grid.cell_lines import (
    LABEL,
    CellLine,
    is_one_letter,
    may_be_digraph,
    parse_cells,
    touching,
)
from wordsearch_gui.importers.layout.grid.shapes import is_shape, runs
from wordsearch_gui.importers.layout.text.evidence import Evidence, probes_around
from wordsearch_gui.importers.layout.text.lines import Line
from wordsearch_gui.importers.layout.text.rows import reads_as_cells, row_of

# Two lines of short words are too often alike.
_ROWS_FOR_DIGRAPHS = 3


def _between_words(rows: list[CellLine]) -> list[CellLine]:
    """Without the lines of short words at either end."""
    unlabelled = [row.cells[bool(LABEL.fullmatch(row.cells[0])) :] for row in rows]
    kept = [position for position, cells in enumerate(unlabelled) if len(cells) > 1 and reads_as_cells(cells)]
    return rows[kept[0] : kept[-1] + 1] if kept else []


def _has_digraph(row: CellLine) -> bool:
    return any(map(may_be_digraph, row.cells))


def _lettered_columns(rows: list[CellLine]) -> range:
    """From the first to the last column that is mostly single letters."""
    placed = [pair for row in rows for pair in zip(row.columns, row.cells, strict=True)]
    letters = Counter(at for at, cell in placed if is_one_letter(cell))
    longer = Counter(at for at, cell in placed if may_be_digraph(cell))
    lettered = [at for at in letters if letters[at] >= longer[at]]
    return (
        range(min(lettered), max(lettered) + 1) if lettered and len(rows) >= _ROWS_FOR_DIGRAPHS else range(0)
    )


def _lies_within(row: CellLine, columns: range) -> bool:
    return all(at in columns for at, cell in zip(row.columns, row.cells, strict=True) if may_be_digraph(cell))


def _completed(rows: list[CellLine]) -> Iterator[CellLine]:
    """The rows that their digraphs make as wide as the others, within the columns of single letters.

    A row that stays one short comes too, so that its lost separator is named.
    """
    delimiters = Counter(row.delimiter for row in rows)
    rows = [row for row in rows if 2 * delimiters[row.delimiter] > len(rows)]
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    shape = is_shape(rows) and rows[0].delimiter != " "
    full = [row for row in rows if shape or len(row.cells) == width]
    short = [row for row in rows if len(row.cells) == width - 1]
    inside = _lettered_columns(full)
    return (row for row in filter(_has_digraph, full + short) if _lies_within(row, inside))


def _outsiders(
    run: list[CellLine], plain: Sequence[CellLine | None], lines: Sequence[Line], progress: Progress
) -> list[CellLine]:
    """Lines like `A TO Z` at the ends of a grid of single letters, which needs them for no square or word."""
    ends = [row for row in run[:1] + run[1:][-1:] if _has_digraph(row) and not _is_row(plain[row.index])]
    body = [row for row in run if row not in ends]
    if not (ends and body) or any(map(_has_digraph, body)) or _makes_a_square(run, body):
        return []
    whole, inner = (Evidence([row_of(row.cells) for row in rows], progress) for rows in (run, body))
    words = probes_around(range(run[0].index, run[-1].index + 1), lines)
    return [] if whole.beyond(inner, words) else ends


def _is_row(row: CellLine | None) -> bool:
    return row is not None and row.sure


def _makes_a_square(run: list[CellLine], body: list[CellLine]) -> bool:
    return {len(row.cells) for row in run} == {len(run)} and run[0].delimiter == body[0].delimiter


def _read_again(
    parsed: Sequence[CellLine | None], lines: Sequence[Line], progress: Progress
) -> list[CellLine | None]:
    again = list(parsed)
    for index in {row.index + step for row in parsed if row for step in (-1, 0, 1)} - {-1, len(lines)}:
        if not (row := parsed[index]) or row.beside:
            progress(1)
            wider = parse_cells(index, lines[index].text, digraphs=True)
            again[index] = wider if wider and _has_digraph(wider) else row
    return again


def with_digraphs(
    plain: Sequence[CellLine | None], lines: Sequence[Line], progress: Progress
) -> tuple[list[CellLine | None], set[int]]:
    """The lines as they now read, and the indexes of those that would fit as rows but were left out."""
    parsed, left_out = list(plain), set()
    for group in touching(_read_again(plain, lines, progress)):
        if all(row is plain[row.index] for row in group):
            continue
        for run in map(_between_words, runs(_between_words(group), lines)):
            outsiders = _outsiders(run, plain, lines, progress)
            for row in _completed(run):
                if row in outsiders:
                    left_out.add(row.index)
                else:
                    parsed[row.index] = row
    return parsed, left_out
