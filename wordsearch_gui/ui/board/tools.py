"""The input tool of the mode that the window is in."""

from wordsearch_gui.ui.board.edit_tool import EditTool
from wordsearch_gui.ui.board.play_tool import PlayTool
from wordsearch_gui.ui.board.tool import SolveTool
from wordsearch_gui.ui.board.typist import Typist
from wordsearch_gui.ui.state.view import Mode, View


class Tools:
    def __init__(self, view: View) -> None:
        self._view = view
        self.typist = Typist(view)
        self.edit = EditTool(view, self.typist)
        self.by_mode = {
            Mode.SOLVE: SolveTool(view, self.typist),
            Mode.PLAY: PlayTool(view, self.typist),
            Mode.EDIT: self.edit,
            Mode.MAKE: self.edit,
        }

    @property
    def current(self) -> SolveTool:
        return self.by_mode[self._view.mode]
