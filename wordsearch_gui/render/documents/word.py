"""Worksheets as a Word document that can be edited."""

import io
import re
from collections.abc import Sequence
from html import escape
from itertools import chain
from math import ceil
from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor
from docx.table import Table
from docx.text.paragraph import Paragraph

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import written_characters
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import is_picture, starts_at_right
from wordsearch_gui.formats import attachments
from wordsearch_gui.render.board.geometry import heading
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_count import SMALLEST_CELL
from wordsearch_gui.render.content.page_options import BOOK, BOTH, PageOptions
from wordsearch_gui.render.content.paper import INCH
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.content.worksheet import Item, Solved, Worksheet
from wordsearch_gui.render.documents.table import Square, cell_side, fill_of, squares

# In points.
_TITLE, _TEXT, _GAP, _COMFORTABLE_CELL = 24, 12, 14, 17
# In sizes of type. Word lays the text out, so its room is only estimated, on the generous side.
_LINE, _CHARACTER = 1.45, 0.62
_LETTER, _MOST_COLUMNS = 0.58, 4
_PICTURE = 28
_MOST_INCHES, _ANSWER_LINE = 22, "_" * 14
# A document that names no version opens in compatibility mode.
_WORD_2013 = 15
_NO_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_TITLE_STYLE = "Heading 1"
_NOTE_STYLE = "Puzzle Note"
_LETTER_STYLE = "Grid Letter"
_ITEM_STYLE = "Puzzle Word"
_ARROWS = {"E": "→", "S": "↓", "W": "←", "N": "↑", "SE": "↘", "SW": "↙", "NW": "↖", "NE": "↗"}


def _xml(tag: str, inside: str = "", **attributes: object) -> Any:
    named = " ".join(f'w:{key}="{each}"' for key, each in attributes.items())
    return parse_xml(f"<w:{tag} {nsdecls('w')} {named}>{inside}</w:{tag}>")


def _set_type(properties: Any, size: float, family: str | None = None, bold: bool = False) -> None:
    """Word keeps each of these apart for scripts such as Hebrew, Arabic, Hindi and Thai."""
    if family:
        fonts = properties.get_or_add_rFonts()
        for script in ("ascii", "hAnsi", "eastAsia", "cs"):
            fonts.set(qn(f"w:{script}"), _NO_XML.sub("", family))
    properties.extend(map(_xml, ("b", "bCs") if bold else ()))
    properties.extend(_xml(each, val=round(2 * size)) for each in ("sz", "szCs"))


def _cell_xml(square: Square, side: float, size: float, style: str) -> str:
    """As text, since python-docx takes a millisecond for a cell."""
    letter, fill, begins = square
    shading = f'<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>' if fill else ""
    marks = "<w:b/><w:bCs/>" * bool(fill) + "".join(
        f'<w:{each} w:val="{round(2 * size)}"/>' for each in ("sz", "szCs")
    )
    marks += '<w:u w:val="single"/>' * begins
    run = f"<w:r><w:rPr>{marks}</w:rPr><w:t>{escape(letter)}</w:t></w:r>" if letter else ""
    return (
        f'<w:tc><w:tcPr><w:tcW w:type="dxa" w:w="{round(20 * side)}"/>{shading}'
        '<w:vAlign w:val="center"/></w:tcPr>'
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p></w:tc>'
    )


def _start_of(item: Item, worksheet: Worksheet) -> str:
    """Shaded cells do not show which way a word runs. Rows and columns count from 1, as a pupil does."""
    if not item.path or worksheet.options.coordinates:
        return ""
    (row, column), way = item.path.location.start, heading(item.path.location, worksheet.sheet.mirrored)
    return f"{worksheet.say(texts.START.about(row=row + 1, column=column + 1))} {_ARROWS[way]}"


def _picture_count(worksheet: Worksheet) -> int:
    """A key has none."""
    return 0 if worksheet.is_key else sum(is_picture(each.clue) for each in worksheet.items)


def _item_text(number: int, item: Item, worksheet: Worksheet) -> str:
    """Without its picture."""
    note = ", ".join(filter(None, [item.note, _start_of(item, worksheet)]))
    head, clue = f"{item.word} ({note})" if note else item.word, "" if is_picture(item.clue) else item.clue
    text = ": ".join(filter(None, [head, clue])) if head else f"{clue} {_ANSWER_LINE}".strip()
    return f"{number}. {text}" if worksheet.is_numbered and not is_picture(item.clue) else text


