"""The flags of --make."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.recipe import DROP, KEEP, LEVELS, SHAPES, SMALLEST

NAMES = (
    "size",
    "directions",
    "shape",
    "message",
    "count",
    "pick",
    "absent",
    "seed",
    "lower",
    "columns",
    "together",
    "no_crossing",
    "bonus",
    "accents",
    "fill",
    "tricky",
    "levels",
    "key_words",
    "clues",
)


def _size(text: str) -> tuple[int, int] | str:
    if text.lower() == SMALLEST:
        return SMALLEST
    if not (match := re.fullmatch(r"([1-9][0-9]{0,17})(?:\s*[xX×]\s*([1-9][0-9]{0,17}))?", text)):
        raise ArgumentTypeError(f"expected N, RxC or {SMALLEST}")
    return int(match[1]), int(match[2] or match[1])


def _directions(text: str) -> tuple[str, ...] | str:
    if text.lower() in LEVELS:
        return text.lower()
    named = set(text.upper().replace(",", " ").split())
    if not named or not named <= set(DIRECTIONS):
        raise ArgumentTypeError(f"expected {', '.join(LEVELS)}, or some of {','.join(DIRECTIONS)}")
    return tuple(each for each in DIRECTIONS if each in named)


def _columns(text: str) -> str:
    from wordsearch_gui.core.word_list import COLUMNS, roles_in

    if text.lower() not in COLUMNS and not roles_in(text.lower()):
        raise ArgumentTypeError(f"expected {', '.join(COLUMNS)}, or roles such as skip,clue,word,theme")
    return text.lower()


def _clues(text: str) -> str:
    from wordsearch_gui.languages import codes

    if text.lower() not in ("pictures", *codes()):
        raise ArgumentTypeError(f"expected pictures, or one of {', '.join(codes())}")
    return text.lower()


def _number_from(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return number


def add_to(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("making").add_argument
    add(
        "--make",
        metavar="LIST",
        help="make a puzzle from this list, folder of lists, or - for standard input",
    )
    add(
        "--topic",
        action="append",
        metavar="TEXT",
        help="make a puzzle from a built-in topic; may be repeated",
    )
    add("--topics", action="store_true", help="list the built-in topics")
    add("--key-words", type=_number_from(1), metavar="N", help="LIST is prose: take its N key words")
    add(
        "--clues",
        type=_clues,
        metavar="KIND",
        help="pictures, or a language's code: clues from the vocabulary",
    )
    add("--size", type=_size, help=f"N, RxC or {SMALLEST} (default: a square, half filled)")
    add(
        "--directions",
        type=_directions,
        help=f"{', '.join(LEVELS)}, or a list such as E,S,NE (default: hard, or a whole puzzle's own)",
    )
    add(
        "--columns",
        type=_columns,
        help="how to read the list: words, clues, themes, lines, or roles such as skip,clue,word",
    )
    add("--together", action="store_true", help="one list from all themes, in place of a puzzle for each")
    add("--shape", help=f"{', '.join(SHAPES)}, or a picture file")
    add("--message", metavar="TEXT", help="what the leftover letters spell")
    add("--count", type=_number_from(1), metavar="N", help="make N different puzzles")
    add("--levels", action="store_true", help="each puzzle three times: easy, medium and hard")
    add("--pick", type=_number_from(1), metavar="N", help="take N of the words for each")
    add("--absent", type=_number_from(0), metavar="N", help="leave N listed words out of the grid")
    add("--seed", type=_number_from(0), metavar="N", help="the same seed makes the same puzzles")
    add("--lower", action="store_true", help="small letters")
    add("--accents", choices=(KEEP, DROP), help="in the grid (default: as its language does)")
    add("--no-crossing", action="store_true", help="no two words share a cell")
    add("--bonus", metavar="LIST", help="further words, hidden but not listed on the blank page")
    add(
        "--fill",
        action="store_true",
        help="words cover every cell once: with --make and --bends, or with --discover",
    )
    add("--tricky", action="store_true", help="test cases that are aimed at the mistakes of solvers")
