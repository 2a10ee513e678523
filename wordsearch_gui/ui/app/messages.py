"""Takes the banner and the status down when they stop being true."""

from PySide6.QtCore import QObject

from wordsearch_gui.ui.app.status_bar import StatusBar
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.view import Mode, View


class Messages(QObject):
    """A message with no condition of its own lasts until the puzzle changes or something else succeeds."""

    def __init__(self, view: View, banner: Banner, status: StatusBar) -> None:
        super().__init__(view)
        self._view, document = view, view.document
        self._document, self._banner, self._status = document, banner, status
        self._shown = document.sheet, document.page
        document.changed.connect(self._follow_document)
        view.mode_chosen.connect(self._follow_mode)
        document.saved.connect(self._move_on)
        document.worker.changed.connect(banner.reconsider)
        document.worker.failed.connect(lambda _: status.clearMessage())

    def report(self, success: str) -> None:
        self._move_on()
        self._status.notice(success)

    def _follow_document(self) -> None:
        (sheet, page), self._shown = self._shown, (self._document.sheet, self._document.page)
        # An answer that comes late is no change.
        if sheet is not self._document.sheet or page != self._document.page:
            self._move_on()

    def _follow_mode(self) -> None:
        """What was said with the answers on show may name one."""
        if self._view.mode is Mode.PLAY and not self._banner.is_error:
            self._status.clearMessage()
            self._banner.hide()

    def _move_on(self) -> None:
        self._status.clearMessage()
        self._banner.reconsider(moved_on=True)
