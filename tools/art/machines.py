"""What moves, throws, burns or is hung from, and what can be seen through."""
from __future__ import annotations

import numpy as np

from nature import scatter_leaves
from paint import Sheet, gradient, rgb, smooth


def bounce() -> Sheet:
    """A stretched, quilted skin."""
    sheet = Sheet(64, 64, 51)
    across, down = (abs(part) for part in sheet.offset(32, 32))
    rings = np.cos(np.hypot(across, down) * np.pi / 7.5)
    sheet.colour = gradient(smooth(rings, -0.25, 0.25), 0xe03c84, 0xffe4ec)
    sheet.relief(-np.maximum(across, down) ** 2 / 40, 0.12)
    sheet.raised(2.5 - sheet.rect(0, 0, 64, 64), rgb(0x7c2858))
    return sheet


def crumble() -> Sheet:
    """Pale sandstone, split by wide, dark cracks."""
    sheet = Sheet(64, 64, 52)
    sheet.x, sheet.y = sheet.x + 1.3 * sheet.noise(2), sheet.y + 1.3 * sheet.noise(2)
    points = sheet.scatter(3, 3, 0.8)
    depth, cell = sheet.cells(points)
    tone = sheet.chance.rand(len(points))[cell] * 0.6 + 0.2 + 0.08 * sheet.noise(1.5)
    sheet.colour = gradient(tone, 0xd8a850, 0xf4d888)
    sheet.relief(np.minimum(depth, 3.5), 0.3)
    sheet.fill(1.3 - depth, rgb(0x48281c))
    return sheet


def lava() -> Sheet:
    sheet = Sheet(64, 64, 53)
    sheet.x, sheet.y = sheet.x + 2 * sheet.noise(3), sheet.y + 2 * sheet.noise(3)
    heat = smooth(sheet.cells(sheet.scatter(3, 3))[0], 7, 0) + 0.08 * sheet.noise(2)
    sheet.colour = gradient(heat, 0x801808, 0xe03808, 0xff8818, 0xffe868)
    return sheet


def rope() -> Sheet:
    sheet = Sheet(16, 16, 54)
    twist = 0.5 + 0.5 * np.sin((sheet.x + sheet.y) * np.pi / 4)
    sheet.colour = gradient(twist, 0x5c3818, 0xc89850)
    return sheet


def bar() -> Sheet:
    sheet = Sheet(16, 32, 55)
    sheet.colour = sheet.colour + rgb(0xffe8b0)
    sheet.fill(sheet.band(0, 16), rgb(0xd82c20))
    return sheet


def stone_plate() -> Sheet:
    """The riveted teal deck of whatever carries the runner."""
    sheet = Sheet(64, 64, 56)
    sheet.colour = gradient(0.5 + 0.14 * sheet.noise(6), 0x28848c, 0x48b0ac)
    sheet.relief(np.minimum(sheet.rect(0, 0, 64, 64), 2.5), 0.4)
    sheet.raised(sheet.hoop(32, 32, 13, 4), rgb(0xe8c060))
    for tooth in range(4):
        along, aside = sheet.offset(32, 32, tooth * np.pi / 4)
        sheet.raised(np.minimum(2.6 - abs(aside), 2.6 - abs(abs(along) - 17)), rgb(0xe8c060))
    for x, y in ((7, 7), (57, 7), (7, 57), (57, 57)):
        sheet.raised(sheet.disc(x, y, 2), rgb(0xf0d080))
    return sheet


def stone_books() -> Sheet:
    """Two shelves of them."""
    sheet = Sheet(64, 64, 58)
    sheet.colour = sheet.colour + rgb(0x2c1c18)
    covers = (0xb83830, 0x2c6888, 0x3c7848, 0xd8a848, 0x784c90, 0xe0d0a8)
    for shelf in (0, 32):
        left = 0
        while left < 64:
            right = min(left + int(sheet.chance.randint(5, 9)), 64)
            top = shelf + int(sheet.chance.randint(1, 8))
            sheet.raised(sheet.rect(left, top, right - left, shelf + 28 - top),
                         rgb(covers[sheet.chance.randint(6)]))
            sheet.fill(sheet.rect(left + 1, top + 4, right - left - 2, 2), rgb(0xf0d890))
            left = right
        sheet.raised(sheet.band(shelf + 27, shelf + 32), rgb(0x906038))
    return sheet


def stone_pad() -> Sheet:
    """Chevrons that point up the texture."""
    sheet = Sheet(64, 64, 57)
    sheet.colour = sheet.colour + rgb(0x283c78)
    slant = (sheet.y - abs(sheet.x - 32) * 0.7) % 21.333
    sheet.raised(np.minimum(4.5 - abs(slant - 10), 25 - abs(sheet.x - 32)), rgb(0x78f0ff))
    sheet.raised(3 - sheet.rect(0, 0, 64, 64), rgb(0xe8c060))
    return sheet


def cutout_railing() -> Sheet:
    sheet = Sheet(32, 32, 58)
    iron = np.maximum.reduce([sheet.band(0, 4), sheet.band(28, 32), sheet.hoop(16, 16, 9, 2.6),
                              1.6 - abs(sheet.offset(0, 0)[0]), sheet.star(16, 16, 9)])
    sheet.colour = gradient(0.5 + 0.2 * sheet.noise(4), 0x9c6c2c, 0xe0b050)
    sheet.relief(np.clip(iron, 0, 1.5), 0.3)
    sheet.solid = iron
    return sheet


def cutout_leaves() -> Sheet:
    sheet = Sheet(64, 64, 59)
    scatter_leaves(sheet, 7, 5.2, (0x3c7868, 0x58986c, 0x88c07c))
    sheet.solid = sheet.colour[..., 1] - 70
    return sheet


PAINTERS = (bounce, crumble, lava, rope, bar, stone_plate, stone_books, stone_pad,
            cutout_railing, cutout_leaves)
