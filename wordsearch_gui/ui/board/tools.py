"""The input tool of the mode that the window is in."""

from wordsearch_gui.ui.board.play_tool import PlayTool
from wordsearch_gui.ui.board.tool import EditTool, SolveTool
from wordsearch_gui.ui.board.typist import Typist
from wordsearch_gui.ui.state.view import Mode, View


class Tools:
    def __init__(self, view: View) -> None:
        self._view = view
        self.typist = Typist(view)
        kinds = {Mode.SOLVE: SolveTool, Mode.PLAY: PlayTool, Mode.EDIT: EditTool}
        self.by_mode = {mode: kind(view, self.typist) for mode, kind in kinds.items()}

    @property
    def current(self) -> SolveTool:
        return self.by_mode[self._view.mode]
