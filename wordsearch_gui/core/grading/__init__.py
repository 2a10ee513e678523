"""Judges a solver's outputs against the truth, and names its mistakes. It starts no process."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.grading import diagnosis
from wordsearch_gui.core.grading.diagnosis import Cause
from wordsearch_gui.core.grading.kinds import DETAILS, SENTENCES
from wordsearch_gui.core.grading.outputs import Case, Ends, Output, read_output
from wordsearch_gui.core.text import shortened, tidy

__all__ = ["Case", "Marks", "Mistake", "Run", "judge"]


class Run(NamedTuple):
    """What a solver printed for a case. `failure` is a kind of mistake, if it did not end well."""

    output: bytes = b""
    failure: str = ""
    detail: str = ""


class Mistake(NamedTuple):
    kind: str
    case: str
    word: str = ""
    detail: str = ""

    def __str__(self) -> str:
        sentence = SENTENCES[self.kind].format(detail=DETAILS.get(self.detail, self.detail))
        example = self.word or self.detail
        return f"{sentence} ({self.case}: {example})" if example else f"{sentence} ({self.case})"


class Marks(NamedTuple):
    """`failed` has the names of the cases. Each kind of mistake is there once, with its smallest case."""

    failed: Sequence[str]
    mistakes: Sequence[Mistake]


class _Fault(NamedTuple):
    """Any of the `suspects` would explain it. If none is left, it is of the kind `otherwise`."""

    case: Case
    word: str
    suspects: set[Cause]
    otherwise: Cause


def _quoted(line: Sequence[str]) -> str:
    """A line, of which there is one or none."""
    return "missing" if not line else repr(shortened(line[0])) if line[0] else "empty"


def _answers(words: Sequence[str], output: Output) -> dict[int, Ends | None]:
    """The result for each word that has one, by its index. CAT's goes to `c at` only if CAT is not listed."""
    answers, results = dict[int, Ends | None](), dict(enumerate(output.results))
    for spelling in (tidy, fold_word):
        waiting = defaultdict[str, list[int]](list)
        for number, (word, _) in reversed(results.items()):
            waiting[spelling(word)].append(number)
        for at, word in enumerate(words):
            if at not in answers and (numbers := waiting[spelling(word)]):
                answers[at] = results.pop(numbers.pop())[1]
    return answers


def _faults_of_form(case: Case, output: Output) -> Iterator[Cause]:
    echo, others = [each.rstrip() for each in case.echo], list(output.others)
    # With no result after them, the last empty lines cannot be told from the end of the output.
    if not output.results:
        others += [""] * (len(echo) - len(others))
    wrong = next((at for at, line in enumerate(echo) if others[at : at + 1] != [line]), None)
    if wrong is not None:
        wanted, printed = (_quoted(each[wrong : wrong + 1]) for each in (echo, others))
        yield "echo", f"line {wrong + 1} should be {wanted}, but is {printed}"
    elif stray := next(filter(None, others[len(echo) :]), ""):
        yield "format", shortened(stray)
    words = iter(map(fold_word, case.sheet.words))
    if (
        misplaced := next((each for each, _ in output.results if fold_word(each) not in words), None)
    ) is not None:
        yield "order", shortened(misplaced)
    elif case.is_search and 0 < len(output.results) < len(case.sheet.words):
        answered = _answers(case.sheet.words, output)
        unanswered = next(word for at, word in enumerate(case.sheet.words) if at not in answered)
        yield "order", f"no line for {shortened(unanswered)}"


class _Judge:
    def __init__(self) -> None:
        self.faults: list[_Fault] = []
        # What the solver has shown that it can do.
        self.mastered: set[Cause] = set()

    def look_at(self, case: Case, run: Run) -> None:
        try:
            output = read_output(run.output.decode(), case)
        except UnicodeDecodeError:
            run, output = run._replace(failure=run.failure or "not-text"), Output((), ())
        formal = [(run.failure, run.detail)] if run.failure else list(_faults_of_form(case, output))
        self.faults += [_Fault(case, "", set(), each) for each in formal]
        # Results that could not be read say nothing of the search.
        if not run.failure and (output.results or not formal):
            self._look_at_words(case, output)

    def _look_at_words(self, case: Case, output: Output) -> None:
        sheet, answers = case.sheet, _answers(case.sheet.words, output)
        for at, (word, places) in enumerate(zip(sheet.words, case.places, strict=True)):
            ends = answers.get(at)
            needed = set.intersection(*[diagnosis.traits_of(sheet, word, each) for each in places] or [set()])
            if not ends:
                self.faults += [_Fault(case, word, needed, ("missed", ""))] if places else []
            elif diagnosis.is_true(sheet, word, ends, places):
                self.mastered |= needed
            else:
                misplaced = list(diagnosis.why_misplaced(sheet, word, ends, places))
                has_start = diagnosis.starts_at(sheet, word, ends[0])
                self.mastered |= needed if misplaced or has_start else set()
                kinds = filter(None, misplaced or diagnosis.why_invented(sheet, word, ends))
                otherwise = "wrong-end" if has_start else "wrong-place" if places else "invented"
                self.faults.append(_Fault(case, word, {(each, "") for each in kinds}, (otherwise, "")))


def judge(cases: Sequence[Case], runs: Sequence[Run]) -> Marks:
    """A missed word is put down to something that it needs and that the solver has got right nowhere."""
    seen = _Judge()
    for case, run in zip(cases, runs, strict=True):
        seen.look_at(case, run)
    causes = diagnosis.commonest_causes([each.suspects - seen.mastered for each in seen.faults])
    smallest: dict[Cause, Mistake] = {}
    for fault, cause in sorted(zip(seen.faults, causes, strict=True), key=lambda each: each[0].case.size):
        kind, detail = cause or fault.otherwise
        smallest.setdefault(
            (kind, detail if cause else ""), Mistake(kind, fault.case.name, fault.word, detail)
        )
    failed = list(dict.fromkeys(each.case.name for each in seen.faults))
    return Marks(failed, sorted(smallest.values(), key=lambda each: list(SENTENCES).index(each.kind)))
