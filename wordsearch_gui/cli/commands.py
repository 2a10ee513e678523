"""What the two commands do."""

from __future__ import annotations

from wordsearch_gui import importers
from wordsearch_gui.cli.options import UsageError
from wordsearch_gui.core import classic, reports
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.solver import solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordsearch_gui.cli.console import Console
    from wordsearch_gui.cli.options import Options
    from wordsearch_gui.core.reading import Reading


def _require_one_name(chosen: Options) -> None:
    if len(chosen.names) != 1:
        raise UsageError(f"expected one file, got {len(chosen.names)}; --help lists the options")


def search_command(chosen: Options, console: Console) -> int:
    _require_one_name(chosen)
    reading = classic.read_search(chosen.names[0])
    console.warn(reading.warnings)
    console.write(reports.search_report(reading.sheet, solve(reading.sheet)))
    return 0


def _open_window(chosen: Options, console: Console) -> int:
    from wordsearch_gui.ui import launch

    if len(chosen.names) > 1 or chosen.json or chosen.all:
        raise UsageError("--gui takes one file at most, and no option that shapes a report")
    if chosen.bare and not launch.display_exists():
        raise UsageError("there is no display for the window; --help lists the options")
    name = chosen.names[0] if chosen.names else None
    return launch.run(name, chosen.wrap, chosen.loose, chosen.words, console.complain)


def _report(reading: Reading, chosen: Options, console: Console) -> str:
    sheet = reading.sheet.with_rules(chosen.wrap, chosen.loose)
    solution = solve(sheet, chosen.all)
    capped = ["Some words occur too often to list every occurrence."] if solution.truncated else []
    console.warn(reading.warnings)
    console.warn(capped, always=True)
    if not chosen.json:
        return reports.word_search_report(sheet, solution)
    extras = {"warnings": [*reading.warnings, *capped], "truncated": solution.truncated}
    present = {key: value for key, value in extras.items() if value}
    return reports.json_line(reading.file, reports.sheet_json(sheet, solution) | present)


def word_search_command(chosen: Options, console: Console) -> int:
    if chosen.desktop is not None:
        from wordsearch_gui import desktop

        if chosen.names:
            raise UsageError("the desktop options take no file")
        console.write(desktop.set_registered(chosen.desktop) + "\n")
        return 0
    if chosen.bare or chosen.gui:
        return _open_window(chosen, console)
    if not (chosen.json and chosen.names):
        _require_one_name(chosen)
    if [*chosen.names, chosen.words].count("-") > 1:
        raise UsageError("standard input can be read only once")
    status = 0
    for name in chosen.names:
        try:
            readings = importers.read_puzzles(name, word_list=chosen.words)
        except InputError as error:
            console.report_error(error)
            if chosen.json:
                file = classic.pair_paths(name)[0] if importers.is_pair(name) else name
                console.write(reports.json_line(file, {"error": str(error)}))
            status = 1
            continue
        console.write(("" if chosen.json else "\n").join(_report(each, chosen, console) for each in readings))
    return status
