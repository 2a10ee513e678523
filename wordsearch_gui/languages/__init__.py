"""What differs by language, read from one file each in `resources/languages`.

The start screen waits for this module, so it imports the rest only when that is needed.
"""

import gettext
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from wordsearch_gui import assets
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.language import ENGLISH_CODE, Language
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.locales import code_in, users_code

if TYPE_CHECKING:
    from wordsearch_gui.core.block_list import BlockList
    from wordsearch_gui.core.sheet import Sheet

# The languages that have all of the window's texts.
WINDOW_CODES = ("de", "en", "es", "fr", "pt", "ru")
_TURKISH_LETTERS = frozenset("ığĞ")


@cache
def codes() -> list[str]:
    return sorted(path.stem for path in assets.resource("languages").glob("*.toml"))


@cache
def _file(code: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(assets.resource(f"languages/{code}.toml").read_text(encoding="utf-8"))


def named(name: str) -> Language | None:
    """By a code such as `pt` or `pt-BR`. One that has no file is known by its code alone."""
    return _language(code) if (code := code_in(name)) else None


@cache
def _language(code: str) -> Language:
    fields: dict[str, Any] = _file(code) if code in codes() else {"name": code}
    return Language(
        code, **{key: each for key, each in fields.items() if key not in ("rude", "wording", "messages")}
    )


def every() -> list[Language]:
    return list(map(_language, codes()))


def english() -> Language:
    return _language(ENGLISH_CODE)


def users() -> Language:
    """The user's language, or English if theirs has no file."""
    return _language(users_code()) if users_code() in codes() else english()


def default_for(words: Iterable[str]) -> Language:
    """The language of a list that states none: the user's, with Turkish capitals if it has ı or ğ."""
    is_turkish = not _TURKISH_LETTERS.isdisjoint("".join(words))
    return replace(users(), capitals=_language("tr").capitals) if is_turkish else users()


def hidden_messages(language: Language) -> list[str]:
    """What the leftover letters of a game may spell."""
    return list(_file(language.code)["messages"])


def wording(key: str) -> str:
    """A regular expression for what any language has under this key."""
    own = (_file(code)["wording"].get(key) for code in codes())
    return f"(?:{'|'.join(dict.fromkeys(filter(None, own)))})"


def _languages_of(sheet: "Sheet") -> list[Language | None]:
    from wordsearch_gui.languages.recognising import likely_language

    return [sheet.language or users(), likely_language(sheet)]


def block_list(added: Iterable[str] = (), ignored: Iterable[str] = ()) -> "BlockList":
    from wordsearch_gui.core.block_list import BlockList

    spared = set(fold_words(list(ignored)))

    def heeded(words: list[str]) -> list[str]:
        return [word for word, folded in zip(words, fold_words(words), strict=True) if folded not in spared]

    ours = {each.code: heeded(each.upper(_file(each.code)["rude"]).split()) for each in every()}
    return BlockList(ours, heeded(list(added)), _languages_of)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Its translations of our texts. One that it lacks stays English."""
    return gettext.translation("wordsearch", assets.resource("locale"), [code], fallback=True)


def rude_words_sought(checked: Iterable[str]) -> Message:
    return Message(
        "Rude words were sought in: {languages}.", languages=Joined(_language(each).name for each in checked)
    )
