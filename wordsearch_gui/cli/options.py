"""What the command line asks for."""

from dataclasses import dataclass
from typing import cast

from wordsearch_gui.core.rules import RuleChanges


class UsageError(Exception):
    pass


@dataclass(frozen=True)
class Options:
    """`bare` is a call with no argument at all."""

    names: list[str]
    bare: bool = False
    verbose: bool = False
    gui: bool = False
    wrap: bool | None = None
    loose: bool | None = None
    words: str | None = None
    all: bool = False
    json: bool = False
    check: bool = False
    blocklist: str | None = None
    leftover: bool = False
    discover: str | None = None
    min_length: int | None = None
    export: str | None = None
    sheet: str | None = None
    mono: bool = False
    paper: str | None = None
    listing: str | None = None
    large_print: bool = False
    coordinates: bool = False
    name_label: str | None = None
    date_label: str | None = None
    save: str | None = None
    title: str | None = None
    instructions: str | None = None
    make: str | None = None
    size: tuple[int, int] | str | None = None
    directions: tuple[str, ...] | str | None = None
    shape: str | None = None
    message: str | None = None
    count: int | None = None
    pick: int | None = None
    absent: int | None = None
    seed: int | None = None
    lower: bool = False
    columns: str | None = None
    together: bool = False
    desktop: bool | None = None

    @property
    def rules(self) -> RuleChanges:
        given = {"wrap": self.wrap, "loose": self.loose}
        return cast(RuleChanges, {name: value for name, value in given.items() if value is not None})
