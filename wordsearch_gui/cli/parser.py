"""The flags of both commands, and their help."""

import argparse
import sys
from dataclasses import replace
from glob import glob
from typing import NoReturn

from wordsearch_gui import __version__
from wordsearch_gui.cli import make_flags
from wordsearch_gui.cli.options import Options, UsageError
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.rules import BENDS

_LONGEST_TIMEOUT = 86_400
_OUTPUTS = ("export", "save", "json", "make")
_REPORTS = ("json", "all", "check", "leftover", "discover")
_PAGE_FLAGS = (
    *("sheet", "mono", "paper", "listing", "large_print", "coordinates", "name_label", "date_label"),
    *("author", "copyright", "introduction", "press", "keys_per_page", "font", "sort"),
)
_NEEDS = {
    "blocklist": ("check", "make", "export"),
    "min_length": ("discover",),
    "grade": ("run",),
    "run": ("grade",),
    "timeout": ("grade",),
    **dict.fromkeys(_PAGE_FLAGS, ("export",)),
    "title": _OUTPUTS,
    "instructions": _OUTPUTS,
    **dict.fromkeys(make_flags.NAMES, ("make",)),
    "fill": ("make", "discover"),
}
_EXCLUDES = {
    "gui": (*_REPORTS, "export", "save"),
    "export": _REPORTS,
    "save": _REPORTS,
    "check": ("leftover", "discover"),
    "grade": ("gui", "export", "make", "words", "all", "check", "leftover", "discover", "wrap", "bends"),
    "make": ("words",),
    "topic": ("columns", "key_words"),
    "key_words": ("columns",),
    "fill": ("message",),
    "levels": ("directions", "tricky"),
    "tricky": ("size", "shape", "directions", "message", "pick", "absent", "bonus", "fill", "no_crossing"),
}
_ENDINGS = {
    "export": (
        (".pdf", ".svg", ".png", ".docx", ".html", ".zip"),
        "a .pdf, an .svg, a .png, a .docx, an .html or a .zip",
    ),
    "save": ((".wordsearch", ".json", ".txt", ".pz"), "a .wordsearch, a .json, a .txt or a .pz"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _language(code: str) -> str:
    from wordsearch_gui import languages

    if not languages.named(code):
        raise argparse.ArgumentTypeError(f"expected a code such as {', '.join(languages.codes())}")
    return code


def _seconds(text: str) -> float:
    if not 0 < float(text) <= _LONGEST_TIMEOUT:
        raise argparse.ArgumentTypeError(f"must be above 0, and at most {_LONGEST_TIMEOUT}")
    return float(text)


def _paper(name: str) -> str:
    from wordsearch_gui.render.content.paper import paper_named

    try:
        return paper_named(name).name
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _add_word_search_flags(parser: _Parser) -> None:
    parser.description = "Solves and makes word-search puzzles. With no argument, it opens the window."
    parser.epilog = (
        "Exit status: 0 solved, 1 a file can't be read, 2 wrong arguments, 3 a finding or a failed case."
    )
    parser.add_argument(
        "names",
        nargs="*",
        metavar="FILE",
        help="NAME for NAME.pz with NAME.wl, any other file, or - for standard input",
    )
    parser.add_argument("--words", metavar="LIST", help="take the words from this file")
    parser.add_argument("--gui", action="store_true", help="open the window")
    switch = argparse.BooleanOptionalAction
    rules = parser.add_argument_group("rules")
    rules.add_argument("--wrap", action=switch, help="words may wrap around the edges (default: for .pz)")
    rules.add_argument("--loose", action=switch, help="ignore accents and punctuation (default: not for .pz)")
    rules.add_argument("--bends", choices=("none", *BENDS), help="words may turn at right angles, or at any")
    rules.add_argument(
        "--language",
        type=_language,
        metavar="CODE",
        help="the puzzle's, such as es (default: the file's, or yours)",
    )
    report = parser.add_argument_group("report")
    report.add_argument("--all", action="store_true", help="every occurrence of each word")
    report.add_argument("--json", action="store_true", help="a line of JSON for each puzzle")
    report.add_argument("--leftover", action="store_true", help="the letters that no word covers")
    report.add_argument(
        "--discover", metavar="LANG_OR_FILE", help="dictionary words in the grid: en, de, es..."
    )
    report.add_argument("--min-length", type=int, metavar="N", help="of discovered words (default: 4)")
    proofing = parser.add_argument_group("proofing")
    proofing.add_argument("--check", action="store_true", help="list missing, repeated and rude words")
    proofing.add_argument("--blocklist", metavar="FILE", help="more words that count as rude")
    make_flags.add_to(parser)
    pages = parser.add_argument_group("pages")
    pages.add_argument(
        "--export",
        metavar="OUT",
        help="write a .pdf, .svg, .png or .docx, an .html game, or that as a SCORM .zip",
    )
    pages.add_argument("--sheet", choices=("key", "blank", "both", "picture", "book"), help="default: key")
    pages.add_argument(
        "--list", dest="listing", choices=("words", "clues", "none"), help="default: clues if half have one"
    )
    pages.add_argument("--large-print", action="store_true", help="letters and list of at least 16 points")
    pages.add_argument("--coordinates", action="store_true", help="number a key's rows and columns, from 0")
    for name in ("name", "date"):
        pages.add_argument(
            f"--{name}-label", metavar="TEXT", help=f'before the line for the {name}; "" for no line'
        )
    pages.add_argument("--mono", action="store_true", help="outlines, for black and white")
    pages.add_argument(
        "--paper", type=_paper, help="a4, a5, letter, 6x9 or 170x240mm (default: as in your locale)"
    )
    pages.add_argument("--font", metavar="FAMILY", help="an installed typeface")
    pages.add_argument("--sort", action="store_true", help="lists in alphabetical order")
    pages.add_argument("--press", action="store_true", help="a book as a PDF for print on demand")
    pages.add_argument("--keys-per-page", type=int, choices=(1, 2, 4, 6), help="in a book or a class set")
    for name in ("author", "copyright", "introduction"):
        pages.add_argument(f"--{name}", metavar="TEXT", help="for a book's first pages")
    saving = parser.add_argument_group("saving")
    saving.add_argument(
        "--save", metavar="OUT", help="write a .wordsearch, .json, .txt or .pz, and print nothing"
    )
    for name in ("title", "instructions"):
        saving.add_argument(
            f"--{name}", metavar="TEXT", help=f"set the {name}, for --export, --save and --json"
        )
    grading = parser.add_argument_group(
        "grading",
        "Each FILE is then a submission's folder. This is no sandbox: solvers run with your rights.",
    )
    grading.add_argument(
        "--grade", metavar="CASES", help="try solvers on this folder of .pz pairs or Search files"
    )
    grading.add_argument("--run", metavar="COMMAND", help="how to run one, as in 'java WordSearch {case}'")
    grading.add_argument("--timeout", type=_seconds, metavar="SECONDS", help="for each run (default: 10)")
    desktop = parser.add_argument_group("desktop").add_mutually_exclusive_group()
    for flag, wanted, effect in (
        ("--add-to-desktop", True, "add the menu entry, the icon and the file types for this user"),
        ("--remove-from-desktop", False, "undo that"),
    ):
        desktop.add_argument(flag, dest="desktop", action="store_const", const=wanted, help=effect)


def _verify(chosen: Options) -> None:
    """A flag that would do nothing is a mistake."""

    def given(name: str) -> bool:
        return getattr(chosen, name) is not None and getattr(chosen, name) is not False

    if chosen.grade is not None and chosen.save is not None:
        if not chosen.save.lower().endswith(".csv"):
            raise UsageError("with --grade, --save writes a .csv")
        chosen = replace(chosen, save=None)
    for name, needed in _NEEDS.items():
        if given(name) and not any(map(given, needed)):
            flag = "list" if name == "listing" else name.replace("_", "-")
            raise UsageError(f"--{flag} needs --{' or --'.join(needed)}")
    for name, others in _EXCLUDES.items():
        if (
            given(name)
            and not (name == "check" and chosen.json)
            and (other := next(filter(given, others), None))
        ):
            raise UsageError(f"--{name.replace('_', '-')} and --{other.replace('_', '-')} do not go together")
    if chosen.tricky and chosen.bends in BENDS:
        raise UsageError("--tricky and --bends do not go together")
    if chosen.press and not str(chosen.export).lower().endswith(".pdf"):
        raise UsageError("--press writes a .pdf")
    if chosen.press and chosen.sheet not in (None, "book"):
        raise UsageError(f"--press writes a book, and does not go with --sheet {chosen.sheet}")
    if chosen.min_length is not None and chosen.min_length < 1:
        raise UsageError("--min-length must be above 0")
    for name, (endings, spoken) in _ENDINGS.items():
        if given(name) and not getattr(chosen, name).lower().endswith(endings):
            raise UsageError(f"--{name} writes {spoken}")


def parse_flags(program: str, arguments: list[str]) -> Options:
    parser = _Parser(prog=program, allow_abbrev=False)
    if program == "Search":
        parser.description = "Solves a file with a grid, an empty line, and one word a line. No word wraps."
        parser.add_argument("names", nargs="*", metavar="FILE", help="the puzzle")
    else:
        _add_word_search_flags(parser)
    parser.add_argument(
        "-v", dest="verbose", action="store_true", help="give the cause of classic errors, and all warnings"
    )
    parser.add_argument("--version", action="version", version=f"{program} {__version__}")
    # Intermixed parsing lets flags stand between names, but it mishandles the `--` before a name.
    split = arguments.index("--") if "--" in arguments else len(arguments)
    given = vars(parser.parse_intermixed_args(arguments[:split]))
    names = [*given.pop("names"), *arguments[split + 1 :]]
    if sys.platform == "win32":
        # Its shells leave *.pz to the program.
        names = [path for name in names for path in ("*" in name and sorted(glob(name))) or [name]]
    if given.get("topic"):
        if given["make"] is not None:
            raise UsageError("--topic takes the place of --make")
        given["make"] = ""
    elif given.get("tricky") and given["make"] is None:
        given |= {"make": "", "topic": []}
    chosen = Options(names, bare=not arguments, **given)
    _verify(chosen)
    return chosen
