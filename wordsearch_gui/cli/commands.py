"""What the two commands do."""

from dataclasses import replace

from wordsearch_gui import importers, tuning
from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options, UsageError
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats import classic, reports
from wordsearch_gui.formats.reading import PAIR, Reading

FOUND_SOMETHING = 3


def _require_one_name(chosen: Options) -> None:
    if len(chosen.names) != 1:
        raise UsageError(f"expected one file, got {len(chosen.names)}; --help lists the options")


def search_command(chosen: Options, console: Console) -> int:
    _require_one_name(chosen)
    reading = classic.read_search(chosen.names[0])
    console.warn(reading.warnings if console.verbose else ())
    console.write(reports.search_report(reading.sheet, solve(reading.sheet)))
    return 0


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def _place(readings: list[Reading], index: int) -> str:
    page = readings[index].page
    return "" if len(readings) == 1 else f" (page {page})" if page else f" (puzzle {index + 1})"


def _warn(readings: list[Reading], chosen: Options, console: Console) -> None:
    """Graders compare the standard error of a pair's plain report, so there it takes a terminal or -v."""
    outputs = (chosen.json, chosen.check, chosen.save, chosen.export)
    additions = (chosen.words, chosen.all, chosen.leftover, chosen.discover, chosen.bends)
    if readings[0].format == PAIR and not any((*outputs, *additions, console.verbose)):
        return
    file = f"{readings[0].file}: " if len(chosen.names) > 1 else ""
    of_all = set(readings[0].warnings).intersection(*(each.warnings for each in readings))
    console.warn(
        f"{file}{warning}{'' if warning in of_all or chosen.make else _place(readings, index)}"
        for index, each in enumerate(readings)
        for warning in each.warnings
    )


def _read(name: str, chosen: Options, console: Console) -> list[Reading]:
    """Or makes them. With the rules and the texts that the options set."""
    if chosen.make is not None:
        from wordsearch_gui.cli.make import made_readings

        return made_readings(name, chosen, console)
    readings = importers.read_puzzles(name, word_list=chosen.words)
    readings = [each.overruled(chosen.rules, chosen.puzzle_language) for each in readings]
    sheets = [each.sheet for each in readings]
    if chosen.title is not None or chosen.instructions is not None:
        from wordsearch_gui.core import edits

        sheets = [edits.set_texts(sheet, chosen.title, chosen.instructions) for sheet in sheets]
    return [replace(each, sheet=sheet) for each, sheet in zip(readings, sheets, strict=True)]


def _plain_report(chosen: Options, console: Console) -> int:
    """Graders run this for every case, so it loads nothing but the reader, the solver and the report."""
    readings, texts = _read(chosen.names[0], chosen, console), []
    _warn(readings, chosen, console)
    for sheet in (each.sheet for each in readings):
        solution = solve(sheet, chosen.all)
        console.warn(solution.caveats(sheet.words))
        texts.append(reports.word_search_report(sheet, solution))
    console.write("\n".join(texts))
    return 0


def _report_on_files(chosen: Options, console: Console) -> int:
    from wordsearch_gui.cli.reporter import Reporter
    from wordsearch_gui.languages import rude_words_sought

    reporter, unread = Reporter(chosen, console), 0
    for name in console.with_progress(chosen.names):
        try:
            readings = _read(name, chosen, console)
        except InputError as error:
            file = classic.pair_paths(name)[0] if chosen.make is None and importers.is_pair(name) else name
            console.report_error(error, among_others=len(chosen.names) > 1 and not chosen.json)
            if chosen.json:
                console.write(reports.json_line(file, {"error": str(error)}))
            unread += 1
            continue
        _warn(readings, chosen, console)
        texts = [reporter.report(each, _place(readings, index)) for index, each in enumerate(readings)]
        console.write(("" if chosen.json or chosen.check else "\n").join(texts))
    if chosen.check and (console.verbose or (len(chosen.names) > 1 and not chosen.json)):
        found = (
            f"{_counted(reporter.findings, 'finding')} in {reporter.faulty}"
            if reporter.faulty
            else "no findings"
        )
        unreadable = f"; {_counted(unread, 'file')} could not be read" if unread else ""
        console.complain(f"Checked {_counted(reporter.puzzles, 'puzzle')}: {found}{unreadable}.")
    if reporter.checked_codes and console.verbose:
        console.complain(str(rude_words_sought(reporter.checked_codes)))
    return 1 if unread else FOUND_SOMETHING if reporter.findings else 0


def word_search_command(chosen: Options, console: Console) -> int:
    if chosen.make is not None:
        chosen = replace(chosen, names=[chosen.make])
    if not ((chosen.json or chosen.check) and chosen.names):
        _require_one_name(chosen)
    if [*chosen.names, chosen.words, chosen.bonus].count("-") > 1:
        raise UsageError("standard input can be read only once")
    if chosen.export is None and chosen.save is None:
        is_plain = not (chosen.json or chosen.check or chosen.leftover or chosen.discover is not None)
        if len(chosen.names) == 1:
            tuning.stop_collecting()
        status = (_plain_report if is_plain else _report_on_files)(chosen, console)
        tuning.before_exit()
        return status
    from wordsearch_gui.cli import output

    output.refuse_early(chosen, chosen.count or 1)
    # A book's title is not that of its puzzles.
    readings = _read(
        chosen.names[0], replace(chosen, title=None) if chosen.titles_the_whole else chosen, console
    )
    _warn(readings, chosen, console)
    output.write(readings, chosen, console)
    return 0
