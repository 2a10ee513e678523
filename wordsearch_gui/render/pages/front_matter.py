"""The pages of a book that hold no puzzle, from its title to the room for notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.render.board.geometry import Scene
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.pages.booklet import draw_grid, footer_height, printable_area, smallest_cell
from wordsearch_gui.render.pages.text import HAIRLINE, Paragraph, Typeface

# All in points, on a large page.
_TITLE, _LONG_TITLE, _NOTE, _AUTHOR, _PICTURE, _INDENT = 44, 24, 16, 22, 280, 40
_HEADING, _SMALL_PRINT, _ENTRY, _RULING = 22, 9.5, 11, 26
_PROSE = 12
_MOST_TITLE_LINES, _MOST_SMALL_LINES = 7, 20


def draw_heading(painter: QPainter, text: str, options: PageOptions) -> None:
    box = printable_area(options.paper)
    box.setHeight(1.5 * _HEADING)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Theme.for_paper().ink)
    Typeface.of(options).draw(
        painter, text, box, options.type_size(_HEADING * options.paper.scale), True, 0.5
    )


def under_heading(options: PageOptions) -> QRectF:
    return printable_area(options.paper).adjusted(0, 2.2 * _HEADING, 0, -footer_height(options))


@dataclass(frozen=True)
class TitlePage:
    """The first grid, unsolved, is its picture."""

    volume: Volume
    options: PageOptions

    def draw(self, painter: QPainter) -> None:
        volume, face, scale = self.volume, Typeface.of(self.options), self.options.paper.scale
        frame = printable_area(self.options.paper).adjusted(2, 2, -2, -2)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for inset, width in ((0, 2.5), (6, HAIRLINE)):
            painter.setPen(QPen(Theme.for_paper().ink, width))
            painter.drawRoundedRect(frame.adjusted(inset, inset, -inset, -inset), 14 - inset, 14 - inset)
        box = frame.adjusted(_INDENT * scale, 0, -_INDENT * scale, 0)
        title, small = (
            face.paragraph(volume.title, box.width(), size * scale, _MOST_TITLE_LINES, True)
            for size in (_TITLE, _LONG_TITLE)
        )
        title = title if len(title.lines) <= 3 else small
        rule, middle = frame.top() + frame.height() * 0.33, frame.center().x()
        title.draw(painter, box.translated(0, rule - 16 * scale - title.height - box.top()), 0.5)
        painter.drawLine(QLineF(middle - 60 * scale, rule, middle + 60 * scale, rule))
        for text, top, size in (
            (volume.subtitle, rule + 16 * scale, _NOTE),
            (volume.author, frame.bottom() - 72 * scale, _AUTHOR),
        ):
            line = QRectF(box.left(), top, box.width(), 24 * scale)
            face.draw(painter, text, line, self.options.type_size(size * scale), align=0.5)
        grid, plain = volume.cover.grid, replace(self.options, large_print=False)
        if (cell := _PICTURE * scale / max(grid.shape)) >= smallest_cell(volume.cover, plain):
            scene = Scene(grid, mirrored=volume.cover.mirrored)
            area = QRectF(0, 0, grid.width * cell, grid.height * cell)
            area.moveCenter(QPointF(middle, (rule + frame.bottom()) / 2 - 16 * scale))
            draw_grid(painter, scene, scene.whole, area, plain)


@dataclass(frozen=True)
class CopyrightPage:
    volume: Volume
    options: PageOptions

    def draw(self, painter: QPainter) -> None:
        box, size = printable_area(self.options.paper), self.options.type_size(_SMALL_PRINT)
        painter.setPen(Theme.for_paper().ink)
        bottom, volume = box.bottom(), self.volume
        for text in filter(None, (*volume.copyright[_MOST_SMALL_LINES::-1], volume.author, volume.title)):
            lines = Typeface.of(self.options).paragraph(
                text, box.width(), size, _MOST_SMALL_LINES, text is volume.title
            )
            bottom -= lines.height + size / 2
            lines.draw(painter, box.translated(0, bottom - box.top()), 0.5)


@dataclass(frozen=True)
class IntroductionPage:
    volume: Volume
    text: Paragraph
    options: PageOptions

    @classmethod
    def all_of(cls, volume: Volume, options: PageOptions) -> list["IntroductionPage"]:
        """As many as the introduction takes. An empty line parts its paragraphs."""
        room, face, size = under_heading(options), Typeface.of(options), options.type_size(_PROSE)
        parts = [face.paragraph(each, room.width(), size, len(each)) for each in volume.introduction]
        lines = [line for part in parts for line in ("", *part.lines)][1:]
        count = int(room.height() / parts[0].pitch) if parts else 1
        return [
            cls(volume, parts[0]._replace(lines=lines[at : at + count]), options)
            for at in range(0, len(lines), count)
        ]

    def draw(self, painter: QPainter) -> None:
        draw_heading(painter, self.volume.say(texts.INTRODUCTION), self.options)
        self.text.draw(painter, under_heading(self.options), self.text.right_to_left)


@dataclass(frozen=True)
class BlankPage:
    """The back of a leaf."""

    def draw(self, painter: QPainter) -> None:
        pass


@dataclass(frozen=True)
class ContentsPage:
    """Each line is a title, its page and that of its key."""

    volume: Volume
    lines: Sequence[tuple[str, int, int]]
    options: PageOptions

    @staticmethod
    def room(options: PageOptions) -> int:
        return max(1, int(under_heading(options).height() / (1.7 * options.type_size(_ENTRY))) - 1)

    def draw(self, painter: QPainter) -> None:
        face, size, theme = Typeface.of(self.options), self.options.type_size(_ENTRY), Theme.for_paper()
        draw_heading(painter, self.volume.say(texts.CONTENTS), self.options)
        box = under_heading(self.options)
        names = [self.volume.say(each) for each in (texts.PUZZLE, texts.ANSWERS)]
        column = max(face.width(each, size, bold=True) for each in names) + size
        for at, (title, *pages) in enumerate([("", *names), *self.lines]):
            line = QRectF(box.left(), box.top() + at * 1.7 * size, box.width() - 2 * column, size)
            painter.setPen(theme.ink)
            face.draw(painter, str(title), line, size, right_to_left=False)
            for number, page in enumerate(pages):
                cell = QRectF(line.right() + number * column, line.top(), column, size)
                face.draw(painter, str(page), cell, size, bold=not at, align=1)
            start = line.left() + face.width(str(title), size) + size / 2
            stop = line.right() + column - 2.2 * size
            if at and start < min(stop, line.right()):
                painter.setPen(QPen(theme.quiet, HAIRLINE, Qt.PenStyle.DotLine))
                painter.drawLine(QLineF(stop, line.bottom() - 2, start, line.bottom() - 2))


@dataclass(frozen=True)
class NotesPage:
    volume: Volume
    options: PageOptions

    def draw(self, painter: QPainter) -> None:
        draw_heading(painter, self.volume.say(texts.NOTES), self.options)
        box = under_heading(self.options)
        painter.setPen(QPen(Theme.for_paper().tint(0.4), HAIRLINE))
        for down in range(round(box.top()) + _RULING, round(box.bottom()), _RULING):
            painter.drawLine(QLineF(box.left(), down, box.right(), down))
