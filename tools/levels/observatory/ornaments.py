"""Small things that stand on the origin."""
from __future__ import annotations

import random

import mapkit as m
from mapkit import Part

from . import finishes as f


def column(height: float, radius: float = 14) -> Part:
    side = radius * 2 + 10
    return (m.block(side, side, 0, 12, f.MARBLE)
            + m.cylinder(radius, 12, height - 10, "stone_column", 6)
            + m.block(side, side, height - 10, height, f.MARBLE))


def stump(height: float, turn: float = 0, radius: float = 14) -> Part:
    """A column that has snapped."""
    side = radius * 2 + 10
    shaft = m.cylinder(radius, 12, height + radius, "stone_column", 6)
    return (m.block(side, side, 0, 12, f.MARBLE)
            + shaft.cut((0, 0, height), m.polar(0.6, turn, 1), f.MARBLE))


def blossom(seed: int, size: float = 1) -> Part:
    """A cherry tree. Only its trunk is solid."""
    chance = random.Random(seed)
    trunk = m.hull([m.polar(11 * size, angle) for angle in (0, 90, 180, 270)]
                   + [m.polar(6 * size, angle, 110 * size) + m.Vec(10 * size, 0, 0)
                      for angle in (0, 90, 180, 270)], "stone_bark")
    crown = Part()
    for x, y, z, radius in ((10, 0, 128, 60), (-34, 22, 100, 40), (48, -26, 104, 42)):
        ball = m.lathe([(radius * size * r, radius * size * h)
                        for r, h in ((0.55, -0.4), (1, 0.05), (0.5, 0.6))], "stone_blossom", 6)
        crown += ball.at((x * size, y * size, z * size), chance.randrange(60))
    return (trunk + crown.scenery()).turned(chance.randrange(360))


def cypress(height: float = 170) -> Part:
    return m.lathe([(height / 16, 0), (height / 7.5, height / 4), (0, height)], "stone_leaves", 5)


def obelisk(height: float = 120) -> Part:
    return (m.cone(15, 0, height, f.MARBLE, 4, top_radius=9)
            + m.cone(9, height, height + 22, f.BRONZE, 4))


def globe(radius: float, surface: m.Surface = f.BRONZE, sides: int = 8) -> Part:
    """Centred on the origin."""
    profile = ((0.4, -0.92), (0.95, -0.35), (0.95, 0.35), (0.4, 0.92))
    return m.lathe([(radius * r, radius * z) for r, z in profile], surface, sides)


def armillary(radius: float) -> Part:
    """Two brass rings that turn round a globe of stars, centred on the origin. It is scenery."""
    def hoop(outer: float, pieces: int) -> Part:
        width = radius / 14
        section = ((outer, -width), (outer, width), (outer - width * 1.3, 0))
        piece = m.hull((m.polar(r, angle, z) for r, z in section for angle in (0, 360 / pieces)),
                       f.BRONZE)
        return piece.around(360 * index / pieces for index in range(pieces))

    near = radius > 100
    outer = hoop(radius, 10 if near else 8).turned(90, (1, 0, 0)).turned(60)
    inner = hoop(radius * 0.82, 10 if near else 8).turned(25, (1, 1, 0))
    ball = globe(radius * 0.4, "stone_stars", 8 if near else 5)
    return m.turning(outer.scenery(), 14) + m.turning((inner + ball).scenery(), -22)


def banner(width: float = 40) -> Part:
    """Hangs from the origin, on a wall that faces -X."""
    cloth = m.box((-2, -width / 2, -2 * width), (0, width / 2, 0), "skip")
    return cloth.painted(f.BANNER, "-x").scenery()


def arrow(size: float = 64) -> Part:
    """Lies on the floor, and points along +X."""
    return m.block(size, size, 0, 1, "skip").painted(f.ARROW, "+z").scenery()


def ring_plate(size: float = 96) -> Part:
    """A hookshot ring that hangs from the origin, on a wall that faces -X."""
    return m.box((-2, -size / 2, -size), (0, size / 2, 0), f.RING) + m.target((-4, 0, -size / 2))


def cling_panel(length: float, y: float) -> Part:
    """Its face is at `y`, toward -Y. An unseen cap keeps a high leap from catching its top edge."""
    profile = ((y, 150), (y, 200), (y + 10, 150), (y + 10, 180))
    cap = m.hull(((x, *corner) for x in (-length / 2, length / 2) for corner in profile), "clip")
    board = m.box((-length / 2, y, -50), (length / 2, y + 10, 150), f.WOOD)
    return board.painted(f.CLING, "-y") + cap


def flagpole(height: float = 200, angle: float = 0) -> Part:
    """With a pennant that streams toward `angle`."""
    pole = m.cone(4, 0, height, f.BRONZE, 3, top_radius=2).scenery()
    return pole + m.pennant((0, 0, height - 18), angle)


def railing(west: float, east: float, y: float, floor: float) -> Part:
    """Seen through, and not solid."""
    iron = m.Paint("cutout_railing", hang=True)
    return m.box((west, y - 0.5, floor), (east, y + 0.5, floor + 32), "skip") \
        .painted(iron, "+y", "-y").scenery()
