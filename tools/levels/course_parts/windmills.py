"""The Windmills: sails, fans and sprung canvas, over the wheat at dawn."""
from __future__ import annotations

from dataclasses import replace
from typing import Sequence

import mapkit as m
from mapkit import Part, Skin, sided
from observatory import finishes as f
from observatory import ornaments as o

from .region import Region
from .scenery import TILES, TIMBER, house, tree, up_arrow
from .trail import Trail

STUCCO = m.Paint("stone_plaster", 2)
CANVAS = m.Paint("stone_canvas", 1.5)
THATCH = m.Paint("stone_wheat", 1.5)
KNOLL = Skin(m.Paint("stone_rock", 5), m.Paint("stone_grass", 3), "skip")
LEAP_ANGLE = 40  # between a leap and the wall that it leaves
SLANT = 30  # between the way and a wall that is jumped at, so that holding up meets it
HOLD = 20  # from the feet of a runner who clings to the wall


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


def _cling(trail: Trail, side: int, reach: float, rise: float, wall: Part, *, slant: float = SLANT,
           by: str = "") -> None:
    """The `wall` faces -Y. It is set across the way, and the trail goes on as a leap from it does.
    """
    trail.go(reach, z=rise, turn=-side * slant)
    trail.put(sided((wall + m.target((0, -HOLD, 60))).moved(y=HOLD), side))
    trail.way(0, 0, 30, "in=cling radius=110" + (by and f" by={by}"))
    trail.go(0, turn=-side * LEAP_ANGLE)


def turning_sails(trail: Trail, sides: Sequence[int], speed: float, rise: float = 0) -> None:
    """A mill on each of those `sides` in turn. Their hubs and sails are clung to."""
    hub = m.cylinder(124, -8, 1, f.CLING, 8).turned(90, (1, 0, 0))
    for index, side in enumerate(sides):
        rotor = m.turning(sails(190, 130, f.CLING) + hub, speed * side, (0, 1, 0), index / 8)
        whole = (mill(trail.depth + rise + 50, 0).moved(y=10) + rotor).moved(z=50)
        if index:
            _cling(trail, side, 320, rise, whole, slant=LEAP_ANGLE, by="leap")
        else:
            _cling(trail, side, 150, 0, whole)


def barn_door(trail: Trail, side: int, reach: float = 150, rise: float = 0, *,
              slant: float = SLANT) -> None:
    """One panel, on the side of a barn."""
    shed = house(280, 140, trail.depth + rise, 210, STUCCO, THATCH).moved(y=81)
    _cling(trail, side, reach, rise, o.cling_panel(260, 0) + shed, slant=slant)


def leap_off(trail: Trail, drop: float = 20) -> None:
    """From a cling to the edge of a landing, which should have a run. The leap is drawn to it."""
    trail.go(250 + drop / 2, z=-drop)
    trail.put(m.target((170, 0, 30)))


def _streamers(radius: float, height: float) -> Part:
    """Spirals, which seem to climb as they turn."""
    count, sweep = round(height / 60), -40
    step = height / count
    strip = m.hull([m.polar(radius, 0), m.polar(radius, 0, 10), m.polar(radius, sweep, step + 10),
                    m.polar(radius - 3, sweep, step)], m.Paint("stone_water", 4))
    spiral = m.join(strip.at((0, 0, step * index), sweep * index) for index in range(count))
    return spiral.around((0, 120, 240))


def fan(trail: Trail, rise: float, *, before: float = 30, after: float = 30,
        radius: float = 150) -> None:
    """It blows upward, as far as its streamers and the arrows on its two masts go."""
    below, top = 90, rise + 50
    blade = m.prism([(10, -10), (10, 10), (radius - 12, 44), (radius - 12, -30)], 0, 6,
                    "stone_stripes")
    rotor = blade.around(range(0, 360, 90)) + _streamers(radius - 30, top + below).moved(z=8)
    tub = m.cone(60, -100, -8, Skin(TIMBER, "stone_slate"), top_radius=radius)
    mast = (m.cone(5, -8, top + below, TIMBER, 3, top_radius=4).scenery()
            + up_arrow().moved(-5, 0, top + below - 30) + up_arrow().moved(-5, 0, top + below - 86))
    wind = m.cylinder(radius, 0, top + below, "trigger").as_entity("trigger_wind", angle=-1,
                                                                   speed=400)
    trail.go(before + radius)
    trail.put((m.turning(rotor.scenery(), 200) + tub + m.both_sides(mast.moved(y=radius - 6))
               + wind).moved(z=-below) + trail.pier(40, -below - 101, 4))
    trail.way(0, 0, rise * 0.6, "in=air radius=180")
    trail.go(radius + after, z=rise)


def canvas(trail: Trail, reach: float, drop: float, turn: float = 0, *, sway: float = 0,
           radius: float = 144, by: str = "bounce") -> None:
    """A sprung sheet, `reach` on to its middle. Its flag shows it from behind a brink."""
    trail.go(reach, z=-drop)
    sheet = m.cylinder(radius, -24, 0, Skin(f.WOOD, m.Paint("bounce", fit=(64, 64)), f.WOOD))
    rick = m.cone(radius - 10, -trail.depth, -25, THATCH, 6, top_radius=radius - 40)
    trail.put((m.bobbing(sheet, sway, 3.2, axis=(0, 1, 0)) if sway else sheet) + rick
              + o.flagpole(250, 150).moved(0, -radius + 6, -24).turned(turn / 2))
    trail.way(0, 0, 20, f"by={by} in=air radius={radius + 10}")
    trail.go(0, turn=turn)
