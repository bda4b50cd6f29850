"""The observatory's costliest pieces, with fewer faces: most of the Yard is in sight at once."""
from __future__ import annotations

import random

import mapkit as m
from mapkit import Part
from mapkit.solid import corners_of
from observatory import buildings as b
from observatory import finishes as f

from .seams import GAP

ROCK = m.Skin(m.Paint("stone_rock", scale=8), top=m.Paint("stone_grass", scale=6))


def pinnacle(length: float, width: float, seed: int, sides: int = 6) -> Part:
    """Clear of what stands on it, so that its top is one face. Neither tier is so tall that the
    compiler halves it."""
    shoulder, body = b.pinnacle(length, width, seed, sides).solids
    top, foot = ([p for p in corners_of(solid) if p.z == z]
                 for solid, z in ((shoulder, 0), (body, -b.CLOUDS)))
    waist = [m.Vec(p.x * 1.125, p.y * 1.125, -1600) for p in top]
    return (m.hull(top + waist, ROCK) + m.hull(waist + foot, f.DEEP_ROCK)).moved(z=-GAP)


def blossom(seed: int, size: float = 1) -> Part:
    """A cherry tree whose boughs nestle under its crown without entering it."""
    def ball(radius: float, sides: int) -> Part:
        return m.lathe([(radius * size * r, radius * size * h)
                        for r, h in ((0.55, -0.4), (1, 0.05), (0.5, 0.6))], "stone_blossom", sides)

    chance = random.Random(seed)
    trunk = m.hull([m.polar(11 * size, angle) for angle in (0, 90, 180, 270)]
                   + [m.polar(6 * size, angle, 104 * size - GAP) + m.Vec(10 * size, 0, 0)
                      for angle in (0, 90, 180, 270)], m.Skin("stone_bark", "skip"))
    bough = ball(36, 5).moved(48 * size, 0, -27 * size).cut(
        (33 * size + 4 * GAP, 0, -24 * size), (-1, 0, 1), "skip")
    crown = (ball(60, 6) + bough.around((0, 180))).at((10 * size, 0, 128 * size), -30)
    return (trunk + crown.scenery()).turned(chance.randrange(360))


def cupola(radius: float, sides: int = 8) -> Part:
    dome = m.lathe([(radius, 0), (radius * 0.78, radius * 0.62), (0, radius)], f.COPPER, sides)
    return dome + m.cone(radius / 10, radius * 0.9, radius * 1.6, f.BRONZE, 4).scenery()


def tower(radius: float, base: float, top: float, domed: bool = True,
          wall: m.Surface = f.WALL, sides: int = 8) -> Part:
    """With no corbel under its windows. `top` is the eaves."""
    sill = top - radius * 1.1 - 32
    roof = cupola(radius + 12, sides) if domed else \
        m.cone(radius + 22, 0, radius * 2.2, f.ROOF, sides)
    return (m.cylinder(radius, base, sill, wall, sides)
            + m.cylinder(radius, sill, top - 32, f.windows(1), sides)
            + m.cylinder(radius + 12, top - 32, top, m.Skin(f.FRIEZE, f.MARBLE, f.MARBLE), sides)
            + roof.moved(z=top))


def rotunda(radius: float, height: float) -> Part:
    """A small one, on four square posts."""
    post = m.cylinder(11, 0, height, "stone_column", 4).moved(radius)
    drum = m.cylinder(radius + 14, height, height + 32, m.Skin(f.FRIEZE, f.MARBLE, "stone_stars"))
    return post.around(range(45, 360, 90)) + drum + cupola(radius).moved(z=height + 32)
