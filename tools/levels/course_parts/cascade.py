"""The Cascade: chutes, fountains and mill wheels, in a marble water garden."""
from __future__ import annotations

import math
from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, Vec, both_sides
from observatory import finishes as f
from observatory import ornaments as o

from .branches import throw
from .region import Region
from .scenery import tree, turret
from .trail import Trail

WATER = m.Paint("stone_water", scale=3)
STONE = m.Paint("stone_block", scale=2)
TIMBER = m.Paint(f.WOOD, scale=2)
LAWN = Skin(m.Paint("stone_rock", scale=4), m.Paint("stone_grass", scale=3), "skip")
FALL = 0.33  # of a chute: a slide on it never ends
HALF = 110  # of a chute's width
CLEARANCE = 34  # under a sluice, which a roll passes too
SLOT = 26  # under a portcullis, which only a slide passes at speed


def garden(depth: float, seed: int) -> Part:
    return (m.cone(150, -depth, -30, LAWN, 6, top_radius=130)
            + tree(150, 100, "stone_blossom").turned(seed * 50).moved(20, 30, -29)
            + o.cypress(230).moved(-60, -70, -28))


def falls(depth: float, seed: int) -> Part:
    top = 200 + 60 * (seed % 3)
    sheet = m.hull([(x, y, z) for x, z in ((-128, top + 2), (-172, -depth), (0, top + 2))
                    for y in (-52, 52)], m.Paint("stone_water", scale=4))
    return (m.cone(160, -depth, top, LAWN, 6, top_radius=120) + sheet.scenery()
            + both_sides(o.cypress(200).moved(0, 84, top + 1)))


def temple(depth: float, seed: int) -> Part:
    post = m.cylinder(13, 1, 149, "stone_column", 4).moved(84)
    return (m.cylinder(124, -depth, 0, Skin(STONE, f.MARBLE, "skip"), 6)
            + post.around(range(45, 360, 90))
            + m.cylinder(112, 150, 182, Skin(f.FRIEZE, f.MARBLE, f.MARBLE), 6)
            + m.dome(100, 182, 270, f.COPPER, 6, 2))


def belvedere(depth: float, seed: int) -> Part:
    return turret(96, depth, 300 + 50 * (seed % 3), STONE, f.COPPER)


CASCADE = Region("cascade",
                 replace(m.DAY, shade_colour=(164, 182, 222),
                         fog_start=1500, fog_end=6500), STONE, "stone_tiles", f.COPPER,
                 m.Paint("stone_sea", scale=8), (garden, falls, temple, garden, belvedere, falls))


def sluice(half: float = HALF) -> Part:
    """A gate that is raised a little. It is low, so that the way shows over it."""
    post = m.block(28, 24, -50, 120, f.ASHLAR) + m.cone(18, 120, 156, f.COPPER, 4)
    return (m.box((-6, -half, CLEARANCE),
                  (6, half, CLEARANCE + 26), m.Paint("stone_stripes", across=True))
            + both_sides(post.moved(y=half + 12)))


def portal() -> Part:
    post = m.block(22, 22, -60, 170, f.MARBLE).moved(y=HALF + 44)
    return (both_sides(post)
            + m.slab([(-HALF - 70, 170), (HALF + 70, 170), (0, 226)], -12, 12,
                     Skin(m.Paint("stone_stars", 1.5), f.ROOF, f.MARBLE)).turned(90))


def portcullis() -> Part:
    """It cannot be jumped, and whoever crawls under it is too slow for the gap beyond."""
    bar = m.box((-4, -HALF - 33, SLOT), (4, HALF + 33, SLOT + 14),
                m.Paint("stone_stripes", across=True))
    bars = m.box((-1, -HALF - 33, SLOT + 15), (1, HALF + 33, 169), "skip")
    return (portal() + bar + m.block(2, 2 * HALF + 110, SLOT + 15, 380, "clip")
            + bars.painted(m.Paint("cutout_railing", 3, hang=True), "-x", "+x").scenery())


def _section(trail: Trail, bank: float, *profile: tuple[float, float]) -> list[Vec]:
    return [trail.point((0, y, z - bank * y)) for y, z in profile]


