"""The Old Orchard: climbing on curves and overhangs, up rock stacks to a giant cherry tree."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts import turns
from trial_parts.course import Stage, lay_out, save
from trial_parts.lines import exact, rejoin, shortcut, star, way
from trial_parts.pieces import STUCCO, Ground, finish_line, islet

BASE = -420
CRAG = m.Paint("stone_rock", scale=2)
GRASS = m.Paint("stone_grass", scale=2)
BARK = m.Paint("stone_bark", scale=2)
TURF = Ground(CRAG, GRASS)
RUIN = Ground(m.Paint("stone_dark", scale=1.5), m.Paint("stone_cobbles", scale=1.5))


def on_wall(x: float, y: float, z: float, radius: float = 56) -> Part:
    return way(x, y, z, f"in=climb radius={radius}")


def planks(west: float, east: float, z: float, half: float = 44) -> Part:
    rail = m.box((west, half - 4, z + 26), (east, half, z + 31), f.WOOD)
    post = m.block(8, 8, z - 12, z + 38, f.WOOD).moved(y=half - 2)
    return (m.box((west, -half, z - 12), (east, half, z), f.WOOD)
            + both_sides(rail + post.moved(west + 4) + post.moved(east - 4)))


def bank() -> Stage:
    """A bank that leans away, and gives a rest."""
    lawn = (TURF.deck(0, 440, 0, 190) + o.blossom(1).moved(250, 150) + o.cypress().moved(380, -160)
            + m.box((0, -36, 0), (440, 36, 2), Skin(f.MARBLE, "stone_cobbles"))
            + m.broken_wall(220, 24, 24, 72, "stone_dark", 2, stone=70).moved(180, -170))
    slope = (m.slab([(440, BASE), (440, 0), (500, 190), (900, 190), (900, BASE)], -190, 190,
                    Skin(CRAG, GRASS))
             + m.slab([(437, 0), (497, 190), (500, 190), (440, 0)], -70, 70, f.IVY)
             + o.blossom(2, 1.2).moved(700, -140, 190) + o.column(130).moved(680, 140, 190)
             + m.cylinder(17, 202, 310, f.IVY, 6).moved(680, 140))
    route = (way(380, 0, 0) + way(580, 0, 190, "by=climb")
             + star(680, 140, 340, after=way(780, 0, 190)) + way(820, 0, 190))
    return Stage("The Bank", lawn + slope + route + TURF.rock(-100, 1000, 700, 1), 900, 190)


def dovecote() -> Stage:
    """The ivy winds half way round a tower, and up it."""
    x, radius, sides = 460, 120, 12
    tower = (m.cylinder(radius, BASE, 330, STUCCO, sides)
             + m.cylinder(radius + 2, 330, 390, f.windows(1), sides)
             + m.cone(radius + 36, 390, 560, f.ROOF, sides))
    strip = m.box((radius - 4, -33, -70), (radius + 3, 33, 110), m.Paint(f.IVY, scale=1.5))
    ivy = m.join(strip.at((0, 0, 24 * index), 180 + 30 * index) for index in range(7))
    walks = (planks(0, x - radius, 0) + planks(x + radius, 900, 120, 52)
             + m.beam((x + radius, 0, -20), (760, 0, 108), 16, 16, f.WOOD))
    route = (way(290, 0, 0, "radius=40") + on_wall(x - 70, -118, 40) + on_wall(x + 70, -118, 100)
             + star(x + 128, 36, 270, on_wall(x + 136, 0, 170), on_wall(x + 136, 0, 170, 40))
             + exact(way(640, 0, 120) + way(760, 0, 120)))
    return Stage("The Dovecote", (tower + ivy).moved(x) + walks + route
                 + TURF.rock(200, 720, 520, 2), 900, 120)


def urn() -> Stage:
    """A jump to the stem of a giant urn, and out under its bowl."""
    x = 470
    vessel = (m.cone(130, BASE, -110, f.ASHLAR, top_radius=90) + m.cylinder(80, -110, 90, f.HOLDS)
              + m.cone(80, 90, 210, f.HOLDS, top_radius=170)
              + m.cylinder(170, 210, 250, Skin(f.HOLDS, GRASS))
              + o.blossom(4, 1.3).moved(20, 110, 250) + o.cypress(130).moved(0, -125, 250))
    walks = (RUIN.deck(0, 280, 0, 70) + both_sides(o.stump(50).moved(240, 52))
             + b.viaduct(x + 250, 1100, 110, 250, BASE, 2, "stone_cobbles", "stone_dark"))
    route = (way(220, 0, 0, "radius=50") + on_wall(x - 94, 0, 40) + way(x - 90, 0, 250)
             + way(760, 0, 250, "radius=40") + shortcut(way(790, 30, 250, "radius=30"))
             + way(1040, 0, 250))
    return Stage("The Urn", vessel.moved(x) + walks + route + TURF.rock(0, 1150, 640, 3), 1100, 250)


def glasshouse() -> Stage:
    """A long way across glass, with one leaning bay to rest on."""
    face = 70

    def ivy(west: float, east: float, low: float, high: float) -> Part:
        return m.box((west, face - 4, low), (east, face, high), f.IVY)

    house = (m.box((140, face, -140), (860, 330, 330), m.Paint("slick", scale=1.5))
             + m.box((140, face, BASE), (860, 330, -140), f.BRICK)
             + m.gable(740, 280, 130, Skin(f.GLAZE, m.Paint("slick", 1.5))).moved(500, 200, 330)
             + m.box((134, face - 3, -140), (146, face + 9, 330), f.MARBLE).scenery()
             .repeated(4, (240, 0, 0)) + b.cupola(70).moved(500, 200, 430))
    bay = m.slab([(-face, -20), (-face + 40, -20), (-face + 4, 100), (-face, 100)], 400, 500,
                 f.IVY).turned(-90)
    trail = ivy(200, 400, 0, 110) + bay + ivy(400, 500, 100, 150) + ivy(500, 600, 40, 240) \
        + ivy(600, 760, 140, 250)
    walks = (RUIN.deck(0, 270, 0, 64) + RUIN.ledge(700, 1100, 130, 64)
             + o.blossom(6).moved(1000, -44, 130))
    # The hidden line: a bough leads from the last stage to the back of the house, which is brick,
    # and a second from there to half way up the next.
    back = (m.box((140, 330, BASE), (860, 340, 330), f.BRICK) + RUIN.deck(560, 860, 0, 44, 384)
            + m.beam((-470, 378, -2), (200, 378, -2), 36, 30, BARK)
            + RUIN.deck(860, 960, 130, 50, 378) + m.box((857, 344, 0), (860, 424, 130), f.IVY)
            + m.beam((950, 378, 130), (1448, 334, 460), 36, 30, BARK))
    route = (shortcut(way(-400, 378, 0, "radius=24") + way(130, 378, 0, "radius=30")
                      + way(680, 384, 0, "by=wall_run") + way(920, 370, 130, "radius=40")
                      + way(1390, 339, 422, "radius=30"))
             + way(230, 30, 0, "radius=40") + on_wall(370, 52, 30) + on_wall(550, 52, 110)
             + star(540, 52, 262, after=on_wall(620, 52, 160))
             + on_wall(730, 52, 160) + way(860, 0, 130))
    return Stage("The Glasshouse", house + trail + walks + back + route
                 + TURF.rock(-60, 1150, 900, 4, 150), 1100, 130)


def stack() -> Stage:
    """Nearly a whole ring of energy: two roofs, and a slab between them to rest on."""
    profile = [(300, 0), (300, 200), (240, 300), (240, 340), (300, 500), (230, 610), (230, 670)]
    cliff = Part()
    for (x0, z0), (x1, z1) in zip(profile, profile[1:]):
        half = 170 - z0 / 12
        strip = [(x0 - 3, z0), (x1 - 3, z1), (x1, z1), (x0, z0)]
        cliff += (m.slab([(x0, z0), (x1, z1), (620, z1), (620, z0)], -half, half, Skin(CRAG, GRASS))
                  + m.slab(strip, -64, 64, f.IVY if x1 > x0 else f.HOLDS))
    foot = TURF.deck(0, 620, 0, 170) + o.cypress(200).moved(220, -140)
    route = (way(220, 0, 0) + rejoin() + on_wall(254, 0, 400, 64) + way(330, 0, 670)
             + way(540, 0, 670)
             + m.hint((200, -80, 330), (320, 80, 500), "Duck to rest on the slab", "duck"))
    return Stage("The Stack", cliff + foot + route + TURF.rock(0, 720, 620, 6), 620, 670)


def crown(radius: float) -> Part:
    profile = ((0.55, -0.3), (1, 0.05), (0.5, 0.5))
    return m.lathe([(radius * r, radius * h) for r, h in profile],
                   m.Paint("stone_blossom", scale=3), 7).scenery()


def great_tree() -> Stage:
    """Up a root at a run, up the trunk, and out round the burl that the tree house stands on."""
    x, top = 720, 470
    profile = [(0, -60), (0, 0), (x - 200, 130), (x - 140, 130), (x - 140, -200)]
    root = m.slab(profile, -56, 56, BARK)
    trunk = (m.cone(260, BASE, 60, BARK, top_radius=150)
             + m.cylinder(150, 60, 330, BARK).painted(f.IVY, "-x")
             + m.cone(150, 330, top - 40, BARK, top_radius=210).painted(f.IVY, "-x")
             + m.cylinder(210, top - 40, top, Skin(BARK, f.WOOD)).painted(f.IVY, "-x"))
    boughs = m.join(m.beam(m.polar(150, angle, top - 60), m.polar(560, angle, top + 520), 80, 80,
                           BARK) + crown(400).at(m.polar(520, angle, top + 600))
                    for angle in (70, 120, 240, 290)) + crown(520).moved(z=top + 860)
    route = (way(x - 190, 0, 130, "radius=40") + on_wall(x - 164, 0, 280)
             + way(x - 130, 0, top))
    return Stage("The Great Tree", root + (trunk + boughs).moved(x) + route
                 + TURF.rock(200, 1300, 1000, 5), x, top)


def main() -> None:
    level = lay_out(RUIN, (bank(), 45), (
        (turns.swing, dovecote(), 45),
        (turns.rope, urn(), 0),
        (turns.tight_bounce, glasshouse(), 45),
        (turns.tight_bounce, stack(), 90),
        (turns.stepping_stones, great_tree(), 45),
    ), finish_line(60))
    grove = m.cone(34, 0, 240, BARK, 4, top_radius=18) + crown(190).moved(z=280)
    level += m.join(islet(grove, 520, 20 + index).at(place, 70 * index) for index, place in
                    enumerate(((2700, 300, 100), (1900, 3600, 300), (5600, 3000, 700))))
    save(level, "trial5", "The Old Orchard", "orchard",
         replace(m.DAY, sun_colour=(255, 244, 196), shade_colour=(150, 178, 176),
                 fog_colour=(208, 228, 232), fog_start=1200, fog_end=10000))


if __name__ == "__main__":
    main()
