"""The three formats that we write, and what each would lose."""

from wordsearch_gui.core import classic, files, reports
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.puzzle import Worksheet
from wordsearch_gui.core.reading import JSON, PAIR, SEARCH
from wordsearch_gui.core.solver import Solution

EXTENSIONS = {JSON: ".json", PAIR: ".pz", SEARCH: ".txt"}


def search_lines(sheet: Worksheet) -> list[str]:
    return [*sheet.puzzle.rows, "", *sheet.words] if sheet.words else list(sheet.puzzle.rows)


def json_bytes(sheet: Worksheet, path: str, solution: Solution | None = None) -> bytes:
    unsolved = Solution([()] * len(sheet.words))
    return reports.json_line(path, reports.sheet_json(sheet, solution or unsolved)).encode(errors="replace")


def attachment_name(first_page: int, page_count: int) -> str:
    """Of the JSON inside an exported PDF. The count shows if pages have been added or taken out since."""
    return f"wordsearch-page-{first_page}-of-{page_count}.json"


def contents(sheet: Worksheet, path: str, format: str, solution: Solution | None = None) -> dict[str, bytes]:
    """Each file to write, by its path."""
    if format == JSON:
        return {path: json_bytes(sheet, path.replace("\\", "/").rpartition("/")[2], solution)}
    if format == SEARCH:
        texts = {path: [*sheet.puzzle.rows, "", *sheet.words]}
    else:
        texts = {
            path: [*map(str, sheet.puzzle.shape), *sheet.puzzle.rows],
            classic.pair_paths(path)[1]: [str(len(sheet.words)), *sheet.words],
        }
    return {name: reports.as_text(lines).encode(errors="replace") for name, lines in texts.items()}


def obstacle(sheet: Worksheet, format: str) -> str | None:
    """Why the format can't hold this grid at all."""
    if format == JSON:
        return None
    if sheet.puzzle.shaped:
        return "it has empty cells"
    if format == SEARCH:
        (data,) = contents(sheet, "", SEARCH).values()
        try:
            again = classic.parse_search(files.stripped_lines(data.decode()))
        except PuzzleFileFormatException as error:
            return error.cause
        if again.puzzle.rows != sheet.puzzle.rows:
            return "with no words, its last rows would be read as words"
    return None


def losses(sheet: Worksheet, format: str) -> list[str]:
    if format == JSON:
        return []
    wrap, loose = format == PAIR, format == SEARCH
    lost = ["the title"] if sheet.title else []
    if sheet.puzzle.wrap != wrap:
        lost.append(f"that wrap is {'off' if wrap else 'on'}")
    if sheet.loose != loose:
        lost.append(f"that loose matching is {'off' if loose else 'on'}")
    return lost
