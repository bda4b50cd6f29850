"""Paints data/skies/: a panorama by yaw and pitch, then cut into the six tiles of a cube."""
from __future__ import annotations

import sys
from dataclasses import dataclass

import numpy as np

from mapkit import looks
from paint import Field, blur, gradient, mix, rgb, save_with_palette, shrink, smooth

TILE = 256
COLUMNS, ROWS = 2048, 1024  # of the panorama
SEA = 1024  # samples across the tiling field of clouds, and the unit of every length here
EYE_HEIGHT = 120
DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 + 1 / 32
RGB565_STEP = np.array([8, 4, 8])

# Each tile's forward, right and up, in the order of the picture.
CUBE = ((((1, 0, 0), (0, -1, 0), (0, 0, 1)), ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
         ((-1, 0, 0), (0, 1, 0), (0, 0, 1))),
        (((0, -1, 0), (-1, 0, 0), (0, 0, 1)), ((0, 0, 1), (0, -1, 0), (-1, 0, 0)),
         ((0, 0, -1), (0, -1, 0), (1, 0, 0))))

YAW, PITCH = np.meshgrid((np.arange(COLUMNS) + 0.5) * 2 * np.pi / COLUMNS,
                         (np.arange(ROWS) + 0.5) * np.pi / ROWS - np.pi / 2)


@dataclass(frozen=True)
class Palette:
    look: looks.Look
    air: tuple[int, ...]  # from just above the horizon to the zenith
    cloud: tuple[int, ...]  # from the deepest shade to full sun
    peaks: int
    glow: int
    stars: int = 0


PALETTES = (
    Palette(looks.DAY, (0x9cc8f4, 0x68a8ec, 0x4888e0, 0x3870d0, 0x3064c4),
            (0x80a0dc, 0xa8c0ec, 0xdce4f8, 0xfffcf8), 0x7890cc, 0xfff8e0),
    Palette(looks.DAWN, (0xecc0d0, 0xacb0e4, 0x8098dc, 0x6480cc, 0x5470c0),
            (0x9c94cc, 0xc8acd4, 0xf8d0cc, 0xfff0d8), 0x9888c0, 0xfff0c8),
    Palette(looks.DUSK, (0xd8809c, 0x8868ac, 0x54509c, 0x383c84, 0x2c3070),
            (0x68589c, 0xa074a8, 0xf0a088, 0xffdca0), 0x70548c, 0xffe098, 150),
    Palette(looks.NIGHT, (0x2c3c7c, 0x1c2860, 0x141c4c, 0x101440, 0x0c1038),
            (0x202858, 0x343f78, 0x5868a8, 0x98acdc), 0x202858, 0xb8c8f0, 1400),
)


def direction(yaw: Field, pitch: Field) -> Field:
    return np.stack([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)], -1)


def sample(field: Field, x: Field, y: Field) -> Field:
    """Bilinear, and wrapping."""
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)
    total = np.zeros(x.shape + field.shape[2:])
    for column, row in ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)):
        weight = (1 - abs(x - column)) * (1 - abs(y - row))
        value = field[row % field.shape[0], column % field.shape[1]]
        total += value * weight.reshape(weight.shape + (1,) * (field.ndim - 2))
    return total


def noise(chance: np.random.RandomState, across: float, down: float) -> Field:
    field = blur(chance.randn(SEA, SEA), across, down)
    return np.asarray(field / field.std())


def billows(chance: np.random.RandomState) -> Field:
    """Heights of cloud: round puffs, with smaller ones budding from them."""
    height = 7 * noise(chance, 45, 45)
    for radius, count in ((52, 70), (26, 520), (12, 2600), (6, 7000)):
        base = height.copy()
        for x, y in chance.randint(0, SEA, (count, 2)):
            reach = int(radius * chance.uniform(0.7, 1.3))
            span = np.arange(-reach, reach + 1)
            inside = reach ** 2 - span ** 2 - span[:, None] ** 2
            puff = base[y, x] + 0.8 * np.sqrt(np.maximum(inside, 0)) - 0.42 * reach
            window = np.ix_((y + span) % SEA, (x + span) % SEA)
            height[window] = np.maximum(height[window], np.where(inside > 0, puff, -SEA))
    return blur(height - height.mean(), 1.2, 1.2)


