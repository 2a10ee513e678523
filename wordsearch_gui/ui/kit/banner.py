"""A message inside the window, for anything that needs no decision."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.board.style import Theme, blend
from wordsearch_gui.ui.kit.widgets import button, column, label, row

Offer = tuple[str, Callable[[], object]]
Condition = Callable[[], object]
_MAX_CHARACTERS = 600


class Banner(QWidget):
    def __init__(self, dismissible: bool = True, stacked: bool = False) -> None:
        """In a narrow place, its buttons are `stacked` under its text."""
        super().__init__()
        self.is_error = False
        self._offers: tuple[Offer | None, ...] = ()
        self._lasts: Condition | None = None
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.offer_button = button("", lambda: self._accept_offer(0))
        self.other_button = button("", lambda: self._accept_offer(1))
        # In a dialog, it would take Enter from the main button.
        self.offer_button.setAutoDefault(False)
        buttons = self.offer_button, self.other_button
        layout: QBoxLayout = column(self.message, row(*buttons)) if stacked else row(self.message, *buttons)
        if dismissible:
            layout.addWidget(button(tr("Dismiss"), self.hide))
        layout.setStretch(0, 1)
        layout.setContentsMargins(16, 8, 8, 8)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setAccessibleName(tr("Message"))
        self.hide()

    def tell(
        self,
        text: str,
        offer: Offer | None = None,
        is_error: bool = False,
        other: Offer | None = None,
        lasts: Condition | None = None,
    ) -> None:
        """`lasts` tells whether it is still true."""
        self.is_error, self._offers, self._lasts = is_error, (offer, other), lasts
        self.message.setText(shortened(text, _MAX_CHARACTERS))
        self.setAccessibleDescription(text)
        for control, each in zip((self.offer_button, self.other_button), self._offers, strict=True):
            control.setText(each[0] if each else "")
            control.setVisible(each is not None)
        self.show()
        self.update()

    def complain(self, text: str, lasts: Condition | None = None) -> None:
        self.tell(text, is_error=True, lasts=lasts)

    def reconsider(self, moved_on: bool = False) -> None:
        """Hides a message that is no longer true, and one with no condition once the user has `moved_on`."""
        if not self.isHidden() and (not self._lasts() if self._lasts else moved_on):
            self.hide()

    def _accept_offer(self, index: int) -> None:
        if offer := self._offers[index]:
            self.hide()
            offer[1]()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = Theme.of(self.palette())
        colour = theme.alarm if self.is_error else theme.accent
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), blend(theme.paper, colour, 0.14))
            painter.fillRect(0, 0, 4, self.height(), colour)
