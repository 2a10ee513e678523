"""The pages of a picture file: only a TIFF has several."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.pictures.book.repeats import Puzzles
from wordsearch_gui.importers.pictures.decode import images
from wordsearch_gui.importers.pictures.grid.detection import Frame
from wordsearch_gui.importers.pictures.page import scan


class PicturePage:
    """It is decoded or drawn only once it is needed."""

    def __init__(self, draw: Callable[[], Image.Image], name: str, frame: Frame | None = None) -> None:
        self._draw, self._name, self._frame = draw, name, frame
        self._image: Image.Image | None = None

    @property
    def image(self) -> Image.Image:
        # Not `cached_property`, whose one lock would make every thread wait for this page.
        self._image = self._image or self._draw()
        return self._image

    def puzzles(self, known: Puzzles, illustrated: bool, progress: Progress) -> list[Reading]:
        found = scan.read_or_explain(self.image, self._name, progress, self._frame)
        return [each for each in found if not known.have_key(each.sheet)]

    def continued(self, sheet: Sheet, progress: Progress) -> Sheet:
        return scan.continued_in(sheet, self.image, progress)

    def entries(self, grid: Grid, progress: Progress) -> tuple[list[Entry], list[Message]]:
        return scan.read_list_picture(self.image, grid, progress)


def pages_in(file: images.PictureFile, name: str, frame: Frame | None = None) -> Iterator[PicturePage]:
    return (PicturePage(partial(file.page, index), name, frame) for index in range(file.page_count))
