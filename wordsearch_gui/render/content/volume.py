"""What a book holds, around its puzzles."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import tidy
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.worksheet import Solved


def _lines(text: str) -> list[str]:
    return list(filter(None, map(tidy, text.splitlines())))


class Volume:
    """`cover` is the first puzzle under the book's title. In `puzzles`, each title has its number."""

    def __init__(self, solved: Sequence[Solved], options: PageOptions) -> None:
        first, titles = solved[0][0], {sheet.title for sheet, _ in solved}
        self.cover = replace(first, title=options.title or (first.title if len(titles) == 1 else None))
        self.title, self.author = self.cover.title or self.say(texts.DEFAULT_TITLE), tidy(options.author)
        self.subtitle = self.say(texts.puzzles_with_answers(len(solved)))
        self.copyright = [
            f"© {line}" if line[:4].isdigit() and not at else line
            for at, line in enumerate(_lines(options.copyright))
        ]
        self.introduction = _lines(options.introduction)
        # Contents that said the same on every line would help nobody.
        self.has_contents = len(titles) > 1
        self.puzzles = [
            (replace(sheet, title=f"{number}. {sheet.title or self.title}"), paths)
            for number, (sheet, paths) in enumerate(solved, 1)
        ]

    def say(self, message: Message) -> str:
        return texts.said(message, self.cover)
