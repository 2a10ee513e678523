"""What a reader hands over."""

from __future__ import annotations

from wordsearch_gui.core.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from wordsearch_gui.core.puzzle import Worksheet

PAIR, SEARCH = "pair", "search"


class Reading(Value):
    """A worksheet and where it came from. `format` is set if saving can write that file as it was."""

    __slots__ = ("file", "format", "list_file", "sheet", "warnings")

    def __init__(
        self,
        sheet: Worksheet,
        file: str = "",
        format: str | None = None,
        list_file: str | None = None,
        warnings: tuple[str, ...] = (),
    ) -> None:
        self.sheet: Final = sheet
        self.file: Final = file
        self.format: Final = format
        self.list_file: Final = list_file
        self.warnings: Final = warnings
