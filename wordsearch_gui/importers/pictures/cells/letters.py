"""Reads cells three ways: with the cell model, with the text model, and by the page's other cells."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsearch_gui import assets
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.cells.glyphs import Cells
from wordsearch_gui.importers.pictures.cells.votes import Alphabet
from wordsearch_gui.importers.pictures.vision.alphabets import BLANK, CLASSES, DIGITS, FOREIGN, LATIN
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.recogniser import STEP, odds_of_each, recogniser
from wordsearch_gui.importers.pictures.vision.runtime import session

MODEL = "cell-reader.onnx"
# The odds of a legible cell, and of one that the user need not check.
SURE, BEYOND_DOUBT = 0.93, 0.975
_UPRIGHT_START, _MOST_PEERS = 0.25, 1500
# In pixels between glyphs, and of 255.
_GAP, _WIDER_GAP, _INKED = 4, 7, 60
_BATCH, _PER_STRIP, _SAMPLE = 128, 20, 48
# A cell below these odds gets further looks: down, to the right, and zoomed.
_CLEAR = 0.97
_NUDGES = ((0.06, 0.05, 0.93), (-0.06, 0.05, 1.07), (0.06, -0.05, 1.07), (-0.06, -0.05, 0.93))
_MOST_NUDGED, _MOST_SPELLED = 150, 110
# The likeness from which two cells are one shape, for the text model.
_SAME_SHAPE, _AGREED = 0.9, 0.7
# No reader alone can rule a letter out.
_CELL_FLOOR, _TEXT_FLOOR = 0.002, 0.03
_PEERS, _PEER_SHARPNESS, _PEER_FLOOR, _UNSEEN_MARGIN = 3, 14, 0.01, 0.17
# An accent is more often a stroke or a speck, unless the page has clear ones.
_STRAY_ACCENT, _CLEAR_ACCENTS, _HIDDEN_ACCENT = 0.1, 2, 0.5
# Each model keeps this share of the last word, so that a letter that it firmly disputes is never sure.
_OWN_VOICE = 0.1
# The cell model alone sees the marks, so its second guess costs this much more.
_RIVAL_WEIGHT = 0.15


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
    views = [see(np.rot90(cuts, -turn, (1, 2)), progress) for turn in range(4)]
    trials = [each.turns[:, 0].mean() + np.log(each.classes.max(axis=1)).mean() for each in views]
    # A grid of X and O reads every way.
    trials[0] += _UPRIGHT_START
    return int(np.argmax(trials))


def _padded(glyph: Array, gap: int) -> Array:
    inked = np.flatnonzero(glyph.max(axis=0) > _INKED)
    piece = glyph[:, inked[0] : inked[-1] + 1] if len(inked) else glyph
    spare = gap + (-piece.shape[1] - gap) % STEP
    return np.pad(piece, ((0, 0), (spare // 2, spare - spare // 2)))


def _spell(glyphs: Sequence[Array], progress: Progress, gap: int = _GAP) -> Array:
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
    agreed = (spelled * odds[chosen]).sum(axis=1) > _AGREED
    if len(again := np.flatnonzero(~agreed)[: _MOST_SPELLED // 3]):
        # From the picture itself, and in other company, since the model's mistakes depend on both.
        company = np.resize(np.flatnonzero(agreed) if agreed.any() else again, len(again))
        pairs = zip(company, cells[chosen[again]].as_printed(), strict=True)
        second = _spell([glyph for at, own in pairs for glyph in (glyphs[at], own)], progress, gap=_WIDER_GAP)
        spelled[again] = (spelled[again] + second[1::2] @ votes) / 2
    opinions = np.zeros((len(odds) + 1, len(alphabet.letters)), np.float32)
    opinions[chosen] = spelled
    return opinions[leaders]


def _by_peers(odds: Array, looks: Array, common: int) -> Array:
    """For each cell and letter, how much it resembles the page's other cells that are surely that letter."""
    sure = np.flatnonzero(odds.max(axis=1) > SURE)[:_MOST_PEERS]
    likeness = looks @ looks[sure].T
    likeness[sure, np.arange(len(sure))] = 0
    best, scores = odds[sure].argmax(axis=1), np.full(odds.shape, np.nan)
    for letter in np.flatnonzero(np.bincount(best) > 1):
        nearest = np.sort(likeness[:, best == letter], axis=1)[:, ::-1]
        scores[:, letter] = nearest[:, : min(_PEERS, nearest.shape[1] - 1)].mean(axis=1)
    if np.isnan(scores).all():
        return np.ones(odds.shape)
    # A letter with no sure cell is likely just where a cell resembles none that has.
    unseen = np.median(np.nanmax(scores, axis=1)) - _UNSEEN_MARGIN * (
        1 + (np.arange(odds.shape[1]) >= common)
    )
    scores = np.where(np.isnan(scores), unseen, scores)
    return np.asarray(np.exp(_PEER_SHARPNESS * (scores - scores.max(axis=1, keepdims=True))) + _PEER_FLOOR)


def _by_cell_model(cells: Cells, seen: Seen, alphabet: Alphabet, progress: Progress) -> Array:
    votes = alphabet.votes(CLASSES)
    odds = seen.classes @ votes
    unclear = np.argsort(odds.max(axis=1))[: min(_MOST_NUDGED, int((odds.max(axis=1) < _CLEAR).sum()))]
    if len(unclear):
        views = [cells[unclear].elsewhere(), *(cells[unclear].nudged(*nudge) for nudge in _NUDGES)]
        every = np.array(
            [odds[unclear], *(see(each.in_colour(), progress).classes @ votes for each in views)]
        )
        weights = every.max(axis=2, keepdims=True) ** 2 + 1e-6
        odds[unclear] = (every * weights).sum(axis=0) / weights.sum(axis=0)
    return np.asarray(odds)


def read_letters(cells: Cells, seen: Seen, progress: Progress) -> tuple[Alphabet, Array]:
    """The grid's alphabet, and each cell's odds for its letters. They sum to less than 1 if none fits."""
    alphabet = Alphabet.of(seen.classes)
    odds = _by_cell_model(cells, seen, alphabet, progress)
    prior = np.ones(len(alphabet.letters))
    prior[alphabet.common :] = (
        _STRAY_ACCENT if (odds[:, alphabet.common :].sum(axis=1) > SURE).sum() < _CLEAR_ACCENTS else 1
    )
    fused, fitting = (odds + _CELL_FLOOR) * prior, odds.sum(axis=1)
    # Only the cell model is apt to see an accent, so the others' word for N counts for Ñ too.
    accents = alphabet.accented_forms * _HIDDEN_ACCENT
    voices = [odds]
    if alphabet.script in (LATIN, DIGITS):
        spelled = _by_text_model(cells, _normalised(fused), seen.looks, alphabet, progress)
        fused *= spelled + spelled @ accents + _TEXT_FLOOR
        fitting = np.maximum(fitting, spelled.max(axis=1))
        voices.append(spelled)
    peers = _by_peers(_normalised(fused), seen.looks, alphabet.common)
    fused = _normalised(fused * np.maximum(peers, peers @ accents))
    voiced = (1 - len(voices) * _OWN_VOICE) * fused + _OWN_VOICE * sum(
        each + (1 - each.sum(axis=1, keepdims=True)) * fused for each in voices
    )
    rival = np.where(voiced < voiced.max(axis=1, keepdims=True), odds, 0).max(axis=1)
    return alphabet, voiced * (np.minimum(1, 2 * fitting) * (1 - _RIVAL_WEIGHT * rival))[:, None]
