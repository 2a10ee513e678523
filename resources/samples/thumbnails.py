"""`python resources/samples/thumbnails.py` draws the start screen's pictures, which show no answers."""

from pathlib import Path

from PIL import Image
from PIL.ImageQt import fromqimage
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QImageReader, QPainter

from wordsearch_gui import assets
from wordsearch_gui.importers import read_puzzles
from wordsearch_gui.render.board.style import font

WIDTH, HEIGHT, CELL, PADDING = 320, 320, 42, 14
BACKDROPS = {"cities": "#2f7fb8", "kitchen": "#d9822b", "planets": "#4b4a8f", "greek": "#1f9a86"}


def of_photo(path: Path) -> Image.Image:
    photo = Image.open(path)
    top = (0, 0, photo.width, photo.width * HEIGHT // WIDTH)
    return photo.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS, top)


def of_grid(path: Path) -> Image.Image:
    """The corner of a page, lying askew."""
    grid = read_puzzles(str(path))[0].sheet.grid
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor(BACKDROPS[path.stem]))
    page = QRectF(-PADDING, -PADDING, 2 * WIDTH, 2 * HEIGHT)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(58, 82)
        painter.rotate(-6)
        painter.setPen(Qt.PenStyle.NoPen)
        for spread in range(1, 9):
            painter.setBrush(QColor(0, 0, 0, 7))
            painter.drawRoundedRect(page.translated(-spread, -spread / 2), 14 + spread, 14 + spread)
        painter.setBrush(QColor("#fbfaf6"))
        painter.drawRoundedRect(page, 14, 14)
        painter.setPen(QColor("#2a2f38"))
        painter.setFont(font(CELL * 0.62))
        for row, letters in enumerate(grid.rows):
            for column, letter in enumerate(letters):
                cell = QRectF(column * CELL, row * CELL, CELL, CELL)
                painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, letter)
    return fromqimage(image).convert("RGB")


def main() -> None:
    _application = QGuiApplication(["thumbnails", "-platform", "offscreen"])
    for path in assets.samples():
        picture = of_grid(path) if path.stem in BACKDROPS else of_photo(path)
        picture.quantize(128).save(assets.thumbnail(path), optimize=True)
    logo = QImageReader(str(assets.resource("wordsearch.svg")))
    logo.setScaledSize(QSize(192, 192))
    logo.read().save(str(assets.thumbnail(Path("wordsearch.svg"))))


if __name__ == "__main__":
    main()
