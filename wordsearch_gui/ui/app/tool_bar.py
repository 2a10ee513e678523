"""The tool bar: files at the left, the modes in the middle, and the grid's own tools at the right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolBar, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.actions import Actions
from wordsearch_gui.ui.kit.flat import RADIUS, FlatButton, Tool, plate, wash
from wordsearch_gui.ui.kit.widgets import row
from wordsearch_gui.ui.state.view import Mode, View

_GROUP_GAP = 14


class _Segment(FlatButton):
    def __init__(self, action: QAction, icon: str) -> None:
        super().__init__(action.iconText(), icon, tint=0)
        self._action = action
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: action.trigger())
        action.changed.connect(self._follow)
        self._follow()

    def nextCheckState(self) -> None:
        """Only the action says which mode is on."""

    def _follow(self) -> None:
        self.setChecked(self._action.isChecked())
        self.setEnabled(self._action.isEnabled())
        self.setToolTip(self._action.toolTip())


class _ModeSwitch(QWidget):
    def __init__(self, commands: Actions) -> None:
        super().__init__()
        self.setAccessibleName(tr("Mode"))
        segments = row(*(_Segment(commands[f"mode-{mode}"], mode) for mode in Mode), margin=2)
        segments.setSpacing(2)
        self.setLayout(segments)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            plate(painter, self.rect(), self.palette().base().color(), QPen(wash(self, 0.16), 1), RADIUS + 2)


class ToolBar(QToolBar):
    """It is on show only with a puzzle."""

    def __init__(self, commands: Actions, view: View) -> None:
        super().__init__(tr("Tools"), movable=False)
        self._view = view
        self.toggleViewAction().setVisible(False)
        files = ("open", "save", "print", "export", "undo", "redo")
        left = row(*(Tool(commands[id], id) for id in files), None)
        left.insertSpacing(files.index("undo"), _GROUP_GAP)
        self._rolling = [
            Tool(commands["centre-on-word"], "centre"),
            Tool(commands["reset-roll"], "reset-roll"),
        ]
        self._picture = Tool(commands["show-the-picture"], "picture", named=True)
        self._wrap = Tool(commands["wrap-around-the-edges"], "wrap", named=True)
        self._fit = Tool(commands["fit-to-window"], "fit")
        right = row(None, *self._rolling, self._wrap, self._picture, self._fit)
        # One widget, so that the modes stay in the middle whatever comes and goes beside them.
        contents = QWidget()
        contents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grid = QGridLayout(contents)
        grid.setContentsMargins(4, 1, 4, 1)
        grid.addWidget(_ModeSwitch(commands), 0, 1)
        for place, side in ((0, left), (2, right)):
            side.setSpacing(2)
            grid.addLayout(side, 0, place)
            grid.setColumnStretch(place, 1)
        self.addWidget(contents)
        for signal in (view.document.changed, view.mode_changed):
            signal.connect(self._follow_document)
        self._follow_document()

    def _follow_document(self) -> None:
        sheet, mode = self._view.document.sheet, self._view.mode
        for each in self._rolling:
            each.setVisible(bool(sheet and sheet.rules.wrap) and mode is not Mode.MAKE)
        self._wrap.setVisible(mode in (Mode.SOLVE, Mode.EDIT))
        self._fit.setVisible(mode in (Mode.SOLVE, Mode.EDIT))
        self._picture.setVisible(self._view.has_picture and mode is not Mode.MAKE)
        self.setVisible(sheet is not None)
