"""Rock, grass, leaves and water."""
from __future__ import annotations

from typing import Sequence

import numpy as np

from paint import Sheet, gradient, rgb, smooth


def stone_rock() -> Sheet:
    sheet = Sheet(128, 128, 31)
    sheet.x, sheet.y = sheet.x + 1.2 * sheet.noise(3), sheet.y + 1.5 * sheet.noise(4)
    points = sheet.scatter(5, 4, 0.9)
    depth, cell = sheet.cells(points, 1.7)
    tone = sheet.chance.rand(len(points))[cell] * 0.5 + 0.25
    sheet.colour = gradient(tone + 0.1 * sheet.noise(16, 1.6), 0x988480, 0xb8a08c, 0xd4bc9c)
    sheet.relief(np.minimum(depth, 5), 0.15)
    sheet.shade(-0.2 * smooth(depth + 0.4 * sheet.noise(6), 1, 0))
    return sheet


def stone_grass() -> Sheet:
    sheet = Sheet(128, 128, 32)
    lushness = 0.5 + 0.13 * sheet.noise(9) + 0.08 * sheet.noise(2.5) + 0.07 * sheet.noise(0.7)
    sheet.colour = gradient(lushness, 0x58943c, 0x80b448, 0xaccc60)
    for x, y in sheet.scatter(7, 8, 1):
        for turn in (-0.6, 0, 0.6):
            dx, dy = sheet.offset(x, y, turn)
            sheet.fill(0.7 - np.hypot(dx, (dy + 2) / 3.5), rgb(0x548c3c), 0.5)
    for index, (x, y) in enumerate(sheet.scatter(4, 4, 1)[:9]):
        for dx, dy in sheet.chance.uniform(-5, 5, (2, 2)):
            petal = rgb(0xf8f4d8 if index % 3 else 0xf8dc60)
            sheet.fill(sheet.disc(x + dx, y + dy, 1.1), petal, 0.8)
    return sheet


def scatter_leaves(sheet: Sheet, columns: int, size: float, tones: Sequence[int]) -> None:
    """Pointed leaves that hang down. The later ones are lighter, and lie on top."""
    points = sheet.scatter(columns, columns, 0.9)
    for index, (x, y) in enumerate(points):
        dx, dy = sheet.offset(x, y, sheet.chance.uniform(-0.8, 0.8))
        leaf = size - np.hypot(abs(dx) * 1.1 + np.maximum(dy, 0) * 0.45, dy * 0.75)
        colour = gradient(index / len(points) - dy / size * 0.12, *tones)
        sheet.raised(leaf, colour, 0.5, 0.25)


def foliage(seed: int, tones: Sequence[int]) -> Sheet:
    sheet = Sheet(64, 64, seed)
    sheet.colour = sheet.colour + rgb(tones[0])
    scatter_leaves(sheet, 10, 4.6, tones)
    return sheet


def stone_leaves() -> Sheet:
    return foliage(33, (0x3c7868, 0x488870, 0x68a47c))


def stone_blossom() -> Sheet:
    return foliage(34, (0xe890a4, 0xf8b4c0, 0xffdce0))


def stone_bark() -> Sheet:
    sheet = Sheet(64, 64, 35)
    sheet.colour = gradient(0.5 + 0.22 * sheet.noise(0.9, 8), 0x644434, 0x9c7450)
    return sheet


def stone_water() -> Sheet:
    sheet = Sheet(64, 64, 36)
    sheet.colour = gradient(0.5 + 0.18 * sheet.noise(7), 0x40a0c8, 0x70d0e0)
    sheet.x, sheet.y = sheet.x + 1.5 * sheet.noise(3), sheet.y + 1.5 * sheet.noise(3)
    sheet.shade(0.2 * smooth(sheet.cells(sheet.scatter(3, 4))[0], 1.4, 0))
    return sheet


PAINTERS = (stone_rock, stone_grass, stone_leaves, stone_blossom, stone_bark, stone_water)
