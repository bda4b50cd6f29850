"""Obstacles. Each begins at the end of a side's last floor, and leaves it where the next begins."""
from __future__ import annotations

from typing import Sequence

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f
from observatory import ornaments as o

from .side import LANE, MIDDLE, Side

Pair = tuple[float, float]

METAL = m.Paint(f.BRONZE, 4)


def arm(y: float, top: float, surface: m.Surface, width: float = 40) -> Part:
    """A bracket from the tower out to `y`."""
    return m.hull(((x, side, z) for x in (-width / 2, width / 2)
                   for side, z in ((0, top), (y, top), (y, top - 24), (0, top + y * 0.6))), surface)


def low_door(s: Side, depth: float, height: float = 32, by: str = "slide") -> Side:
    """A jammed shutter. It is too tall to run up."""
    house = (m.box((0, -LANE, height), (depth, 0, 210), s.style.wall)
             + m.box((-6, -LANE - 30, -16), (depth + 6, 12 - LANE, 210), s.style.wall)
             + m.box((-3, 12 - LANE, height), (0, 0, 130), f.COPPER)
             + m.gable(depth + 40, LANE + 60, 70, s.style.roof).moved(depth / 2, MIDDLE - 14, 210)
             + m.light((depth / 2, MIDDLE, 16), 110) + o.arrow().moved(-60, MIDDLE))
    return s.put(house).floor(depth).gap(0, by=by)


def run_up(s: Side, rise: float) -> Side:
    s.put(o.arrow().turned(-90, (0, 1, 0)).moved(0, MIDDLE, 64))
    return s.gap(0, rise, "run_up")


def giants_stair(s: Side, count: int, rise: float) -> Side:
    """Each step is caught by its edge. The last is the next floor."""
    for _ in range(count - 1):
        s.gap(0, rise / count).deck(76)
    return s.gap(0, rise / count)


def wall_run(s: Side, length: float, rise: float = 0) -> Side:
    s.band(-40, length + 20, 36).way(length / 2, -12, 40, "in=wall_run radius=110")
    return s.gap(length, rise)


def screen(s: Side, west: float, east: float, z: float) -> Side:
    """A broken wall that stands off the tower, on a bracket."""
    wall, middle = s.style.wall, (west + east) / 2
    ruin = m.broken_wall(east - west, 32, 64, 24, wall, int(east), stone=130)
    s.put((m.slab([(west, 150), (east, 150), (east, -40), (middle + 40, -200), (middle - 40, -200),
                   (west, -40)], -LANE - 32, -LANE, wall) + ruin.moved(middle, -LANE - 16, 150)
           + arm(-LANE, -170, wall, 64).moved(middle)).moved(z=z))
    return s.band(west + 16, east - 16, z + 40, -LANE)


def crossover(s: Side, length: float, rise: float = 0, outer_first: bool = False) -> Side:
    """From a run on one wall to a run on the other. Glaze ends the tower's share."""
    half, late = length / 2, 90  # the first wall goes on past the middle, for a late jump
    if outer_first:
        glaze(screen(s, -90, half + late, 0), -60, half - 80, -120, 220)
        s.band(half - 60, length + 40, 56)
    else:
        glaze(screen(s, half - 70, length + 50, rise / 2), half + late, length, -120, 260)
        s.band(-60, half + late, 36)
    near, far = (12 - LANE, -12) if outer_first else (-12, 12 - LANE)
    s.way(half * 0.55, near, 50, "in=wall_run radius=90")
    s.way(half * 1.45, far, 70, "in=wall_run by=boost radius=110")
    return s.gap(length, rise)


def glaze(s: Side, west: float, east: float, low: float, high: float) -> Side:
    return s.put(m.box((west, -1, low), (east, 0, high), f.GLAZE))


