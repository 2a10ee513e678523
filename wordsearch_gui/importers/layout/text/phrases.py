"""The wording that worksheets put around their words, in every language that has a file."""

import re
from collections.abc import Iterable, Iterator

from wordsearch_gui.languages import wording


def _pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE)


WRAP_LINE = _pattern(r"(?P<no>no[ _-]?)?wrap(?:\s*[:=]\s*(?:(?P<off>no|off|false)|yes|on|true))?")
WRAP_NOTICE = _pattern(rf"\b{wording('wrap_notice')}\b")
GRID_HEADING = _pattern(wording("grid_heading"))
LIST_HEADING = _pattern(rf"{wording('list_heading')}(?: \(\d+\))?")
KEY_HEADING = _pattern(rf"{wording('key_heading')}(?: ?\(.*\))?")
WORD_COLUMN = _pattern(wording("word_column"))
CLUE_COLUMN = _pattern(wording("clue_column"))
THEME_COLUMN = _pattern(wording("theme_column"))
LANGUAGE_COLUMN = _pattern(wording("language_column"))
NAMES_A_LIST = _pattern(rf"\b{wording('words')}\b|\b{wording('unit')} ?\d")
INSTRUCTIONS_FIELD = _pattern(wording("instructions_field"))
TITLE_FIELD = _pattern(wording("title_field"))
FORM_FIELD = _pattern(f"{wording('form_field')}|{wording('instructions_field')}")
SMALL_PRINT = _pattern(rf"___|©|https?:|www\.|\w\.(?:com|org|net)\b|\bcopyright \d|^{wording('small_print')}")
GENERIC_TITLE = _pattern(wording("word_search"))
COORDINATES = _pattern(r"\(\s*\d+\s*,\s*\d+|@\s*(?:\(|$)|\brow:? \d+|\bfound at\b|\bnot found$")
INSTRUCTION = _pattern(rf"^\W*{wording('order')}\b\s*\S")
_ABOUT_THE_TASK = _pattern(rf"\b{wording('task')}\b")
_PART_OF_A_PLACE = _pattern(
    r"[a-z]|[ns][ew]|row|col(?:umn)?|to|across|down|up|left|right|(?:back|for)wards?"
    r"|(?:horizont|vertic|diagon)al(?:ly)?|(?:north|south)?(?:east|west)?"
)
_CAPTION = re.compile(r"([^:：]*)[:：](?!//)(.*)")
COLONS = (":", "：")
STOPS = (".", "!", "?", "。", "！", "？", "؟", "।")
_LONGEST_INSTRUCTIONS = 1000
# The most words that an entry has if it begins like an order, if it ends in a stop, and at all.
_WORDS_IN_ORDER, _WORDS_BEFORE_STOP, _WORDS_WITHOUT_STOP = 2, 3, 6
_WORDS_PER_COMMA = 4


def undecorated(text: str) -> str:
    return text.strip(' \t,;|"#*_=-')


def captioned(text: str) -> tuple[str, str]:
    """What stands before a colon and what follows it. Both are empty without one."""
    match = _CAPTION.match(text)
    return (undecorated(match[1]), match[2]) if match else ("", "")


def is_heading(text: str) -> bool:
    name = undecorated(text)
    return name.endswith(COLONS) or any(each.fullmatch(name) for each in (LIST_HEADING, GRID_HEADING))


def is_key_heading(text: str) -> bool:
    return bool(KEY_HEADING.fullmatch(undecorated(text.partition(":")[0])))


def reads_as_sentence(text: str) -> bool:
    words = text.split()
    count, in_lower_case = len(words), sum(word.islower() for word in words)
    if INSTRUCTION.search(text) and (count > _WORDS_IN_ORDER or text.endswith(("!", "."))):
        return True
    if (end := text.rstrip('")*')[-1:]) in STOPS:
        # Scripts with stops of their own may have no spaces.
        return count > _WORDS_BEFORE_STOP or (count > 1 and in_lower_case > 0) or not end.isascii()
    return _WORDS_WITHOUT_STOP < count < 2 * in_lower_case and text.count(",") < count / _WORDS_PER_COMMA


def is_place(text: str) -> bool:
    """Numbers, coordinates and directions, as an answer key gives them."""
    words = re.findall(r"[^\W\d_]+", text)
    return bool(COORDINATES.search(text)) or all(map(_PART_OF_A_PLACE.fullmatch, words))


def instructs(text: str) -> bool:
    return bool(_ABOUT_THE_TASK.search(text)) and reads_as_sentence(text)


def _instruction(line: str, going: bool) -> tuple[str, bool]:
    """A line's text, and whether it begins instructions or goes on with them."""
    text = " ".join(line.strip("#*_ ").split())
    name, _, rest = text.partition(":")
    name = undecorated(name)
    if INSTRUCTIONS_FIELD.fullmatch(name):
        return rest.lstrip("*_ "), True
    if any(each.fullmatch(name) for each in (FORM_FIELD, TITLE_FIELD, LIST_HEADING)):
        return text, False
    return text, instructs(text) or (going and (reads_as_sentence(text) or text[:1].islower()))


def instructing(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """From a sentence about the task, or `Instructions:`, for as long as sentences follow at once."""
    room, going = _LONGEST_INSTRUCTIONS, False
    for index, line in enumerate(lines):
        text, going = _instruction(line, going)
        # The notice of wrap is kept as the rule itself.
        if going and 0 < len(text) <= room and not (SMALL_PRINT.search(line) or WRAP_NOTICE.match(text)):
            room -= len(text) + 1
            yield index, text


def instructions_in(lines: Iterable[str]) -> str | None:
    return " ".join(text for _, text in instructing(lines)) or None
