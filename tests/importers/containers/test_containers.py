"""Documents, spreadsheets and HTML: what is read of them, and what is refused before it costs anything."""

import io
import subprocess
import zipfile

import docx
import odfdo
import openpyxl
import pytest
import xlwt
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image

from tests.support import command, linux_only, run_json, workbook, write
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers import EXTENSIONS
from wordsearch_gui.importers.containers import container_text
from wordsearch_gui.importers.containers.markup import html_text
from wordsearch_gui.importers.content import read_data, read_list_data, read_text

ROWS = ["TIGERX", "QZHJVO", "WKOPYT", "BFRNDT", "MUSLCE", "ZXEQAR"]
WORDS = ["TIGER", "HORSE", "OTTER"]
CELLS = [*map(list, ROWS), [], *([word] for word in WORDS)]
COMPATIBILITY = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'


def saved(document):
    document.save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return packed.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(data, name, old, new):
    parts = parts_of(data)
    assert old.encode() in parts[name]
    return zipped(parts | {name: parts[name].replace(old.encode(), new.encode())})


def xls(sheets, hidden=()):
    book = xlwt.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.add_sheet(f"Part{index}")
        sheet.visibility = int(index in hidden)
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                sheet.write(y, x, value)
    return saved(book)


def add_table(parent, rows, spare_columns=0):
    table = parent.add_table(len(rows), len(rows[0]) + spare_columns)
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=False):
            cell.text = text
    return table


