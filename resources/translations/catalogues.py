"""Extracts the texts that people see, and compiles their translations. Every build and install runs this.

To add a language, copy `resources/locale/wordsearch.pot` to `CODE.po` in this folder, and translate it.
"""

from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

FOLDER = Path(__file__).parent
SOURCE, COMPILED = FOLDER.parents[1] / "wordsearch_gui", FOLDER.parent / "locale"
KEYWORDS = {"Message": None, "tr": None, "Counted": (1, 2), "tr_count": (1, 2), "InContext": ((1, "c"), 2)}


def template() -> Catalog:
    catalogue = Catalog(project="WordSearch", header_comment="")
    for file, _line, text, _comments, context in extract.extract_from_dir(SOURCE, keywords=KEYWORDS):
        catalogue.add(text, locations=[(file, None)], context=context)
    return catalogue


def build() -> None:
    COMPILED.mkdir(exist_ok=True)
    with (COMPILED / "wordsearch.pot").open("wb") as stream:
        pofile.write_po(stream, template(), width=110)
    for source in FOLDER.glob("*.po"):
        target = COMPILED / source.stem / "LC_MESSAGES" / "wordsearch.mo"
        target.parent.mkdir(parents=True, exist_ok=True)
        with source.open("rb") as read, target.open("wb") as written:
            mofile.write_mo(written, pofile.read_po(read, abort_invalid=True))
