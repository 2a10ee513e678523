"""Says that the picture may be misread, for as long as the missing words suggest it."""

from wordsearch_gui.core.messages import Counted, Message, sentences, tr
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.view import View

_CHECK_DOUBTS = Message("Check the doubtful cells (F8).")
_CHECK_LETTERS = Message("Switch to Edit and type over any wrong letter.")
_PLACE_CORNERS = Message("Or use Tools > Place the Grid's Corners.")


class MisreadNotice(Banner):
    def __init__(self, view: View) -> None:
        super().__init__(dismissible=False)
        self._view = view
        for signal in (view.document.changed, view.document.explained):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        words, widespread = self._view.misreading
        check = _CHECK_DOUBTS if self._view.document.doubtful else _CHECK_LETTERS
        if widespread:
            cause = Counted(
                "{count:,} word is missing, so the picture may be misread.",
                "{count:,} words are missing, so the picture may be misread.",
                len(words),
            )
            self.tell(sentences([cause, check, _PLACE_CORNERS]))
        elif words:
            self.tell(sentences([tr("The picture may be misread where a missing word almost fits."), check]))
        else:
            self.hide()
