"""What a player has achieved. Each change makes a new value."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import count

from wordsearch_gui.core.play.deal import Deal

_REMEMBERED_WINS = 1000


@dataclass(frozen=True)
class Records:
    """What the player has done.

    `days` are those whose daily puzzle was solved. `best` has seconds, by the text of a deal without its day.
    `used` has the words that each theme has given since it was last used up. `wins` names the latest games.
    """

    days: Sequence[str] = ()
    best: Mapping[str, float] = field(default_factory=dict)
    used: Mapping[str, Sequence[str]] = field(default_factory=dict)
    wins: Sequence[str] = ()

    def streak(self, today: date) -> int:
        """It stands until today is over."""
        days, last = set(self.days), today - timedelta(days=today.isoformat() not in self.days)
        return next(back for back in count() if (last - timedelta(days=back)).isoformat() not in days)

    def best_of(self, deal: Deal) -> float | None:
        return self.best.get(str(deal._replace(day="")))

    def with_win(self, name: str, deal: Deal, seconds: float | None) -> "Records":
        """A game that was won before sets no time, and nor does one without `seconds`."""
        best = dict(self.best)
        if seconds is not None and name not in self.wins:
            best[str(deal._replace(day=""))] = round(min(seconds, self.best_of(deal) or seconds), 1)
        days = sorted({*self.days, deal.day} - {""})
        return replace(
            self, days=days, best=best, wins=[*dict.fromkeys([*self.wins, name])][-_REMEMBERED_WINS:]
        )

    def with_dealt(self, theme: str, words: Collection[str], every: Collection[str]) -> "Records":
        """Once a theme is used up, only the words that came round again are used."""
        before = set(self.used.get(theme, ()))
        used = before.intersection(words) if before.union(words).issuperset(every) else before.union(words)
        return replace(self, used={**self.used, theme: sorted(used)})
