"""What the painters share: a sheet that tiles, shapes as distance fields, noise and relief."""
from __future__ import annotations

from pathlib import Path
from typing import Any, Sequence, Union

import numpy as np
from numpy.typing import NDArray
from PIL import Image  # type: ignore[import]

Field = NDArray[Any]  # a number for each sample, or a colour for each sample
Amount = Union[Field, float]
Colour = Union[Field, Sequence[float]]

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = 4  # across a texel


def rgb(code: int) -> Field:
    return np.array([code >> 16, code >> 8 & 255, code & 255], float)


def smooth(value: Amount, low: float, high: float) -> Field:
    share = np.clip((np.asarray(value) - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mix(a: Colour, b: Colour, share: Amount) -> Field:
    return np.asarray(a + (np.asarray(b) - a) * np.asarray(share)[..., None])


def gradient(share: Field, *codes: int) -> Field:
    """Colours spread evenly from a share of 0 to 1."""
    stops = np.linspace(0, 1, len(codes))
    table = np.array([rgb(code) for code in codes])
    return np.stack([np.interp(share, stops, channel) for channel in table.T], -1)


def blur(field: Field, across: float, down: float) -> Field:
    """A Gaussian blur that wraps round the edges. Sizes are in samples."""
    fy, fx = np.fft.fftfreq(field.shape[0], 1)[:, None], np.fft.rfftfreq(field.shape[1], 1)
    kernel = np.exp(-2 * np.pi ** 2 * ((fx * across) ** 2 + (fy * down) ** 2))
    return np.asarray(np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape))


def shrink(picture: Field, factor: int) -> Field:
    height, width = picture.shape[0] // factor, picture.shape[1] // factor
    return np.asarray(picture.reshape(height, factor, width, factor, -1).mean((1, 3)))


def save(picture: Field, path: str) -> None:
    file = ROOT / path
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.clip(picture.round(), 0, 255).astype(np.uint8)).save(file, optimize=True)


def save_with_palette(picture: Field, path: str) -> None:
    """For a picture with a few hundred colours. It loads in a third of the time. The colour whose
    loss shows least is merged into its nearest, until 256 are left."""
    pixels = np.clip(picture.round(), 0, 255).reshape(-1, 3)
    colours, owners, counts = np.unique(pixels, axis=0, return_inverse=True, return_counts=True)
    apart = ((colours[:, None] - colours[None]) ** 2).sum(axis=2)
    gaps = apart + np.diag(np.full(len(colours), np.inf))
    kept = np.ones(len(colours), bool)
    while kept.sum() > 256:
        lost = np.where(kept, counts * gaps.min(axis=1), np.inf).argmin()
        counts[gaps[lost].argmin()] += counts[lost]
        kept[lost], gaps[:, lost] = False, np.inf
    indices = apart[:, kept].argmin(axis=1)[owners].reshape(picture.shape[:2])
    image = Image.fromarray(indices.astype(np.uint8), "P")
    image.putpalette(colours[kept].astype(np.uint8).tobytes())
    image.save(ROOT / path, optimize=True)