class _Writer:
    def __init__(self, options: PageOptions, language: Language | None) -> None:
        self.document: Document = docx.Document()
        self._paper, self._size = options.paper, options.type_size(_TEXT)
        section, properties = self.document.sections[0], self.document.core_properties
        section.page_width, section.page_height = Pt(self._paper.width), Pt(self._paper.height)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(
            self._paper.margin
        )
        section.header_distance = section.footer_distance = Pt(0)
        properties.author, properties.comments = _NO_XML.sub(" ", options.author)[:255], ""
        properties.language = language.code if language else ""
        self._set_language(properties.language)
        mode = _xml(
            "compatSetting",
            name="compatibilityMode",
            uri="http://schemas.microsoft.com/office/word",
            val=_WORD_2013,
        )
        for old in self.document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
            old.getparent().replace(old, mode)
        self._styles = {}
        for name, size, after in (
            (_TITLE_STYLE, _TITLE, 4),
            (_NOTE_STYLE, self._size, 10),
            (_LETTER_STYLE, self._size, 0),
            (_ITEM_STYLE, self._size, 2),
        ):
            styles = self.document.styles
            self._styles[name] = style = (
                styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            )
            style.element.get_or_add_rPr().clear()
            _set_type(style.element.rPr, size, options.font or "Arial", bold=name == _TITLE_STYLE)
            style.font.color.rgb, style.font.no_proof = RGBColor(0, 0, 0), name == _LETTER_STYLE
            form = style.paragraph_format
            form.space_before, form.space_after, form.line_spacing = Pt(0), Pt(after), 1
            form.alignment = None if name == _ITEM_STYLE else WD_ALIGN_PARAGRAPH.CENTER
        self._is_first = True

    def _set_language(self, code: str) -> None:
        for element in self.document.styles.element.iter(qn("w:lang")):
            element.attrib.update({qn(f"w:{each}"): code or "und" for each in ("val", "eastAsia", "bidi")})

    def _lines(self, text: str, width: float, size: float) -> float:
        return ceil(len(text) * _CHARACTER * size / width) * _LINE * size

    def _write(self, paragraph: Paragraph, text: str, style: str) -> Paragraph:
        """Its own letters decide which way it runs: English instructions may stand on a Hebrew page."""
        # By its id, since python-docx would search all styles for each paragraph.
        paragraph._p.style, leftwards = self._styles[style].style_id, starts_at_right(text)
        if text:
            paragraph.add_run(_NO_XML.sub(" ", text)).font.rtl = leftwards or None
        if leftwards:
            paragraph._p.get_or_add_pPr().append(_xml("bidi"))
        return paragraph

    def paragraph(self, text: str, style: str = _NOTE_STYLE) -> Paragraph:
        return self._write(self.document.add_paragraph(), text, style)

    def begin_page(self, paragraph: Paragraph) -> None:
        paragraph.paragraph_format.page_break_before, self._is_first = not self._is_first, False

    def _labels(self, labels: Sequence[str]) -> Paragraph:
        paragraph = self.paragraph("")
        paragraph.alignment = WD_ALIGN_PARAGRAPH.LEFT
        for label, share in zip(labels, (0.6, 1), strict=True):
            if label:
                paragraph.add_run(f"{_NO_XML.sub(' ', label)} \t ")
                stop = Pt(self._paper.inner_width * share - _GAP)
                paragraph.paragraph_format.tab_stops.add_tab_stop(
                    stop, WD_TAB_ALIGNMENT.LEFT, WD_TAB_LEADER.LINES
                )
        return paragraph

    def _table(self, rows: int, columns: int, width: float) -> Table:
        table: Table = self.document.add_table(rows, columns)
        table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
        for column in table.columns:
            column.width = Pt(width)
        for cell in chain.from_iterable(row.cells for row in table.rows):
            cell.width = Pt(width)
        return table

    def _grid(self, worksheet: Worksheet, side: float) -> None:
        sheet, options = worksheet.sheet, worksheet.options
        rows = squares(sheet, worksheet.paths.by_word if worksheet.is_key else (), options.mono)
        table = self._table(0, sheet.grid.width, side)
        borders, margins = _xml("tblBorders"), _xml("tblCellMar")
        borders.extend(
            _xml(each, val="single", sz=4, color="B0B0B0")
            for each in ("top", "left", "bottom", "right", "insideH", "insideV")
        )
        margins.extend(_xml(each, w=0, type="dxa") for each in ("left", "right"))
        layout = next(table._tbl.tblPr.iter(qn("w:tblLayout")))
        if not sheet.grid.shaped:
            layout.addprevious(borders)
        layout.addnext(margins)
        size = (
            side
            * _LETTER
            / max(1, max(map(len, map(written_characters, sheet.grid.wide_cells)), default=1) * 0.7)
        )
        size, style = max(size, min(options.type_size(0), 0.8 * side)), self._styles[_LETTER_STYLE].style_id
        height = f'<w:trPr><w:trHeight w:val="{round(20 * side)}" w:hRule="exact"/></w:trPr>'
        for row in rows:
            cells = "".join(_cell_xml(each, side, size, style) for each in row)
            table._tbl.append(_xml("tr", height + cells))

    def _list(self, columns: Sequence[Sequence[str]], worksheet: Worksheet) -> None:
        """In a table without lines, which every word processor sets in columns alike."""
        items, leftwards = iter(worksheet.items), worksheet.leftwards
        cells = self._table(1, len(columns), self._paper.inner_width / len(columns)).rows[0].cells
        for cell, column in zip(cells[:: -1 if leftwards else 1], columns, strict=True):
            for at, text in enumerate(column):
                line = cell.add_paragraph() if at else cell.paragraphs[0]
                if is_picture((item := next(items)).clue) and not worksheet.is_key:
                    _set_type(line.add_run(item.clue)._r.get_or_add_rPr(), _PICTURE, "Segoe UI Emoji")
                elif item.path and not worksheet.options.mono:
                    line.add_run("■ ").font.color.rgb = RGBColor.from_string(fill_of(item.path))
                self._write(line, text, _ITEM_STYLE)

    def _columns(self, worksheet: Worksheet) -> list[list[str]]:
        lines = [_item_text(number, each, worksheet) for number, each in enumerate(worksheet.items, 1)]
        widest = (max(map(len, lines), default=0) + 2 * worksheet.is_key) * _CHARACTER * self._size + _GAP
        widest += _LINE * _PICTURE * bool(_picture_count(worksheet))
        count = max(1, min(_MOST_COLUMNS, int(self._paper.inner_width / widest), ceil(len(lines) / 3)))
        height = ceil(len(lines) / count) or 1
        return [lines[at : at + height] for at in range(0, len(lines), height)]

    def worksheet(self, worksheet: Worksheet) -> None:
        width, columns = self._paper.inner_width, self._columns(worksheet)
        notes = [*filter(None, [worksheet.mark]), *worksheet.notes]
        top = [self._labels(worksheet.labels)] if any(worksheet.labels) else []
        top += [self.paragraph(worksheet.title, _TITLE_STYLE), *map(self.paragraph, notes)]
        self.begin_page(top[0])
        blanks = "     ".join(" ".join("_" * len(word)) for word in worksheet.message_words)
        message = worksheet.message if worksheet.is_key else blanks
        above = self._lines(worksheet.title, width, _TITLE) + sum(
            self._lines(each, width, self._size) for each in notes
        )
        room = (
            self._paper.inner_height - above - _GAP * (len(top) + 3) - 2 * self._size * any(worksheet.labels)
        )
        listed = max(
            (
                sum(self._lines(each, width / len(columns), self._size) for each in column)
                for column in columns
            ),
            default=0,
        )
        listed += ceil(_picture_count(worksheet) / max(1, len(columns))) * _LINE * (_PICTURE - self._size)
        alone = cell_side(worksheet.sheet, width, room)
        if alone < SMALLEST_CELL:
            raise PuzzleFileFormatException(
                Message("the grid is too large for one page; a PDF spreads it over several")
            )
        shared = cell_side(worksheet.sheet, width, room - listed - self._lines(message, width, self._size))
        self._grid(
            worksheet, max(shared, min(alone, max(_COMFORTABLE_CELL, worksheet.options.type_size(0) / 0.8)))
        )
        self.paragraph("", _ITEM_STYLE)
        if columns:
            self._list(columns, worksheet)
        self.paragraph(message).paragraph_format.space_before = Pt(_GAP * bool(message))

    def title_page(self, volume: Volume) -> None:
        self.begin_page(title := self.paragraph(volume.title, _TITLE_STYLE))
        title.paragraph_format.space_before = Pt(self._paper.inner_height / 3)
        for text in filter(None, (volume.subtitle, volume.author, *volume.copyright)):
            self.paragraph(text)
        if volume.introduction:
            self.begin_page(self.paragraph(volume.say(texts.INTRODUCTION), _TITLE_STYLE))
        for text in volume.introduction:
            self.paragraph(text, _ITEM_STYLE).paragraph_format.space_after = Pt(_GAP)

    def finished(self, sheets: Sequence[Sheet]) -> bytes:
        main = self.document.part
        carried = attachments.word_part(
            sheets, (each.text or "" for each in self.document.element.iter(qn("w:t")))
        )
        main.relate_to(
            Part(PackURI("/customXml/item2.xml"), "application/xml", carried, main.package),
            RELATIONSHIP_TYPE.CUSTOM_XML,
        )
        self.document.save(stream := io.BytesIO())
        return stream.getvalue()


def word_document(solved: Sequence[Solved], options: PageOptions, progress: Progress) -> bytes:
    if max(options.paper.width, options.paper.height) > _MOST_INCHES * INCH:
        raise PuzzleFileFormatException(Message("Word takes no page over {most} inches", most=_MOST_INCHES))
    writer, puzzles = _Writer(options, solved[0][0].language), solved
    if options.sheet == BOOK:
        writer.title_page(volume := Volume(solved, options))
        puzzles = volume.puzzles
    blanks, keys = (Worksheet.asked_for(puzzles, options, is_key) for is_key in (False, True))
    worksheets = [*blanks, *keys]
    limits.require_within(len(worksheets), limits.MAX_EXPORT_PAGES, Over.PAGES)
    for at, worksheet in enumerate(worksheets):
        progress(at / len(worksheets))
        limits.require_within(len(worksheet.items), limits.MAX_PLAYED_WORDS, Over.WORDS)
        # No answers may be on the back of a pupil's page.
        if options.sheet == BOTH and at == len(blanks) > 1 and at % 2:
            writer.begin_page(writer.paragraph(""))
        writer.worksheet(worksheet)
    return writer.finished([options.shown_of(sheet) for sheet, _ in solved])
