"""The Beacon: flues, sea walls and a lighthouse, by night."""
from __future__ import annotations

import math
from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, sided
from observatory import finishes as f

from .branches import GRAVITY
from .region import Region
from .scenery import house, lantern, up_arrow
from .trail import Trail
from .walls import BESIDE, band, crescent, meet_wall

GRANITE = m.Paint("stone_block", 2)
SLATE = m.Paint("stone_slate", 2)
ROCK = Skin(m.Paint("stone_rock", 5), m.Paint("stone_grass", 4), "skip")
WARM = (255, 206, 130)
BOOST_ANGLE = 30  # between a boost and the wall that it leaves


def lighthouse(radius: float, depth: float, top: float, sides: int = 6) -> Part:
    lamp = radius * 0.55
    vane = m.block(lamp * 2.6, 6, 0, 14, f.BRONZE).scenery()
    return (m.cone(radius, -depth, top, m.Paint("stone_stripes", 4), sides, top_radius=radius * 0.7)
            + m.cylinder(lamp, top + 1, top + lamp * 1.4, m.Paint("stone_ember", 3), 6)
            + m.cone(lamp + 16, top + lamp * 1.4 + 1, top + lamp * 2.6, f.COPPER, 6)
            + m.turning(vane, 60).moved(z=top + lamp * 2.6)
            + m.light((-radius - 90, 0, top), 480, WARM))


def sea_light(depth: float, seed: int) -> Part:
    return lighthouse(90, depth, 220 + 70 * (seed % 3))


def cottage(depth: float, seed: int) -> Part:
    return (m.cone(170, -depth, -65, ROCK, 5, top_radius=140)
            + house(128, 128, 64, 64, m.Paint("stone_timbered", 1), SLATE).turned(seed % 2 * 90)
            + m.light((-170, 0, 40), 380, WARM))


def stack(depth: float, seed: int) -> Part:
    top = 100 + 80 * (seed % 3)
    return m.cone(140, -depth, top, ROCK, 5, top_radius=60) + lantern().moved(-30, 0, top)


BEACON = Region("beacon",
                replace(m.NIGHT, sun_colour=(160, 182, 250), shade_colour=(118, 126, 190),
                        fog_start=1400, fog_end=6000),
                GRANITE, "stone_flags", m.Paint("stone_stripes", 0.5), m.Paint("stone_sea", 8),
                (cottage, sea_light, stack), lantern())


def _furnace(width: float, height: float) -> Part:
    spark = m.cone(4, 0, 22, "stone_ember", 3)
    sparks = m.join(spark.moved(width * 0.36, 0, 30 + height * index / 9).turned(-137 * index)
                    for index in range(9))
    climb = math.sqrt(2 * GRAVITY * (height + 30))
    heat = m.launcher((-10, -96, 0), (width / 2, 96, 30), (50, 0, climb))
    return (m.block(width - 16, 130, 0, 1, "skip").painted("stone_ember", "+z").scenery()
            + m.turning(sparks.scenery(), 220) + heat)


def flue(trail: Trail, height: float, turn: float = 0, *, safe: bool = False, width: float = 96,
         depth: float | None = None, lit: bool = False) -> None:
    """In under an arch, up between two walls, and out on to the top of the far one. The heat of
    one that is `lit` throws the runner to the top."""
    brick, half, near = m.Paint("stone_brick", 1.5), 76, 60
    far = near + 28 + width
    floor = m.box((0, -half - 20, -24), (far, half + 20, 0), Skin(f.TRIM, "stone_flags"))
    leg = m.box((near, half, 0), (near + 28, half + 20, 124), GRANITE)
    breast = m.box((near, -half - 20, 124), (near + 28, half + 20, height + 10),
                   Skin(brick, f.MARBLE))
    base = -(trail.depth if depth is None else depth)
    chimney = m.hull([(x, y, z) for z, back in ((base, 190), (height - 25, 130))
                      for x in (far, far + back) for y in (-half - 20, half + 20)], brick)
    coping = m.box((far, -half - 20, height - 25), (far + 40, half + 20, height),
                   Skin(f.TRIM, "stone_flags"))
    pot = m.cone(13, height + 11, height + 60, Skin(f.ROOF, "stone_ember"), 5, top_radius=9)
    trail.put(floor + m.both_sides(leg + pot.moved(near + 14, 60).scenery()) + breast + chimney
              + coping + up_arrow().moved(far, 0, 70) + m.join(
                  m.light((far - 48, y, z), 210, WARM) for y, z in ((0, 70), (60, height - 40))))
    if lit:
        trail.put(_furnace(width, height), far - width / 2)
    trail.go(far, z=height)
    trail.landing(turn, "" if lit else "kick", 110, safe=safe, stem=False)


