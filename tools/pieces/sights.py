"""Scenery. Each sight stands about the origin, on a rock of its own. A landmark faces -X. They are
built solid so that they cast shadows, and the game leaves their brushes out."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

import kit as k
from frames import crag
from harbour import balloon
from piece import Piece, bounds

GRASS = Paint("stone_grass", scale=4)
BRICK = Paint("stone_brick", scale=2)
PLASTER = Paint("stone_plaster", scale=2)
DARK = Paint("stone_dark", scale=2)
ASHLAR = Paint("stone_block", scale=2)
TILES = Paint("stone_roof", scale=2)


def isle(radius: float, cover: Paint = GRASS) -> Part:
    sizes = (1, 0.92, 1, 0.86, 0.96)
    corners = (m.polar(radius * size, 72 * index + 10) for index, size in enumerate(sizes))
    return crag([(round(p.x), round(p.y)) for p in corners], 0, 3 * radius, cover)


def sight(name: str, region: str, part: Part, role: str = "sight") -> Piece:
    """A map needs a start, so that has an unseen ledge down by the rock's tip."""
    ledge = m.block(32, 32, -8, 0, "clip") + m.start((0, 0, 0))
    low, high = bounds(part)
    return Piece(name, role, part + ledge.moved(0, high.y - 24, low.z + 8), region=region)


def cottage(length: float, eaves: float, wall: Paint, roof: Paint = TILES) -> Part:
    return (m.block(length, 150, 0, eaves - 72, wall)
            + m.block(length, 150, eaves - 72, eaves, f.windows(round(length / 64)))
            .painted(f.windows(2), "+x", "-x")
            + m.gable(length + 20, 176, 90, Skin(f.WOOD, roof)).moved(z=eaves))


def spire(radius: float, top: float, wall: Paint, roof: Paint) -> Part:
    return (m.cylinder(radius, 0, top - 70, wall, 6)
            + m.cylinder(radius + 6, top - 70, top, Skin(f.windows(1), bottom=f.MARBLE), 6)
            + m.cone(radius + 24, top, top + radius * 2.6, roof, 6))


def tree(size: float, leaves: str = "stone_blossom") -> Part:
    return (m.cone(12 * size, 0, 100 * size, "stone_bark", 4, top_radius=7 * size)
            + m.lathe([(36 * size, 84 * size), (74 * size, 124 * size), (36 * size, 176 * size)],
                      Paint(leaves, scale=2), 6))


def mill(height: float, reach: float, speed: float) -> Part:
    """Its sails face -X."""
    radius = height / 4
    return (m.cone(radius, 0, height, PLASTER, 6, radius * 0.62)
            + m.cone(radius * 0.8, height, height + radius * 1.3, TILES, 6)
            + k.sails(reach, reach * 0.4, speed).at((-radius * 0.9, 0, height * 0.94), 90))


def rick() -> Part:
    return m.lathe([(56, 0), (52, 90), (0, 170)], f.BRONZE, 5)


def fire(radius: float) -> Part:
    return m.cone(radius, 0, radius * 2.4, Paint("stone_ember", 3), 5)


def crane(height: float) -> Part:
    return (m.cone(30, 0, height, f.COPPER, 4, top_radius=14)
            + m.beam((0, 70, height - 10), (0, -150, height + 50), 20, 20, f.BRONZE)
            + m.block(3, 3, height - 110, height + 30, "stone_dark").moved(y=-140)
            + k.crate(0, -140, height - 160, 50))


def airship(length: float) -> Part:
    radius = length / 5
    profile = ((0.1, -2.5), (0.8, -1.5), (1, 0), (0.8, 1.5), (0.1, 2.5))
    bag = m.lathe([(radius * r, radius * z) for r, z in profile], Paint("stone_roof", 4), 6)
    car = m.block(radius * 0.6, radius * 2, -radius * 1.5, -radius * 0.9, f.windows(4))
    return bag.turned(90, (1, 0, 0)) + car


def watchtower() -> Piece:
    return sight("watchtower", "any", isle(150) + spire(70, 460, k.HOUSE, k.ROOF))


def copse() -> Piece:
    return sight("copse", "any", isle(190) + tree(1.9).moved(-30, 20)
                 + o.cypress(300).moved(90, -70))


def fountain() -> Piece:
    bowls = (m.cone(30, 0, 200, f.MARBLE, 6, 18)
             + m.cone(24, 200, 250, Skin(f.MARBLE, k.WATER), 6, 110)
             + m.cone(20, 250, 380, k.WATER, 4)
             + m.cylinder(140, 0, 40, Skin(f.FRIEZE, k.WATER), 6))
    return sight("fountain", "cascade", isle(200) + bowls)


