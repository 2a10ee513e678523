"""The flags of both commands, and their help."""

import argparse
from typing import NoReturn

from wordsearch_gui import __version__
from wordsearch_gui.cli.options import Options, UsageError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _add_word_search_flags(parser: _Parser) -> None:
    parser.description = "Solves word-search puzzles. With no argument, it opens the window."
    parser.epilog = "Exit status: 0 solved, 1 a file can't be read, 2 wrong arguments."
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
    report = parser.add_argument_group("report")
    report.add_argument("--all", action="store_true", help="every occurrence of each word")
    report.add_argument("--json", action="store_true", help="a line of JSON for each puzzle")
    desktop = parser.add_argument_group("desktop").add_mutually_exclusive_group()
    for flag, wanted, effect in (
        ("--add-to-desktop", True, "add the menu entry, the icon and the .pz file type for this user"),
        ("--remove-from-desktop", False, "undo that"),
    ):
        desktop.add_argument(flag, dest="desktop", action="store_const", const=wanted, help=effect)


def parse_flags(program: str, arguments: list[str]) -> Options:
    parser = _Parser(prog=program, allow_abbrev=False)
    if program == "Search":
        parser.description = "Solves a file with a grid, an empty line, and one word a line. No word wraps."
        parser.add_argument("names", nargs="*", metavar="FILE", help="the puzzle")
    else:
        _add_word_search_flags(parser)
    parser.add_argument(
        "-v", dest="verbose", action="store_true", help="give the cause of errors, and warnings"
    )
    parser.add_argument("--version", action="version", version=f"{program} {__version__}")
    # Intermixed parsing lets flags stand between names, but it mishandles the `--` before a name.
    split = arguments.index("--") if "--" in arguments else len(arguments)
    given = vars(parser.parse_intermixed_args(arguments[:split]))
    chosen = Options([*given.pop("names"), *arguments[split + 1 :]])
    vars(chosen).update(given)
    return chosen
