"""The wording that worksheets put around their words."""

import re
from collections.abc import Iterable, Iterator


def _pattern(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE)


WRAP_LINE = _pattern(r"(?P<no>no[ _-]?)?wrap(?:\s*[:=]\s*(?:(?P<off>no|off|false)|yes|on|true))?")
WRAP_NOTICE = _pattern(r"\bwords (?:may|can) wrap\b")
GRID_HEADING = _pattern(r"(?:the |letter |puzzle )?(?:grid|puzzle|board|matrix|letters)")
LIST_HEADING = _pattern(
    r"(?:(?:the|hidden|search|target|your|list of|find(?: the| these| all| all the)?(?: following)?)\s+){0,5}"
    r"(?:words?|word ?(?:list|bank|box)|vocabulary|palabras|palavras|mots|wörter|parole|woorden|slova|слова)"
    r"(?: (?:to|a|à) \w+(?: for)?)?(?: \(\d+\))?"
)
KEY_HEADING = _pattern(
    r"(?:the )?(?:answers?(?: key| sheet)?|solutions?|key|soluci[oó]n(?:es)?|lösung(?:en)?)(?: ?\(.*\))?"
)
WORD_COLUMN = _pattern(
    r"word|term|answer|entry|item|vocab|palabra|palavra|mot|wort|parola|woord|słowo|kelime|слово|λέξη"
)
CLUE_COLUMN = _pattern(
    r"(?:clue|hint|definition|meaning|description|translation|question|pista|definición|traducción|significado"
    r"|indice|définition|traduction|hinweis|bedeutung|übersetzung|перевод|значение)s?"
)
THEME_COLUMN = _pattern(
    r"(?:title|theme|topic|category|categories|group|puzzle|tema|categoría|thème|thema|тема)s?"
)
LANGUAGE_COLUMN = _pattern(
    r"english|spanish|french|german|italian|portuguese|dutch|polish|turkish|russian|greek|latin|japanese|chinese"
    r"|ingl[ée]s|español|anglais|français|englisch|deutsch|inglese|italiano|inglês|português|engels|nederlands"
    r"|angielski|polski|ingilizce|türkçe|английский|русский|en|es|fr|de|it|pt|ru|front|back"
)
NAMES_A_LIST = _pattern(
    r"\b(?:words|word ?list|vocabulary|spellings?|palabras|palavras|mots|wörter|parole|woorden|слова)\b"
    r"|\b(?:week|unit|lesson|chapter|list|grade|level|unidad|semana|lektion|leçon|урок) ?\d"
)
INSTRUCTIONS_FIELD = _pattern(r"instructions?|directions")
TITLE_FIELD = _pattern(r"title|theme|topic")
FORM_FIELD = _pattern(
    r"name|date|class|period|score|author|by|level|difficulty|instructions?|directions?|hint"
    r"|teacher|source|exported|created|updated|total|notes?"
)
SMALL_PRINT = _pattern(
    r"___|©|https?:|www\.|\w\.(?:com|org|net)\b|\bcopyright \d"
    r"|^page \d|^(?:created|made|generated) (?:by|with)\b"
)
GENERIC_TITLE = _pattern(r"word ?(?:search|find)|sopa de letras|caça.palavras|mots m[êe]l[ée]s")
COORDINATES = _pattern(r"\(\s*\d+\s*,\s*\d+|@\s*(?:\(|$)|\brow:? \d+|\bfound at\b|\bnot found$")
INSTRUCTION = _pattern(
    r"^\W*(?:find|circle|search|look|can you|try|how many|good luck|have fun|(?:all )?(?:the )?words)"
    r"\b\s*\S"
)
_ABOUT_THE_TASK = _pattern(
    r"\b(?:find|circle|(?:look|search) for|words|hidden|grid|palabras|palavras|mots|wörter|parole|woorden)\b"
)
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
