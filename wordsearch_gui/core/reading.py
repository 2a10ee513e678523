"""What a reader hands over."""

from __future__ import annotations

from wordsearch_gui.core.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from wordsearch_gui.core.location import Cell
    from wordsearch_gui.core.picture import Picture
    from wordsearch_gui.core.puzzle import Worksheet

PAIR, SEARCH, JSON = "pair", "search", "json"


class Reading(Value):
    """A worksheet and where it came from.

    `format` is set if saving can write that file as it was. `source` is the text that a layout was read from,
    with the line numbers of its grid and of its words.
    """

    __slots__ = ("doubtful", "file", "format", "list_file", "page", "picture", "sheet", "source", "warnings")

    def __init__(
        self,
        sheet: Worksheet,
        file: str = "",
        format: str | None = None,
        list_file: str | None = None,
        warnings: tuple[str, ...] = (),
        source: tuple[str, list[int], list[int]] | None = None,
        doubtful: tuple[Cell, ...] = (),
        page: int | None = None,
        picture: Picture | None = None,
    ) -> None:
        self.sheet: Final = sheet
        self.file: Final = file
        self.format: Final = format
        self.list_file: Final = list_file
        self.warnings: Final = warnings
        self.source: Final = source
        self.doubtful: Final = doubtful
        self.page: Final = page
        self.picture: Final = picture

    @property
    def has_file(self) -> bool:
        """False for a puzzle that was typed, pasted or piped in."""
        return self.file not in ("", "-")
