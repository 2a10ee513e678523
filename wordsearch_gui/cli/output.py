"""--save and --export, which write their files as one set."""

import os
from collections.abc import Collection, Sequence

from wordsearch_gui import importers
from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.messages import Message
from wordsearch_gui.formats import files, saving
from wordsearch_gui.formats.left_over import left_over
from wordsearch_gui.formats.reading import DOCUMENT, PAIR, Reading, book_of
from wordsearch_gui.formats.writing import require_spared, write_files

_STANDARD_INPUT = 0


def _sources(*names: str | None) -> list[str | int]:
    return [_STANDARD_INPUT if name == files.STANDARD_INPUT else name for name in names if name]


def _require_own_companions(out: str, paths: Collection[str]) -> None:
    """A file that OUT does not name is replaced only along with the one that it belongs to."""
    first = next(iter(paths))
    for path in filter(os.path.lexists, paths):
        stem, extension = os.path.splitext(path)
        owner = files.with_extension(stem, ".pz") if extension.lower() in (".wl", ".ans") else first
        if not os.path.lexists(owner):
            cause = Message(
                "{path} is in the way, and belongs to no {owner}; move it, or choose another name",
                path=path,
                owner=owner,
            )
            raise WriteError(cause, file=out)


def write(readings: Sequence[Reading], chosen: Options, console: Console) -> None:
    first, sets, warnings = readings[0], dict[str, dict[str, bytes]](), list[Message]()
    sources = _sources(first.file, first.list_file)
    if chosen.make and os.path.isdir(chosen.make):
        sources += [
            os.path.join(chosen.make, name)
            for name in os.listdir(chosen.make)
            if name.lower().endswith(importers.TEXT_EXTENSIONS)
        ]
    if chosen.save is not None:
        book, format = book_of(readings), saving.format_of(chosen.save) or DOCUMENT
        sets[chosen.save] = saving.contents(book, chosen.save, format)
        if format == PAIR:
            sets[chosen.save] |= saving.answer_files(book, chosen.save)
        warnings += [
            Message("{path} does not keep {loss}.", path=chosen.save, loss=loss)
            for loss in importers.losses(book, format)
        ]
        # A puzzle may be saved onto itself only if it stays whole.
        if first.format != format or chosen.words or warnings or first.warnings:
            require_spared(sets[chosen.save], sources)
    if chosen.export is not None:
        from wordsearch_gui.cli.export import exported_files

        sets[chosen.export] = exported_files(list(readings), chosen.export, chosen, console)
        require_spared(sets[chosen.export], sources)
    for out, contents in sets.items():
        require_spared(contents, _sources(chosen.shape, chosen.blocklist, chosen.bonus))
        _require_own_companions(out, contents)
        warnings += left_over(out, contents)
    write_files({path: data for contents in sets.values() for path, data in contents.items()})
    console.warn(warnings)
