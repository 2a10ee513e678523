"""The four formats that we write, and what each would lose."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace

from wordsearch_gui.core import limits
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import PuzzleFileFormatException, WriteError
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.rules import PAIR_RULES, USUAL
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import DOS_END_OF_FILE, clean, stripped_lines
from wordsearch_gui.formats import classic, document, files, reports
from wordsearch_gui.formats.reading import DOCUMENT, JSON, PAIR, SEARCH
from wordsearch_gui.formats.sheet_json import fields_of

EXTENSIONS = {DOCUMENT: document.EXTENSION, JSON: ".json", PAIR: ".pz", SEARCH: ".txt"}
# They keep no rules, and open with these.
CLASSIC = {PAIR: PAIR_RULES, SEARCH: USUAL}
_LOST_IN_CLASSIC: dict[Message, Callable[[Sheet], object]] = {
    Message("the title"): lambda sheet: sheet.title,
    Message("the instructions"): lambda sheet: sheet.instructions,
    Message("the clues"): lambda sheet: sheet.has_clues,
    Message("which words are bonus words"): lambda sheet: any(each.bonus for each in sheet.detailed_entries),
    Message("which cells are doubtful"): lambda sheet: sheet.doubtful,
    Message("the side at which the rows begin"): lambda sheet: sheet.mirrored != sheet.grid.is_right_to_left,
    Message("what another program added to the file"): lambda sheet: (
        sheet.unknown or any(each.unknown for each in sheet.detailed_entries)
    ),
}
_BENDS, _EMPTY_CELLS = Message("its words bend"), Message("the grid has empty cells")


def format_of(path: str) -> str | None:
    return next((name for name, extension in EXTENSIONS.items() if path.lower().endswith(extension)), None)


def search_lines(sheet: Sheet) -> list[str]:
    return [*sheet.grid.lines, "", *sheet.words] if sheet.words else sheet.grid.lines


def puzzle_paths(path: str, format: str, count: int) -> list[str]:
    """Several puzzles in a format that holds one are NAME-1, NAME-2..."""
    stem, extension = os.path.splitext(path)
    several = format in CLASSIC and count > 1
    return [f"{stem}-{number}{extension}" for number in range(1, count + 1)] if several else [path]


def _encoded(lines: list[str]) -> bytes:
    return reports.as_text(lines).encode(errors="replace")


def _json_bytes(book: Book, path: str, progress: Progress) -> bytes:
    name, count = path.replace("\\", "/").rpartition("/")[2], len(book.sheets)
    return "".join(
        reports.json_line(
            name, fields_of(sheet, solve(sheet, progress=part_of(progress, at / count, (at + 1) / count)))
        )
        for at, sheet in enumerate(book.sheets)
    ).encode(errors="replace")


def _classic_texts(sheet: Sheet, format: str) -> list[list[str]]:
    if format == SEARCH:
        return [[*sheet.grid.lines, "", *sheet.words]]
    return [[*map(str, sheet.grid.shape), *sheet.grid.lines], [str(len(sheet.words)), *sheet.words]]


def _classic_obstacle(sheet: Sheet, format: str) -> Message | None:
    if sheet.rules.bends:
        return _BENDS
    if sheet.grid.shaped:
        return _EMPTY_CELLS
    if sheet.grid.wide_cells:
        return Message("the grid has cells of several letters or marks")
    if any(code in word for word in sheet.words for code in ("\0", DOS_END_OF_FILE)):
        return Message("a word has a control code in it")
    texts = _classic_texts(sheet, format)
    if not all(
        stripped_lines(clean(word)) == [word.strip()] != [""] for word in sheet.words if not word.isalnum()
    ):
        return Message("the list has an empty word")
    if format == SEARCH and not sheet.words and sheet.grid.height > sheet.grid.width:
        return Message("with no words, the last rows would be read as words")
    try:
        read = [stripped_lines(clean(reports.as_text(lines))) for lines in texts]
        grid = classic.parse_search(read[0]).grid if format == SEARCH else classic.parse_grid(read[0])
    except PuzzleFileFormatException as error:
        return error.cause
    return None if grid.rows == sheet.grid.rows else Message("the grid would be read differently")


def obstacle(book: Book, format: str) -> Message | None:
    """Why the format can't hold this book at all."""
    for number, sheet in enumerate(book.sheets if format in CLASSIC else (), start=1):
        if cause := _classic_obstacle(sheet, format):
            return (
                Message("in puzzle {number}, {cause}", number=number, cause=cause)
                if len(book.sheets) > 1
                else cause
            )
    return None


