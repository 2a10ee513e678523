"""Exports that another program lays out: a Word document, and a game for a browser. No Qt."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.render.content.page_options import BLANK, BOOK, GAME_FORMATS, PICTURE, PageOptions
from wordsearch_gui.render.content.worksheet import Solved


def document_bytes(path: str, solved: Sequence[Solved], options: PageOptions, progress: Progress) -> bytes:
    options.require_clues([sheet for sheet, _ in solved])
    if options.sheet == PICTURE:
        raise PuzzleFileFormatException(Message("only a .pdf, an .svg or a .png can show your picture"))
    if is_game := path.lower().endswith(GAME_FORMATS):
        options = replace(options, sheet=BOOK if solved[1:] else BLANK)
    worded = [(options.worded(sheet), paths) for sheet, paths in solved]
    if is_game:
        from wordsearch_gui.render.documents.game import game_file

        return game_file(worded, options, path.lower().endswith(".zip"), progress)
    from wordsearch_gui.render.documents.word import word_document

    return word_document(worded, options, progress)
