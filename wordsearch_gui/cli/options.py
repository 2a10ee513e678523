"""What the command line asks for."""

from __future__ import annotations


class UsageError(Exception):
    pass


class Options:
    """The class attributes are the defaults."""

    verbose = False
    gui = False
    wrap: bool | None = None
    loose: bool | None = None
    words: str | None = None
    all = False
    json = False
    check = False
    blocklist: str | None = None
    leftover = False
    discover: str | None = None
    min_length: int | None = None
    export: str | None = None
    sheet: str | None = None
    mono = False
    paper: str | None = None
    desktop: bool | None = None

    def __init__(self, names: list[str], bare: bool = False) -> None:
        self.names = names
        self.bare = bare


def parse(program: str, arguments: list[str]) -> Options:
    # Loading argparse takes as long as solving a classroom puzzle, so plain names do without it.
    if not any(argument.startswith("-") for argument in arguments):
        return Options(arguments, bare=not arguments)
    from wordsearch_gui.cli.parser import parse_flags

    return parse_flags(program, arguments)
