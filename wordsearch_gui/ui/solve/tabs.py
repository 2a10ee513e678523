"""The tabs beside the grid. That of Check shows its count."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QMenu, QTabWidget, QToolButton, QWidget

from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.ui.solve.check import CheckPanel
from wordsearch_gui.ui.solve.weight_icons import weight_icon


class PanelTabs(QTabWidget):
    def __init__(self, words: QWidget, check: CheckPanel, discover: QWidget, leftover: QWidget) -> None:
        super().__init__()
        self._check = check
        self.setDocumentMode(True)
        self.setAccessibleName(tr("Panels"))
        panels = {tr("Words"): words, tr("Check"): check, tr("Discover"): discover, tr("Leftover"): leftover}
        for name, panel in panels.items():
            self.addTab(panel, name)
        self._more = QToolButton(autoRaise=True)
        self._more.setText("…")
        self._more.setAccessibleName(tr("Panels"))
        self._more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._more.setMenu(menu := QMenu(self._more))
        for name, panel in panels.items():
            menu.addAction(name, partial(self.setCurrentWidget, panel))
        self.setCornerWidget(self._more)
        check.counted.connect(self._show_count)
        self.currentChanged.connect(self._fit_tabs)

    def _fit_tabs(self) -> None:
        """Tabs for which there is no room go into a menu. The current one always stays."""
        bar, others = self.tabBar(), [at for at in range(self.count()) if at != self.currentIndex()]
        for at in range(self.count()):
            bar.setTabVisible(at, True)
        is_crowded = bar.sizeHint().width() > self.width()
        self._more.setVisible(is_crowded)
        while is_crowded and others and bar.sizeHint().width() > self.width() - self._more.sizeHint().width():
            bar.setTabVisible(others.pop(), False)
        bar.adjustSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tabs()
        super().resizeEvent(event)

    def _show_count(self) -> None:
        at, checked = self.indexOf(self._check), self._check.checked
        self.setTabText(
            at, tr("Check ({count:,})", count=checked.total) if checked and checked.total else tr("Check")
        )
        self.setTabIcon(at, weight_icon(checked.weight, self) if checked else QIcon())
        self.setTabToolTip(
            at, tr_count("{count:,} finding", "{count:,} findings", checked.total) if checked else ""
        )
        self._fit_tabs()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.count():
            self._show_count()
