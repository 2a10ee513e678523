"""The tabs beside the grid. That of Check shows its count."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabWidget, QWidget

from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.ui.panels.check import CheckPanel
from wordsearch_gui.ui.panels.weight_icons import weight_icon


class PanelTabs(QTabWidget):
    def __init__(self, words: QWidget, check: CheckPanel, discover: QWidget, leftover: QWidget) -> None:
        super().__init__()
        self._check = check
        self.setDocumentMode(True)
        self.setAccessibleName(tr("Panels"))
        panels = {tr("Words"): words, tr("Check"): check, tr("Discover"): discover, tr("Leftover"): leftover}
        for name, panel in panels.items():
            self.addTab(panel, name)
        check.counted.connect(self._show_count)

    def _show_count(self) -> None:
        at, checked = self.indexOf(self._check), self._check.checked
        self.setTabText(
            at, tr("Check ({count:,})", count=checked.total) if checked and checked.total else tr("Check")
        )
        self.setTabIcon(at, weight_icon(checked.weight, self) if checked else QIcon())
        self.setTabToolTip(
            at, tr_count("{count:,} finding", "{count:,} findings", checked.total) if checked else ""
        )

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.count():
            self._show_count()