def falls() -> Piece:
    arches = m.arcade(2, 110, 44, 220, 330, 70, Skin(ASHLAR, k.WATER), 4)
    return sight("falls", "cascade", isle(220, k.WATER) + arches + k.waterfall(-182, 330, -500, 30))


def pavilion() -> Piece:
    posts = m.block(22, 22, 0, 220, "stone_column").moved(80).around(range(30, 390, 60))
    return sight("pavilion", "cascade", isle(170) + posts + b.cupola(100, 6).moved(z=250)
                 + m.cylinder(104, 220, 250, Skin(f.FRIEZE, f.MARBLE, "stone_stars"), 6))


def great_wheel() -> Piece:
    paddle = m.box((-40, 120, -16), (40, 420, 16), Paint("stone_wood", 3))
    wheel = (m.join(paddle.turned(angle, (1, 0, 0)) for angle in range(0, 360, 45))
             + (m.ring(330, 370, -30, 30, f.BRONZE, 8) + m.cylinder(130, -50, 50, f.COPPER))
             .turned(90, (0, 1, 0)))
    house = (m.block(260, 520, 0, 760, ASHLAR)
             + m.gable(560, 320, 200, f.COPPER).at((0, 0, 760), 90)
             + k.waterfall(-136, 740, 0, 120))
    return sight("great_wheel", "cascade", isle(520, k.WATER).moved(z=-120)
                 + house.moved(120, 0, -120)
                 + m.turning(wheel.scenery(), 24, (1, 0, 0)).moved(-90, 0, 360), "landmark")


def town_houses() -> Piece:
    return sight("town_houses", "clock_town", isle(250) + cottage(260, 300, BRICK).moved(0, -70)
                 + cottage(200, 420, PLASTER).moved(-10, 84))


def guildhall() -> Piece:
    return sight("guildhall", "clock_town", isle(240) + cottage(280, 320, PLASTER).turned(90)
                 + spire(54, 560, BRICK, f.COPPER).moved(110, 40))


def belfry() -> Piece:
    return sight("belfry", "clock_town", isle(160) + m.block(150, 150, 0, 400, BRICK)
                 + m.block(180, 180, 400, 580, Skin(f.DIAL, f.MARBLE, f.MARBLE))
                 + m.cone(104, 580, 820, TILES, 4))


def great_clock() -> Piece:
    def hand(length: float, width: float, speed: float, phase: float) -> Part:
        blade = m.hull([(x, y, z) for x in (-3, 3) for y, z in
                        ((0, length), (width, 30), (0, -40), (-width, 30))], f.BRONZE)
        return m.turning(blade.scenery(), speed, (1, 0, 0), phase)

    tower = (m.block(380, 380, -120, 620, BRICK)
             + m.block(460, 460, 620, 1080, Skin(f.DIAL, f.MARBLE, f.MARBLE))
             + m.block(360, 360, 1080, 1280, f.windows(3)) + m.cone(230, 1280, 1850, f.COPPER, 4)
             + hand(180, 14, 24, 0).moved(-244, 0, 850) + hand(120, 20, 2, 0.3).moved(-236, 0, 850)
             + both_sides(o.banner(80).moved(-190, 100, 480)))
    return sight("great_clock", "clock_town", isle(420).moved(z=-120) + tower, "landmark")


def bastion() -> Piece:
    merlons = m.block(36, 60, 380, 424, DARK).moved(104).around(range(0, 360, 60))
    return sight("bastion", "beacon", isle(190) + m.cone(130, 0, 320, DARK, 6, 104)
                 + m.cylinder(124, 320, 380, ASHLAR, 6) + merlons + fire(54).moved(z=380))


def curtain() -> Piece:
    turret = m.cylinder(50, 0, 380, DARK, 4) + fire(30).moved(z=380)
    return sight("curtain", "beacon", isle(250) + m.arcade(1, 110, 60, 130, 280, 50, DARK, 4)
                 + turret.moved(-150) + turret.moved(150))


def barracks() -> Piece:
    slate = Paint("stone_slate", 2)
    return sight("barracks", "beacon", isle(230) + cottage(280, 280, DARK, slate)
                 + spire(48, 480, ASHLAR, slate).moved(-60, 110))


