"""The Spire's walls. Each is one bay of a storey, so that a single face can be a whole front."""
from __future__ import annotations

import numpy as np

from masonry import LIMESTONE, MOSS, SANDSTONE, coursed, lay
from ornament import GOLD, IVORY, crescent, lapis, marble, sun
from paint import Field, Sheet, gradient, rgb, smooth

WIDTH, HEIGHT = 128, 256
SLATE = (0x5c586c, 0x706c80, 0x888296)


def wall(seed: int, course: int, lengths: tuple[int, ...], tones: tuple[int, ...],
         joint: int) -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT, seed)
    lay(sheet, *coursed(sheet, course, lengths, 1.5), tones, joint, 0.45, 0.15)
    return sheet


def opening(sheet: Sheet, x: float, top: float, width: float, height: float) -> Field:
    """A round-headed one, with its middle at `x`."""
    half = width / 2
    return np.asarray(np.maximum(sheet.disc(x, top + half, half),
                                 sheet.rect(x - half, top + half, width, height - half)))


def window(sheet: Sheet, shape: Field, frame: Field, inside: Field) -> None:
    sheet.raised(shape + 5, frame)
    sheet.fill(shape, inside)
    sheet.shade(-0.35 * smooth(shape, -0.4, 0.4) * smooth(shape, 4, 0))


def bars(sheet: Sheet, shape: Field, across: int, down: int, colour: Field) -> None:
    grid = np.minimum(abs((sheet.x + across / 2) % across - across / 2),
                      abs((sheet.y + down / 2) % down - down / 2))
    sheet.fill(np.minimum(shape, 0.8 - grid), colour)


def string_course(sheet: Sheet, colour: Field) -> None:
    sheet.raised(sheet.band(244, 254), colour, 2, 0.4)


def stone_gatehouse() -> Sheet:
    sheet = wall(61, 16, (32, 32, 24, 40), SANDSTONE, 0xb08c66)
    slit = opening(sheet, 64, 80, 20, 76)
    window(sheet, slit, IVORY, gradient(sheet.y / HEIGHT, 0x20284c, 0x5070a0))
    string_course(sheet, IVORY)
    return sheet


def stone_gardens() -> Sheet:
    sheet = wall(62, 16, (32, 32, 24, 40), (0xc0bca8, 0xd0ccb4, 0xe0d8c0), 0x98947c)
    sheet.fill(sheet.noise(7, 12) + 0.3 * sheet.noise(1) - 1.3, rgb(MOSS), 0.3)
    niche = opening(sheet, 64, 60, 60, 124)
    window(sheet, niche, IVORY * 0.92, gradient(sheet.y / HEIGHT, 0x50787c, 0xa0bca8))
    for x, y, radius in ((46, 178, 11), (82, 178, 11), (64, 172, 14)):
        sheet.raised(sheet.disc(x, y, radius) + sheet.noise(1.2),
                     gradient(0.5 + 0.3 * sheet.noise(1.5), 0xe080a8, 0xffd0e0))
    sheet.raised(sheet.rect(28, 182, 72, 10), IVORY)
    return sheet


def stone_library() -> Sheet:
    sheet = wall(63, 8, (16,) * 8, (0xb46448, 0xc47852, 0xd08c60), 0xc8a080)
    glass = opening(sheet, 64, 48, 56, 150)
    window(sheet, glass, IVORY, gradient(sheet.y / HEIGHT, 0x243868, 0x6c9cc8))
    bars(sheet, glass, 16, 24, IVORY * 0.9)
    string_course(sheet, IVORY)
    return sheet


def stone_belfry() -> Sheet:
    sheet = wall(64, 32, (64, 64), LIMESTONE, 0xa8967c)
    for x in (42, 86):
        louvres = gradient(sheet.y % 12 / 12, 0x243c48, 0x3c8880, 0x70c0a8)
        window(sheet, opening(sheet, x, 84, 30, 120), IVORY, louvres)
    window(sheet, sheet.disc(64, 48, 14), GOLD, lapis(sheet))
    string_course(sheet, rgb(0x5cb8a4))
    return sheet


def stone_slate() -> Sheet:
    sheet = Sheet(64, 64, 65)
    lay(sheet, *coursed(sheet, 16, (32, 32), 2), SLATE, 0x444054)
    return sheet


def stone_ember() -> Sheet:
    sheet = Sheet(32, 32, 66)
    sheet.colour = gradient(0.6 + 0.25 * sheet.noise(3), 0xe04820, 0xffe070)
    return sheet


def stone_inlay() -> Sheet:
    sheet = marble(64, 64)
    sheet.fill(sheet.hoop(32, 32, 31, 2), GOLD * 0.9)
    sheet.fill(sheet.star(0, 0, 9), lapis(sheet))
    return sheet


def stone_foundry() -> Sheet:
    sheet = wall(67, 16, (32,) * 4, SLATE, 0x444054)
    port = sheet.disc(64, 120, 26)
    window(sheet, port, rgb(0x3c9488), gradient(port / 26, 0xd85040, 0xffe890))
    bars(sheet, port, 16, HEIGHT, rgb(0x383044))
    sheet.raised(5 - abs(sheet.offset(0, 0)[0]), rgb(0x4ca090), 4, 0.5)
    string_course(sheet, rgb(0x3c9488))
    return sheet


def stone_orrery() -> Sheet:
    sheet = Sheet(WIDTH, HEIGHT, 68)
    sheet.colour = lapis(sheet) * 0.85
    for index, (x, y) in enumerate(sheet.scatter(3, 6, 0.7)):
        sheet.fill(sheet.star(x, y, 3 + index % 3), IVORY)
    sheet.raised(np.maximum(sheet.hoop(64, 80, 44, 2.5), sun(sheet, 64, 80, 24)), GOLD, 1)
    sheet.raised(crescent(sheet, 0, 190, 16), IVORY, 1)
    string_course(sheet, GOLD)
    return sheet


def slick_lantern() -> Sheet:
    """The glaze of `slick`, in tall lit panes."""
    sheet = Sheet(WIDTH, HEIGHT, 69)
    sheet.colour = gradient(sheet.y % 64 / 64 + 0.06 * sheet.noise(8), 0xdcf4f8, 0x98c8e8)
    pane = opening(sheet, 64, 30, 84, 196)
    window(sheet, pane, rgb(0x6c94c8), gradient(sheet.y / HEIGHT, 0xb0e0f4, 0xfff8d8))
    gleam = (sheet.x + sheet.y) % 128
    sheet.fill(np.maximum(6 - abs(gleam - 48), 1.6 - abs(gleam - 64)), rgb(0xffffff), 0.6)
    bars(sheet, pane, 64, 64, rgb(0x6c94c8))
    return sheet


PAINTERS = (stone_gatehouse, stone_gardens, stone_library, stone_belfry, stone_slate, stone_ember,
            stone_inlay, stone_foundry, stone_orrery, slick_lantern)
