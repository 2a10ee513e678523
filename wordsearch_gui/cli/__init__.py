"""The entry points of both commands."""

from __future__ import annotations

import os
import sys

from wordsearch_gui.cli import options
from wordsearch_gui.cli.console import Console, OutputError
from wordsearch_gui.core.errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FAILED, USAGE, INTERRUPTED = 1, 2, 130


def _run(program: str, command: Callable[[options.Options, Console], int]) -> int:
    # We do no large matrix work, and starting its threads slows the loading of NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    console = Console(program)
    try:
        chosen = options.parse(program, sys.argv[1:])
        console.verbose |= chosen.verbose
        return command(chosen, console)
    except options.UsageError as error:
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


def word_search() -> int:
    from wordsearch_gui.cli.commands import word_search_command

    return _run("WordSearch", word_search_command)


def search() -> int:
    from wordsearch_gui.cli.commands import search_command

    return _run("Search", search_command)


def window() -> int:
    """For launchers that have no console: a file that is named opens in the window."""
    sys.argv.insert(1, "--gui")
    return word_search()
