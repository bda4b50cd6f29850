"""Surfaces that allow or forbid a move. Each differs by pattern as well as by colour, and keeps its
meaning in its smallest mip levels."""
from __future__ import annotations

import numpy as np

from masonry import coursed, lay
from nature import scatter_leaves
from paint import Sheet, gradient, rgb, smooth

IVY = (0x2c7430, 0x48a034, 0x8cd448)


def climb() -> Sheet:
    sheet = Sheet(64, 64, 41)
    lay(sheet, *coursed(sheet, 16, (32, 32), 2), (0x84885c, 0xa8a070), 0x5c6040)
    for phase in (0, 2):
        vine = (sheet.x + 6 * np.sin(sheet.y * np.pi / 32 + phase) + phase * 16) % 64
        sheet.raised(1.5 - abs(vine - 16), rgb(0x6c4c2c))
    scatter_leaves(sheet, 8, 4.8, IVY)
    return sheet


def climb_holds() -> Sheet:
    sheet = Sheet(64, 64, 42)
    lay(sheet, *coursed(sheet, 32, (32, 32), 3), (0x709458, 0x8cac68), 0x506c44)
    for x, y in sheet.scatter(3, 4, 0.35):
        sheet.raised(sheet.rect(x - 6, y - 3, 12, 6, 2.5), rgb(0xe4ecb4), 2, 0.55)
    return sheet


def cling() -> Sheet:
    sheet = Sheet(64, 64, 43)
    rib = sheet.y % 16
    sheet.colour = gradient(np.interp(rib, (0, 2, 9, 11, 14, 16), (0.7, 1, 0.6, 0.05, 0.15, 0.7)),
                            0xa83c10, 0xf07818, 0xffb048)
    sheet.raised(2.5 - abs(sheet.offset(0, 0)[0]), rgb(0xb85018))
    for y in range(6, 64, 16):
        sheet.raised(sheet.disc(0, y, 1.4), rgb(0xffd080))
    return sheet


def hook() -> Sheet:
    sheet = Sheet(64, 64, 44)
    sheet.colour = gradient(0.5 + 0.15 * sheet.noise(5), 0x3c2c58, 0x58407c)
    sheet.relief(np.minimum(sheet.rect(0, 0, 64, 64), 2.5), 0.4)
    shine = 0.6 + 0.4 * np.cos(2 * np.arctan2(*sheet.offset(32, 32)) - 1.2)
    brass = gradient(shine, 0xd08c20, 0xffd040, 0xfff4a8)
    sheet.raised(sheet.hoop(32, 32, 20, 9), brass, 3.5, 0.6)
    sheet.raised(sheet.disc(32, 32, 5), brass, 3, 0.6)
    for x, y in ((7, 7), (57, 7), (7, 57), (57, 57)):
        sheet.raised(sheet.disc(x, y, 2.4), rgb(0xf0c040))
    return sheet


def slick() -> Sheet:
    sheet = Sheet(64, 64, 45)
    sheet.colour = gradient(sheet.y % 32 / 32 + 0.08 * sheet.noise(8), 0xdcf4f8, 0xa8d8ec)
    gleam = (sheet.x + sheet.y) % 64
    sheet.fill(np.maximum(4 - abs(gleam - 24), 1.2 - abs(gleam - 34)), rgb(0xffffff), 0.65)
    joint = np.minimum(abs((sheet.x + 16) % 32 - 16), abs((sheet.y + 16) % 32 - 16))
    sheet.shade(-0.16 * smooth(joint, 1.1, 0.3))
    return sheet


def editor_only(tone: int, slant: int) -> Sheet:
    sheet = Sheet(64, 64)
    sheet.colour = sheet.colour + rgb(tone)
    sheet.shade(-0.25 * ((sheet.x + slant * sheet.y) % 32 < 16))
    return sheet


def clip() -> Sheet:
    return editor_only(0xc050c0, 1)


def skip() -> Sheet:
    return editor_only(0x909090, 0)


def trigger() -> Sheet:
    return editor_only(0xe0b030, -1)


def origin() -> Sheet:
    return editor_only(0x40b060, 1)


PAINTERS = (climb, climb_holds, cling, hook, slick, clip, skip, trigger, origin)