def shaft(s: Side, rise: float, crown: Part) -> Side:
    """Under a hanging wall, then up between it and the next balcony. The wall hangs high and has no
    pier, so that the camera has swung out to the open side before the first kick."""
    wall, width, lintel, top = s.style.wall, 124, 104, rise + 60
    up = o.arrow().turned(-90, (0, 1, 0))
    zigzag = m.join(up.turned(90).turned(lean, (0, 1, 0)).moved(28 + width / 2, 0, z)
                    for lean, z in ((-55, 130), (55, 200)))
    s.put(m.box((0, 16 - LANE, lintel), (28, 0, top), wall)
          + m.box((-6, 10 - LANE, top), (34, 0, top + 32), Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
          + o.banner(56).moved(0, MIDDLE + 8, top - 10) + crown.moved(14, MIDDLE, top + 32)
          + up.moved(28 + width, MIDDLE, 64) + zigzag
          + m.light((28 + width / 2, -LANE, rise / 2), 190, s.style.lamp)
          + m.view((10, -LANE, 0), (28 + width, 0, rise - 10), 80))
    return s.floor(28 + width).gap(0, rise, "kick")


def chute(s: Side, depth: float) -> Side:
    """A drop that faces a wall, which can be slid down and passed under."""
    wall = s.style.wall
    s.put(m.box((130, -LANE, 84 - depth), (162, 0, 200), wall)
          + m.box((126, -LANE - 24, -depth - 16), (166, 8 - LANE, 200), wall)
          + m.gable(64, LANE + 40, 50, s.style.roof).moved(146, MIDDLE - 10, 200)
          + o.arrow().turned(90, (0, 1, 0)).turned(180).moved(130, MIDDLE, 50))
    return s.gap(0, -depth, "wall_slide").deck(190).way(30, MIDDLE, 0)


def cliff(s: Side, profile: Sequence[Pair], start: float = 0, ring: bool = False) -> Side:
    """A buttress to climb. `profile` has each bend, from its foot. With `start`, it hangs that far
    beyond the floor's end; with `ring`, too far for a jump."""
    points = [(0.0, -60.0 if start else 0.0), *profile]
    back, (last, rise) = max(x for x, _ in points) + 48, points[-1]
    s.gap(start)
    for low, high in zip(points, points[1:]):
        course = m.slab([low, high, (back, high[1]), (back, low[1])], -LANE, 0, s.style.masonry)
        s.put(course.painted(s.style.holds, "-x"))
    if ring:
        s.put(o.ring_plate(52).moved(0, MIDDLE, 116))  # small, so that the hop clears it
        s.way(-14, MIDDLE, 140, "in=climb radius=80", (-2, MIDDLE, 90))
    else:
        s.way(-14, MIDDLE, 50, "in=climb radius=56")
    for (x0, z0), (x1, z1) in zip(points, points[1:-1]):
        if x1 > x0:
            s.way((x0 + x1) / 2 - 18, MIDDLE, (z0 + z1) / 2 - 16, "in=climb rest")
    s.gap(0, points[0][1]).floor(back).gap(0, rise - points[0][1])
    s.floors.append((s.x - back + last, s.z))
    return s


def vine(s: Side, path: Sequence[Pair], star: int = -1) -> Side:
    """A climb along the tower's own wall. The last point of `path` is the next floor's edge, and
    `star` is the point that has a collectable."""
    length, rise = path[-1]
    points = [(-70.0, 24.0), *path[:-1], (length + 60, rise + 40)]
    for ends in zip(points, points[1:]):
        s.put(m.hull(((x + dx, y, z + dz) for x, z in ends for y in (0, -3)
                      for dx in (-56, 56) for dz in (-36, 92)), s.style.holds))
    for index, (x, z) in enumerate(points):
        s.way(x, -17, z, "in=climb radius=44")
        if index == star:
            s.star(x, -24, z + 84, "in=climb")
    return s.gap(length, rise)


def drum(s: Side, rise: float) -> Side:
    """A turret in the way, to be climbed round."""
    radius, top = 134, rise + 170
    turret = (m.cone(30, -260, -64, s.style.wall, 12, top_radius=radius)
              + m.cylinder(radius, -64, top, s.style.holds, 12)
              + m.cylinder(radius, top, top + 40, f.GLAZE, 12)
              + m.cone(radius + 16, top + 40, top + 220, s.style.roof, 6))
    s.put(turret.moved(110, MIDDLE))
    s.way(-36, MIDDLE - 30, 30, "in=climb radius=56")
    s.way(110, MIDDLE - radius - 14, rise * 0.7 + 30, "in=climb radius=56")
    s.way(238, MIDDLE - 70, rise + 40, "in=climb radius=48")
    return s.gap(220, rise)


def panel(s: Side, x: float, z: float, outer: bool) -> Side:
    """A cling panel, on the tower or on a pylon that faces it."""
    if not outer:
        plate = m.box((-100, -6, -50), (100, 0, 170), f.BRONZE).painted(f.CLING, "-y")
        return s.put(plate.moved(x, 0, z))
    pylon = (m.block(200, 40, -50, 170, s.style.wall).painted(f.CLING, "+y")
             + m.gable(216, 56, 60, s.style.roof, hip=60).moved(z=170)
             + m.slab([(-100, -50), (100, -50), (24, -190), (-24, -190)], -20, 20, s.style.wall))
    return s.put((pylon.moved(y=-210) + arm(-190, -160, s.style.wall)).moved(x, 0, z))


def leaps(s: Side, count: int, climb: float, outer_first: bool = False, dive: float = 0) -> Side:
    """Panels on alternate sides, each `climb` above the last. `dive` is a drop at the end."""
    for index in range(count):
        outer = (index % 2 == 0) == outer_first
        x, z = 110 + 210 * index, climb * index
        panel(s, x, z, outer).way(x, -176 if outer else -20, z + 24,
                                  "in=cling radius=90" + (" by=leap" if index else ""))
    if dive:
        return s.gap(210 * count - 30, climb * (count - 1) - dive, "dive")
    return s.gap(210 * count + 30, climb * (count - 1), "leap")


def ring(s: Side, length: float, rise: float) -> Side:
    s.gap(length, rise, hook=(-8, MIDDLE, -48))
    return s.put(m.box((-6, MIDDLE - 64, -128), (0, MIDDLE + 64, 0), f.BRONZE)
                 + o.ring_plate(128).moved(-6, MIDDLE))


def drone(s: Side, path: Sequence[m.Point], speed: float = 40) -> Side:
    return s.put(m.drone(f"drone{round(s.z)}_{round(s.x)}_", path, speed))


def relay(s: Side, length: float, rise: float, y: float = -200) -> Side:
    """A drone with nothing under it: the next shot is made in the air."""
    s.gap(length, rise)
    drone(s, [(0, y, -30), (0, y, 50)], 30)
    return s.way(0, y, 0, "in=air radius=110", (0, y, 10))


def stone(s: Side, gap: float, rise: float, y: float, radius: float, body: Part) -> Side:
    """Something to land on, whose top is at its own origin."""
    s.gap(gap + radius, rise).put(body.moved(y=y)).land(0, y, radius * 0.8)
    s.floors.append((s.x, s.z))
    return s.gap(radius)


def pillar(s: Side, gap: float, rise: float, y: float, radius: float = 56) -> Side:
    body = (m.block(2 * radius, 2 * radius, -20, 0, Skin(f.TRIM, s.style.floor, f.MARBLE))
            + m.cylinder(radius - 18, -220, -20, "stone_column", 6)
            + arm(y - radius + 10, -220, s.style.wall, 2 * radius - 20).moved(y=-y))
    return stone(s, gap, rise, y, radius, body)


def joist(s: Side, gap: float, rise: float, reach: float = 220, width: float = 88) -> Side:
    """What is left of a timber floor."""
    body = (m.box((-width / 2, -reach, -20), (width / 2, 0, 0), f.WOOD)
            + arm(30 - reach, -20, "stone_bark", 20))
    return s.gap(gap + width / 2, rise).put(body).land(0, -reach / 2, reach / 2).gap(width / 2)


def planet(s: Side, gap: float, rise: float, y: float, radius: float, surface: m.Surface) -> Side:
    body = (m.lathe([(radius * 0.3, -radius), (radius * 0.8, -radius * 0.6), (radius, -12)],
                    surface, 8) + m.cylinder(radius, -12, 0, Skin(f.BRONZE, f.DIAL), 8)
            + m.block(20, 20, -radius - 70, -radius, f.BRONZE)
            + m.beam((0, 10, -radius - 56), (0, -y, -radius - 160), 20, 24, f.BRONZE))
    return stone(s, gap, rise, y, radius, body)


def great_bell(s: Side, gap: float, rise: float, y: float, radius: float = 64) -> Side:
    """The runner lands on its crown."""
    body = (m.cone(radius * 1.1, -20, 0, Skin(METAL, f.DIAL), 8, top_radius=radius * 0.9)
            + m.cylinder(radius * 1.1, -52, -20, f.FRIEZE)
            + m.cone(radius * 1.25, -120, -52, METAL, 8, top_radius=radius * 1.1)
            + m.cone(radius * 1.6, -170, -120, METAL, 8, top_radius=radius * 1.25)
            + m.box((-14, 0, -84), (14, -y, -56), f.WOOD))
    return stone(s, gap, rise, y, radius * 0.9, body)
