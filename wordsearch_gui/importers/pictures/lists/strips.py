"""Groups blobs into lines, and cuts each line out for the line model."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from wordsearch_gui.importers.pictures.vision.arrays import Array, spread
from wordsearch_gui.importers.pictures.vision.ink import SMALLEST_LETTER, THRESHOLD, Blobs, labelled
from wordsearch_gui.importers.pictures.vision.recogniser import HEIGHT, STEP

# In heights of a letter.
_REACH, _NARROWEST_LINE, _PAD = 0.68, 1.1, 0.45
_LETTER_GAP, _LONGEST_WIDENING = 0.4, 5
# Only a pen joins letters into a blob as wide as this.
_STRUCK = 2.4
_CAPITAL_TO_SMALL = 1.6
# How far from the middle of a letter its neighbours must reach, and how far their baselines may differ.
_CORE, _SAME_BASELINE = 1 / 5, 1 / 4
# The part of a line, above and below its middle, in which ink continues it.
_ABOVE_MIDDLE, _BELOW_MIDDLE = 1 / 4, 1 / 3
# A rule between columns, in heights of the letters beside it, and its width in its own heights.
_RULE_HEIGHT, _RULE_WIDTH = 1.65, 1 / 4
# How many times lower or taller than the usual letter a blob of the same line may be.
_LOWER, _TALLER = 2.1, 2.35
# In logs of heights: the bins of their histogram, its margin, and what counts as the usual height.
_BIN, _BIN_MARGIN, _TYPICAL = 0.1, 0.01, 0.16
# A line may be so many letters tall, and rise by such a share of its width.
_TALLEST_LINE, _RISE = 2.2, 0.15
# A slope is measured on so many blobs, which span so many heights.
_FEWEST_FOR_SLOPE, _SHORTEST_FOR_SLOPE, _STEEPEST = 4, 2, 0.2
_CAPITAL_PERCENTILE = 92
# In pixels of a strip: its letters, the edges where other lines reach in, and the shapes of rules.
_TEXT_PIXELS = 26
_TOP_EDGE, _BOTTOM_EDGE = 4, 7
_UPRIGHT_RULE_WIDTH, _LEVEL_RULE_WIDTH, _LEVEL_RULE_HEIGHT = _TEXT_PIXELS / 2, 3 * _TEXT_PIXELS, 8
_SHRINK = 2


def _commonest(heights: Array) -> float:
    logs = np.log(heights)
    bins = np.arange(logs.min() - _BIN_MARGIN, logs.max() + (2 * _BIN + _BIN_MARGIN), _BIN)
    counts, edges = np.histogram(logs, bins)
    return float(np.exp(edges[counts.argmax()] + _BIN / 2))


def _chains(boxes: Array, usual: float, size: tuple[int, int]) -> list[Array]:
    """The indexes of boxes that reach one another sideways."""
    heights, middles = boxes[:, 3] - boxes[:, 1], (boxes[:, 1] + boxes[:, 3]) / 2
    reach, core = np.maximum(heights, usual) * _REACH, heights * _CORE
    spans = np.column_stack([boxes[:, 0] - reach, boxes[:, 2] + reach, middles - core, middles + core])
    bands = np.zeros((size[1] // _SHRINK + 1, size[0] // _SHRINK + 1), bool)
    for left, right, top, bottom in (spans / _SHRINK).clip(0).astype(int).tolist():
        bands[top : bottom + 1, left : right + 1] = True
    labels = labelled(bands)[0][(middles / _SHRINK).astype(int), (boxes[:, 0] / _SHRINK).astype(int)]
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)


def _without_rules(run: Array) -> Array:
    """The rule between two columns is taller than any letter beside it."""
    widths, heights = (run[:, 2:] - run[:, :2]).T
    is_rule = (heights > _RULE_HEIGHT * np.median(heights)) & (widths < _RULE_WIDTH * heights)
    return np.asarray(run[~is_rule])


def _runs(boxes: Array, size: tuple[int, int]) -> list[Array]:
    """Groups the boxes that follow each other closely on a line."""
    heights = boxes[:, 3] - boxes[:, 1]
    groups, free = [], np.ones(len(boxes), bool)
    # From the commonest height down, so that a drawing does not join the lines beside it.
    while free.any():
        usual = _commonest(heights[free])
        chosen = np.flatnonzero(free & (heights > usual / _LOWER) & (heights < usual * _TALLER))
        for members in (chosen[chain] for chain in _chains(boxes[chosen], usual, size)):
            # A run that is mostly of another size waits for its own turn.
            if (np.abs(np.log(heights[members] / usual)) < _TYPICAL).any():
                groups.append(_without_rules(boxes[members]))
                free[members] = False
    return groups


def _is_text(run: Array) -> bool:
    height, width = np.median(run[:, 3] - run[:, 1]), np.ptp(run[:, [0, 2]])
    return bool(
        width > max(_NARROWEST_LINE * height, 2 * SMALLEST_LETTER)
        and np.ptp(run[:, [1, 3]]) < _TALLEST_LINE * height + _RISE * width
    )


def _rejoined(runs: list[Array]) -> list[Array]:
    """Capitals and small letters may have had different turns."""
    joined: list[Array] = []
    ends = np.empty((len(runs), 3))
    for run in sorted(runs, key=lambda each: each[:, 0].min()):
        height, baseline = np.median(run[:, 3] - run[:, 1]), np.median(run[:, 3])
        rights, baselines, heights = ends[: len(joined)].T
        follows = np.flatnonzero(
            (np.abs(run[:, 0].min() - rights) < _LETTER_GAP * height)
            & (np.abs(baselines - baseline) < _SAME_BASELINE * height)
            & (np.abs(np.log(heights / height)) < np.log(_CAPITAL_TO_SMALL))
        )
        at = follows[0] if len(follows) else len(joined)
        joined[at : at + 1] = [np.vstack([*joined[at : at + 1], run])]
        ends[at] = run[:, 2].max(), baseline, height
    return joined


@dataclass(frozen=True)
class Band:
    """Where a line lies. `baseline` is that at its left end."""

    left: float
    right: float
    baseline: float
    height: float
    slope: float
    is_marked: bool

    @classmethod
    def around(cls, boxes: Array) -> "Band":
        (widths, heights), xs = (boxes[:, 2:] - boxes[:, :2]).T, Blobs(boxes).centres[:, 0]
        height, left = float(np.percentile(heights, _CAPITAL_PERCENTILE)), boxes[:, 0].min()
        slope = 0.0
        if len(boxes) >= _FEWEST_FOR_SLOPE and np.ptp(xs) > _SHORTEST_FOR_SLOPE * height:
            first, second = np.triu_indices(len(boxes), 1)
            apart = np.abs(xs[first] - xs[second]) > height
            slopes = (boxes[first, 3] - boxes[second, 3])[apart] / (xs[first] - xs[second])[apart]
            slope = float(np.clip(np.median(slopes), -_STEEPEST, _STEEPEST))
        baseline = float(np.median(boxes[:, 3] - slope * (xs - left)))
        return cls(left, boxes[:, 2].max(), baseline, height, slope, bool((widths > _STRUCK * heights).any()))

    def middle_at(self, x: float) -> float:
        return self.baseline + self.slope * (x - self.left) - self.height / 2

    @property
    def centre(self) -> tuple[float, float]:
        return (x := (self.left + self.right) / 2), self.middle_at(x)

    @property
    def length(self) -> float:
        """In heights."""
        return (self.right - self.left) / self.height

    @property
    def strip_width(self) -> int:
        return int((self.length + 2 * _PAD) * _TEXT_PIXELS / STEP + 1) * STEP

    def _ink_beyond(self, page: Array, end: float, way: int) -> int:
        """How far the ink goes on from an end, unless it is a mere rule, or never ends."""
        middle, reach = self.middle_at(end), int(_LONGEST_WIDENING * self.height)
        top, bottom = middle - _ABOVE_MIDDLE * self.height, middle + _BELOW_MIDDLE * self.height
        rows = page[max(0, round(top)) : max(1, round(bottom))]
        columns = rows[:, int(end) :] if way > 0 else rows[:, : int(end)][:, ::-1]
        inked = np.flatnonzero(columns[:, :reach].max(axis=0, initial=0) > THRESHOLD)
        gaps = np.diff(inked, prepend=-1, append=reach) > _REACH * self.height
        count = int(gaps.argmax())
        return int(inked[count - 1]) + 1 if count > _LETTER_GAP * self.height else 0

    def widened(self, page: Array) -> "Band":
        """Letters that touch a loop or a tick are no blobs of their own."""
        before, after = self._ink_beyond(page, self.left, -1), self._ink_beyond(page, self.right, 1)
        left, baseline = self.left - before, self.baseline - self.slope * before
        marked = self.is_marked or bool(before or after)
        return replace(self, left=left, right=self.right + after, baseline=baseline, is_marked=marked)

    def strip(self, page: Image.Image) -> Array:
        """The line's ink, level and at the model's size."""
        step, left = self.height / _TEXT_PIXELS, self.left - _PAD * self.height
        # Twice the size, then halved, which averages where Pillow's transform would only sample.
        terms = (step / 2, 0, left, self.slope * step / 2, step / 2, self.middle_at(left) - step * HEIGHT / 2)
        size = (2 * self.strip_width, 2 * HEIGHT)
        large = page.transform(size, Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR)
        return self._cleared(np.array(large.reduce(2)))

    def _cleared(self, strip: Array) -> Array:
        """Of rules and of the neighbouring lines."""
        labels, parts = labelled(strip > THRESHOLD)
        (widths, heights), middles = (parts[:, 2:] - parts[:, :2]).T, Blobs(parts).centres[:, 1]
        foreign = (parts[:, 1] == 0) & (middles < _TOP_EDGE)
        foreign |= (parts[:, 3] == HEIGHT) & (middles > HEIGHT - _BOTTOM_EDGE)
        foreign |= (heights == HEIGHT) & ((widths < _UPRIGHT_RULE_WIDTH) | (not self.is_marked))
        foreign |= (widths > _LEVEL_RULE_WIDTH) & (heights < _LEVEL_RULE_HEIGHT)
        strip[spread(np.append(False, foreign)[labels], 1)] = 0
        return strip


def bands_of(boxes: Array, size: tuple[int, int]) -> list[Band]:
    runs = _rejoined([each for each in _runs(boxes, size) if len(each)])
    return [Band.around(each) for each in runs if _is_text(each)]