def cloud_light(height: Field, sun: Field) -> Field:
    """From 0 in the deepest shade to 1 in full sun."""
    def facing(field: Field) -> Field:
        dy, dx = ((np.roll(field, -1, axis) - np.roll(field, 1, axis)) / 2 for axis in (0, 1))
        return np.asarray((sun[2] - dx * sun[0] - dy * sun[1]) / np.sqrt(1 + dx * dx + dy * dy))

    lit = 0.45 * facing(height) + 0.55 * facing(blur(height, 5, 5)) - sun[2]
    return np.asarray(0.54 + 0.55 * lit + 0.016 * (height - blur(height, 14, 14)) + 0.006 * height)


def paint_sea(picture: Field, palette: Palette, height: Field, sun: Field) -> Field:
    """Walks outward along each yaw, and keeps what rises above all that is nearer."""
    far = np.geomspace(0.3, 5000, 1800)[:, None]
    x, y = far * np.cos(YAW[0]), far * np.sin(YAW[0])
    pitch = np.maximum.accumulate(np.arctan2(sample(height, x, y) - EYE_HEIGHT, far), 0)
    light = sample(cloud_light(height, sun), x, y)
    steps = np.arange(len(far))
    hits = [np.interp(PITCH[:, 0], column, steps) for column in pitch.T]
    seen = np.stack([np.interp(hit, steps, column) for hit, column in zip(hits, light.T)], 1)
    distance = np.stack([np.interp(hit, steps, far[:, 0]) for hit in hits], 1)
    haze = 1 - 0.85 * np.exp(-(distance / 1500) ** 1.5)
    sea = mix(gradient(seen, *palette.cloud), palette.look.fog_colour, haze)
    return mix(picture, sea, (PITCH < pitch[-1]) * smooth(PITCH, -0.02, -0.06))


def paint_air(palette: Palette, sun: Field, chance: np.random.RandomState) -> Field:
    picture = gradient((PITCH - 0.12) / (np.pi / 2), *palette.air)
    for row, column, light in chance.rand(palette.stars, 3):
        top, left = int((0.5 + np.arcsin(row) / np.pi) * ROWS), int(column * COLUMNS)
        star = picture[top:top + 2, left:left + int(2 / np.sqrt(1.001 - row * row))]
        star += (255 - star) * light ** 2 * min(1, row * 2)
    rays = direction(YAW, PITCH)
    from_sun = np.arccos(np.clip(rays @ sun, -1, 1))
    picture = mix(picture, rgb(palette.glow), 0.75 * np.exp(-from_sun / 0.2))
    picture = mix(picture, rgb(0xfffff4), smooth(from_sun, 0.062, 0.045))

    x, y = (rays[..., axis] / (abs(rays[..., 2]) + 0.22) * 150 for axis in (0, 1))
    wisps = noise(chance, 46, 20) + 0.42 * noise(chance, 16, 5) + 0.2 * noise(chance, 5, 2)
    cover = smooth(sample(wisps, x + y * 0.4, y - x * 0.4), 0.6, 3.8) * smooth(PITCH, 0.08, 0.35)
    picture = mix(picture, rgb(palette.cloud[-1]), 0.7 * cover)
    return mix(picture, palette.look.fog_colour, smooth(PITCH, 0.24, -0.03) ** 1.5)


