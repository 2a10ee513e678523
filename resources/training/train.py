"""Trains the picture reader's two models on synthetic pages, as docs/development/pictures.md says."""

import argparse
import pickle
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import torch
from networks import CellReader, Finder
from scenes import IN_TEXT, LONE, NOTHING, SIDE, Fonts, scene
from torch.nn import functional

from wordsearch_gui.importers.pictures.vision.alphabets import CUT_CAPITAL, CUT_SIDE

SCENES_IN_A_FILE = 500
CROP, CROPS, SCENES, CUTS = 128, 8, 32, 4


def _write_scenes(job):
    number, fonts, folder = job
    fonts, first = Fonts(fonts), number * SCENES_IN_A_FILE
    scenes = [scene(seed, fonts) for seed in range(first, first + SCENES_IN_A_FILE)]
    (folder / f"{number:03}.pickle").write_bytes(pickle.dumps(scenes))


def _tensor(pixels):
    return torch.from_numpy(np.stack(pixels)).permute(0, 3, 1, 2) / 255


def _finder_batch(scenes, chance):
    images, inks, maps = [], [], []
    axis = np.arange(1, CROP, 2, dtype=np.float32)
    for index in chance.integers(len(scenes), size=CROPS):
        (left, top), (pixels, ink, letters, _) = chance.integers(SIDE - CROP + 1, size=2), scenes[index]
        letters = letters[letters[:, 4] != NOTHING] - np.array([left, top, 0, 0, 0], np.float32)
        x, y, capital, _, kind = letters[((letters[:, :2] > -4) & (letters[:, :2] < CROP + 4)).all(axis=1)].T
        spread = np.maximum(1.3, capital * np.where(kind == LONE, 0.17, 0.11))[:, None]
        bumps = (
            np.exp(-(((axis - y[:, None]) / spread) ** 2) / 2)[:, :, None]
            * np.exp(-(((axis - x[:, None]) / spread) ** 2) / 2)[:, None]
        )
        heat = [bumps[kind == each].max(axis=0, initial=0) for each in (LONE, IN_TEXT)]
        sizes = np.tensordot(np.log(capital), bumps, 1) / (bumps.sum(axis=0) + 1e-9)
        turn, window = (
            chance.choice(4, p=(0.76, 0.08, 0.08, 0.08)),
            np.s_[top : top + CROP, left : left + CROP],
        )
        images.append(np.rot90(pixels[window], turn)[..., chance.permutation(3)])
        inks.append(np.rot90(ink[window], turn)[..., None])
        maps.append(np.rot90(np.stack([*heat, sizes]), turn, (1, 2)))
    return _tensor(images), _tensor(inks), torch.from_numpy(np.stack(maps).astype(np.float32))


def _finder_loss(model, scenes, chance):
    images, inks, maps = _finder_batch(scenes, chance)
    found, ink = model(images.contiguous(memory_format=torch.channels_last))
    heat, near = maps[:, :2], maps[:, :2].amax(dim=1)
    centres = functional.binary_cross_entropy_with_logits(found[:, :2], heat, 1 + 2 * heat)
    sizes = ((found[:, 2] - maps[:, 2]).abs() * near).sum() / (near.sum() + 1)
    return 6 * centres + 0.3 * sizes + 2 * functional.binary_cross_entropy_with_logits(ink, inks)


