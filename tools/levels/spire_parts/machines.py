"""Obstacles that move or throw, for the outside of the tower."""
from __future__ import annotations

import mapkit as m
from mapkit import Skin
from observatory import finishes as f
from observatory import ornaments as o
from observatory.workings import PLATE, cog

from .obstacles import arm
from .side import LANE, MIDDLE, Side

BAR_HEIGHT = 90  # over the floor that it is jumped to from


def name(s: Side, x: float = 0) -> str:
    return f"line{round(s.z)}_{round(s.x + x)}"


def bars(s: Side, count: int, climb: float = 0) -> Side:
    """Flag staffs that stand out from the tower, each `climb` above the last."""
    for index in range(count):
        x, z = 120 + 200 * index, BAR_HEIGHT + climb * index
        s.put(m.bar(name(s, x), (x, -4, z), (x, -LANE - 10, z))
              + m.block(28, 12, z - 14, z + 14, f.BRONZE).moved(x, -6)
              + m.pennant((x, -LANE - 10, z), -90))
        s.way(x, MIDDLE, z - 62, "in=swing radius=70")
    return s.gap(200 * count + 60, climb * count)


def rope(s: Side, length: float, drop: float) -> Side:
    """It starts over the floor just laid, and ends over the next."""
    ends = ((-50.0, 104.0), (length + 60, 96 - drop))
    s.put(m.zipline(name(s), *((x, MIDDLE, z) for x, z in ends))
          + m.join(m.box((x - 6, MIDDLE - 10, z), (x + 6, 0, z + 14), f.WOOD) for x, z in ends))
    return s.gap(length, -drop, "zip")


def crumbling(s: Side, count: int, climb: float, spacing: float = 150) -> Side:
    """Corbels that give way."""
    for _ in range(count):
        stone = m.hull(((x, y, z) for x in (0, 110) for y,
                        z in ((0, 0), (-150, 0), (-150, -24), (0, -70))), "crumble")
        s.gap(spacing - 110, climb).put(stone.as_entity("func_crumble", delay=0.7, wait=2))
        s.way(55, -75, 0, "radius=56").gap(110)
    return s.gap(spacing - 110, climb)


def lift(s: Side, rise: float) -> Side:
    """It stands on a floor of its own, against the next."""
    car = m.box((8, -LANE, rise - 12), (168, -4, rise), PLATE)
    s.put(car.as_entity("func_plat", height=rise - 12, speed=260, wait=0.6)
          + m.box((158, -LANE - 12, 0), (170, -LANE, rise + 60), f.BRONZE)
          + o.arrow().turned(-90, (0, 1, 0)).moved(170, MIDDLE, 80))
    s.way(90, MIDDLE, 12, "radius=56")
    return s.floor(170).gap(0, rise)


def trampoline(s: Side, rise: float) -> Side:
    """An awning under a gap. With jump held, it throws the runner to a higher floor."""
    s.put(m.box((20, -LANE - 20, -96), (260, 0, -80), Skin(f.BRONZE, "bounce"))
          + arm(-LANE, -96, f.WOOD).moved(140))
    return s.gap(300, rise, "bounce")


def cogs(s: Side, count: int, climb: float) -> Side:
    """Wheels that lie flat and turn, by turns one way and the other."""
    for index in range(count):
        s.gap(200, climb).put((cog(92, 50 * (-1) ** index)
                               + m.cylinder(14, -90, -18, f.BRONZE, 5)).moved(y=-124)
                              + arm(-140, -90, s.style.wall))
        s.way(0, -124, 0, "radius=70").gap(90)
    return s.gap(110, climb)


def flue(s: Side, rise: float) -> Side:
    """Hot air from a grate carries the runner up the face of the next floor."""
    grate = m.box((0, -LANE, 0), (150, 0, 1), "skip").painted("stone_ember", "+z").scenery()
    up = o.arrow().turned(-90, (0, 1, 0))
    s.put(grate + m.join(up.moved(150, MIDDLE, z) for z in range(70, round(rise), 150))
          + m.trigger("trigger_wind", (0, -LANE - 30, 0), (150, 0, rise - 10), speed=380,
                      angles=(-90, 0, 0))
          + m.light((75, MIDDLE, 40), 260, s.style.lamp))
    s.way(100, MIDDLE, rise / 2, "in=any radius=90")
    return s.floor(150).gap(0, rise)
