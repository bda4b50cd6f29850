"""Obstacles that move or throw, for the outside of the tower."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Skin
from observatory import finishes as f
from observatory import ornaments as o
from observatory.workings import PLATE, cog, throw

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


def drawers(s: Side, count: int, rise: float) -> Side:
    """A stair of them, which slide in and out of the wall."""
    step = rise / (count + 1)
    for index in range(count):
        drawer = m.box((0, -LANE - 10, -56), (124, 60, 0), Skin(Paint("stone_books", 1.75), f.WOOD))
        s.gap(4, step).put(m.bobbing(drawer, 44, 3, -index / 4 % 1, (0, 1, 0)))
        s.way(62, -70, 0, "radius=56").gap(124)
    return s.gap(4, step)


def seesaw(s: Side, length: float) -> Side:
    """A shelf that tips on its one bracket."""
    shelf = m.box((60 - length / 2, -LANE, -14), (length / 2 - 60, -4, 0), f.WOOD)
    s.put((m.swinging(shelf, 14, 2.6, (0, 1, 0)) + arm(-LANE, -22, f.BRONZE, 16)).moved(length / 2))
    return s.way(length / 2, MIDDLE, 0, "radius=70").gap(length)


def basket(s: Side, rise: float) -> Side:
    """A flower bed that swings on two chains."""
    hung = 300
    bed = (m.cone(30, -hung - 70, -hung, Skin("stone_blossom", "stone_grass"), 6, 84)
           + m.both_sides(m.beam((0, 80, -hung), (0, 70, 0), 4, 4, "rope")))
    s.gap(180, rise / 2).put(m.swinging(bed, 5, 2.4, (0, 1, 0)).moved(0, -104, hung)
                             + m.box((-10, -200, hung), (10, 0, hung + 20), f.WOOD))
    return s.way(0, -104, 0, "radius=70").gap(180, rise / 2)


def weights(s: Side, rise: float) -> Side:
    """The clock's two weights. One rises as the other sinks. The second is too long to be
    jumped under."""
    for index in range(2):
        weight = (m.box((0, -LANE, -70 - rise * 0.6 * index), (150, -4, 0),
                        PLATE).painted(f.DIAL, "-x")
                  + m.block(8, 8, 0, 420, "rope").moved(75, -12))
        s.gap(6).put(m.bobbing(weight, rise / 4, 3, index / 2).moved(z=rise * (1 + 2 * index) / 4))
        s.way(75, MIDDLE, rise * (1 + 2 * index) / 4, "radius=76").gap(150)
    return s.gap(6, rise)


def rocket(s: Side, rise: float) -> Side:
    """A pad that throws the runner up to the next balcony."""
    return s.put(throw(290, rise, 70).moved(70, MIDDLE)).floor(140).gap(130, rise)


def trampoline(s: Side, rise: float) -> Side:
    """An awning under a gap. With jump held, it throws the runner to a higher floor."""
    s.put(m.box((20, -LANE - 20, -96), (300, 0, -80), Skin(f.BRONZE, "bounce"))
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