def paint_cumulus(picture: Field, palette: Palette, chance: np.random.RandomState) -> Field:
    """Towers of cloud on the horizon, each a heap of balls."""
    depth = np.full(YAW.shape, -1.0)
    sun_yaw = np.radians(palette.look.sun_angle[0])
    for tower in range(9):
        yaw, tall = (tower + chance.rand() * 0.7) * 2 * np.pi / 9, chance.uniform(0.09, 0.27)
        for rise, side, size in chance.rand(110, 3):
            radius = (0.014 + 0.04 * size ** 2) * (1.1 - 0.45 * rise)
            across = (2 * side - 1) * (1.12 - rise) * (0.1 + tall * 0.8)
            rows = abs(PITCH[:, 0] - rise * tall) < radius
            dx = (YAW[rows] - yaw - across + np.pi) % (2 * np.pi) - np.pi
            inside = radius ** 2 - dx ** 2 - (PITCH[rows] - rise * tall) ** 2
            front = np.sqrt(np.maximum(inside, 0)) + 0.1 * (1 - rise) * side * (1 - side) \
                - radius * 0.6 + 0.05 * (1 - rise)
            depth[rows] = np.maximum(depth[rows], np.where(inside > 0, front, -1))
    cover = depth > -1
    form = blur(np.where(cover, depth + 0.05 * PITCH, -0.01), 2.2, 2.2) * COLUMNS / (2 * np.pi)
    up, left = np.gradient(form)
    light = 0.62 - 0.3 * np.tanh(up) - 0.32 * np.tanh(left) * np.sin(sun_yaw - YAW) \
        - 0.12 * np.cos(sun_yaw - YAW) + PITCH * 0.6
    opacity = blur(cover * 1.0, 0.9, 0.9) * smooth(PITCH, -0.01, 0.13) * 0.92
    return mix(picture, gradient(light, *palette.cloud), opacity)


def paint_peaks(picture: Field, palette: Palette, chance: np.random.RandomState) -> Field:
    """Far mountains that stand out of the haze, with one flank lit."""
    rough = sample(noise(chance, 3, 4) + 2 * noise(chance, 9, 12), YAW * SEA / np.pi, PITCH * 500)
    for group in range(5):
        for tall, side in sorted(chance.rand(4, 2).tolist(), reverse=True):
            top, yaw = 0.035 + 0.085 * tall, group * 1.26 + 0.45 * side
            dx = (YAW - yaw + np.pi) % (2 * np.pi) - np.pi + rough * 0.0022
            sunward = np.sin(np.radians(palette.look.sun_angle[0]) - yaw)
            lit = smooth((dx + 0.2 * (top - PITCH)) * np.sign(sunward), -0.003, 0.003)
            snow = smooth(PITCH + rough * 0.004, top * 0.55, top * 0.7)
            rock = mix(rgb(palette.peaks), rgb(palette.cloud[-1]), lit * (0.22 + 0.6 * snow)
                       + 0.16 * snow)
            rock = mix(palette.look.fog_colour, rock, 0.8 * smooth(PITCH, -0.03, 0.07))
            picture = mix(picture, rock, smooth(top - abs(dx) * 0.85 - PITCH, 0, 0.003))
    return picture


def cube_tile(panorama: Field, axes: tuple[tuple[int, ...], ...]) -> Field:
    forward, right, up = (np.array(axis) for axis in axes)
    steps = (np.arange(TILE * 2) + 0.5) / TILE - 1
    x, y, z = np.moveaxis(forward + right * steps[:, None] - up * steps[:, None, None], -1, 0)
    row = np.clip((np.arctan2(z, np.hypot(x, y)) / np.pi + 0.5) * ROWS - 0.5, 0, ROWS - 1)
    return shrink(sample(panorama, np.arctan2(y, x) * COLUMNS / (2 * np.pi) - 0.5, row), 2)


def dither(picture: Field) -> Field:
    """To the colours of RGB565, so that the renderer's rounding adds no bands."""
    threshold = np.tile(DITHER, (picture.shape[0] // 4, picture.shape[1] // 4))[..., None]
    return np.asarray(np.floor(picture / RGB565_STEP + threshold - 0.5) * RGB565_STEP)


def main(names: list[str]) -> None:
    height = billows(np.random.RandomState(1))
    for seed, palette in enumerate(PALETTES):
        if names and palette.look.sky not in names:
            continue
        chance = np.random.RandomState(seed)
        sun = direction(*np.radians(palette.look.sun_angle))
        panorama = paint_cumulus(paint_air(palette, sun, chance), palette, chance)
        panorama = paint_sea(paint_peaks(panorama, palette, chance), palette, height, sun)
        cube = np.vstack([np.hstack([cube_tile(panorama, axes) for axes in row]) for row in CUBE])
        save_with_palette(dither(cube), f"data/skies/{palette.look.sky}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
