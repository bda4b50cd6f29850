"""The Windmills: sails, fans and sprung canvas, over the wheat at dawn."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f
from observatory import ornaments as o

from .region import Region
from .scenery import TILES, TIMBER, house, tree
from .trail import Trail
from .walls import sided

STUCCO = m.Paint("stone_plaster", 2)
CANVAS = m.Paint("stone_canvas", 1.5)
THATCH = m.Paint("stone_wheat", 1.5)
KNOLL = Skin(m.Paint("stone_rock", 5), m.Paint("stone_grass", 3), "skip")
HALF = 92  # from the middle of the way to what is clung to
PITCH = 215  # of leaps from side to side


def sails(radius: float, width: float, face: m.Surface, count: int = 4) -> Part:
    """About the Y axis, and facing -Y. Those that are clung to have edges that give no hold."""
    sail = m.slab([(-width / 4, 12), (width / 4, 12), (width / 2, radius), (-width / 2, radius)], 0,
                  8, f.GLAZE if face == f.CLING else CANVAS).painted(CANVAS, "+y")
    return m.join(
        sail.painted(face, "-y").turned(360 * index / count, (0, 1, 0)) for index in range(count))


def mill(depth: float, hub: float) -> Part:
    """Its axle comes out at Y = 0."""
    return (m.cone(96, -depth, hub + 30, STUCCO, 6, top_radius=66).turned(30)
            + m.lathe([(80, hub + 31), (60, hub + 90),
                       (0, hub + 130)], TILES, 6).turned(30)).moved(y=100)


def far_mill(depth: float, seed: int) -> Part:
    hub = 200 + 70 * (seed % 3)
    rotor = m.turning(sails(190, 70, CANVAS).scenery(), 30 + seed, (0, 1, 0), seed % 5 / 20)
    return (mill(depth, hub) + rotor.moved(z=hub)).moved(y=-80).turned(-90)


def paddock(depth: float, seed: int) -> Part:
    rick = m.lathe([(44, 1), (46, 44), (0, 100)], THATCH, 5)
    return (m.cone(165, -depth, 0, KNOLL, 5, top_radius=130) + rick.moved(-50, 50)
            + tree(140, 84, "stone_blossom").turned(seed * 40).moved(30, -40, 1))


def barn(depth: float, seed: int) -> Part:
    return house(256, 192, depth, 128 * (seed % 2), m.Paint("stone_timbered", 2), THATCH)


WINDMILLS = Region("windmills",
                   replace(m.DAWN, sun_colour=(255, 246, 226), shade_colour=(214, 204, 226),
                           fog_start=1300, fog_end=6000),
                   STUCCO, m.Paint("stone_grass", 1.5), f.WOOD, m.Paint("stone_fields", 10),
                   (far_mill, paddock, barn))


def _cling(trail: Trail, x: float, side: int, z: float, by: str = "") -> None:
    trail.way(x, side * (HALF - 14), z + 30, "in=cling radius=110" + (by and f" by={by}"))


def turning_sails(trail: Trail, side: int, count: int, speed: float, rise: float = 0) -> None:
    """Mills that face each other across the way, by turns. Their hubs and sails are clung to."""
    hub = m.cylinder(124, -8, 1, f.CLING, 8).turned(90, (1, 0, 0))
    for index in range(count):
        x, z = 130 + PITCH * index, rise * index
        rotor = m.turning(sails(190, 130, f.CLING) + hub, speed, (0, 1, 0), index / 8)
        trail.put(
            sided((mill(trail.depth + z, 50).moved(y=10) + rotor.moved(z=50)).moved(y=HALF), side),
            x, 0, z)
        _cling(trail, x, side, z, "leap" if index else "")
        side = -side
    trail.go(130 + PITCH * (count - 1) + 190, side * 80, rise * (count - 1) - 20)


def barn_door(trail: Trail, side: int, x: float = 120) -> None:
    """One panel, on the side of a barn. It leaves the trail at the panel."""
    door = m.box((-100, HALF, -50), (100, HALF + 10, 150), f.WOOD).painted(f.CLING, "-y")
    shed = house(220, 140, trail.depth, 170, STUCCO, THATCH).moved(y=HALF + 81)
    trail.put(sided(door + shed, side), x)
    _cling(trail, x, side, 0)
    trail.go(x)


def leap_off(trail: Trail, side: int) -> None:
    """From a panel on that `side`, to the edge of a landing."""
    trail.go(190, -side * 80, -20)


def fan(trail: Trail, rise: float, *, before: float = 40, after: float = 40) -> None:
    """It blows upward, and straws that whirl in it show how far."""
    radius, below = 150, 120
    blade = m.prism([(10, -10), (10, 10), (radius - 12, 44), (radius - 12, -30)], 0, 6,
                    "stone_stripes")
    straw = m.hull([m.polar(radius - 16, 0), m.polar(radius - 16, 30, 40),
                    m.polar(radius - 16, 26, 43), m.polar(radius - 21, 27, 37)], THATCH)
    top = rise + (50 if after else 30)
    whirl = m.join(
        straw.at((0, 0, 20 + (top + below) * index / 11), 137 * index) for index in range(12))
    tub = m.cone(60, -100, -8, Skin(TIMBER, "stone_slate"), top_radius=radius)
    wind = m.cylinder(radius, 0, top + below, "trigger").as_entity("trigger_wind", angle=-1,
                                                                   speed=400)
    trail.go(before + radius)
    trail.put((m.turning((blade.around(range(0, 360, 90)) + whirl).scenery(), 260) + tub
               + wind).moved(z=-below) + trail.pier(40, -below - 101, 4))
    trail.way(0, 0, rise * 0.8, "in=air radius=180")
    trail.go(radius + after, z=rise)


def canvas(trail: Trail, reach: float, drop: float, turn: float = 0, *, sway: float = 0) -> None:
    """A sprung sheet, `reach` on to its middle. Its flag shows it from behind a brink."""
    radius = 112
    trail.go(reach, z=-drop)
    sheet = m.cylinder(radius, -24, 0, Skin(f.WOOD, m.Paint("bounce", fit=(64, 64)), f.WOOD))
    rick = m.cone(radius - 10, -trail.depth, -25, THATCH, 6, top_radius=radius - 40)
    trail.put((m.bobbing(sheet, sway, 3.2, axis=(0, 1, 0)) if sway else sheet) + rick
              + o.flagpole(250, 150).moved(0, -radius + 6, -24).turned(turn / 2))
    trail.way(0, 0, 20, "by=bounce in=air radius=130")
    trail.go(0, turn=turn)
