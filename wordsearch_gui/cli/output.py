"""--save and --export, which write their files as one set."""

import os
from collections.abc import Mapping, Sequence

from wordsearch_gui import importers
from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.formats import files, saving
from wordsearch_gui.formats.numbered import is_of_its_kind, left_over
from wordsearch_gui.formats.reading import DOCUMENT, PAIR, Reading, book_of
from wordsearch_gui.formats.writing import require_spared, write_files

_STANDARD_INPUT = 0


def _sources(*names: str | None) -> list[str | int]:
    return [_STANDARD_INPUT if name == files.STANDARD_INPUT else name for name in names if name]


def _require_own_companions(out: str, contents: Mapping[str, bytes]) -> None:
    """Refuses to replace a file that OUT does not name, unless it belongs to an earlier set of that name."""
    first, (name, _) = next(iter(contents)), os.path.splitext(out)
    for path in filter(os.path.lexists, contents):
        stem, extension = os.path.splitext(path)
        owner = files.with_extension(stem, ".pz") if extension.lower() in (".wl", ".ans") else first
        if not os.path.lexists(owner):
            cause = Message(
                "{path} is in the way, and belongs to no {owner}; move it, or choose another name",
                path=path,
                owner=owner,
            )
            raise WriteError(cause, file=out)
    for path in filter(os.path.isfile, contents):
        if os.path.splitext(path)[0] != name and not is_of_its_kind(path, contents[path]):
            cause = Message(
                "{path} is in the way, and holds something else; move it, or choose another name", path=path
            )
            raise WriteError(cause, file=out)


def refuse_early(chosen: Options, count: int, recipe: Recipe | None = None) -> None:
    """Raises what can be known to go wrong before `count` puzzles are made or solved."""
    for out in filter(None, (chosen.save, chosen.export)):
        if not os.path.isdir(folder := os.path.dirname(out) or "."):
            raise WriteError(Message("there is no folder {folder}", folder=folder), file=out)
    if chosen.save is not None and recipe:
        saving.require_holds_recipe(recipe, chosen.save)
    if chosen.export is not None:
        from wordsearch_gui.cli import export

        export.refuse_early(count, chosen.export, chosen)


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
