"""Numbered files that a shorter set leaves behind."""

import os
from collections.abc import Collection
from itertools import count, takewhile

from wordsearch_gui.core.messages import Message


def left_over(out: str, paths: Collection[str]) -> list[Message]:
    """The warning for files that an earlier set of the same name had beyond these."""
    stem, extension = os.path.splitext(out)
    own = [path for path in paths if path.endswith(extension)]
    is_numbered = own != [out] or extension.lower() in (".png", ".svg")
    if not (is_numbered and os.path.lexists(own[0])):
        return []
    left = list(takewhile(os.path.lexists, (f"{stem}-{each}{extension}" for each in count(len(own) + 1))))
    if len(left) > 1:
        return [
            Message("{first} to {last} are left from an earlier, longer set.", first=left[0], last=left[-1])
        ]
    return [Message("{path} is left from an earlier, longer set.", path=path) for path in left]
