"""Finding a word by hand: with a drag, with two clicks, or with keys."""

from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.play.stroke import BentStroke, Offset, Stroke
from wordsearch_gui.ui.board.tool import Pointer, SolveTool
from wordsearch_gui.ui.board.typist import Typist
from wordsearch_gui.ui.state.view import View


class PlayTool(SolveTool):
    draws = True

    def __init__(self, view: View, typist: Typist) -> None:
        super().__init__(view, typist)
        self._play = view.play
        # Where the stroke began, counted as a pointer's place is, and how far the keys have gone from there.
        self._origin: Offset = (0, 0)
        self._walked: Offset = (0, 0)
        self._pressed: Pointer | None = None
        self._ends_stroke = self._dragged = False
        for signal in (view.rolled, view.switched):
            signal.connect(self._find_origin)

    @property
    def _is_bent(self) -> bool:
        return isinstance(self._play.stroke, BentStroke)

    def _find_origin(self) -> None:
        if stroke := self._play.stroke:
            (row, column), (height, width) = stroke.line.start, stroke.sheet.grid.shape
            top, left = (0, 0) if self._view.shows_picture else self._view.roll
            self._origin = (row - top) % height, (column - left) % width

    def _begin(self, cell: Cell | None) -> None:
        answer, self._walked = self._play.answer, (0, 0)
        self._play.trace(Stroke.at(answer.sheet, cell) if answer and cell else None)

    def _begin_at(self, pointer: Pointer) -> None:
        self._origin = round(pointer.place[0]), round(pointer.place[1])
        self._begin(pointer.cell)

    def press(self, pointer: Pointer) -> None:
        self._pressed, self._dragged, self._ends_stroke = pointer, False, self._play.stroke is not None
        if not self._ends_stroke:
            self._begin_at(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._pressed and not self._dragged and pointer.cell != self._pressed.cell:
            # A drag is a stroke of its own, even if a first letter had been clicked.
            self._dragged = True
            if not (
                isinstance(begun := self._play.stroke, BentStroke) and begun.line.end == self._pressed.cell
            ):
                self._begin_at(self._pressed)
        # Between taps, the pointer passes over cells that a bending word must not take.
        if (stroke := self._play.stroke) and (
            not isinstance(stroke, BentStroke) or (self._pressed and self._dragged)
        ):
            offset = pointer.place[0] - self._origin[0], pointer.place[1] - self._origin[1]
            self._play.trace(stroke.towards(offset, pointer.cell, pointer.outside))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if self._pressed and self._ends_stroke and not self._dragged and self._is_bent and pointer.cell:
            self._choose(pointer.cell)
        elif self._pressed and (self._dragged or self._ends_stroke):
            self._play.submit()
            self._view.move_cursor(None)
        elif self._pressed and pointer.cell:
            self._view.move_cursor(pointer.cell)
        self._pressed = None

    def type_text(self, text: str) -> None:
        if text == " ":
            self._view.move_cursor(cell := self._view.cursor or self._view.roll)
            stroke = self._play.stroke
            if isinstance(stroke, BentStroke) and cell in stroke.line.cells:
                self._cut(stroke.line.cells.index(cell))
            else:
                self._choose(cell)
        else:
            super().type_text(text)

    def _cut(self, length: int) -> None:
        """Takes back all but so many cells."""
        stroke = self._play.stroke
        self._play.trace(
            stroke.reaching(stroke.line.cells[length - 1])
            if isinstance(stroke, BentStroke) and length
            else None
        )

    def _erase(self, backwards: bool) -> None:
        if not (stroke := self._play.stroke):
            super()._erase(backwards)
            return
        self._cut(stroke.line.length - 1)
        self._view.move_cursor(self._play.stroke.line.end if self._play.stroke else stroke.line.start)

    def _type_elsewhere(self, text: str) -> None:
        """The find box would give answers away."""

    def _enter(self) -> None:
        self._play.submit() if self._play.stroke else super()._enter()

    def _choose(self, cell: Cell) -> None:
        stroke = self._play.stroke
        if isinstance(stroke, BentStroke) and cell != stroke.line.end:
            self._play.trace(stroke.reaching(cell) or Stroke.at(stroke.sheet, cell))
            self._play.count_if_spelled()
        elif stroke:
            self._play.submit()
        else:
            self._begin(cell)
            self._find_origin()

    def _arrive(self, cell: Cell, step: Offset) -> None:
        self._walked = self._walked[0] + step[0], self._walked[1] + step[1]
        # In a word that bends, the space bar adds each cell.
        if (stroke := self._play.stroke) and not self._is_bent:
            self._play.trace(stroke.towards(self._walked, cell))
