"""Makes a piece whole: its sockets, its rock, its pit and its checkpoint."""
from __future__ import annotations

import math

import mapkit as m
from mapkit import Paint, Part, Skin, Vec
from mapkit.solid import corners_of
from observatory import finishes as f

import kit as k
from piece import Piece, bounds, lowest_floor, way

ROCK_BELOW = 340  # the lowest floor
PIT_BELOW = 190
ROCK_DEPTH = 900
WIDEST = 480  # from the middle of the way; no leg of a turn is shorter
ARRIVAL = 32  # from a socket to where the runner comes back
SCRUB = Paint("stone_leaves", scale=5)

SPAN = 850  # a tower piece ends this far along each axis, and so it runs 45 degrees off them
SIDE = SPAN * math.sqrt(2)
RISE = 320
CORNER = 136  # from the middle of a tower's landing to its edge
CORE = 96  # from the middle of the way to the tower's wall


def crag(outline: list[tuple[float, float]], top: float, depth: float = ROCK_DEPTH,
         cover: Paint = SCRUB) -> Part:
    """A floating rock. Its top is scrub, so that no one tries to land."""
    middle_x, middle_y = (sum(values) / len(outline) for values in zip(*outline))

    def tier(z: float, size: float) -> list[m.Point]:
        return [(middle_x + (x - middle_x) * size, middle_y + (y - middle_y) * size, z)
                for x, y in outline]

    return m.hull(tier(top, 1) + tier(top - depth / 4, 0.875) + tier(top - depth, 0.125),
                  Skin(f.ROCK.side, cover))


def on_rock(part: Part, base: float, west: float, east: float) -> Part:
    """Cuts its walls off at `base`, and stands them on a rock."""
    cut = part.cut((0, 0, base), (0, 0, -1), "skip")
    feet = [corner for solid in cut.solids for corner in corners_of(solid) if corner.z < base + 1]
    south = min([-110.0] + [corner.y for corner in feet]) - 24
    north = max([110.0] + [corner.y for corner in feet]) + 24
    third = (east - west) / 3
    return cut + crag([(west, south), (west + third, south - 40), (east, south), (east, north),
                       (east - third, north + 40), (west, north)], base)


def entrance() -> Part:
    return m.start((ARRIVAL, 0, 0))


def race_piece(name: str, region: str, difficulty: int, part: Part, end: Vec, turns: bool,
               entry: str, exit: str) -> Piece:
    part += way(*end)
    low, high = bounds(part)
    far = high.y <= end.y if turns else high.x <= end.x and high.y <= WIDEST
    if low.x < 0 or low.y < -WIDEST or not far or (turns and min(end.x, end.y) < WIDEST):
        raise ValueError(f"{name} reaches into its neighbours' room: {low} to {high}")
    floor = lowest_floor(part) - PIT_BELOW
    # Its marker stands to one side, so that the camera does not fly through it.
    part += (entrance() + m.checkpoint((0, -260, 0), (2 * ARRIVAL, 220, 400))
             + m.kill((low.x, low.y, floor - 400), (high.x, high.y, floor)))
    return Piece(name, "race", part, end, turns, region, difficulty, entry, exit)


def straight(name: str, region: str, difficulty: int, part: Part, length: float, rise: float = 0,
             entry: str = "road", exit: str = "road") -> Piece:
    base = min(lowest_floor(part), rise) - ROCK_BELOW
    return race_piece(name, region, difficulty, on_rock(part, base, 0, length),
                      Vec(length, 0, rise), False, entry, exit)


def bend(name: str, region: str, difficulty: int, first: Part, corner: float, second: Part,
         length: float, rise: float = 0, entry: str = "road", exit: str = "road") -> Piece:
    """`second` is built along +X from the corner, which is that far along `first`."""
    base = min(lowest_floor(first + second), rise) - ROCK_BELOW
    part = (on_rock(first, base, 0, max(bounds(first)[1].x, corner + 140))
            + on_rock(second, base - 8, 100, length).at((corner, 0, 0), 90))
    return race_piece(name, region, difficulty, part, Vec(corner, length, rise), True, entry, exit)


