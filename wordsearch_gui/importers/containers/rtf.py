"""RTF as text. It marks only the ends of cells and rows, so their starts are inferred."""

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers.flow import BOX, PARAGRAPH, Flow
from wordsearch_gui.importers.containers.rtf_runs import BOX_END, BOX_START, Reader, Run

_TABLE_LEVELS = ("table", "tr", "td")
_NESTED = 2


class _Story:
    """The body, or one text box."""

    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._levels = 0
        self.before_box = ""

    def reach(self, levels: int) -> None:
        """Opens or closes tables, rows and cells until so many are open."""
        for _ in range(levels, self._levels):
            self._flow.end()
        for level in range(self._levels, levels):
            self._flow.start(_TABLE_LEVELS[level % len(_TABLE_LEVELS)])
        self._levels = levels

    def _paragraph(self, text: str, in_cell: int) -> None:
        self.reach(in_cell)
        self._flow.start(PARAGRAPH)
        self._flow.write(text)
        self._flow.end()

    def add(self, run: Run) -> None:
        text, self.before_box = self.before_box + run.text, ""
        depths = {
            "cell": 1,
            "row": 1,
            "nestcell": max(_NESTED, run.depth),
            "nestrow": max(_NESTED, run.depth),
        }
        in_cell = depths.get(run.word, run.depth) * len(_TABLE_LEVELS)
        if run.word.endswith("row"):
            if text.strip():
                self._paragraph(text, in_cell)
            self.reach(min(self._levels, in_cell - _TABLE_LEVELS.index("td")))
            return
        self._paragraph(text, in_cell)
        if run.word.endswith("cell"):
            self.reach(in_cell - 1)


def rtf_text(data: bytes, progress: Progress) -> str:
    limits.require_within(data.count(b"\\") + data.count(b"{"), limits.MAX_MARKUP, Over.CONTROL_WORDS)
    flow = Flow(progress, data.count(b"\\par") + data.count(b"\\cell"))
    stories = [_Story(flow)]
    for run in Reader(data).runs():
        if run.word == BOX_START:
            stories[-1].before_box += run.text
            flow.start(BOX)
            stories.append(_Story(flow))
            continue
        stories[-1].add(run)
        if run.word == BOX_END:
            stories.pop().reach(0)
            flow.end()
    return flow.text()
