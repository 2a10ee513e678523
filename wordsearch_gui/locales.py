"""What the system says of its user: their language, and the code page of their older files."""

import os
import re
import sys
from collections.abc import Iterator

_CODE = re.compile(r"([a-z]{2,3})(?:[-_.@].*)?", re.IGNORECASE)
WESTERN = "cp1252"
# The code page in which Notepad saves each language's "ANSI" files. All others have the Western one.
CODE_PAGES = {
    "cp1250": ("pl", "cs", "sk", "hu", "sl", "hr", "bs", "ro", "sq"),
    "cp1251": ("ru", "uk", "be", "bg", "sr", "mk", "kk"),
    "cp1253": ("el",),
    "cp1254": ("tr", "az"),
    "cp1255": ("he",),
    "cp1256": ("ar", "fa", "ur"),
    "cp1257": ("et", "lv", "lt"),
    "cp1258": ("vi",),
    "cp874": ("th",),
    "cp932": ("ja",),
    "cp949": ("ko",),
}
_LONGEST_WINDOWS_LOCALE = 85
# Where a desktop does not put it in the environment, the window says what the user's language is.
_told: list[str] = []


def tell_users(*names: str) -> None:
    _told[:] = names


def system_names() -> Iterator[str]:
    """The user's locales, such as `pt_BR.UTF-8`, the preferred one first."""
    yield from _told
    yield from filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    if sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def code_in(name: str) -> str:
    """The language of a name such as `pt-BR`, or nothing if it names none."""
    match = _CODE.fullmatch(name)
    return match[1].lower() if match else ""


def users_code() -> str:
    return code_in(next(system_names(), "").partition(":")[0])


def code_page_of(code: str) -> str:
    return next((page for page, codes in CODE_PAGES.items() if code in codes), WESTERN)


def users_region() -> str:
    """The country whose paper the user has, such as `US`. It need not be that of their language."""
    if sys.platform == "win32" and not any(map(os.environ.get, ("LC_ALL", "LC_PAPER"))):
        import ctypes

        name = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_LOCALE)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value.rpartition("-")[2]
    names = [*filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), *system_names()]
    return next((name.partition("_")[2][:2] for name in names if "_" in name or name.startswith("C")), "")
