"""The choices about pages that Hand Out and the Export dialog have in common."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QWidget

from wordsearch_gui.core.messages import Message, Text, tr
from wordsearch_gui.render.board.style import FONT_FAMILY, families
from wordsearch_gui.render.content.page_options import CLUES, KEYS_TO_A_PAGE, NOTHING, WORDS
from wordsearch_gui.render.content.paper import PAPER_NAMES
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.fields import Fields, text_box

OTHER_PAPER = "other"
LISTINGS: dict[str, Text] = {
    "": Message("Clues, if most words have one"),
    WORDS: Message("Words"),
    CLUES: Message("Clues"),
    NOTHING: Message("Nothing"),
}


def add_page_fields(fields: Fields, listings: Mapping[str, Text] = LISTINGS) -> None:
    """Each has the name of the field of `PageOptions` that it stands for."""
    keys = {each: str(each or tr("Automatic")) for each in (0, *reversed(KEYS_TO_A_PAGE))}
    fonts = {"": FONT_FAMILY} | {each: each for each in families() if each != FONT_FAMILY}
    task = text_box(tr("What to find, and in which directions"))
    fields.add("paper", tr("Paper"), Choice(PAPER_NAMES | {OTHER_PAPER: tr("Other…")}))
    fields.add("large_print", tr("Large print"), QCheckBox())
    fields.add("press", tr("For print on demand"), QCheckBox())
    fields.add("listing", tr("Under the grid"), Choice(listings))
    fields.add("keys_per_page", tr("Keys on a page"), Choice(keys), more=True)
    fields.add("mono", tr("Answers in black and white"), QCheckBox(), more=True)
    fields.add("sort", tr("Sort the lists"), QCheckBox(), more=True)
    fields.add("instructions", tr("Instructions"), task, more=True)
    fields.add("copyright", tr("Copyright page"), text_box(), more=True)
    fields.add("introduction", tr("Introduction"), text_box(), more=True)
    fields.add("font", tr("Font"), Choice(fonts), more=True)


def ask_for_paper(parent: QWidget) -> str:
    """The size that the user types, or nothing if they cancel."""
    typed = dialogs.ask_texts(parent, tr("Paper"), {tr("Width × height, as 6x9 or 170x240mm:"): ""})
    return typed[0].strip().lower() if typed else ""