def great_beacon() -> Piece:
    beam = m.hull([(0, 0, 0)] + [(420, y, z) for y in (-40, 40) for z in (-30, 30)],
                  Paint("stone_ember", 4))
    tower = (m.cone(240, -120, 1100, ASHLAR, 8, 140)
             + m.cylinder(200, 1100, 1160, Skin(f.GREAT_FRIEZE, f.MARBLE, f.MARBLE))
             + m.cylinder(120, 1160, 1360, Paint("stone_ember", 4)) + b.cupola(150).moved(z=1360)
             + m.turning(beam.around((0, 180)).scenery(), 40).moved(z=1260))
    return sight("great_beacon", "beacon", isle(440).moved(z=-120) + tower, "landmark")


def windmill() -> Piece:
    return sight("windmill", "windmills", isle(190) + mill(400, 180, 40).turned(45))


def farm() -> Piece:
    return sight("farm", "windmills", isle(240) + cottage(240, 240, PLASTER).moved(0, 50)
                 + rick().moved(-60, -110) + tree(1.5, "stone_leaves").moved(90, -90))


def granary() -> Piece:
    return sight("granary", "windmills", isle(220) + spire(84, 300, PLASTER, f.COPPER).moved(30, 50)
                 + rick().moved(-90, -70) + rick().moved(50, -110))


def great_mill() -> Piece:
    return sight("great_mill", "windmills", (isle(480) + mill(1100, 620, 18)).moved(z=-120),
                 "landmark")


def cherries() -> Piece:
    return sight("cherries", "orchard", isle(250) + tree(2.3).moved(-40, 50)
                 + tree(1.6).moved(100, -80) + tree(1.3, "stone_leaves").moved(-110, -110))


def colonnade() -> Piece:
    column = m.cylinder(20, 0, 300, "stone_column", 5)
    return sight("colonnade", "orchard", isle(210) + column.moved(-110).repeated(3, (110, 0, 0))
                 + m.box((-140, -28, 300), (30, 28, 336), k.CAP) + tree(1.4).moved(20, 100))


def old_arch() -> Piece:
    return sight("old_arch", "orchard", isle(220) + m.arcade(1, 150, 56, 200, 330, 60, DARK, 4)
                 + m.box((-140, -36, 300), (60, 36, 350), Paint("stone_leaves", 2))
                 + o.cypress(320).moved(40, -110))


def great_tree() -> Piece:
    crowns = m.join(m.lathe([(size * 0.5, -size * 0.4), (size, 0), (size * 0.5, size * 0.6)],
                            Paint("stone_blossom", 5), 6).moved(*at)
                    for size, at in ((420, (0, 0, 950)), (280, (-60, 340, 720)),
                                     (300, (-40, -340, 760))))
    return sight("great_tree", "orchard", isle(480).moved(z=-120) + crowns
                 + m.cone(150, -120, 820, Paint("stone_bark", 4), 6, 70), "landmark")


def warehouse() -> Piece:
    return sight("warehouse", "harbour", isle(240) + crane(420).moved(-90, 20)
                 + cottage(240, 260, ASHLAR, f.COPPER).at((70, 0, 0), 90))


def mast() -> Piece:
    return sight("mast", "harbour", isle(220) + m.cone(40, 0, 400, f.COPPER, 4, 8)
                 + k.crate(90, 40, 0, 70) + airship(420).moved(0, 0, 520))


def balloons() -> Piece:
    def moored(x: float, y: float, z: float, radius: float) -> Part:
        basket = m.cone(radius * 0.2, -60, -24, f.WOOD, 4, radius * 0.26)
        return ((balloon(radius) + basket).moved(x, y, z)
                + m.block(3, 3, 0, z - 44, "stone_dark").moved(x, y))

    return sight("balloons", "harbour", isle(210) + moored(-60, 60, 300, 110)
                 + moored(90, -70, 190, 70))


def flagship() -> Piece:
    dock = spire(130, 700, ASHLAR, f.COPPER) + both_sides(crane(520).moved(-60, 260))
    return sight("flagship", "harbour", (isle(480) + dock).moved(z=-120)
                 + m.bobbing(airship(1300).scenery(), 18, 6).moved(z=1380), "landmark")


PIECES = (watchtower, copse, fountain, falls, pavilion, great_wheel, town_houses, guildhall, belfry,
          great_clock, bastion, curtain, barracks, great_beacon, windmill, farm, granary,
          great_mill, cherries, colonnade, old_arch, great_tree, warehouse, mast, balloons,
          flagship)
