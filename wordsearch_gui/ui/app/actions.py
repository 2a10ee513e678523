"""Makes the window's actions, and keeps each enabled only while it can work."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from wordsearch_gui.ui.kit.widgets import plain
from wordsearch_gui.ui.state.view import Mode, View

Key = QKeySequence.StandardKey
Condition = Callable[[], object]


class Actions(QObject):
    def __init__(self, view: View, parent: QObject) -> None:
        super().__init__(parent)
        self._view, self._document = view, view.document
        self._by_id: dict[str, QAction] = {}
        self._conditions: dict[QAction, Condition] = {}
        self._ticks: dict[QAction, Condition] = {}
        for signal in (
            self._document.changed,
            self._document.saved,
            self._document.ordered,
            self._document.worker.changed,
        ):
            signal.connect(self.refresh)
        for signal in (view.focus_changed, view.rolled, view.cursor_moved, view.switched):
            signal.connect(self.refresh)

    def __getitem__(self, id: str) -> QAction:
        return self._by_id[id]

    def __iter__(self) -> Iterator[QAction]:
        return iter(self._by_id.values())

    def has_puzzle(self) -> bool:
        return self._document.sheet is not None

    def is_solved(self) -> bool:
        return self._document.answer is not None

    def shows_answers(self) -> bool:
        return self.is_solved() and self.is_not_playing()

    def is_not_playing(self) -> bool:
        return self.has_puzzle() and self._view.mode is not Mode.PLAY

    def is_editing(self) -> bool:
        return self.has_puzzle() and self._view.mode is Mode.EDIT

    def add(
        self,
        menu: QMenu,
        id: str,
        text: str,
        run: Callable[[], object],
        *keys: Key | str,
        when: Condition | None = None,
        ticked: Condition | None = None,
        short: str | None = None,
    ) -> QAction:
        """`keys` are the platform's standard ones, with others for platforms that have none."""
        action = menu.addAction(text)
        name = plain(text)
        self._by_id[id] = action
        action.setObjectName(id)
        action.setIconText(short or name)
        shortcuts = [
            each
            for key in keys
            for each in (QKeySequence.keyBindings(key) if isinstance(key, Key) else [key])
        ]
        unique = dict.fromkeys(QKeySequence(each).toString() for each in shortcuts)
        action.setShortcuts([QKeySequence(each) for each in unique])
        hint = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{name} ({hint})" if hint else name)
        action.triggered.connect(lambda: self._run(run))
        if when:
            self._conditions[action] = when
        if ticked:
            action.setCheckable(True)
            self._ticks[action] = ticked
        return action

    def add_menu(self, menu: QMenu, id: str, text: str) -> QMenu:
        inner = menu.addMenu(text)
        inner.menuAction().setObjectName(id)
        return inner

    def add_choice(
        self,
        menu: QMenu,
        id: str,
        texts: Mapping[str, str],
        current: Callable[[], str],
        choose: Callable[[str], object],
        when: Condition | None = None,
    ) -> list[QAction]:
        """Radio items. `texts` maps each value to its menu text."""
        group = QActionGroup(self)
        for value, text in texts.items():
            is_current = partial(lambda value: current() == value, value)
            group.addAction(
                self.add(menu, f"{id}-{value}", text, partial(choose, value), when=when, ticked=is_current)
            )
        return group.actions()

    def _run(self, run: Callable[[], object]) -> None:
        run()
        self.refresh()

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))
        for action, ticked in self._ticks.items():
            action.setChecked(bool(ticked()))