def word_file(*blocks):
    """A block is a paragraph's text, a table's rows, or XML."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            add_table(document, block)
        elif block.startswith("<"):
            body = parse_xml(f"<w:body {nsdecls('w')} {COMPATIBILITY}>{block}</w:body>")
            for element in list(body):
                document.element.body.sectPr.addprevious(element)
        else:
            document.add_paragraph(block)
    return saved(document)


def w_run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def docx_merged():
    document = docx.Document()
    table = add_table(document, [[""] * 6, *ROWS], spare_columns=2)
    table.cell(0, 0).merge(table.cell(0, 7)).text = "Animals"
    beside = table.cell(1, 7).merge(table.cell(6, 7))
    beside.text = WORDS[0]
    for word in WORDS[1:]:
        beside.add_paragraph(word)
    return saved(document)


def docx_nested():
    document = docx.Document()
    left, right = document.add_table(1, 2).rows[0].cells
    add_table(left, ROWS)
    for word in WORDS:
        right.add_paragraph(word, "List Bullet")
    return saved(document)


def docx_text_box():
    box = f"<w:txbxContent>{''.join(f'<w:p>{w_run(word)}</w:p>' for word in WORDS)}</w:txbxContent>"
    twice = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    anchor = f"<w:r><mc:AlternateContent>{twice}</mc:AlternateContent></w:r>"
    return word_file(*ROWS[:2], f"<w:p>{w_run('WKO')}{anchor}{w_run('PYT')}</w:p>", *ROWS[3:])


def docx_tracked():
    gone = "<w:del><w:r><w:tab/><w:delText>LION</w:delText></w:r></w:del>"
    hidden = "<w:r><w:rPr><w:vanish/></w:rPr><w:t>KEY</w:t></w:r>"
    tab_stop = '<w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>'
    changed = f"<w:p>{tab_stop}{w_run('QZH')}{gone}{hidden}<w:ins>{w_run('JVO')}</w:ins></w:p>"
    deleted_line = f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{gone}</w:p>"
    return word_file(ROWS[0], changed, deleted_line, *ROWS[2:], "", *WORDS)


def odt_file(*blocks):
    document = odfdo.Document("text")
    document.body.clear()
    for block in blocks:
        if isinstance(block, list):
            rows, block = block, odfdo.Table("Grid")
            for row in rows:
                line = odfdo.Row()
                line.extend_cells([odfdo.Cell(text, text=text) for text in row])
                block.append(line)
        elif isinstance(block, str):
            block = odfdo.Element.from_tag(block) if block.startswith("<") else odfdo.Paragraph(block)
        document.body.append(block)
    return saved(document)


def odt_text_box():
    anchor = odfdo.Paragraph(ROWS[2])
    anchor.append(odfdo.Frame.text_frame([*map(odfdo.Paragraph, WORDS)]))
    return odt_file(*ROWS[:2], anchor, *ROWS[3:])


def odt_tracked():
    gone = "<text:changed-region><text:deletion><text:p>LION</text:p></text:deletion></text:changed-region>"
    remark = "<office:annotation><text:p>Too easy</text:p></office:annotation>"
    noted = f"<text:p>TI{remark}<text:span>GER</text:span></text:p>"
    return odt_file(f"<text:tracked-changes>{gone}</text:tracked-changes>", ROWS, noted, *WORDS[1:])


def odt_repeated(text, rows, columns):
    inner = f"<text:p>{text}</text:p>"
    cell = f'<table:table-cell table:number-columns-repeated="{columns}">{inner}</table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return odt_file(f"<table:table>{row}</table:table>")


def rtf_file(body, page=1252):
    fonts = r"{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Mincho;}{\f3\fcharset0 Arial;}}"
    return rf"{{\rtf1\ansi\ansicpg{page}\deff0{fonts}{{\*\generator Any;}}{body}}}".encode("latin-1")


def rtf_lines(lines):
    return "".join(f"{line}\\par\r\n" for line in lines)


def rtf_table(rows):
    cells = ("".join(rf"\pard\intbl {text}\cell " for text in row) for row in rows)
    return "".join(rf"\trowd\cellx400 {row}\row " for row in cells) + r"\pard "


def rtf_nested():
    row_end = r"{\*\nesttableprops\trowd\nestrow}{\nonesttables\par}"
    rows = ("".join(rf"\pard\intbl\itap2 {letter}\nestcell " for letter in row) + row_end for row in ROWS)
    return rtf_file(rf"\trowd {''.join(rows)}\pard\intbl\cell {rtf_lines(WORDS)}\cell\row\pard")


def rtf_text_box():
    box = r"{\shp{\*\shpinst{\sp{\sn fLine}{\sv 0}}{\shptxt " + rtf_lines(WORDS) + r"}}{\shprslt OLD\par}}"
    return rtf_file(rtf_lines([*ROWS[:2], f"WKO{box}PYT", *ROWS[3:]]))


def rtf_tracked():
    changed = r"QZH{\deleted LION}{\v KEY}{\pict\bin2 }}}{\revised JVO}"
    link = r'{\field{\*\fldinst{HYPERLINK "tiger.html"}}{\fldrslt TIGER}}'
    return rtf_file(rtf_lines([ROWS[0], changed, *ROWS[2:], "", link, *WORDS[1:]]))


WORKSHEETS = {
    "docx table": lambda: word_file("Animals", ROWS, *WORDS),
    "docx lines": lambda: word_file(*map(" ".join, ROWS), "", "\t".join(WORDS)),
    "docx list in columns": lambda: word_file(ROWS, "", [WORDS[:2], [WORDS[2], ""]]),
    "docx merged": docx_merged,
    "docx nested": docx_nested,
    "docx text box": docx_text_box,
    "docx tracked": docx_tracked,
    "odt table": lambda: odt_file(odfdo.Header(1, "Animals"), ROWS, odfdo.List(WORDS)),
    "odt lines": lambda: odt_file("\n".join(map("  ".join, ROWS)), "", "\t".join(WORDS)),
    "odt text box": odt_text_box,
    "odt tracked": odt_tracked,
    "rtf table": lambda: rtf_file(rtf_lines(["Animals"]) + rtf_table(ROWS) + rtf_lines(WORDS)),
    "rtf lines": lambda: rtf_file(rtf_lines([*ROWS, "", *WORDS])),
    "rtf nested": rtf_nested,
    "rtf text box": rtf_text_box,
    "rtf tracked": rtf_tracked,
}


def read(data):
    (reading,) = read_data(data, "", unwatched)
    return list(reading.sheet.grid.rows), list(reading.sheet.words), reading.format


@pytest.mark.parametrize("name", WORKSHEETS)
def test_worksheets(name):
    assert read(WORKSHEETS[name]()) == (ROWS, WORDS, None)


@pytest.mark.parametrize("kind", ["docx", "odt", "rtf"])
def test_through_the_command(tmp_path, kind):
    result = run_json(write(tmp_path / f"p.{kind}", WORKSHEETS[f"{kind} table"]()))
    assert (result["title"], result["rows"], f".{kind}" in EXTENSIONS) == ("Animals", ROWS, True)


FILES_OF_LINES = [word_file, odt_file, lambda *lines: rtf_file(rtf_lines(lines))]


@pytest.mark.parametrize("make", FILES_OF_LINES)
def test_word_lists(make):
    entries = read_list_data(make(*WORDS), "", Grid(ROWS), [], unwatched)
    assert [entry.word for entry in entries] == WORDS


@pytest.mark.parametrize("make", FILES_OF_LINES)
def test_typed_lines_keep_their_spaces(make):
    lines = ["  A", " B  C", "D E F"]
    assert container_text(make(*lines), [], unwatched).rstrip().split("\n") == lines


@pytest.mark.parametrize("make", FILES_OF_LINES)
def test_only_plain_text_may_be_overwritten(make):
    ours = r'{"format": 1, "rows": ["AB", "CD"], "words": []}'
    escaped = ours if make in (word_file, odt_file) else ours.replace("{", r"\{").replace("}", r"\}")
    assert (read(ours.encode())[2] is None, read(make(escaped))) == (False, (["AB", "CD"], [], None))


def test_rtf_that_is_pasted():
    (reading,) = read_text(r"{\rtf1 КОТ\par ДОМ\par ЛЕС\par\par КОТ}", "", unwatched)
    assert (list(reading.sheet.grid.rows), reading.format) == (["КОТ", "ДОМ", "ЛЕС"], None)


@pytest.mark.parametrize(
    ("body", "page", "text"),
    [
        (r"\'ca\'ce\'d2", 1251, "КОТ"),
        ("\xca\xce\xd2", 1251, "КОТ"),
        (r"{\f1\'ca}\'c9", 1252, "КÉ"),
        (r"{\f3\'c9}\'ca", 1251, "ÉК"),
        (r"\f2\'82\'a0\'83A\'83\\", 1252, "あアソ"),
        (r"\u915?\u913\'3fT\uc0\u913 A", 1252, "ΓΑTΑA"),
        (r"\u-10174?\u-8265?", 1252, "𠮷"),
    ],
)
def test_rtf_alphabets(body, page, text):
    assert container_text(rtf_file(body, page), [], unwatched) == text


def test_merged_missing_and_repeated_cells_keep_their_columns():
    def row(properties, *cells):
        inner = (f"<w:tc><w:tcPr>{more}</w:tcPr><w:p>{w_run(text)}</w:p></w:tc>" for text, more in cells)
        return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(inner)}</w:tr>"

    rows = row("", ("A", '<w:gridSpan w:val="2"/>'), ("B", "")) + row("<w:del/>", ("X", ""))
    rows += row('<w:gridBefore w:val="1"/>', ("C", ""), ("D", ""))
    assert container_text(word_file(f"<w:tbl>{rows}</w:tbl>"), [], unwatched) == "A\t\tB\n\tC\tD"
    assert container_text(odt_repeated("A", 2, 3), [], unwatched) == "A\tA\tA\nA\tA\tA"
    html = "<table><tr><td rowspan=2>A<td colspan=2>B<tr><td>C<td>D</table>"
    assert html_text(html, unwatched) == "A\tB\t\n\tC\tD"
    html = "<table><tr><td rowspan=2 colspan=2>A<td>B<tr><td>C</table>"
    assert html_text(html, unwatched) == "A\t\tB\n\t\tC"


def test_letters_as_images():
    rows = ("".join(f'<td><img src="x.png" alt="{letter}">' for letter in row) for row in ROWS)
    page = f'<table><tr>{"<tr>".join(rows)}</table><p><img alt="Logo">{"<br>".join(WORDS)}'
    assert read(page.encode()) == (ROWS, WORDS, None)


def test_hidden_sheets_are_not_read():
    sheets = [CELLS, [["LION"], ["MUSE"]]]
    book = openpyxl.load_workbook(io.BytesIO(workbook("xlsx", sheets)))
    book.worksheets[-1].sheet_state = "hidden"
    style = (
        '<style:style style:name="no" style:family="table"><style:table-properties table:display="false"/>'
    )
    ods = edited(workbook("ods", sheets), "content.xml", '"Part1"', '"Part1" table:style-name="no"')
    ods = edited(ods, "content.xml", "<office:body>", f"{style}</style:style><office:body>")
    for data in (saved(book), ods, xls(sheets, hidden=[1])):
        assert read(data) == (ROWS, WORDS, None)


def renamed_stream(name):
    """The directory of a compound file gives each name 64 bytes, and then its length."""

    def entry(text):
        return text.encode("utf-16-le").ljust(64, b"\0") + bytes([2 * len(text) + 2])

    return xls([CELLS]).replace(entry("Workbook"), entry(name))


def pictured():
    Image.new("L", (9, 9)).save(picture := io.BytesIO(), "PNG")
    document = docx.Document()
    document.add_picture(picture)
    return saved(document)


OPEN_DOCUMENT = "application/vnd.oasis.opendocument."
REFUSED = {
    "old Word document": lambda: renamed_stream("WordDocument"),
    "PowerPoint": lambda: renamed_stream("PowerPoint Document"),
    "password": lambda: renamed_stream("EncryptedPackage"),
    "damaged Office file": lambda: xls([CELLS])[:100],
    "PowerPoint presentation": lambda: zipped({"ppt/presentation.xml": ""}),
    "OpenDocument presentation": lambda: saved(odfdo.Document("presentation")),
    "locked": lambda: zipped({"META-INF/manifest.xml": "<manifest:encryption-data/>"}),
    "a zip archive; unpack": lambda: zipped({"puzzle.txt": "AB\nCD"}),
    "damaged zip": lambda: word_file("A")[:-40],
    "damaged Word document": lambda: edited(word_file("A"), "word/document.xml", "</w:p>", ""),
    "damaged OpenDocument text": lambda: zipped({"mimetype": f"{OPEN_DOCUMENT}text"}),
    "damaged spreadsheet": lambda: edited(workbook("ods", [CELLS]), "content.xml", "</text:p>", ""),
    "cut short": lambda: rtf_file(rtf_lines(ROWS))[:-9],
    "cannot be read as cp9": lambda: rtf_file(r"\'ca", 9),
    "if the grid is a picture": pictured,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals(cause):
    with pytest.raises(PuzzleFileFormatException, match=cause):
        read(REFUSED[cause]())


def ods_repeated(text, side):
    data = edited(workbook("ods", [[["x"]]]), "content.xml", ">x<", f">{text}<")
    for tag, along in (("row", "rows"), ("cell", "columns")):
        start = f"<table:table-{tag}"
        data = edited(data, "content.xml", start, f'{start} table:number-{along}-repeated="{side}"')
    return data


def xlsx_shared(text, count):
    row = '<row><c t="s"><v>0</v></c></row>'
    sheet = f"<worksheet><sheetData>{row * count}</sheetData></worksheet>"
    strings = f"<sst><si><t>{text}</t></si></sst>"
    changes = {"xl/worksheets/sheet2.xml": sheet, "xl/sharedStrings.xml": strings}
    return zipped(parts_of(workbook("xlsx", [[["x"]]])) | changes)


def far_corners():
    book = openpyxl.Workbook()
    for _ in range(3):
        book.create_sheet().cell(5000, 1000, "x")
    return saved(book)


COSTLY = {
    "MAX_TEXT_BYTES, ods text": lambda: ods_repeated("word " * 2000, 1000),
    "MAX_TEXT_BYTES, ods spaces": lambda: ods_repeated('<text:s text:c="2000000000"/>', 1),
    "MAX_TEXT_BYTES, shared strings": lambda: xlsx_shared("x" * 1_000_000, 5000),
    "MAX_TEXT_BYTES, odt spaces": lambda: odt_file('<text:p><text:s text:c="9999999999"/></text:p>'),
    "MAX_TEXT_BYTES, odt rows": lambda: odt_repeated("A", 10**9, 3),
    "MAX_TABLE_CELLS, odt": lambda: odt_repeated("", 1, 10**9),
    "MAX_TABLE_CELLS, ods": lambda: ods_repeated("A", 3000),
    "MAX_LAYOUT_FIELDS, xlsx": far_corners,
    "MAX_LAYOUT_FIELDS, xls": lambda: xls([[["x"], *[[]] * 30_000, ["y"] * 256]] * 2),
    "MAX_MARKUP, docx": lambda: zipped({"word/document.xml": "<p/>" * (limits.MAX_MARKUP + 1)}),
    "MAX_MARKUP, rtf": lambda: rtf_file(r"\par" * limits.MAX_MARKUP),
    "MAX_NESTING, docx": lambda: zipped({"word/document.xml": "<a>" * 300 + "</a>" * 300}),
    "MAX_NESTING, unending": lambda: zipped({"word/document.xml": "<a>" * 9000}),
    "MAX_NESTING, rtf": lambda: rtf_file("{" * 300),
    "MAX_NESTING, rtf tables": lambda: rtf_file(r"\itap999999999 A\par"),
}


@linux_only
@pytest.mark.parametrize("case", COSTLY)
def test_a_small_file_cannot_take_much_memory(tmp_path, case):
    path = write(tmp_path / "costly", COSTLY[case]())
    capped = ["sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh", command(), path]
    done = subprocess.run(capped, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"over the limit of {getattr(limits, case.split(',')[0]):,} " in done.stderr
