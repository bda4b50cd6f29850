"""The observatory's costliest pieces, with fewer faces: most of the Yard is in sight at once."""
from __future__ import annotations

import random

import mapkit as m
from mapkit import Part
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

from .seams import GAP


def pinnacle(length: float, width: float, seed: int, sides: int = 6) -> Part:
    """Clear of what stands on it, so that its top is one face."""
    return b.pinnacle(length, width, seed, sides).moved(z=-GAP)


def blossom(seed: int, size: float = 1) -> Part:
    """A cherry tree whose boughs nestle under its crown without entering it."""
    def ball(radius: float, sides: int) -> Part:
        return m.lathe([(radius * size * r, radius * size * h)
                        for r, h in ((0.55, -0.4), (1, 0.05), (0.5, 0.6))], "stone_blossom", sides)

    chance = random.Random(seed)
    trunk = m.hull([m.polar(11 * size, angle) for angle in (0, 90, 180, 270)]
                   + [m.polar(6 * size, angle, 104 * size - GAP) + m.Vec(10 * size, 0, 0)
                      for angle in (0, 90, 180, 270)], m.Skin("stone_bark", "skip"))
    bough = ball(38, 5).moved(52 * size, 0, -30 * size).cut(
        (33 * size + 4 * GAP, 0, -24 * size), (-1, 0, 1), "skip")
    crown = (ball(60, 6) + bough.around((0, 180))).moved(10 * size, 0, 128 * size)
    return (trunk + crown.scenery()).turned(chance.randrange(360))


def armillary(radius: float) -> Part:
    """One ring turns inside the other, and each is three-sided in section."""
    def hoop(outer: float, pieces: int) -> Part:
        width = radius / 14
        section = ((outer, -width), (outer, width), (outer - width * 1.3, 0))
        piece = m.hull((m.polar(r, angle, z) for r, z in section for angle in (0, 360 / pieces)),
                       f.BRONZE)
        return piece.around(360 * index / pieces for index in range(pieces))

    near = radius > 100
    return (hoop(radius, 10 if near else 8).turned(90, (1, 0, 0)).turned(60)
            + hoop(radius * 0.82, 10 if near else 8).turned(25, (1, 1, 0))
            + o.globe(radius * 0.4, "stone_stars", 8 if near else 5)).scenery()