class Sheet:
    """A texture being painted. Lengths are in texels, Y runs down, and every edge wraps. A shape is
    a field of depths: positive inside it, and the distance to its outline."""

    def __init__(self, width: int, height: int, seed: int = 1) -> None:
        self.width, self.height = width, height
        self.chance = np.random.RandomState(seed)
        self.y, self.x = (np.mgrid[:height * SAMPLES, :width * SAMPLES] + 0.5) / SAMPLES
        self.colour: Field = np.zeros(self.x.shape + (3,))
        self.solid: Field | None = None  # a shape, outside which it is clear

    def texels(self) -> Field:
        if self.solid is None:
            return shrink(self.colour, SAMPLES)
        shows = (self.solid > 0)[..., None] * 1.0
        cover = shrink(shows, SAMPLES)
        colour = shrink(self.colour * shows, SAMPLES) / np.maximum(cover, 0.01)
        return np.concatenate((colour, (cover >= 0.5) * 255.0), -1)

    def noise(self, across: float, down: float = 0) -> Field:
        """Smooth, with a mean of 0 and a deviation of 1."""
        white = self.chance.randn(*self.x.shape)
        field = blur(white, across * SAMPLES, (down or across) * SAMPLES)
        return np.asarray((field - field.mean()) / field.std())

    def offset(self, x: float, y: float, turn: float = 0) -> tuple[Field, Field]:
        """Each sample's place from the nearest copy of (x, y), in axes turned by `turn` radians."""
        dx = (self.x - x + self.width / 2) % self.width - self.width / 2
        dy = (self.y - y + self.height / 2) % self.height - self.height / 2
        return dx * np.cos(turn) + dy * np.sin(turn), dy * np.cos(turn) - dx * np.sin(turn)

    def disc(self, x: float, y: float, radius: float) -> Field:
        return np.asarray(radius - np.hypot(*self.offset(x, y)))

    def hoop(self, x: float, y: float, radius: float, width: float) -> Field:
        return np.asarray(width / 2 - abs(self.disc(x, y, radius)))

    def rect(self, x: float, y: float, width: float, height: float, corner: float = 0) -> Field:
        dx, dy = self.offset(x + width / 2, y + height / 2)
        across, down = abs(dx) - width / 2 + corner, abs(dy) - height / 2 + corner
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        return np.asarray(corner - outside - np.minimum(np.maximum(across, down), 0))

    def band(self, top: float, bottom: float) -> Field:
        return np.asarray((bottom - top) / 2 - abs(self.offset(0, (top + bottom) / 2)[1]))

    def star(self, x: float, y: float, radius: float, turn: float = 0) -> Field:
        dx, dy = (abs(part) for part in self.offset(x, y, turn))
        return np.asarray((radius - np.maximum(dx, dy) - 2.6 * np.minimum(dx, dy)) / 2.8)

    def scatter(self, columns: int, rows: int, jitter: float = 0.8) -> Field:
        """Points on a shaken grid, in random order."""
        grid = np.mgrid[:columns, :rows].reshape(2, -1).T + 0.5
        grid[:, 0] += 0.5 * (grid[:, 1].astype(int) % 2)
        grid += self.chance.uniform(-jitter / 2, jitter / 2, grid.shape)
        return np.asarray(self.chance.permutation(grid)
                          * (self.width / columns, self.height / rows))

    def cells(self, points: Field, stretch: float = 1) -> tuple[Field, Field]:
        """The depth within the cell round the nearest point, and that point's number."""
        offsets = (self.offset(x, y) for x, y in points)
        distances = np.array([np.hypot(dx, dy / stretch) for dx, dy in offsets])
        nearest = np.sort(distances, 0)
        return (nearest[1] - nearest[0]) / 2, distances.argmin(0)

    def fill(self, shape: Field, colour: Colour, strength: Amount = 1) -> None:
        self.colour = mix(self.colour, colour, smooth(shape, -0.15, 0.15) * strength)

    def shade(self, amount: Field) -> None:
        """Lighter and warmer above 0, darker and cooler below."""
        lift = amount[..., None]
        self.colour = self.colour * (1 + lift * np.where(lift > 0, (0.95, 1, 1), (1, 1.02, 0.88)))

    def relief(self, height: Field, strength: float) -> None:
        """Lights a field of heights from above and a little to the left."""
        def slope(axis: int) -> Field:
            rise = np.roll(height, -1, axis) - np.roll(height, 1, axis)
            return np.asarray(rise * (SAMPLES / 2))

        self.shade(np.clip(slope(0) * 0.9 + slope(1) * 0.45, -1.3, 1.3) * strength)

    def raised(self, shape: Field, colour: Colour, bevel: float = 1.5, shadow: float = 0.3) -> None:
        """Paints something that stands proud of the sheet, with its shadow."""
        dropped = np.roll(shape, (SAMPLES * 3 // 2, SAMPLES // 2), (0, 1))
        self.shade(-shadow * smooth(dropped, -1, 0.5))
        self.fill(shape, colour)
        self.relief(np.clip(shape, 0, bevel), 0.24)
