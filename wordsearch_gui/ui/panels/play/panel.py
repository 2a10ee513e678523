"""The progress, the clock, the list and the hints of a game, and what is said at its end."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QToolButton, QWidget

from wordsearch_gui.core.cells import written_characters
from wordsearch_gui.core.errors import counted
from wordsearch_gui.core.play.game import Hint
from wordsearch_gui.render.board.geometry import heading
from wordsearch_gui.ui.kit.icons import icon
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.panels.play.word_list import PlayList
from wordsearch_gui.ui.state.clock import clock_text
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import View

_CLOCK_SHOWN = "clock"
_NEXT_HINTS = (
    "Hint: Show the Area",
    "Hint: Show the First Letter",
    "Hint: Show the Direction",
    "Hint: Show the Word",
)
_WAYS = {"N": "up", "S": "down", "W": "to the left", "E": "to the right"}
_HOW = "Drag across a word, or click its first and last letter."
_HOW_TO_WRAP = "A word may run off an edge and come back in on the other side."
_LINES_OF_NEWS = 3


class PlayPanel(QWidget):
    next_wanted = Signal()

    def __init__(self, view: View, settings: Settings) -> None:
        super().__init__()
        self._view, self._play, self._settings = view, view.play, settings
        self.count, self.bar = label(bold=True, scale=1.15), QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Words found")
        self.bar.setFixedHeight(6)
        self.clock = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.clock.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.clicked.connect(self.switch_clock)
        self.instructions, self.list = label(wrap=True), PlayList(view.play)
        self.news = label(wrap=True)
        self.news.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.news.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # The list would jump if this grew.
        self.news.setFixedHeight(_LINES_OF_NEWS * self.fontMetrics().lineSpacing())
        self.hint_button = button("", self.hint)
        self.hint_button.setIcon(icon("hint"))
        self.hint_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._playing = QWidget()
        self._playing.setLayout(column(self.news, self.hint_button, margin=10, spacing=6))
        self.ending = _Ending(view)
        self.ending.next_button.clicked.connect(self.next_wanted)
        top = column(row(self.count, None, self.clock), self.bar, self.instructions, margin=10, spacing=6)
        self.setLayout(column(top, self.list, self._playing, self.ending, spacing=0))
        self.setFocusProxy(self.list)
        self._play.changed.connect(self._refresh)
        self._play.traced.connect(self._tell)
        self._play.clock.ticked.connect(self._show_time)
        self._refresh()

    @property
    def shows_clock(self) -> bool:
        return self._settings.get(_CLOCK_SHOWN, True)

    def switch_clock(self) -> None:
        self._settings.put(_CLOCK_SHOWN, not self.shows_clock)
        self._refresh()

    def hint(self) -> None:
        self._play.hint()
        self._view.draw_attention()

    def _show_time(self) -> None:
        self.clock.setText(clock_text(self._play.clock.seconds) if self.shows_clock else "")

    def _refresh(self) -> None:
        play, sheet = self._play, self._play.answer and self._play.answer.sheet
        found, total, word = len(play.game.found), len(play.places), play.to_hint
        self.count.setText(f"{found:,} of {total:,} found" if total else "No words to find" if sheet else "")
        self.bar.setRange(0, max(1, total))
        self.bar.setValue(found)
        self.clock.setIcon(icon("clock" if self.shows_clock else "clock-off"))
        self.clock.setToolTip("Hide the clock" if self.shows_clock else "Show the clock")
        self.clock.setAccessibleName(self.clock.toolTip())
        self._show_time()
        self.instructions.setText((sheet and sheet.instructions) or "")
        self.instructions.setVisible(bool(self.instructions.text()))
        self.hint_button.setText(_NEXT_HINTS[play.next_hint - 1])
        self.hint_button.setEnabled(word is not None)
        self._playing.setVisible(not play.finished)
        self.ending.refresh()
        self._tell()

    def _tell(self) -> None:
        play = self._play
        self.news.setText(play.letters(play.stroke.line) if play.stroke else play.news or self._advice())
        font = self.font()
        font.setBold(bool(play.stroke))
        font.setPointSizeF(font.pointSizeF() * (1.5 if play.stroke else 1))
        font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, 2 * bool(play.stroke))
        self.news.setFont(font)

    def _advice(self) -> str:
        play, step = self._play, self._play.shown_hint
        if not (play.answer and play.places):
            return "Add the words from the Edit menu." * bool(play.answer and not play.answer.sheet.words)
        if step is Hint.AREA:
            return "It begins in the shaded area."
        if step is Hint.FIRST_LETTER:
            return "It begins in the circle."
        if step >= Hint.DIRECTION:
            compass = heading(play.places[play.chosen or ""], play.answer.sheet.mirrored)
            return f"It runs {' and '.join(_WAYS[each] for each in compass)}."
        return " ".join([_HOW, *[_HOW_TO_WRAP] * play.answer.sheet.rules.wrap]) * (not play.game.found)


class _Ending(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._play = view.play
        self.figures, self.lead, self.message = (
            label(),
            label(wrap=True),
            label(wrap=True, bold=True, scale=1.15),
        )
        self.next_button = button("Next Puzzle", lambda: None)
        self.next_button.setIcon(icon("play"))
        texts = label("You found them all!", bold=True, scale=1.5), self.figures, self.lead, self.message
        for each in texts:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        buttons = row(button("Play Again", self._play.start_over), self.next_button)
        self.setLayout(column(*texts, buttons, margin=12, spacing=8))

    def refresh(self) -> None:
        play = self._play
        message, hints = play.message if play.finished else "", play.game.hints_used
        certain = bool(play.answer and play.answer.sheet.recipe)
        used = counted(hints, "hint") if hints else "no hints"
        self.figures.setText(f"In {clock_text(play.clock.seconds)}, with {used}." * play.finished)
        self.lead.setText(f"The leftover letters {'spell' if certain else 'may spell a message'}:")
        # A row of letters has no spaces to break at.
        self.message.setText(message if certain else "\u200b".join(written_characters(message)))
        for each in (self.lead, self.message):
            each.setVisible(bool(message))
        self.setVisible(play.finished)
