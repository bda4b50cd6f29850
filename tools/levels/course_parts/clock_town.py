"""Clock Town: crescents, cogs and pendulums, over the canals at sunset."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, sided
from observatory import finishes as f

from . import walls
from .region import Region
from .scenery import TILES, decal, house, lantern
from .trail import Trail
from .walls import BESIDE, band, meet_wall

BRICK = m.Paint("stone_brick", 2)
TIMBERED = m.Paint("stone_timbered", 2)
WINDOWS = m.Paint("stone_library", 1.5)
CLOCK = m.Paint("stone_clock", fit=(128, 128))
BRASS = m.Paint(f.BRONZE, 2)
COG = m.Paint("stone_cog", fit=(128, 128))


def cottage(depth: float, seed: int) -> Part:
    eaves = 128 * (seed % 3)
    return (house(256, 256, depth, eaves, TIMBERED)
            + m.block(36, 36, eaves + 60, eaves + 170, BRICK).moved(60, 60))


def mansion(depth: float, seed: int) -> Part:
    return house(192, 280, depth, 64 + 128 * (seed % 2), WINDOWS, m.Paint(f.COPPER.name,
                                                                          2)).turned(90)


def clock(size: float, speed: float) -> Part:
    """On a wall that faces -X."""
    hands = m.hull([(-6, -8, 0), (-6, 8, 0), (-6, 0, size * 0.4), (-4, 0, 0)], "stone_slate")
    return decal(size, size, CLOCK) + m.turning((hands + hands.turned(120, (1, 0, 0))).scenery(),
                                                speed, (1, 0, 0))


def clock_tower(depth: float, seed: int) -> Part:
    top = 380 + 60 * (seed % 2)
    return (m.block(180, 180, -depth, top, BRICK) + clock(160, 30).moved(-90, 0, top - 100)
            + m.cone(110, top + 1, top + 240, m.Paint(f.COPPER.name, 2), 4))


CLOCK_TOWN = Region("clock_town",
                    replace(m.DUSK, sun_colour=(255, 220, 170), shade_colour=(200, 180, 212),
                            fog_start=1400, fog_end=6000),
                    BRICK, "stone_flags", f.COPPER, m.Paint("stone_sea", 8),
                    (cottage, clock_tower, mansion, cottage, mansion), lantern(brightness=190))


def crescent(trail: Trail, turn: float, radius: float = 240, rise: float = -40) -> None:
    walls.crescent(trail, turn, radius, TIMBERED if turn > 0 else WINDOWS, TILES, rise=rise)
    trail.go(0, -22 if turn > 0 else 22)  # so that the landing is in line with the wall run


def gap_by_a_house(trail: Trail, side: int, length: float = 380, *, reach: float = 110) -> None:
    """The house juts into the way, and is `length` long."""
    meet_wall(trail, side, reach)
    trail.go(-90)
    front = house(length, 150, trail.depth, 200, TIMBERED).moved(length / 2, BESIDE + 75)
    trail.put(sided(front + band(length).moved(y=BESIDE), side))
    trail.way(90, 0, 40, "in=wall_run radius=100")
    trail.go(length, z=-20)


def cog(trail: Trail, radius: float, speed: float, turn: float = 0, *, gap: float = 120,
        rise: float = 0) -> None:
    """It lies flat, to be run across and left after a `turn`."""
    teeth = 4 if radius < 130 else 5  # each is a bar through the wheel, and shows at both ends
    tooth = m.block(2 * radius + 56, 44, -34, -4, BRASS)
    wheel = (m.cylinder(radius, -40, 0, Skin(BRASS, COG), 2 * teeth)
             + tooth.around(180 * index / teeth for index in range(teeth)))
    trail.go(gap + radius, z=rise)
    trail.put(m.turning(wheel, speed) + m.cylinder(22, -trail.depth, -41, m.Paint(f.BRONZE, 6), 4))
    trail.way(0, 0, 0, f"radius={radius - 20}")
    trail.go(0, turn=turn)
    trail.go(radius)


def clock_floor(trail: Trail, speed: float, turn: float, gap: float = 120) -> None:
    """A dial that lies flat. Its hands sweep it, and are jumped."""
    radius = 210
    hand = m.prism([(-radius + 10, 0), (0, 16), (radius - 10, 0), (0, -16)], 1, 30, "stone_slate")
    trail.go(gap + radius)
    trail.put(m.cylinder(radius, -40, 0, Skin(f.FRIEZE, CLOCK), 12) + trail.pier(120, -41)
              + m.turning(hand, speed))
    trail.way(0, 0, 0, "radius=150 in=any")
    trail.go(0, turn=turn)
    trail.go(radius)


def _works(trail: Trail, height: float) -> Part:
    """The tower that a pendulum hangs from, on the left of the way."""
    return (m.block(200, 140, -trail.depth, height + 120, BRICK)
            + m.cone(130, height + 121, height + 330, m.Paint(f.COPPER.name, 2), 4)
            + clock(130, 45).moved(-100, 0, height - 160)).moved(y=BESIDE + 110)


def bob(trail: Trail, side: int, phase: float, degrees: float = 5, *, reach: float = 120) -> None:
    """A pendulum's bob, whose face is run along."""
    rod, radius = 560, 190
    meet_wall(trail, side, reach)
    face = Skin(BRASS, m.Paint("stone_dial", fit=(128, 128)), BRASS)
    disc = m.cylinder(radius, -20, 0, face, 10).turned(90, (1, 0, 0)).moved(0, BESIDE, -rod)
    shaft = m.box((-10, BESIDE + 4, -rod + radius - 10), (10, BESIDE + 16, 20), BRASS)
    trail.put(sided(m.swinging(disc + shaft, degrees, 3, (0, 1, 0), phase).moved(z=rod + 50)
                    + _works(trail, rod), side), 70)
    trail.way(0, 0, 40, "in=wall_run radius=110")
    trail.go(280, z=-30)


def cradle(trail: Trail, phase: float = 0) -> None:
    """A pendulum that swings across the way, with a floor for a bob."""
    rod = 520
    floor = m.cone(60, -rod - 40, -rod, Skin(BRASS, COG), top_radius=120)
    rods = m.both_sides(m.beam((0, 110, -rod), (0, 0, 0), 8, 8, BRASS).scenery())
    legs = m.both_sides(m.block(40, 40, -trail.depth, rod + 1, BRICK).moved(y=230))
    trail.put(m.swinging(floor + rods, 5, 3, (1, 0, 0), phase).moved(z=rod) + legs
              + m.block(48, 540, rod + 2, rod + 34, f.FRIEZE), 230)
    trail.way(230, 0, 0, "radius=100")
    trail.go(460)
