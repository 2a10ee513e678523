"""The progress, the clock, the list and the hints of a game, and what is said at its end."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QToolButton, QWidget

from wordsearch_gui.core.messages import Message, sentences, tr, tr_count
from wordsearch_gui.core.play.deal import KINDS
from wordsearch_gui.core.play.game import Hint
from wordsearch_gui.render.board.geometry import heading
from wordsearch_gui.render.content.texts import GAME
from wordsearch_gui.ui.kit.dates import long_date
from wordsearch_gui.ui.kit.flat import FlatButton
from wordsearch_gui.ui.kit.icons import icon
from wordsearch_gui.ui.kit.widgets import column, label, row
from wordsearch_gui.ui.play.ending import Ending
from wordsearch_gui.ui.play.rule import rule_of
from wordsearch_gui.ui.play.word_list import PlayList
from wordsearch_gui.ui.state.clock import clock_text
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import View

_CLOCK_SHOWN = "clock"
_NEXT_HINTS = (
    Message("Hint: Show the Area"),
    Message("Hint: Show the First Letter"),
    Message("Hint: Show the Direction"),
    Message("Hint: Show the Word"),
)
_HOW = Message("Drag across a word, or click its first and last letter.")
_HINTED_BY = {Hint.AREA: "area", Hint.FIRST_LETTER: "firstLetter"}
_LINES_OF_NEWS = 2


class PlayPanel(QWidget):
    next_wanted = Signal()

    def __init__(self, view: View, settings: Settings) -> None:
        super().__init__()
        self._view, self._play, self._settings = view, view.play, settings
        self.count, self.bar = label(bold=True, scale=1.15), QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Words found"))
        self.bar.setFixedHeight(6)
        self.clock = QToolButton(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.clock.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock.clicked.connect(self.switch_clock)
        self.instructions, self.extras, self.list = label(wrap=True), label(), PlayList(view.play)
        self.kind = label(wrap=True, bold=True)
        self.news = label(wrap=True)
        self.news.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.news.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # Room for most news, since the list jumps when this grows.
        self.news.setMinimumHeight(_LINES_OF_NEWS * self.fontMetrics().lineSpacing())
        self.hint_button = FlatButton("", "hint")
        self.hint_button.clicked.connect(lambda: self.hint())
        self._playing = QWidget()
        self._playing.setLayout(column(self.news, self.hint_button, margin=10, spacing=6))
        self.ending = Ending(view.play)
        self.ending.next_button.clicked.connect(self.next_wanted)
        top = column(
            row(self.count, None, self.clock),
            self.bar,
            self.kind,
            self.instructions,
            self.extras,
            margin=10,
            spacing=6,
        )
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
        found, total, word = play.found_count, len(play.places), play.to_hint
        self.count.setText(
            tr("{found:,} of {total:,} found", found=found, total=total)
            if total
            else tr("No words to find")
            if sheet
            else ""
        )
        self.extras.setText(tr_count("{count:,} bonus word", "{count:,} bonus words", play.extra_count))
        self.extras.setVisible(bool(play.extra_count))
        self.bar.setRange(0, max(1, total))
        self.bar.setValue(found)
        self.clock.setIcon(icon("clock" if self.shows_clock else "clock-off"))
        self.clock.setToolTip(tr("Hide the clock") if self.shows_clock else tr("Show the clock"))
        self.clock.setAccessibleName(self.clock.toolTip())
        self._show_time()
        deal = play.deal
        self.kind.setText(
            " · ".join(filter(None, [long_date(deal.day), str(KINDS[deal.kind])])) if deal else ""
        )
        self.kind.setVisible(bool(deal))
        veiled = tr("The title is your clue.") if play.hides_list else None
        self.instructions.setText(
            sentences([play.answer.sheet.instructions, rule_of(play.answer), veiled]) if play.answer else ""
        )
        due = play.words_to_next_hint if word and not play.may_hint else 0
        earning = tr_count("Hint: find {count:,} other word", "Hint: find {count:,} other words", due)
        self.hint_button.set_caption(earning if due else str(_NEXT_HINTS[play.next_hint - 1]))
        self.hint_button.setEnabled(play.may_hint)
        self._playing.setVisible(not play.finished)
        self.ending.refresh()
        self._tell()

    def _tell(self) -> None:
        play = self._play
        self.news.setText(play.letters(play.stroke.line) if play.stroke else play.news or self._advice())
        font = self.font()
        font.setBold(bool(play.stroke))
        font.setPointSizeF(font.pointSizeF() * (1.5 if play.stroke else 1))
        font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, 2 if play.stroke else 0)
        self.news.setFont(font)

    def _advice(self) -> str:
        play, step = self._play, self._play.shown_hint
        if not (play.answer and play.places):
            return (
                tr("Add the words from the Edit menu.") if play.answer and not play.answer.sheet.words else ""
            )
        if step in _HINTED_BY:
            return str(GAME[_HINTED_BY[step]])
        if step >= Hint.DIRECTION:
            sheet, place = play.answer.sheet, play.places[play.chosen or ""]
            return str(GAME["direction" if sheet.rules.bends else heading(place, sheet.mirrored)])
        return "" if play.game.found else str(GAME["howToBend"] if play.answer.sheet.rules.bends else _HOW)
