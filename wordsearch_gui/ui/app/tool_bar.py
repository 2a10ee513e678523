"""The tool bar."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolBar

from wordsearch_gui.ui.app.actions import Actions


class ToolBar(QToolBar):
    def __init__(self, commands: Actions) -> None:
        super().__init__("Tools", movable=False)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.toggleViewAction().setVisible(False)
        self.addActions([commands[id] for id in ("open", "mode-solve", "mode-play", "mode-edit")])