def rope(trail: Trail, length: float, drop: float) -> None:
    """It ends over the near edge of the next landing."""
    def gallows(height: float) -> Part:
        post = m.box((-5, 64, -height), (5, 74, 60), f.WOOD)
        return (post + m.beam((0, 64, 56), (0, 0, 3), 4, 4, f.WOOD)).scenery()

    high, low = m.Vec(-10, 0, 98), m.Vec(length - 60, 0, 104 - drop)
    trail.put(
        m.zipline(trail.name("rope"), high, low) + gallows(120).moved(*high)
        + gallows(trail.depth + low.z).moved(*low) + m.light((length / 2, 0, -drop / 2), 300, WARM))
    trail.way(length / 2, 0, 40 - drop / 2, "in=zip radius=120")
    trail.go(length, z=-drop)


def sea_walls(trail: Trail, side: int, count: int, *, rise: float = 0, swell: float = 0) -> None:
    """Walls on each side by turns, with no floor. On a `swell`, they float. The first juts into
    the way, and the trail goes on as a boost from the last does."""
    across = 100
    meet_wall(trail, side)
    trail.go(-170)
    for index in range(count):
        length = 360 + 70 * index if index else 420
        if index:
            side = -side
            trail.go(-130, side * across, rise)
        wall = (m.box((0, 0, -130 if swell else -trail.depth), (length, 44, 190),
                      Skin(m.Paint(f.WOOD, 2) if swell else GRANITE, f.MARBLE))
                + m.box((-4, -4, 191), (length + 4, 48, 215), m.Paint("stone_stripes", across=True))
                + band(length))
        if swell:
            wall = m.bobbing(wall, swell, 2.6, index / 3) \
                + m.cylinder(12, -trail.depth, -60, f.BRONZE, 4).moved(length / 2, 58)
        lights = m.light((length / 2, -60, 80), 230, WARM) \
            + lantern(brightness=120).moved(length / 2, 22, 215)
        trail.put(sided((wall + lights).moved(y=BESIDE), side))
        trail.way(length - 240, 0, 40, "in=wall_run radius=120" + (" by=boost" if index else ""))
        trail.go(length)
    trail.go(-90, turn=-side * BOOST_ANGLE)
    trail.go(180, z=-20)


def cracked_steps(trail: Trail, radius: float, count: int, rise: float, spacing: float) -> None:
    """Round a bend to the left, each `spacing` degrees on from the last."""
    length = 22.5
    step = m.hull([m.polar(r, -90 + a, z) + m.Vec(0, radius, 0) for r in (radius - 100, radius + 76)
                   for a in (0, length) for z in (-30, 0)], m.Paint("crumble", 1.5))
    for _ in range(count):
        trail.curve(radius, spacing - length, rise)
        trail.put(step.as_entity("func_crumble", delay=0.6, wait=1.5))
        trail.curve(radius, length / 2)
        trail.way(0, 0, 0, "radius=80")
        trail.curve(radius, length / 2)


def great_light(trail: Trail, radius: float, top: float) -> None:
    """The tower that a stair of that `radius` winds round, with lamps on the way up."""
    lamps = m.join(m.light(m.polar(radius + 40, 60 * index - 60, 110 + top * index / 17), 270, WARM)
                   for index in range(14))
    trail.put(lighthouse(radius - 130, trail.depth, top, 12) + lamps, 0, radius)


def breach(trail: Trail, radius: float) -> None:
    """The stair is gone here, and only its outer wall is left."""
    crescent(trail, 67.5, radius, GRANITE, SLATE, rise=-40, height=130, depth=70)


def balcony(trail: Trail, radius: float, *, safe: bool = False) -> None:
    """A landing that keeps to a circle of that `radius`."""
    trail.landing(45, radius=radius * math.tan(math.pi / 8), safe=safe, stem=False)
