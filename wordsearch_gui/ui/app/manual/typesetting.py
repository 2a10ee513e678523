"""Gives Qt's plain rendering of Markdown its spacing, rules and colours."""

from collections.abc import Iterator

from PySide6.QtGui import (
    QPalette,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from wordsearch_gui.render.board.style import Theme

_LINE_PERCENT = 118


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _space(block: QTextBlock) -> None:
    cursor, style = QTextCursor(block), block.blockFormat()
    if style.headingLevel():
        margins = 20 if block.position() else 0, 8
    elif cursor.currentTable():
        margins = 0, 0
    else:
        margins = (2, 4) if block.textList() else (6, 8)
        if "\N{OBJECT REPLACEMENT CHARACTER}" not in block.text():
            style.setLineHeight(_LINE_PERCENT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    style.setTopMargin(margins[0])
    style.setBottomMargin(margins[1])
    cursor.setBlockFormat(style)


def _letter(block: QTextBlock, theme: Theme) -> None:
    cursor, size = QTextCursor(block), block.document().defaultFont().pointSizeF()
    for run in block.textFormats():
        old, new = run.format, QTextCharFormat()
        if old.isAnchor():
            new.setForeground(theme.accent)
        if old.isImageFormat():
            new.setProperty(QTextFormat.Property.ImageMaxWidth, _whole_width())
        if old.fontFixedPitch():
            new.setFontPointSize(size * 0.94)
            new.setBackground(theme.tint(0.07))
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(new)


def _whole_width() -> QTextLength:
    return QTextLength(QTextLength.Type.PercentageLength, 100)


def _rule(table: QTextTable, theme: Theme) -> None:
    style = table.format()
    style.setBorder(1)
    style.setBorderCollapse(True)
    style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(theme.tint(0.2))
    style.setCellSpacing(0)
    style.setCellPadding(6)
    style.setTopMargin(6)
    style.setBottomMargin(10)
    table.setFormat(style)
    for column in range(table.columns()):
        cell = table.cellAt(0, column)
        heading = cell.format()
        heading.setBackground(theme.tint(0.07))
        cell.setFormat(heading)


def typeset(document: QTextDocument, markdown: str, palette: QPalette) -> None:
    theme, feature = Theme.of(palette), QTextDocument.MarkdownFeature
    document.setMarkdown(markdown, feature.MarkdownDialectGitHub | feature.MarkdownNoHTML)
    document.setDocumentMargin(22)
    editing = QTextCursor(document)
    editing.beginEditBlock()
    for block in blocks(document):
        _space(block)
        _letter(block, theme)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame, theme)
    editing.endEditBlock()
