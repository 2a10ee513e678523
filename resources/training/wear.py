"""What cameras, scanners and screens do to a page."""

import io

import numpy as np
from PIL import Image, ImageFilter


def _lit(values, chance):
    side = len(values)
    ramp = np.linspace(-1, 1, side, dtype=np.float32)
    edge = ramp * chance.uniform(-1, 1) + ramp[:, None] * chance.uniform(-1, 1) + chance.uniform(-0.5, 0.5)
    light = chance.uniform(0.5, 0.9) * (
        1 + chance.uniform(0, 0.35) * np.tanh(chance.choice([1, 3, 20]) * edge)
    )
    cast = np.array([chance.gauss(1, 0.07) for _ in range(3)], np.float32)
    values = values * light[..., None] * cast + chance.uniform(0, 45)
    if chance.random() < 0.1:
        # The moiré of a photographed screen.
        waves = (ramp * chance.uniform(-150, 150) + ramp[:, None] * chance.uniform(-150, 150) + 9 * edge**2)[
            ..., None
        ]
        values *= 1 + chance.uniform(0.03, 0.14) * np.sin(
            waves + np.arange(3, dtype=np.float32) * chance.uniform(0, 2)
        )
    return values


def worn(image, chance, capital):
    photo = chance.random() < 0.5
    if chance.random() < 0.3:
        # Down to as few as seven pixels a capital, and up again.
        side = round(image.width * chance.uniform(min(1, 7 / capital), 1))
        image = image.resize((side, side), Image.Resampling.LANCZOS).resize(
            image.size, Image.Resampling.BICUBIC
        )
    elif photo:
        image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0, 0.075) * capital))
    elif chance.random() < 0.5:
        image = image.filter(ImageFilter.UnsharpMask(1, chance.randint(50, 150), 0))
    values = np.asarray(image.convert("L").convert("RGB") if chance.random() < 0.08 else image, np.float32)
    if photo:
        noise = np.random.default_rng(chance.getrandbits(32)).standard_normal(
            (*values.shape[:2], 1), np.float32
        )
        values = _lit(values, chance) + chance.uniform(0, 7) * noise
    image = Image.fromarray(values.clip(0, 255).astype(np.uint8))
    if photo or chance.random() < 0.3:
        image.save(packed := io.BytesIO(), "JPEG", quality=chance.randint(45, 95))
        image = Image.open(packed)
    return np.asarray(image)
