"""Walls, floors and roofs."""
from __future__ import annotations

from typing import Sequence

import numpy as np

from paint import Field, Sheet, gradient, mix, rgb, smooth

SANDSTONE = (0xd8b482, 0xe6c898, 0xeed6aa, 0xf2e0bc)
LIMESTONE = (0xd6c8ae, 0xe4d8c0, 0xefe6d2)
MOSS = 0x84a04c


def lay(sheet: Sheet, depth: Field, stone: Field, tones: Sequence[int], joint: int,
        gap: float = 0.55, wear: float = 0.22) -> None:
    """Paints stones, given the depth within each and its number."""
    depth = depth + sheet.noise(1.6) * wear - gap
    tone = sheet.chance.rand(stone.max() + 1)[stone]
    sheet.colour = gradient(tone * 0.9 + 0.05 + sheet.noise(5) * 0.1, *tones)
    sheet.shade(0.014 * sheet.noise(0.9) - 0.04 * (1 - smooth(depth, 0, 5)))
    sheet.relief(np.clip(depth, 0, 1.6) + 0.5 * smooth(sheet.noise(2.6, 1.8), -1.9, -1.2), 0.13)
    sheet.fill(-depth, rgb(joint), 0.9)


def coursed(sheet: Sheet, height: int, lengths: Sequence[int],
            corner: float) -> tuple[Field, Field]:
    """Rows of stones, with the lengths shuffled in each row."""
    shapes = []
    for row in range(sheet.height // height):
        x = (row % 2) * min(lengths) / 2 + min(lengths) * (row // 2)
        for length in sheet.chance.permutation(lengths):
            shapes.append(sheet.rect(x, row * height, length, height, corner))
            x += length
    return np.max(shapes, 0), np.argmax(shapes, 0)


def stone() -> Sheet:
    sheet = Sheet(128, 128, 3)
    lay(sheet, *coursed(sheet, 16, (32, 32, 24, 40), 2), SANDSTONE, 0xb08c66)
    return sheet


def stone_block() -> Sheet:
    sheet = Sheet(128, 128, 5)
    lay(sheet, *coursed(sheet, 32, (64, 64), 3), LIMESTONE, 0xa8967c, 0.7, 0.3)
    return sheet


def stone_brick() -> Sheet:
    sheet = Sheet(64, 64, 2)
    lay(sheet, *coursed(sheet, 8, (16,) * 4, 1), (0xbc6c4c, 0xd08458, 0xdc9c6c), 0xd8b48c,
        0.45, 0.1)
    return sheet


def stone_dark() -> Sheet:
    sheet = Sheet(128, 128, 8)
    lay(sheet, *coursed(sheet, 32, (48, 48, 32), 5), (0x9c9496, 0xb0a69e, 0xc2b6a6), 0x746c74,
        0.9, 0.5)
    sheet.fill(sheet.noise(7, 4) + 0.3 * sheet.noise(1) - 1.4, rgb(MOSS), 0.45)
    return sheet


def stone_flags() -> Sheet:
    sheet = Sheet(128, 128, 4)
    plan = ((0, 0, 3, 2), (3, 0, 2, 3), (5, 7, 3, 2), (5, 1, 3, 3), (0, 2, 3, 3), (3, 3, 2, 2),
            (5, 4, 2, 3), (7, 4, 1, 1), (7, 5, 3, 2), (2, 5, 3, 3), (0, 7, 2, 1))
    shapes = [sheet.rect(x * 16, y * 16, w * 16, h * 16, 3.5) for x, y, w, h in plan]
    depth = np.max(shapes, 0)
    lay(sheet, depth, np.argmax(shapes, 0), (0xd2bc98, 0xe0ceac, 0xeadcc0), 0xa8926e, 0.6, 0.3)
    sheet.fill(sheet.noise(7) * 1.1 + sheet.noise(1) * 0.4 - depth, rgb(MOSS), 0.75)
    return sheet


def stone_cobbles() -> Sheet:
    sheet = Sheet(64, 64, 6)
    lay(sheet, *sheet.cells(sheet.scatter(4, 4, 0.6)), (0xcc9870, 0xdab088, 0xe4c49c), 0xa47c5c)
    return sheet


def stone_tiles() -> Sheet:
    sheet = Sheet(64, 64, 7)
    shapes = [sheet.rect(x, y, 32, 32) for x, y in ((0, 0), (32, 0), (0, 32), (32, 32))]
    lay(sheet, np.max(shapes, 0), np.argmax(shapes, 0), (0xe6dcc8, 0xf6f0e0), 0xc0b096, 0.4, 0.05)
    for x, y, tone in ((0, 0, 0x4c94a0), (32, 32, 0x4c94a0), (32, 0, 0xd08c64), (0, 32, 0xd08c64)):
        dx, dy = sheet.offset(x, y)
        sheet.fill((8 if x == y else 5) - abs(dx) - abs(dy), rgb(tone))
    return sheet


def stone_marble() -> Sheet:
    sheet = Sheet(64, 64, 9)
    sheet.colour = gradient(0.6 + 0.2 * sheet.noise(6), 0xe4dac8, 0xf8f2e4)
    vein = np.sin((sheet.x + sheet.y) * np.pi / 32 + sheet.noise(5) * 0.9 + sheet.noise(1.5) * 0.12)
    sheet.colour = mix(sheet.colour, rgb(0xc4b8ac), 0.3 * smooth(abs(vein), 0.22, 0))
    return sheet


def stone_column() -> Sheet:
    sheet = stone_marble()
    sheet.shade(0.075 * np.sin(sheet.x * np.pi / 4) - 0.04)
    sheet.shade(-0.2 * smooth(sheet.band(-0.7, 0.7) + 0.2 * sheet.noise(2), -0.4, 0.4))
    return sheet


def stone_plaster() -> Sheet:
    sheet = Sheet(128, 128, 12)
    sheet.colour = np.tile(stone_brick().colour, (2, 2, 1))
    holes = np.maximum(sheet.rect(14, 84, 36, 20, 9), sheet.rect(88, 26, 22, 13, 6))
    coat = gradient(0.6 + 0.13 * sheet.noise(9) + 0.08 * sheet.noise(2, 12), 0xead2ac, 0xfcf0d8)
    sheet.raised(sheet.noise(2.2) * 1.7 - holes, coat, 1.2, 0.25)
    return sheet


def stone_roof() -> Sheet:
    sheet = Sheet(64, 64, 13)
    roll = abs(np.sin(sheet.x * np.pi / 8))
    down = (sheet.y - roll * 2.5) % 64
    tone = sheet.chance.rand(4, 8)[(down // 16).astype(int), (sheet.x // 8).astype(int)]
    sheet.colour = gradient(tone, 0xc05c40, 0xd4744c, 0xe08c5c)
    sheet.shade(0.26 * roll - 0.17 - 0.26 * smooth(down % 16, 4, 0))
    return sheet


def stone_copper() -> Sheet:
    sheet = Sheet(64, 64, 14)
    patina = 0.55 + 0.14 * sheet.noise(2, 12) + 0.1 * sheet.noise(7)
    sheet.colour = gradient(patina, 0x3c9488, 0x5cb8a4, 0x94dcc0)
    for index in range(4):
        sheet.shade(-0.16 * smooth(sheet.rect(index * 16, index % 2 * 32, 16, 1.4), -0.4, 0.3))
    sheet.raised(1.4 - abs((sheet.x + 8) % 16 - 8), rgb(0x88d4bc), 1.4, 0.35)
    return sheet


def stone_wood() -> Sheet:
    sheet = Sheet(64, 64, 15)
    lay(sheet, *coursed(sheet, 16, (64,), 1), (0xa87044, 0xbc8854, 0xcc9c64), 0x68442c, 0.5, 0.08)
    sheet.shade(0.04 * sheet.noise(10, 0.6))
    return sheet


def stone_bronze() -> Sheet:
    sheet = Sheet(64, 64, 16)
    sheet.colour = gradient(0.55 + 0.16 * sheet.noise(6), 0xb07c34, 0xdcac50, 0xf4d47c)
    return sheet


PAINTERS = (stone, stone_block, stone_brick, stone_dark, stone_flags, stone_cobbles, stone_tiles,
            stone_marble, stone_column, stone_plaster, stone_roof, stone_copper, stone_wood,
            stone_bronze)
