"""Trims, friezes and pictures. A trim's top edge goes along the top of its face."""
from __future__ import annotations

import numpy as np

from masonry import stone_marble
from paint import SAMPLES, Field, Sheet, gradient, rgb, smooth

GOLD = rgb(0xf4cc68)
IVORY = rgb(0xf2e8d2)


def marble(width: int, height: int) -> Sheet:
    sheet = Sheet(width, height)
    sheet.colour = np.tile(stone_marble().colour, (2, 2, 1))[:height * SAMPLES, :width * SAMPLES]
    return sheet


def lapis(sheet: Sheet) -> Field:
    return gradient(0.5 + 0.17 * sheet.noise(5), 0x2c4890, 0x4070b8)


def crescent(sheet: Sheet, x: float, y: float, radius: float) -> Field:
    bite = sheet.disc(x + radius * 0.5, y - radius * 0.2, radius * 0.85)
    return np.asarray(np.minimum(sheet.disc(x, y, radius), -bite))


def sun(sheet: Sheet, x: float, y: float, radius: float) -> Field:
    rays = np.maximum(sheet.star(x, y, radius), sheet.star(x, y, radius * 0.8, np.pi / 4))
    return np.asarray(np.maximum(rays, sheet.disc(x, y, radius * 0.42)))


def stone_trim() -> Sheet:
    sheet = marble(64, 16)
    sheet.shade(-0.3 * smooth(sheet.band(5, 12), -0.3, 0.3))
    for x in range(2, 64, 8):
        sheet.raised(sheet.rect(x, 5, 5, 5.5), IVORY * 0.95, 0.8, 0.1)
    rows, shades = (0, 1.5, 4, 5, 6, 13, 16), (0.05, 0.03, -0.04, -0.2, 0, 0, -0.2)
    sheet.shade(np.interp(sheet.y, rows, shades))
    return sheet


def stone_step() -> Sheet:
    sheet = marble(64, 16)
    sheet.colour = sheet.colour * (0.97, 0.93, 0.86)
    sheet.shade(np.interp(sheet.y, (0, 3, 4.5, 8, 16), (0.08, 0.03, -0.27, -0.1, -0.18)))
    sheet.shade(-0.2 * smooth(sheet.rect(20, 0, 1, 16), -0.4, 0.3))
    return sheet


def stone_frieze() -> Sheet:
    sheet = marble(64, 32)
    sheet.fill(sheet.band(3, 29), lapis(sheet))
    sheet.raised(sheet.band(-4, 4), IVORY)
    for shape in (sun(sheet, 16, 16, 11), crescent(sheet, 49, 16, 7), sheet.disc(33, 16, 1.6),
                  sheet.disc(63, 16, 1.6)):
        sheet.raised(shape, GOLD, 1)
    return sheet


def stone_stars() -> Sheet:
    sheet = Sheet(64, 64, 21)
    sheet.colour = lapis(sheet)
    for index, (x, y) in enumerate(sheet.scatter(3, 2, 0.5)):
        sheet.fill(sheet.star(x, y, 7 if index % 2 else 4), GOLD)
    return sheet


def stone_window() -> Sheet:
    sheet = marble(32, 64)
    opening = np.maximum(sheet.disc(16, 16, 11), sheet.rect(5, 16, 22, 41))
    opening = np.where(sheet.y > 16, sheet.rect(5, 0, 22, 57), opening)
    sheet.fill(opening, gradient((sheet.y + sheet.x * 0.6) / 80, 0x1c2850, 0x2c4478, 0x5890b8))
    sheet.shade(-0.35 * smooth(abs(opening), 1.6, 0))
    bars = np.maximum(sheet.rect(15, 0, 2, 64), np.maximum(sheet.band(19, 21), sheet.band(37, 39)))
    sheet.fill(np.minimum(bars, opening), GOLD * 0.85)
    sheet.raised(sheet.band(58, 63), IVORY)
    return sheet


def stone_dial() -> Sheet:
    """A star chart for the floor, or the face of a clock."""
    sheet = marble(128, 128)
    dx, dy = sheet.offset(64, 64)
    hour = np.arctan2(dy, dx) * 12 / np.pi
    sheet.fill(sheet.disc(64, 64, 60), rgb(0xc87850))
    sheet.fill(np.minimum(sheet.hoop(64, 64, 55, 10), (hour % 2 - 1) * 9), IVORY)
    sheet.fill(sheet.disc(64, 64, 50), lapis(sheet))
    for radius, width in ((60.5, 2.2), (50, 2.2), (39, 1), (28, 1)):
        sheet.fill(sheet.hoop(64, 64, radius, width), GOLD)
    for radius, angle, size in ((39, 0.7, 4.5), (39, 3.5, 3), (28, 5.2, 3.5), (28, 2.1, 2.5)):
        planet = sheet.disc(64 + radius * np.cos(angle), 64 + radius * np.sin(angle), size)
        sheet.raised(planet, IVORY)
    sheet.raised(sun(sheet, 64, 64, 25), GOLD)
    return sheet


def stone_banner() -> Sheet:
    sheet = Sheet(32, 64, 22)
    sheet.colour = gradient(0.5 + 0.12 * sheet.noise(4), 0x1c7888, 0x30a0a8)
    sheet.fill(0.7 - abs(abs(sheet.x - 16) - 13), GOLD)
    sheet.fill(sun(sheet, 16, 22, 11), GOLD)
    sheet.fill(sheet.star(16, 43, 5), IVORY)
    sheet.shade(0.09 * np.sin(sheet.x * np.pi / 5.3 + sheet.y / 20))
    return sheet


def stone_arrow() -> Sheet:
    """Points along the texture's +X."""
    sheet = marble(64, 64)
    sheet.colour = sheet.colour * 0.96
    slant = (sheet.x + abs(sheet.y - 32) * 0.8) % 32
    sheet.fill(np.minimum(6 - abs(slant - 16), sheet.band(13, 51)), rgb(0x3890a0))
    sheet.fill(np.maximum(sheet.band(4, 7), sheet.band(57, 60)), rgb(0xd08c64))
    return sheet


def stone_chequer() -> Sheet:
    sheet = marble(64, 64)
    sheet.fill((sheet.x // 16 + sheet.y // 16) % 2 - 0.5, rgb(0x34406c))
    return sheet


PAINTERS = (stone_trim, stone_step, stone_frieze, stone_stars, stone_window, stone_dial,
            stone_banner, stone_arrow, stone_chequer)