def _channel(trail: Trail, length: float, turn: float, drop: float, banks: tuple[float,
                                                                                 float]) -> None:
    """The camera is held along it: one that looked round a bend would swing out over the kerb."""
    if drop:
        trail.put(m.view((0, -HALF - 40, -drop - 30), (length, HALF + 40, 90), 0))
    bed = ((-HALF, 0), (HALF, 0), (0, -70))
    kerbs = [((side * HALF, -16), (side * HALF, 25), (side * (HALF + 16), 25)) for side in (-1, 1)]
    near = [_section(trail, banks[0], *profile) for profile in (bed, *kerbs)]
    if turn:
        trail.curve(length / math.radians(abs(turn)), turn, -drop)
    else:
        trail.go(length, z=-drop)
    far = [_section(trail, banks[1], *profile) for profile in (bed, *kerbs)]
    surfaces = (Skin(STONE, WATER), *[Skin(m.Paint(f.MARBLE, 2), m.Paint(f.COPPER.name, 2))] * 2)
    trail.level += m.join(m.hull(a + z, surface) for a, z, surface in zip(near, far, surfaces))


def chute(trail: Trail, length: float, *gates: float, safe: bool = False) -> None:
    """A straight run of water, with a gate at each of those distances."""
    for x in gates:
        trail.put(sluice(), x, 0, 6 - x * FALL)
    if safe:
        trail.put(m.checkpoint((-40, -200, 0), (40, 200, 400)), 200, 0, -200 * FALL)
    trail.put(trail.pier(44, -72, 4), length / 2, 0, -length / 2 * FALL)
    _channel(trail, length, 0, length * FALL, (0, 0))
    trail.way(-60, 0, 60 * FALL, "in=slide radius=120")


def barred_chute(trail: Trail, length: float, *, safe: bool = False) -> None:
    """It has a portcullis near its foot, and is for a lip to follow."""
    trail.put(portcullis(), length - 90, 0, -(length - 90) * FALL)
    chute(trail, length, safe=safe)


def islands(trail: Trail) -> None:
    """Cutwaters to weave between. They turn a slide aside, and do not stop it."""
    island = m.hull([(x, y, z - x * FALL) for x, y in ((-110, 0), (20, -24), (20, 24), (60, 0))
                     for z in (-10, 24)], Skin(f.MARBLE, LAWN.top))
    bush = o.cypress(70).moved(10, 0, 16).scenery()
    for x, y in ((190, 40), (450, -40), (710, 40)):
        trail.put(island + bush, x, y, -x * FALL)
    chute(trail, 860)


def pergola(trail: Trail) -> None:
    """A tunnel of blossom."""
    post = m.block(12, 12, 0, 150, TIMBER).moved(y=HALF + 14)
    roof = m.gable(70, 2 * HALF + 90, 50, m.Paint("stone_blossom", 2)).moved(z=151)
    for x in range(80, 600, 160):
        trail.put((both_sides(post) + roof).scenery(), x, 0, -x * FALL)
    chute(trail, 640)


def bend(trail: Trail, turn: float, radius: float = 640) -> None:
    """It is banked in the middle, and level at both ends."""
    count = round(abs(turn) / 22.5)
    length = radius * math.radians(abs(turn)) / count
    banks = [0.0, *[math.copysign(0.14, turn)] * (count - 1), 0.0]
    for index in range(count):
        _channel(trail, length, turn / count, length * FALL, (banks[index], banks[index + 1]))
        trail.way(0, math.copysign(30, turn), 0, "in=slide radius=70")
        if index % 4 == 1:
            trail.put(trail.pier(44, -72, 4) + portal())


def lip(trail: Trail, gap: float, drop: float) -> None:
    """The chute levels out, and pours over its end. Its obelisks are not solid, or a boost from one
    would stand in for a slide."""
    _channel(trail, 130, 0, 0, (0, 0))
    trail.put(both_sides(o.obelisk(110).moved(-20, HALF + 16, 30)).scenery()
              + o.arrow(96).moved(-60)
              + m.box((0, -80, -600), (4, 80, -4), WATER).scenery())
    trail.go(gap, z=-drop)
    trail.put(m.block(30, 2 * HALF + 60, -72, 2, Skin(f.GLAZE, f.MARBLE)), -10)


def jet(trail: Trail, reach: float, rise: float) -> None:
    """A fountain that throws the runner so high that they must roll. They come down `reach` on.
    It throws straight ahead, since a held direction would steer against any other throw."""
    height = 40
    climb = math.sqrt(max(680 ** 2 + 1800 * (rise - height), 300 ** 2))
    seconds = (climb + math.sqrt(climb ** 2 - 1800 * (rise - height))) / 900
    spout = (m.cone(5, -30, 110, "stone_water", 4, top_radius=13)
             + m.lathe([(36, 111), (26, 130), (0, 138)], "stone_water", 5)).scenery()
    pad = m.block(64, 128, 0, 1, "skip").painted(m.Paint("stone_pad", fit=(64, 128), across=True),
                                                 "+z")
    trail.put(m.cylinder(84, -30, 0, Skin(f.GLAZE, f.MARBLE, f.MARBLE)) + trail.pier(36, -30)
              + pad.scenery() + both_sides(m.bobbing(spout, 14, 0.7).moved(0, 92, -20)), 60)
    way = m.polar(reach, trail.heading, rise - height)
    trail.put(throw(way, seconds, Vec(64, 150, height)), 60)
    trail.go(30)
    trail.way(reach / 2, 0, height + climb * seconds / 2 - 112.5 * seconds**2, "in=air radius=130")
    trail.go(reach, z=rise)


