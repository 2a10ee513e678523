"""The --grade option."""

import csv
import io
import os
import shlex
import shutil
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import chain, filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory

from wordsearch_gui.cli import output
from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options, UsageError
from wordsearch_gui.cli.running import Runner
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.grading import Case, Marks, Run, judge
from wordsearch_gui.core.messages import Joined, some_of
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats import classic, files
from wordsearch_gui.formats.reports import JSON_FORMAT
from wordsearch_gui.formats.writing import write_files

SOME_FAILED, USUAL_SECONDS = 3, 10
_CASE = "{case}"
# A spreadsheet takes a cell that begins so for a formula.
_FORMULA = tuple("=+-@")
# Each case with its files.
Cases = list[tuple[Case, list[Path]]]


def _cases(folder: str) -> Cases:
    """Its `.pz` pairs, or else its `Search` files."""
    paths = list(filter(Path.is_file, files.files_in(folder)))
    cases: Cases = []
    pairs = [each for each in paths if each.suffix.lower() == ".pz"]
    for path in pairs or [each for each in paths if each.suffix.lower() in ("", ".txt", ".in")]:
        try:
            reading = classic.read_pair(str(path)) if pairs else classic.read_search(str(path))
        except InputError as error:
            raise InputError(Joined([f"cannot read the case {error}"])) from None
        cases.append((Case(path.stem, reading.sheet, not pairs), list(map(Path, reading.files))))
    if not cases:
        raise InputError(Joined([f"{folder} has no .pz pairs and no Search files"]))
    return cases


def _doubts(folder: str, cases: Cases) -> Iterator[str]:
    """About files that may have been meant as cases, and cases that may have been meant as notes."""
    used = {path.name for _, paths in cases for path in paths}
    if unused := [
        each.name
        for each in files.files_in(folder)
        if each.name not in used and each.suffix.lower() != ".ans"
    ]:
        kind = "Search files" if cases[0][0].is_search else ".pz pairs"
        yield f"Only the {kind} in {folder} are cases, and not {some_of(unused)}."
    for case, (path, *_) in cases:
        if case.is_search and not any(solve(case.sheet).firsts):
            yield f"{path.name} counts as a case, though none of its words is in its grid."


def _command(text: str) -> list[str]:
    try:
        # A backslash parts the folders of a Windows path.
        words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError as error:
        raise UsageError(f"--run: {str(error).lower()}") from None
    if not any(_CASE in each for each in words):
        raise UsageError(f"--run needs {_CASE} in its command, as in 'java WordSearch {_CASE}'")
    return words


def _run(runner: Runner, command: Sequence[str], folder: str, case: Case, sources: Sequence[Path]) -> Run:
    """On a copy of the case, which the solver may spoil, and which has no answers beside it."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copies = [shutil.copyfile(each, Path(scratch, each.stem + each.suffix.lower())) for each in sources]
        path = copies[0] if case.is_search else copies[0].with_suffix("")
        return runner.run([each.replace(_CASE, str(path)) for each in command], folder)


def _graded(
    folders: Sequence[str], cases: Cases, chosen: Options, console: Console
) -> Generator[tuple[str, Marks], None, None]:
    runner, command = Runner(chosen.timeout or USUAL_SECONDS), _command(chosen.run or "")
    # So that the runs are ended too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            waiting = [
                [pool.submit(_run, runner, command, folder, *case) for case in cases] for folder in folders
            ]
            for folder in console.with_progress(list(folders), "submission"):
                yield folder, judge([case for case, _ in cases], [each.result() for each in waiting.pop(0)])
        finally:
            runner.stop()
            pool.shutdown(cancel_futures=True)


def _shown(text: object) -> str:
    """On one line, and with nothing that a terminal would act on."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))


def _report(folder: str, marks: Marks, count: int, as_json: bool) -> str:
    passed = count - len(marks.failed)
    if not as_json:
        return "".join(
            [f"{_shown(folder)}: {passed}/{count}\n", *(f"  {_shown(each)}\n" for each in marks.mistakes)]
        )
    mistakes = [
        {"kind": each.kind, "case": each.case, "word": each.word or None, "text": str(each)}
        for each in marks.mistakes
    ]
    fields = {
        "format": JSON_FORMAT,
        "submission": folder,
        "passed": passed,
        "cases": count,
        "mistakes": mistakes,
    }
    return f"{files.json_text(fields)}\n"


def _table(results: Sequence[tuple[str, Marks]], names: Sequence[str]) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""

    def text(value: object) -> str:
        return f"'{shown}" if (shown := _shown(value)).lstrip().startswith(_FORMULA) else shown

    writer = csv.writer(stream := io.StringIO())
    writer.writerow(["submission", "passed", "cases", *map(text, names), "mistakes"])
    for folder, marks in results:
        each_case = [int(name not in marks.failed) for name in names]
        writer.writerow(
            [text(folder), sum(each_case), len(names), *each_case, text("; ".join(map(str, marks.mistakes)))]
        )
    return stream.getvalue().encode("utf-8-sig")


def grade(cases_folder: str, chosen: Options, console: Console) -> int:
    output.refuse_early(chosen, 1)
    cases, results = _cases(cases_folder), []
    folders = list(filterfalse(os.path.isfile, chosen.names or ["."]))
    strays = (f"{each} is no folder, and gets no mark." for each in chosen.names if each not in folders)
    console.warn(map(_shown, chain(_doubts(cases_folder, cases), strays)))
    if not folders:
        raise UsageError("each submission is a folder")
    with closing(_graded(folders, cases, chosen, console)) as graded:
        for folder, marks in graded:
            results.append((folder, marks))
            console.write(_report(folder, marks, len(cases), chosen.json))
    if chosen.save:
        write_files({chosen.save: _table(results, [case.name for case, _ in cases])})
    return SOME_FAILED if any(marks.failed for _, marks in results) else 0
