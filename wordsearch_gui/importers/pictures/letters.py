"""Reads cells three ways: with the cell model, with the text model, and by the page's other cells."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsearch_gui import assets
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.alphabets import BLANK, CLASSES, DIGITS, FOREIGN, LATIN
from wordsearch_gui.importers.pictures.arrays import Array
from wordsearch_gui.importers.pictures.glyphs import Cells
from wordsearch_gui.importers.pictures.recogniser import STEP, odds_of_each, recogniser
from wordsearch_gui.importers.pictures.runtime import session
from wordsearch_gui.importers.pictures.votes import Alphabet

MODEL = "cell-reader.onnx"
SURE = 0.9
_BATCH, _PER_STRIP, _SAMPLE = 128, 20, 48
# A cell below these odds gets further looks: down, to the right, and zoomed.
_CLEAR = 0.97
_NUDGES = ((0.06, 0.05, 0.93), (-0.06, 0.05, 1.07), (0.06, -0.05, 1.07), (-0.06, -0.05, 0.93))
_MOST_NUDGED, _MOST_SPELLED = 150, 110
# The likeness from which two cells are one shape, for the text model.
_SAME_SHAPE = 0.9
# No reader alone can rule a letter out.
_CELL_FLOOR, _TEXT_FLOOR = 0.002, 0.03
_PEERS, _PEER_SHARPNESS, _PEER_FLOOR = 3, 14, 0.01
# An accent is more often a stroke or a speck, unless the page has clear ones.
_STRAY_ACCENT, _CLEAR_ACCENTS = 0.03, 2


class Seen(NamedTuple):
    """The odds of each class, the log odds of each quarter turn, and a unit vector of looks."""

    classes: Array
    turns: Array
    looks: Array

    @property
    def blank(self) -> Array:
        return self.classes[:, CLASSES.index(BLANK)]

    @property
    def foreign(self) -> Array:
        return self.classes[:, CLASSES.index(FOREIGN)]

    def only(self, chosen: Array) -> "Seen":
        return Seen(*(each[chosen] for each in self))


def _normalised(odds: Array) -> Array:
    return np.asarray(odds / (odds.sum(axis=-1, keepdims=True) + 1e-30))


def _softmax(scores: Array) -> Array:
    return _normalised(np.exp(scores - scores.max(axis=-1, keepdims=True)))


def see(cuts: Array, progress: Progress) -> Seen:
    parts = []
    for start in range(0, len(cuts), _BATCH):
        progress(start / len(cuts))
        pixels = cuts[start : start + _BATCH].transpose(0, 3, 1, 2) / np.float32(255)
        parts.append(session(assets.resource(MODEL)).run(None, {"pixels": pixels}))
    classes, turns, looks = map(np.concatenate, zip(*parts, strict=True))
    return Seen(
        _softmax(classes),
        np.log(_softmax(turns) + 0.01),
        looks / np.linalg.norm(looks, axis=1, keepdims=True),
    )


def orientation(cells: Cells, progress: Progress) -> int:
    """The quarter turns clockwise that set these upright."""
    cuts = cells[np.random.default_rng(0).permutation(len(cells))[:_SAMPLE]].in_colour()
    trials = [see(np.rot90(cuts, -turn, (1, 2)), progress).turns[:, 0].mean() for turn in range(4)]
    # A grid of X and O reads every way.
    trials[0] += 0.25
    return int(np.argmax(trials))


def _padded(glyph: Array, gap: int) -> Array:
    inked = np.flatnonzero(glyph.max(axis=0) > 60)
    piece = glyph[:, inked[0] : inked[-1] + 1] if len(inked) else glyph
    spare = gap + (-piece.shape[1] - gap) % STEP
    return np.pad(piece, ((0, 0), (spare // 2, spare - spare // 2)))


def _spell(glyphs: Sequence[Array], progress: Progress, gap: int = 4) -> Array:
    """The text model's odds for each glyph. Set far apart, they would be taken for a turned column."""
    pieces = [_padded(glyph, gap) for glyph in glyphs]
    size = min(_PER_STRIP, (len(pieces) + 1) // 2)
    lines = [pieces[start : start + size] for start in range(0, len(pieces), size)]
    strips = [np.pad(np.hstack(line), ((0, 0), (STEP, STEP))) for line in lines]
    speaking = np.array([bool(each.strip()) for each in recogniser().characters])
    best = []
    for line, odds in zip(lines, odds_of_each(strips, progress), strict=True):
        ends = np.cumsum([piece.shape[1] // STEP for piece in line])
        for part in np.split(odds[1:] * speaking, ends)[:-1]:
            # A neighbour may be named a step late or early, so the middle counts most.
            middle = np.hanning(len(part) + 2)[1:-1] ** 0.5
            best.append(part[(part.sum(axis=1) * middle).argmax()])
    return np.array(best)


def _leaders(odds: Array, looks: Array) -> Array:
    """For each cell, the one that the text model reads in its place. The least sure come first."""
    leaders, best = np.full(len(odds), -1), odds.argmax(axis=1)
    count = 0
    for index in np.argsort(odds.max(axis=1)):
        if leaders[index] < 0 and count < _MOST_SPELLED:
            leaders[(leaders < 0) & (best == best[index]) & (looks @ looks[index] > _SAME_SHAPE)] = index
            count += 1
    return leaders


def _by_text_model(cells: Cells, odds: Array, looks: Array, alphabet: Alphabet, progress: Progress) -> Array:
    leaders, votes = _leaders(odds, looks), alphabet.votes(recogniser().characters)
    # Shuffled, so that no word of the grid can lead the model to correct a misprint.
    chosen = np.random.default_rng(0).permutation(np.unique(leaders[leaders >= 0]))
    glyphs = cells[chosen].in_ink()
    spelled = _spell(glyphs, progress) @ votes
    agreed = spelled.argmax(axis=1) == odds[chosen].argmax(axis=1)
    if agreed.any() and len(again := np.flatnonzero(~agreed)[: _MOST_SPELLED // 3]):
        # In other company, since the model's mistakes depend on it.
        company = np.column_stack([np.resize(np.flatnonzero(agreed), len(again)), again]).ravel()
        spelled[again] = (
            spelled[again] + (_spell([glyphs[at] for at in company], progress, gap=7) @ votes)[1::2]
        ) / 2
    opinions = np.zeros((len(odds) + 1, len(alphabet.letters)), np.float32)
    opinions[chosen] = spelled
    return opinions[leaders]


def _by_peers(odds: Array, looks: Array) -> Array:
    """For each cell and letter, how much it resembles the page's other cells that are surely that letter."""
    sure = np.flatnonzero(odds.max(axis=1) > SURE)[:1500]
    likeness = looks @ looks[sure].T
    likeness[sure, np.arange(len(sure))] = 0
    best, scores = odds[sure].argmax(axis=1), np.full(odds.shape, np.nan)
    for letter in np.flatnonzero(np.bincount(best) > 1):
        nearest = np.sort(likeness[:, best == letter], axis=1)[:, ::-1]
        scores[:, letter] = nearest[:, : min(_PEERS, nearest.shape[1] - 1)].mean(axis=1)
    if np.isnan(scores).all():
        return np.ones(odds.shape)
    # A letter with no sure cell is neither supported nor ruled out.
    weights = np.exp(_PEER_SHARPNESS * (scores - np.nanmax(scores, axis=1, keepdims=True))) + _PEER_FLOOR
    return np.asarray(np.nan_to_num(weights, nan=0.3))


def read_letters(cells: Cells, seen: Seen, progress: Progress) -> tuple[Alphabet, Array]:
    """The grid's alphabet, and each cell's odds for its letters. They sum to less than 1 if none fits."""
    alphabet = Alphabet.of(seen.classes)
    votes = alphabet.votes(CLASSES)
    odds = seen.classes @ votes
    unclear = np.argsort(odds.max(axis=1))[: min(_MOST_NUDGED, int((odds.max(axis=1) < _CLEAR).sum()))]
    if len(unclear):
        further = [
            see(cells[unclear].nudged(*nudge).in_colour(), progress).classes @ votes for nudge in _NUDGES
        ]
        odds[unclear] = np.mean([odds[unclear], *further], axis=0)
    prior = np.ones(len(alphabet.letters))
    if (odds[:, alphabet.common :].sum(axis=1) > _CLEAR).sum() < _CLEAR_ACCENTS:
        prior[alphabet.common :] = _STRAY_ACCENT
    fused, fitting = (odds + _CELL_FLOOR) * prior, odds.sum(axis=1)
    spelled = np.zeros_like(odds)
    if alphabet.script in (LATIN, DIGITS):
        spelled = _by_text_model(cells, _normalised(fused), seen.looks, alphabet, progress)
        fused, fitting = fused * (spelled + _TEXT_FLOOR), np.maximum(fitting, spelled.max(axis=1))
    peers = _by_peers(_normalised(fused), seen.looks)
    return alphabet, _normalised(fused * peers) * np.minimum(1, 2 * fitting)[:, None]
