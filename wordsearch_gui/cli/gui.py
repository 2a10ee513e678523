"""`WordSearch` with no arguments, or with `--gui`."""

from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options, UsageError
from wordsearch_gui.ui.app import launch


def open_window(chosen: Options, console: Console) -> int:
    if len(chosen.names) > 1:
        raise UsageError("--gui takes one file at most")
    if chosen.bare and not launch.display_exists():
        raise UsageError("there is no display for the window; --help lists the options")
    if chosen.make is not None:
        from wordsearch_gui.cli.make import made_readings

        readings = made_readings(chosen.make, chosen, console)
        console.warn(readings[0].warnings)
        sheets = [each.sheet for each in readings]
        return launch.run(lambda window: window.document.open_unsaved(sheets), console.complain, opens=True)
    name = chosen.names[0] if chosen.names else None
    return launch.run(
        lambda window: window.start(name, chosen.rules, chosen.words, chosen.puzzle_language),
        console.complain,
        opens=bool(name),
    )
