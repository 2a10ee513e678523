"""What there is to choose about an export. No Qt."""

from dataclasses import dataclass

KEY, BLANK, BOTH, PICTURE = "key", "blank", "both", "picture"
# Width and height in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
FORMATS = (".pdf", ".svg", ".png")


@dataclass(frozen=True)
class PageOptions:
    sheet: str = KEY
    mono: bool = False
    paper: str = "a4"
