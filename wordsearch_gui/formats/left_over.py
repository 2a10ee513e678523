"""Numbered files that a shorter set leaves behind."""

import os
from collections.abc import Collection
from itertools import count, takewhile


def left_over(out: str, paths: Collection[str]) -> list[str]:
    """The warning for files that an earlier set of the same name had beyond these."""
    stem, extension = os.path.splitext(out)
    own = [path for path in paths if path.endswith(extension)]
    is_numbered = own != [out] or extension.lower() in (".png", ".svg")
    if not (is_numbered and os.path.lexists(own[0])):
        return []
    left = list(takewhile(os.path.lexists, (f"{stem}-{each}{extension}" for each in count(len(own) + 1))))
    if len(left) > 1:
        return [f"{left[0]} to {left[-1]} are left from an earlier, longer set."]
    return [f"{path} is left from an earlier, longer set." for path in left]