def _cell_batch(scenes, chance):
    """Each a little off in place, size and angle, as a lattice would cut it. One in ten is turned."""
    chosen = [scenes[index] for index in chance.integers(len(scenes), size=2 * SCENES)]
    usable = [
        (
            each,
            each.letters[
                (np.abs(each.letters[:, :2] - SIDE / 2) < SIDE / 2 - 0.6 * each.letters[:, 2:3]).all(axis=1)
            ],
        )
        for each in chosen
    ]
    # Text matters less than grids, and a drawing has nothing but blanks.
    usable = [
        (each, letters)
        for each, letters in usable
        if len(letters) and (LONE in letters[:, 4] or chance.random() < 0.5)
    ][:SCENES]
    shape = len(usable), CUTS
    letters = np.stack([letters[chance.integers(len(letters), size=CUTS)] for _, letters in usable])
    turns = chance.integers(4, size=shape) * (chance.random(shape) < 0.1)
    angles = turns * np.pi / 2 + chance.normal(0, 0.04, shape)
    rotations = np.stack([np.cos(angles), -np.sin(angles), np.sin(angles), np.cos(angles)], -1).reshape(
        *shape, 2, 2
    )
    scales = (
        letters[..., 2, None]
        / CUT_CAPITAL
        * np.exp(chance.normal(0, 0.09, (*shape, 1)) + chance.normal(0, 0.05, (*shape, 2)))
    )
    frames = np.stack([each.frame for each, _ in usable])[:, None] @ (rotations * scales[..., None, :])
    centres = letters[..., :2] + chance.normal(0, 1, (*shape, 2)) * letters[..., 2:3] * chance.choice(
        [0.05, 0.05, 0.11], (*shape, 1)
    )
    axis = np.arange(CUT_SIDE) - (CUT_SIDE - 1) / 2
    offsets = np.stack(np.meshgrid(axis, axis), -1).reshape(-1, 2)
    points = (offsets @ frames.swapaxes(-1, -2) + centres[..., None, :]) / (SIDE / 2) - 1
    where = torch.from_numpy(points.astype(np.float32)).reshape(len(usable), CUTS * CUT_SIDE, CUT_SIDE, 2)
    pixels = torch.from_numpy(np.stack([each.pixels for each, _ in usable])).permute(0, 3, 1, 2).float()
    cuts = functional.grid_sample(pixels, where, padding_mode="border", align_corners=False) / 255
    cuts = (
        cuts[:, chance.permutation(3)].reshape(-1, 3, CUTS, CUT_SIDE, CUT_SIDE).transpose(1, 2).flatten(0, 1)
    )
    return cuts, torch.from_numpy(letters[..., 3].ravel()).long(), torch.from_numpy(turns.ravel())


def _cell_loss(model, scenes, chance):
    cuts, classes, turns = _cell_batch(scenes, chance)
    scores, turn_scores, _ = model(cuts.contiguous(memory_format=torch.channels_last))
    upright = turns == 0
    named = functional.cross_entropy(scores[upright], classes[upright], label_smoothing=0.005)
    return named + 0.3 * functional.cross_entropy(turn_scores, turns)


# Each with its loss, its file, its outputs and the side of an input.
MODELS = {
    "finder": (Finder, _finder_loss, "letter-finder.onnx", ["centres", "ink"], CROP),
    "cells": (CellReader, _cell_loss, "cell-reader.onnx", ["classes", "turns", "looks"], CUT_SIDE),
}


def _export(model, name, folder):
    _, _, file, outputs, side = MODELS[name]
    free = {2: "height", 3: "width"} if name == "finder" else {0: "count"}
    torch.onnx.export(
        model.eval(),
        (torch.rand(1, 3, side, side),),
        folder / file,
        input_names=["pixels"],
        output_names=outputs,
        dynamic_axes={"pixels": free},
        dynamo=False,
    )
    model.train()


def train(name, steps, folder):
    torch.manual_seed(0)
    torch.set_num_threads(1)
    chance, (network, loss_of, *_) = np.random.default_rng(0), MODELS[name]
    scenes = [each for path in sorted(folder.glob("*.pickle")) for each in pickle.loads(path.read_bytes())]
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=steps, pct_start=0.05, anneal_strategy="linear"
    )
    losses = []
    for step in range(1, steps + 1):
        loss = loss_of(model, scenes, chance)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            print(f"{name}: step {step}, loss {np.mean(losses[-500:]):.4f}", flush=True)
            _export(model, name, folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["scenes", *MODELS])
    parser.add_argument("count", type=int, help="of scenes, or of steps")
    parser.add_argument("folder", type=Path, help="for the scenes and the models")
    parser.add_argument(
        "--fonts", type=Path, help="with the packages of fonts.txt, each unpacked in a folder"
    )
    given = parser.parse_args()
    if given.job != "scenes":
        train(given.job, given.count, given.folder)
        return
    given.folder.mkdir(exist_ok=True)
    with Pool() as pool:
        pool.map(
            _write_scenes,
            [(number, given.fonts, given.folder) for number in range(given.count // SCENES_IN_A_FILE)],
            1,
        )


if __name__ == "__main__":
    main()
