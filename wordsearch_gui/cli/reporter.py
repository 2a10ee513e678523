"""Turns each puzzle into the output that the options ask for."""

from collections.abc import Mapping

from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core import limits
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.coverage import covered_columns, leftover, own_places
from wordsearch_gui.core.discovery import DEFAULT_MIN_LENGTH, Discovery, discover
from wordsearch_gui.core.language import ENGLISH_CODE
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.proofing import Proof, proof
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, solve
from wordsearch_gui.formats import reports
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages.recognising import likely_language


class Reporter:
    def __init__(self, chosen: Options, console: Console) -> None:
        self._chosen, self._console = chosen, console
        self._warnings: list[Message] = []
        self._blocked = BlockList()
        self.checked_codes: dict[str, None] = {}
        self._dictionary: Mapping[str, int] = {}
        self.puzzles = self.faulty = self.findings = 0
        if chosen.check:
            self._blocked = vocabularies.block_list_with(chosen.blocklist, self._warnings)
        if chosen.discover is not None:
            self._dictionary = vocabularies.dictionary(chosen.discover, self._warnings)
        console.warn(self._warnings)

    def _proof(self, sheet: Sheet) -> Proof:
        checked = proof(sheet, self._blocked.to_check(sheet))
        self.checked_codes |= dict.fromkeys(self._blocked.checked_codes(sheet))
        self.faulty += bool(checked.findings)
        self.findings += len(checked.findings)
        return checked

    def _discover(self, sheet: Sheet, notes: list[Message]) -> Discovery:
        if self._chosen.fill:
            from wordsearch_gui.core.covering import best_cover

            cover = best_cover(sheet, self._dictionary, sheet.rules.bends)
            notes += cover.warnings
            return Discovery(list(cover.words), Solution([(each,) for each in cover.places]))
        return discover(sheet, self._dictionary, self._chosen.min_length or DEFAULT_MIN_LENGTH)

    def _leftover(self, sheet: Sheet, solution: Solution) -> str:
        every = [each for found in solution.locations for each in found]
        places = every if self._chosen.all else filter(None, own_places(sheet, solve(sheet, every=True)))
        return leftover(sheet, covered_columns(places))

    def report(self, reading: Reading, place: str) -> str:
        """`place` says which puzzle of its file this is, if there are several."""
        chosen, self.puzzles = self._chosen, self.puzzles + 1
        sheet = reading.sheet
        checked = self._proof(sheet) if chosen.check else None
        if checked and not chosen.json:
            self._console.warn(checked.caveats)
            return reports.as_text(f"{reading.file}: {finding}{place}" for finding in checked.findings)
        solution = solve(sheet, chosen.all)
        notes: list[Message] = []
        discovery = self._discover(sheet, notes) if chosen.discover is not None else None
        leftover = self._leftover(sheet, solution) if chosen.leftover else None
        truncated = any(
            each.truncated for each in (solution, checked, discovery and discovery.solution) if each
        )
        caveats = [*notes, *solution.caveats(sheet.words), *(checked.caveats if checked else ())]
        caveats = list(
            dict.fromkeys(
                [*caveats, *([limits.CAP_REACHED] if discovery and discovery.solution.truncated else [])]
            )
        )
        self._console.warn(caveats)
        if not chosen.json:
            ending = ["", *reports.found_lines(*discovery)] if discovery else []
            ending += [] if leftover is None else ["", f"Leftover: {leftover}"]
            return reports.word_search_report(sheet, solution) + reports.as_text(ending)
        codes = self._blocked.checked_codes(sheet)
        recognised = likely_language(sheet) if checked and not sheet.language else None
        extras = {
            "warnings": list(map(str, [*reading.warnings, *self._warnings, *caveats])) or None,
            "language": recognised and recognised.code,
            "page": reading.page,
            "seed": sheet.recipe.seed if sheet.recipe and chosen.make is not None else None,
            "truncated": truncated or None,
            "doubtful": sorted(sheet.doubtful) if reading.page or sheet.picture or sheet.doubtful else None,
            "leftover": leftover,
            "discovered": discovery and reports.words_json(*discovery),
            "findings": checked and reports.findings_json(checked.findings),
            "rude_languages": codes if checked and codes != [ENGLISH_CODE] else None,
        }
        present = {key: value for key, value in extras.items() if value is not None}
        return reports.json_line(reading.file, reports.sheet_json(sheet, solution) | present)
