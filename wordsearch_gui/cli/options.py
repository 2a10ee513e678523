"""What the command line asks for."""

from dataclasses import dataclass
from typing import cast

from wordsearch_gui.core.language import Language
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
    bends: str | None = None
    language: str | None = None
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
    author: str | None = None
    copyright: str | None = None
    introduction: str | None = None
    press: bool = False
    keys_per_page: int | None = None
    font: str | None = None
    sort: bool = False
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
    no_crossing: bool = False
    bonus: str | None = None
    accents: str | None = None
    fill: bool = False
    tricky: bool = False
    levels: bool = False
    key_words: int | None = None
    topic: list[str] | None = None
    topics: bool = False
    clues: str | None = None
    grade: str | None = None
    run: str | None = None
    timeout: float | None = None
    desktop: bool | None = None

    @property
    def rules(self) -> RuleChanges:
        given = {"wrap": self.wrap, "loose": self.loose}
        bends = {"bends": None if self.bends == "none" else self.bends} if self.bends else {}
        return cast(RuleChanges, {name: value for name, value in given.items() if value is not None} | bends)

    @property
    def titles_the_whole(self) -> bool:
        """Whether --title names a book or a game, and not each of its puzzles."""
        return self.is_book or self.is_game

    @property
    def is_game(self) -> bool:
        return (self.export or "").lower().endswith((".html", ".zip"))

    @property
    def is_book(self) -> bool:
        return self.sheet == "book" or self.press

    @property
    def puzzle_language(self) -> Language | None:
        if not self.language:
            return None
        from wordsearch_gui import languages

        return languages.named(self.language)