def _refusal(cause: Message, path: str, format: str) -> WriteError:
    refusal = Message(
        "a {extension} file cannot hold this: {cause}", extension=EXTENSIONS[format], cause=cause
    )
    return WriteError(refusal, file=path)


def require_holds_recipe(recipe: Recipe, path: str) -> None:
    """Refuses a format in which the puzzles that are still to be made could not be solved."""
    if (format := format_of(path) or DOCUMENT) not in CLASSIC:
        return
    for applies, cause in (
        (recipe.bends, _BENDS),
        (isinstance(recipe.shape, str), _EMPTY_CELLS),
        (recipe.wrap and not CLASSIC[format].wrap, Message("its words wrap")),
    ):
        if applies:
            raise _refusal(cause, path, format)


def _files(book: Book, path: str, format: str, progress: Progress) -> Iterator[tuple[str, bytes]]:
    if format == DOCUMENT:
        yield path, document.document_bytes(book, progress)
    elif format == JSON:
        yield path, _json_bytes(book, path, progress)
    else:
        for name, sheet in zip(puzzle_paths(path, format, len(book.sheets)), book.sheets, strict=True):
            names = [name, classic.pair_paths(name)[1]] if format == PAIR else [name]
            yield from zip(names, map(_encoded, _classic_texts(sheet, format)), strict=True)


def contents(book: Book, path: str, format: str, progress: Progress = unwatched) -> dict[str, bytes]:
    """Each file to write, by its path. It refuses whatever we could not open again."""
    if cause := obstacle(book, format):
        raise _refusal(cause, path, format)
    written = dict(_files(book, path, format, progress))
    limit = limits.MAX_FILE_BYTES if format == DOCUMENT else limits.MAX_TEXT_BYTES
    if max(map(len, written.values())) > limit:
        cause = (
            Message("it would be {excess}")
            if format == DOCUMENT
            else Message("it would be {excess}; a .wordsearch file holds more")
        )
        raise WriteError(cause.about(excess=Over.BYTES.about(limit=limit)), file=path)
    return written


def answer_files(book: Book, path: str) -> dict[str, bytes]:
    """The `.ans` for each pair: what `WordSearch NAME` will print, under the rules of a `.pz`."""
    answers = {}
    for name, sheet in zip(puzzle_paths(path, PAIR, len(book.sheets)), book.sheets, strict=True):
        strict = replace(sheet, rules=PAIR_RULES).with_words([clean(word).strip() for word in sheet.words])
        report = reports.word_search_report(strict, solve(strict))
        answers[files.with_extension(os.path.splitext(name)[0], ".ans")] = report.encode(errors="replace")
    return answers


def losses(book: Book, format: str) -> list[Message]:
    if format == DOCUMENT:
        return []
    lost = [Message("the picture")] if any(sheet.picture for sheet in book.sheets) else []
    lost += [Message("what another program added to the file")] if book.unknown else []
    lost += [Message("the list as it was typed, and the choices made in Make")] if book.order else []
    if format in CLASSIC:
        wrap, loose = CLASSIC[format].wrap, CLASSIC[format].loose
        lost += [name for name, has in _LOST_IN_CLASSIC.items() if any(map(has, book.sheets))]
        if any(sheet.rules.wrap != wrap for sheet in book.sheets):
            lost.append(Message("that wrap is off") if wrap else Message("that wrap is on"))
        if any(sheet.rules.loose != loose for sheet in book.sheets):
            lost.append(
                Message("that loose matching is off") if loose else Message("that loose matching is on")
            )
    return list(dict.fromkeys(lost))
