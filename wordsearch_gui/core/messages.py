"""What a person is told, as values. Each is put into words only where it is shown.

Babel extracts the texts given to `Message`, `Counted`, `InContext`, `tr` and `tr_count`, so each has to be a
whole literal. What varies, and all of a user's own text, goes into the facts.
"""

from collections.abc import Iterable, Sequence
from gettext import NullTranslations

ENGLISH = _language = NullTranslations()


def speak(language: NullTranslations) -> None:
    """For the rest of the process. Only the window does this, so the commands stay English."""
    global _language
    _language = language


class Message:
    """A kind of message, known by its English text, with the facts that fill its `{fields}`."""

    __slots__ = ("facts", "kind")

    def __init__(self, kind: str, /, **facts: object) -> None:
        self.kind, self.facts = kind, facts

    def about(self, **facts: object) -> "Message":
        return Message(self.kind, **self.facts, **facts)

    def _pattern(self, language: NullTranslations) -> str:
        return language.gettext(self.kind)

    def worded(self, language: NullTranslations) -> str:
        facts = {
            name: fact.worded(language) if isinstance(fact, Message) else fact
            for name, fact in self.facts.items()
        }
        return self._pattern(language).format_map(facts)

    def __str__(self) -> str:
        return self.worded(_language)

    def __repr__(self) -> str:
        return f"Message({self.worded(ENGLISH)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.kind, self.facts) == (other.kind, other.facts)

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self.facts.items())))


Text = Message | str


class Counted(Message):
    """Its form depends on the fact `count`."""

    __slots__ = ("_plural",)

    def __init__(self, singular: str, plural: str, count: int, /, **facts: object) -> None:
        super().__init__(singular, count=count, **facts)
        self._plural = plural, count

    def _pattern(self, language: NullTranslations) -> str:
        return language.ngettext(self.kind, *self._plural)


class InContext(Message):
    """For a word that English uses in two senses."""

    __slots__ = ("_context",)

    def __init__(self, context: str, kind: str) -> None:
        super().__init__(kind)
        self._context = context

    def _pattern(self, language: NullTranslations) -> str:
        return language.pgettext(self._context, self.kind)


class Joined(Message):
    """Messages in a row, or text that is not ours to translate."""

    __slots__ = ()

    def __init__(self, parts: Iterable[Text], between: str = ", ") -> None:
        facts = {f"part{number}": part for number, part in enumerate(parts)}
        super().__init__(between.join(f"{{{name}}}" for name in facts), **facts)

    def _pattern(self, language: NullTranslations) -> str:
        return self.kind


def tr(kind: str, /, **facts: object) -> str:
    """In words at once. At a module's top level the language is not known yet, so use `Message` there."""
    return str(Message(kind, **facts))


def tr_count(singular: str, plural: str, count: int, /, **facts: object) -> str:
    return str(Counted(singular, plural, count, **facts))


def sentences(parts: Iterable[Text | None]) -> str:
    return " ".join(str(part) for part in parts if part)


def some_of(names: Sequence[Text], most: int = 8) -> Message:
    """The first few, and the number of the rest."""
    first, rest = Joined(names[:most]), len(names) - most
    if rest <= 0:
        return first
    return Counted("{first} and {count:,} more", "{first} and {count:,} more", rest, first=first)


def first_of(names: Sequence[Text], most: int) -> Message:
    """The first few, with an ellipsis for the rest."""
    return Joined([Joined(names[:most]), "…" if names[most:] else ""], "")


def as_sentence(cause: Message) -> str:
    """A cause that is to stand alone."""
    text = str(cause)
    return f"{text[:1].upper()}{text[1:]}."