def basin(trail: Trail, turn: float = 0, *, gate: bool = False, safe: bool = False) -> None:
    """It is come down on here, and has the next fountain at its far end."""
    radius, middle = 180, 70
    trail.go(middle if turn else 0, turn=turn)
    middle = 20 if turn else middle
    length = 400 if gate else middle + radius
    trail.put(trail.disc(radius, WATER) + m.cone(70, -120, -24, STONE, top_radius=radius - 6)
              + trail.pier(70, -120), middle)
    if gate:
        trail.put(m.box((240, -74, -24), (length + 10, 74, 0), Skin(f.TRIM, WATER))
                  + sluice(150).moved(130))
    if safe:
        trail.checkpoint(middle - 40, 180)
    trail.way(middle, 0, 0, "by=roll radius=130")
    trail.middle, trail.radius, trail.entered = trail.point((middle, 0, 0)), radius, trail.heading
    trail.go(length - 10)


def cracked_slab(trail: Trail) -> None:
    """It is come down on here, and falls before a stagger is over."""
    radius, middle = 140, 50
    slab = m.cone(radius - 50, -60, 0, Skin(f.GLAZE, m.Paint("crumble", 1.5)), top_radius=radius)
    trail.put(slab.as_entity("func_crumble", delay=0.42, wait=1.5), middle)
    trail.way(middle, 0, 0, "by=roll radius=130")
    trail.go(middle + radius - 10)


def splash(trail: Trail) -> None:
    """A pool at the head of a chute, so that a roll runs on into a slide."""
    trail.go(-150)
    trail.put(trail.pier(44, -72, 4), 130)
    _channel(trail, 280, 0, 0, (0, 0))
    trail.way(-80, 0, 0, "by=roll radius=130")


def _wheel_rim(radius: float, x: float) -> Part:
    return m.ring(radius - 10, radius + 24, x - 8, x + 8, TIMBER, 12)


def paddle_wheel(trail: Trail, side: int, rise: float, speed: float = 26) -> None:
    """It faces the runner, with its hub to one `side`, and lifts them on a paddle."""
    radius, length = 350, 190
    paddle = m.box((50, -7, -length / 2), (radius - 10, 7, length / 2), m.Paint("stone_plate", 1.5))
    wheel = (paddle.around(range(0, 360, 45)) + m.cylinder(70, -110, 110, m.Paint(f.BRONZE, 3), 4)
             + _wheel_rim(radius, length / 2 + 9))
    house = (m.block(260, 200, -trail.depth, 240, m.Paint("stone_timbered", 2))
             + m.gable(290, 240, 110, Skin(f.PLASTER.side, f.ROOF)).moved(z=240))
    pour = m.box((-60, -4, -trail.depth), (60, 4, 200), WATER).scenery()
    trail.put(m.turning(wheel.turned(90, (0, 1, 0)), -side * speed, (1, 0, 0))
              + house.moved(y=side * 490) + pour.moved(y=side * 376), 165, side * 225, -10)
    trail.way(165, 0, 10, "radius=110")
    trail.go(330, z=rise)


def drum(trail: Trail, speed: float, rise: float = 0, gap: float = 110) -> None:
    """An overshot wheel, to be run over. With a `speed` above zero it helps."""
    radius = 190
    cheek = m.cylinder(radius + 22, 96, 110,
                       Skin(f.COPPER, m.Paint("stone_dial", fit=(128, 128)), TIMBER), 12)
    wheel = m.cylinder(radius, -96, 96, TIMBER, 12) + cheek + cheek.mirrored("+z")
    stand = both_sides(
        m.cone(50, -trail.depth - rise, -radius + 30, STONE, 4, top_radius=24).moved(y=150))
    trail.put(m.turning(wheel.turned(90, (1, 0, 0)), speed, (0, 1, 0)).moved(z=-radius) + stand,
              gap + 100, 0, rise)
    trail.way(gap + 100, 0, rise, "radius=100")
    trail.go(gap + 200, z=rise)


def flume(trail: Trail, gap: float = 110, drop: float = 20) -> None:
    """The head of a chute, a jump away. It is a checkpoint."""
    trail.go(gap, z=-drop)
    trail.checkpoint(70)
    _channel(trail, 200, 0, 0, (0, 0))
    trail.way(-60, 0, 0, "radius=110")
