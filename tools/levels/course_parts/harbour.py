"""Sky Harbour: cranes, ships and mooring ropes, among the clouds at dusk."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import finishes as f
from observatory import ornaments as o

from .region import Region
from .scenery import TIMBER, house, lantern, turret
from .trail import Trail

STONE = m.Paint("stone_block", 2)
IRON = m.Paint(f.COPPER.name, 3)
DECK = m.Paint("stone_plate", fit=(64, 64))
SILKS = (m.Paint("stone_stripes", 3, across=True), m.Paint("stone_stars",
                                                           3), m.Paint("stone_canvas", 2))
SHIP = (400, 80)  # its length, and half its beam


def balloon(depth: float, seed: int) -> Part:
    bag = m.lathe([(22, 70), (110, 190), (104, 270), (40, 330)], SILKS[seed // 2 % 2], 7)
    basket = m.cone(18, 0, 34, TIMBER, 4, top_radius=26) + m.cone(3, 35, 69, "rope", 3,
                                                                  top_radius=8)
    return m.bobbing((bag + basket).scenery(), 26, 5 + seed % 3,
                     seed % 4 / 4).moved(z=80 * (seed % 3) - 100)


def airship(silk: m.Paint) -> Part:
    """The middle of its stern's deck is at the origin. Only its hull is solid."""
    length, half = SHIP
    deck = [(0.0, half - 14), (130, half), (300, half - 10), (length, 30)]
    hull = m.hull([(x, side * y, 0) for x, y in deck for side in (-1, 1)]
                  + [(0, side * 46, -104) for side in (-1, 1)] + [(290, 0, -110)],
                  Skin(m.Paint(f.COPPER.name, 1.5, across=True), f.WOOD, TIMBER))
    bag = m.lathe([(20, -290), (96, -170), (104, 110), (30, 290)], silk, 8).turned(90, (0, 1, 0))
    stays = m.join(m.beam((x, half - 12, 0), (x, 70, 200), 2, 2, "rope") for x in (60, 290))
    wing = m.hull([(90, half, -14), (250, half - 6, -14), (40, half + 190, 60), (160, half, -20)],
                  m.Paint("stone_stripes", 1))
    fin = m.slab([(-90, 270), (20, 270), (-70, 410), (-120, 410)], -3, 3, "stone_stripes")
    rail = o.railing(4, 290, half - 14, 0).moved(z=-8)
    return hull + both_sides(rail) + (bag.moved(length / 2, 0, 270) + both_sides(stays + wing)
                                      + fin).scenery()


def far_ship(depth: float, seed: int) -> Part:
    return m.bobbing(
        airship(SILKS[seed % 2]).scenery().at((60, -200, -60), 90), 24, 6, seed % 4 / 4)


def warehouse(depth: float, seed: int) -> Part:
    return house(192, 192, depth, 40 + 100 * (seed % 3), m.Paint("stone_library", 1.5))


def watchtower(depth: float, seed: int) -> Part:
    return turret(90, depth, 260 + 60 * (seed % 3), STONE, IRON)


HARBOUR = Region(
    "harbour",
    replace(m.DUSK, sun_colour=(255, 228, 194), shade_colour=(176, 176, 224), fog_start=1500,
            fog_end=6500), STONE, f.WOOD, f.COPPER, STONE,
    (balloon, warehouse, far_ship, watchtower, balloon), lantern(brightness=190))


def _crate(size: float) -> Part:
    """With the middle of its top at the origin, and a ring on the side that faces -X."""
    return (m.block(size, size, -size * 0.8, 0, Skin(TIMBER, DECK)).painted(f.RING, "-x")
            + m.target((-size / 2 - 2, 0, -size * 0.3)))


