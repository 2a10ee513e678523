"""Turns each puzzle into the output that the options ask for."""

from __future__ import annotations

from wordsearch_gui.core import limits, reports
from wordsearch_gui.core.solver import solve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from wordsearch_gui.cli.console import Console
    from wordsearch_gui.cli.options import Options
    from wordsearch_gui.core.discovery import Discovery
    from wordsearch_gui.core.proofing import Proof
    from wordsearch_gui.core.puzzle import Worksheet
    from wordsearch_gui.core.reading import Reading
    from wordsearch_gui.core.solver import Solution


class Reporter:
    """Imports each extra only if it is asked for."""

    def __init__(self, chosen: Options, console: Console) -> None:
        self._chosen, self._console = chosen, console
        self._blocked: list[str] = []
        self._dictionary: Mapping[str, int] = {}
        self.puzzles = self.faulty = self.findings = 0
        if chosen.check or chosen.discover is not None:
            from wordsearch_gui.importers import vocabularies

            if chosen.check:
                self._blocked = vocabularies.blocked_words(chosen.blocklist)
            if chosen.discover is not None:
                self._dictionary = vocabularies.dictionary(chosen.discover)

    def _proof(self, sheet: Worksheet) -> Proof:
        from wordsearch_gui.core.proofing import proof

        checked = proof(sheet, self._blocked)
        self.faulty += bool(checked.findings)
        self.findings += len(checked.findings)
        return checked

    def _discover(self, sheet: Worksheet) -> Discovery:
        from wordsearch_gui.core.discovery import DEFAULT_MIN_LENGTH, discover

        return discover(sheet, self._dictionary, self._chosen.min_length or DEFAULT_MIN_LENGTH)

    @staticmethod
    def _leftover(sheet: Worksheet, solution: Solution) -> str:
        from wordsearch_gui.core.coverage import covered_columns, leftover

        return leftover(sheet.puzzle, covered_columns(each for found in solution.locations for each in found))

    def report(self, reading: Reading, place: str) -> str:
        """`place` says which puzzle of its file this is, if there are several."""
        chosen, self.puzzles = self._chosen, self.puzzles + 1
        sheet = reading.sheet.with_rules(chosen.wrap, chosen.loose)
        self._console.warn(reading.warnings)
        checked = self._proof(sheet) if chosen.check else None
        if checked and not chosen.json:
            self._console.warn(checked.caveats, always=True)
            return reports.as_text(f"{reading.file}: {finding}{place}" for finding in checked.findings)
        solution = solve(sheet, chosen.all)
        discovery = self._discover(sheet) if chosen.discover is not None else None
        leftover = self._leftover(sheet, solution) if chosen.leftover else None
        truncated = any(
            each.truncated for each in (solution, checked, discovery and discovery.solution) if each
        )
        caveats = list(dict.fromkeys([limits.CAP_REACHED] * truncated + (checked.caveats if checked else [])))
        self._console.warn(caveats, always=True)
        if not chosen.json:
            ending = ["", *reports.found_lines(*discovery)] if discovery else []
            ending += ["", f"Leftover: {leftover}"] * (leftover is not None)
            return reports.word_search_report(sheet, solution) + reports.as_text(ending)
        extras = {
            "warnings": [*reading.warnings, *caveats] or None,
            "page": reading.page,
            "truncated": truncated or None,
            "doubtful": reading.doubtful if reading.page or reading.picture else None,
            "leftover": leftover,
            "discovered": discovery and reports.words_json(*discovery),
            "findings": checked and reports.findings_json(checked.findings),
        }
        present = {key: value for key, value in extras.items() if value is not None}
        return reports.json_line(reading.file, reports.sheet_json(sheet, solution) | present)