def corner_at(x: float, z: float, radius: float = 150) -> Part:
    """A round landing with a wall on its outside, so that straight on is plainly not the way."""
    parapet = m.ring(radius - 4, radius + 12, z - 32, z + 64, Skin(k.HOUSE, f.MARBLE), 3, -100, 35)
    near, road = radius * math.tan(math.pi / 8), k.HALF + 6
    outline = [(-radius, -road), (-near, -radius), (near, -radius), (radius, -near), (radius, near),
               (road, radius), (-road, radius), (-radius, road)]
    floor = (m.prism(outline, z - 32, z, Skin(f.FRIEZE, k.FLOOR))
             + m.cylinder(radius - 10, k.DEEP, z - 32, k.WALL))
    return ((floor + parapet).moved(x) + k.arrow(x, 50, z, 90)
            + k.turret(x + radius * 0.9, -radius * 0.9, z + 190, 44)
            + way(x - 10, 10, z, "radius=80"))


def core(bottom: float, top: float) -> Part:
    """A quarter of the tower, of which only the outside shows."""
    wedge = m.prism([(CORE, CORE), (SIDE - CORE, CORE), (SIDE / 2, SIDE / 2)], bottom, top, "skip")
    quoin = m.prism([(CORE - 12, CORE - 12), (CORE + 40, CORE - 12), (CORE + 40, CORE + 40)],
                    bottom, top, "skip").painted(Paint("stone_block", scale=2), "-y", "+x")
    return (wedge.painted(k.TOWER, "-y") + quoin
            + quoin.moved(-SIDE / 2).mirrored("+x").moved(SIDE / 2))


def balcony(x: float, z: float) -> Part:
    """At a corner of the tower. Each of two pieces has half of it."""
    return (m.cylinder(CORNER, -32, 0, Skin(f.FRIEZE, k.FLOOR))
            + m.hull([m.polar(CORNER * 1.04, 22.5 + 45 * index, -32) for index in range(8)]
                     + [Vec(CORE if x == 0 else -CORE, CORE, -230)], k.WALL)).moved(x, 0, z)


def parapet(x: float, z: float, start: float, sides: int) -> Part:
    """Round the outside of a balcony, for a runner who comes to it too fast to turn."""
    outer = CORNER / math.cos(math.pi / 8)
    return m.ring(outer - 14, outer, z, z + 44, Skin(k.HOUSE, f.MARBLE), sides, start,
                  start + 45 * sides).moved(x)


def lower_balcony() -> Part:
    return entrance() + balcony(0, 0) + parapet(0, 0, -157.5, 2) + k.arrow(76, 0, 0)


def quarter(part: Part) -> Part:
    """From the frame that a tower piece is built in to the one that it is placed by."""
    return (part.cut((0, 0, 0), (-1, 1, 0), "skip").cut((SIDE, 0, 0), (1, 1, 0), "skip")
            .turned(45))


def storey(name: str, role: str, part: Part, rise: float, wall: tuple[float, float],
           region: str = "any", difficulty: int = 0) -> Piece:
    whole = quarter(core(*wall) + part + balcony(SIDE, rise) + parapet(SIDE, rise, -67.5, 1)
                    + way(SIDE, 0, rise, "radius=80"))
    low, high = bounds(whole)
    if low.x < 0 or high.y > SPAN or (low.z, high.z) != wall:
        raise ValueError(f"{name} reaches into its neighbours' room: {low} to {high}")
    return Piece(name, role, whole, Vec(SPAN, SPAN, rise), True, region, difficulty, "landing",
                 "landing", sun_yaw=290)


def climb(name: str, region: str, difficulty: int, part: Part) -> Piece:
    """It runs along +X from one corner of the tower to the next, with the wall on its left."""
    return storey(name, "tower", lower_balcony() + part, RISE,
                  (-2 * RISE, 2 * RISE), region, difficulty)