def crane(trail: Trail, side: int, reach: float, rise: float, turn: float = 0, *, swing: float = 0,
          hoist: float = 0) -> None:
    """Its load is hooked, and stood on. The load swings across the way, or is hoisted."""
    size, jib, mast = 150, 400, 300
    trail.go(reach + size / 2, z=rise)
    slings = m.join(
        m.beam((0, y, 0), (0, 0, 190), 4, 4, "rope") for y in (-size / 2 + 4, size / 2 - 4))
    load = _crate(size) + (slings + m.block(4, 4, 190, jib + hoist, "rope")).scenery()
    load = m.bobbing(load, hoist, 4) if hoist else \
        m.swinging(load.moved(z=-jib), swing, 3.4, (1, 0, 0)).moved(z=jib)
    tower = (m.cone(44, -trail.depth - 500, jib + 110, IRON, 4, top_radius=16).moved(y=side * mast)
             + m.box((-14, -side * 40, jib),
                     (14, side *
                      (mast + 130), jib + 30), m.Paint("stone_stripes", 1.5, across=True)) + m.beam(
                          (0, 0, jib + 34), (0, side * mast, jib + 110), 4, 4, "rope").scenery()
             + m.block(70, 70, jib - 70, jib - 1, STONE).moved(y=side * (mast + 96)))
    trail.put(load + tower
              + m.cone(20, -2400, -trail.depth
                       - 501, m.Paint("stone_rock", 12), 4, top_radius=90).moved(y=side * mast))
    trail.way(0, 0, 0, "by=hook radius=100", (-size / 2 - 2, 0, -size * 0.3))
    trail.go(0, turn=turn)
    trail.go(size / 2)


def ring(trail: Trail, reach: float, rise: float) -> m.Vec:
    """On the face of the next landing. Gives the place to shoot at."""
    trail.go(reach, z=rise)
    trail.put(m.box((-3, -42, -90), (0, 42, -6), f.RING) + m.target((-5, 0, -40)))
    return m.Vec(-5, 0, -40)


def ship(trail: Trail, reach: float, rise: float, turn: float = 0, *, boom: bool = False,
         phase: float = 0) -> None:
    """It is boarded by the ring on its stern, and left from its bow."""
    length, half = SHIP
    stern = m.box((-3, -44, -92), (0, 44, -4), f.RING) + m.target((-5, 0, -40))
    vessel = airship(SILKS[round(phase * 4) % 3]) + stern
    if boom:
        vessel += m.box((250, -half - 16, 36), (266, half + 16, 62),
                        m.Paint("stone_stripes", across=True))
    trail.go(reach, z=rise)
    trail.put(m.bobbing(vessel, 16, 4, phase))
    trail.way(70, 0, 0, "by=hook radius=80", (-5, 0, -40))
    trail.way(length - 60, 0, 0, "radius=60" + (" by=slide" if boom else ""))
    trail.go(length, turn=turn)


def _moored(trail: Trail, high: m.Vec, low: m.Vec) -> Part:
    """A rope between two small balloons."""
    mooring = m.lathe([(8, 50), (52, 110), (46, 160),
                       (0, 186)], SILKS[0], 6) + m.block(3, 3, 0, 49, "rope")
    return (m.zipline(trail.name("rope"), high, low) + mooring.scenery().moved(*high)
            + mooring.scenery().moved(*low))


def rope(trail: Trail, reach: float, rise: float, length: float, drop: float) -> None:
    """It is jumped to, or dropped on to. The trail is left at its foot."""
    trail.go(reach, z=rise)
    trail.put(_moored(trail, m.Vec(0, 0, 0), m.Vec(length, 0, -drop)))
    trail.way(length * 0.6, 0, -drop * 0.6 - 56, "in=zip radius=110")
    trail.go(length, z=-drop - 56)


def drone_to_rope(trail: Trail, reach: float, rise: float, length: float, drop: float,
                  turn: float = 0) -> None:
    """A drone hovers over the head of a rope. The trail is left at the rope's foot."""
    trail.go(reach, z=rise, turn=turn)
    path = [trail.point((x, 0, 6)) for x in (-6, 6)]
    trail.level += m.drone(trail.name("drone"), path, 10)
    trail.put(_moored(trail, m.Vec(-70, 0, 0), m.Vec(length, 0, -drop)))
    trail.way(length * 0.45, 0, -drop * 0.5 - 56, "in=zip by=hook radius=110", (0, 0, 6))
    trail.go(length, z=-drop - 56)


def gasbag(trail: Trail, reach: float, drop: float) -> None:
    """The top of a balloon, which bounces."""
    trail.go(reach, z=-drop)
    silk = Skin(SILKS[0], m.Paint("bounce", fit=(64, 64)))
    trail.put(m.lathe([(36, -330), (196, -150), (200, -60), (160, 0)], silk)
              + m.cone(30, -420, -370, TIMBER, 4, top_radius=40))
    trail.way(0, 0, 20, "by=bounce in=air radius=170")
