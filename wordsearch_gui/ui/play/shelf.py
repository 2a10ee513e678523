"""Your Games: those that are unfinished, past daily puzzles on a calendar, and the records."""

import os
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QFont, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QDialog, QListWidget, QWidget

from wordsearch_gui.core.messages import Joined, tr
from wordsearch_gui.core.play import calendar
from wordsearch_gui.core.play.deal import Deal
from wordsearch_gui.render.board.style import Theme, blend
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.dates import long_date, window_locale
from wordsearch_gui.ui.kit.widgets import button, column, label, resize_within_screen, row
from wordsearch_gui.ui.state import record_book
from wordsearch_gui.ui.state.clock import clock_text
from wordsearch_gui.ui.state.game_shelf import Shelved, throw_away

_SOLVED_COLOUR, _BEGUN_COLOUR = 2, 0
_BEST_TIMES = 4


def _deal_of(shelved: Shelved) -> Deal | None:
    return Deal.of(shelved.sheet.recipe.game) if shelved.sheet.recipe else None


def _description(shelved: Shelved) -> str:
    (found, total), deal = shelved.counts, _deal_of(shelved)
    title = shelved.sheet.title or os.path.basename(shelved.file) or tr("Untitled")
    facts = [
        tr("{found:,} of {total:,} found", found=found, total=total),
        clock_text(shelved.game.seconds),
        *([long_date(deal.day) or deal.name] if deal else []),
    ]
    return f"{title}\n{Joined(facts, ' · ')}"


class ShelfDialog(QDialog):
    """Once it is accepted, `wanted` is the game to go on with, or the day whose puzzle is to be played."""

    def __init__(self, parent: QWidget, shelved: Sequence[Shelved]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your Games"))
        self.wanted: Shelved | date | None = None
        self._shelved = list(shelved)
        self.games = QListWidget()
        self.games.setWordWrap(True)
        self.games.setAccessibleName(tr("Unfinished games"))
        self.games.setSpacing(3)
        self.games.addItems(list(map(_description, shelved)))
        self.games.setCurrentRow(0)
        self.games.itemActivated.connect(self._go_on)
        self.continue_button = button(tr("Continue"), self._go_on)
        self.remove_button = button(tr("Remove"), self._remove)
        self.days = QCalendarWidget()
        self._show_days()
        self.day_button = button(tr("Play This Day"), self._play_day)
        records = label("\n".join(record_book.summary(_BEST_TIMES)), wrap=True)
        left = column(
            label(tr("Unfinished games"), bold=True),
            self.games,
            row(self.remove_button, None, self.continue_button),
        )
        legend = label(tr("Solved days are bold, and begun ones underlined."), wrap=True)
        right = column(
            label(tr("Daily puzzles"), bold=True),
            self.days,
            legend,
            records,
            row(self.day_button, button(tr("Close"), self.reject)),
        )
        self.setLayout(sides := row(left, right, margin=12))
        sides.setSpacing(16)
        sides.setStretch(0, 1)
        self._follow_list()
        resize_within_screen(self, 720, 420)

    def _show_days(self) -> None:
        today, theme = calendar.today(), Theme.of(self.palette())
        self.days.setLocale(window_locale())
        self.days.setAccessibleName(tr("Daily puzzles"))
        self.days.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.days.setMaximumDate(QDate(today.year, today.month, today.day))
        self.days.setSelectedDate(self.days.maximumDate())
        self.days.activated.connect(self._play_day)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.days.setWeekdayTextFormat(weekend, QTextCharFormat())
        begun = [deal.day for deal in map(_deal_of, self._shelved) if deal]
        for days, colour in ((begun, _BEGUN_COLOUR), (record_book.records().days, _SOLVED_COLOUR)):
            style = QTextCharFormat()
            style.setBackground(blend(theme.paper, theme.word_colour(colour), 0.4))
            style.setFontUnderline(days is begun)
            style.setFontWeight(QFont.Weight.Normal if days is begun else QFont.Weight.Bold)
            for day in (QDate.fromString(each, Qt.DateFormat.ISODate) for each in days):
                self.days.setDateTextFormat(day, style)

    def _follow_list(self) -> None:
        for each in (self.continue_button, self.remove_button):
            each.setEnabled(bool(self._shelved))
        (self.continue_button if self._shelved else self.day_button).setDefault(True)

    def _go_on(self) -> None:
        self.wanted = self._shelved[self.games.currentRow()]
        self.accept()

    def _play_day(self) -> None:
        self.wanted = date.fromisoformat(self.days.selectedDate().toString(Qt.DateFormat.ISODate))
        self.accept()

    def _remove(self) -> None:
        if dialogs.ask(
            self, tr("Remove this game?"), tr("Its found words and its time will be lost."), tr("Remove")
        ):
            throw_away(self._shelved.pop(self.games.currentRow()))
            self.games.takeItem(self.games.currentRow())
            self._follow_list()
