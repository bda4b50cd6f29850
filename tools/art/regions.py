"""What the courses' regions are dressed in, and the gilding that marks a shortcut."""
from __future__ import annotations

import numpy as np

from nature import scatter_leaves
from paint import Sheet, gradient, rgb


def stone_gilt() -> Sheet:
    sheet = Sheet(64, 64, 71)
    sheet.colour = gradient(0.5 + 0.1 * sheet.noise(6), 0xf0a818, 0xffd840)
    sheet.raised(sheet.star(32, 32, 22), rgb(0xfff8c8))
    sheet.raised(sheet.hoop(32, 32, 28, 3), rgb(0xb86810))
    return sheet


def stone_stripes() -> Sheet:
    """Red and white bands, for awnings, balloons and lighthouses."""
    sheet = Sheet(32, 64, 72)
    sheet.colour = gradient(0.5 + 0.1 * sheet.noise(4), 0xf0e8d8, 0xfffcf0)
    sheet.fill(sheet.band(0, 32), rgb(0xd84838))
    return sheet


def stone_canvas() -> Sheet:
    """Sailcloth over a lattice of laths."""
    sheet = Sheet(32, 32, 73)
    sheet.colour = gradient(0.5 + 0.14 * sheet.noise(4), 0xf0e0c0, 0xfffaec)
    sheet.raised(1.5 - sheet.rect(0, 0, 32, 32), rgb(0xa87850))
    return sheet


def stone_wheat() -> Sheet:
    sheet = Sheet(64, 64, 74)
    furrows = np.sin((sheet.y + 1.2 * sheet.noise(4)) * np.pi / 8)
    sheet.colour = gradient(0.5 + 0.2 * furrows + 0.12 * sheet.noise(1.5), 0xc89040, 0xf4d478)
    return sheet


def stone_fields() -> Sheet:
    """A patchwork with hedges, to be seen from far above."""
    sheet = Sheet(128, 128, 79)
    depth, cell = sheet.cells(sheet.scatter(3, 3, 0.7))
    furrows = np.sin(np.where(cell % 2, sheet.x, sheet.y) * np.pi / 2)
    sheet.colour = gradient(cell * 4 % 9 / 8 + 0.04 * furrows, 0x88bc58, 0xc0d468, 0xffe080,
                            0xf8c060)
    sheet.fill(1.3 - depth + 0.3 * sheet.noise(1), rgb(0x488850))
    return sheet


def stone_cog() -> Sheet:
    """A whole wheel: brass spokes and rim over teal enamel."""
    sheet = Sheet(128, 128, 80)
    sheet.colour = gradient(0.5 + 0.1 * sheet.noise(8), 0x30949c, 0x50bcb4)
    brass = rgb(0xf8d070)
    for spoke in range(3):
        sheet.raised(3.5 - abs(sheet.offset(64, 64, spoke * np.pi / 3)[1]), brass)
    sheet.raised(-sheet.disc(64, 64, 52), brass)
    sheet.raised(sheet.disc(64, 64, 15), brass)
    sheet.raised(sheet.disc(64, 64, 6), rgb(0xc03848))
    return sheet


def stone_apples() -> Sheet:
    sheet = Sheet(64, 64, 75)
    sheet.colour = sheet.colour + rgb(0x30683c)
    scatter_leaves(sheet, 8, 5.2, (0x38784c, 0x509454, 0x78b060))
    for x, y in ((10, 14), (42, 8), (28, 36), (54, 44), (12, 54)):
        sheet.raised(sheet.disc(x, y, 3.6), rgb(0xe83c30))
    return sheet


def stone_sea() -> Sheet:
    """Deep, and darker than the shallows that are run through."""
    sheet = Sheet(64, 64, 76)
    swell = np.sin((sheet.y + 2.5 * sheet.noise(4)) * np.pi / 8)
    sheet.colour = gradient(0.42 + 0.16 * swell + 0.1 * sheet.noise(3), 0x185c9c, 0x2c84c0,
                            0x68c0e4)
    return sheet


def stone_timbered() -> Sheet:
    """One bay of a half-timbered house, with a lit window."""
    sheet = Sheet(64, 64, 77)
    sheet.colour = gradient(0.5 + 0.12 * sheet.noise(6), 0xecdcc0, 0xfff4dc)
    sheet.raised(3 - sheet.rect(0, 0, 64, 64), rgb(0x7c5038))
    sheet.raised(sheet.rect(19, 13, 26, 34), rgb(0x38787c))
    for left in (22, 33):
        for top in (16, 31):
            sheet.fill(sheet.rect(left, top, 9, 13), rgb(0xffd870))
    return sheet


def stone_clock() -> Sheet:
    sheet = Sheet(128, 128, 78)
    sheet.colour = sheet.colour + rgb(0x288088)
    sheet.raised(sheet.disc(64, 64, 61), rgb(0xe8b850))
    sheet.fill(sheet.disc(64, 64, 55), rgb(0xfff6e0))
    for hour in range(6):
        along, aside = sheet.offset(64, 64, hour * np.pi / 6)
        width = 3.2 if hour % 3 == 0 else 1.8
        sheet.fill(np.minimum(width - abs(aside), 6.5 - abs(abs(along) - 44)), rgb(0x303868))
    sheet.fill(sheet.hoop(64, 64, 32, 1.6), rgb(0x303868))
    sheet.raised(sheet.star(64, 64, 20), rgb(0xe8b850))
    return sheet


PAINTERS = (stone_gilt, stone_stripes, stone_canvas, stone_wheat, stone_apples, stone_sea,
            stone_timbered, stone_clock, stone_fields, stone_cog)
