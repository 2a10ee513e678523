"""The entry points of both commands."""

import sys
from collections.abc import Callable

from wordsearch_gui import tuning
from wordsearch_gui.cli.console import INTERRUPTED, Console, OutputError
from wordsearch_gui.cli.options import Options, UsageError
from wordsearch_gui.cli.parser import parse_flags
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.formats import files
from wordsearch_gui.locales import code_in, code_page_of

FAILED, USAGE = 1, 2


def _run(program: str, command: Callable[[Options, Console], int]) -> int:
    tuning.for_any_start()
    console = Console(program)
    try:
        chosen = parse_flags(program, sys.argv[1:])
        console.verbose |= chosen.verbose
        with files.assuming(code_page_of(code_in(chosen.language)) if chosen.language else None):
            return command(chosen, console)
    except UsageError as error:
        console.complain(f"Usage: {program} filename", str(error))
        return USAGE
    except InputError as error:
        console.report_error(error)
    except OutputError as error:
        console.complain(f"{program}: cannot write the report: {error}")
    except MemoryError:
        console.complain(f"{program}: not enough memory for this puzzle")
    except BrokenPipeError:
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    return FAILED


def _dispatch(chosen: Options, console: Console) -> int:
    """Each job imports only what it needs."""
    if chosen.desktop is not None:
        from wordsearch_gui import desktop

        if chosen.names:
            raise UsageError("the desktop options take no file")
        console.write(f"{desktop.set_registered(chosen.desktop)}\n")
        return 0
    if chosen.grade is not None:
        from wordsearch_gui.cli.grade import grade

        return grade(chosen.grade, chosen, console)
    if chosen.topics:
        from wordsearch_gui.cli.topics import list_topics

        return list_topics(chosen, console)
    if chosen.make is not None and chosen.names:
        raise UsageError("--make takes no other file")
    if chosen.bare or chosen.gui:
        from wordsearch_gui.cli.gui import open_window

        return open_window(chosen, console)
    from wordsearch_gui.cli.commands import word_search_command

    return word_search_command(chosen, console)


def word_search() -> int:
    return _run("WordSearch", _dispatch)


def search() -> int:
    from wordsearch_gui.cli.commands import search_command

    return _run("Search", search_command)


def window() -> int:
    """For launchers that have no console: a file that is named opens in the window."""
    sys.argv.insert(1, "--gui")
    return word_search()
