"""Floors, walls and machines for pieces that run along +X. They are built in seven textures that
stand for their uses, and each region swaps those for its own: see src/content/regions.c."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, both_sides, sided
from mapkit.solid import Texture
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

from piece import glance, way

WALL = Paint("stone", scale=1.5)
HOUSE = Paint("stone_brick", scale=1.5)
FLOOR = Paint("stone_flags", scale=1.25)
LANDING = "stone_tiles"
ROOF = Paint("stone_roof", scale=1.5)
LEAVES = "stone_blossom"
TOWER = Paint("stone_gatehouse", scale=1.25)

PLATE = Skin(f.BRONZE, "stone_plate")
WATER = Paint("stone_water", scale=3)
CAP = Skin(f.FRIEZE, f.MARBLE, f.MARBLE)
DEEP = -1500  # walls go down to here, and are cut off at the piece's rock
HALF = 96  # of a road
CLEARANCE = 32  # under everything that is slid beneath
PANEL = 92  # from the middle of the way to a face that is clung to


def deck(west: float, east: float, top: float = 0, half: float = HALF, y: float = 0,
         floor: Texture = FLOOR) -> Part:
    return (m.box((west, y - half - 6, top - 16), (east, y + half + 6, top), Skin(f.TRIM, floor))
            + m.box((west, y - half, DEEP), (east, y + half, top - 16), WALL))


def landing(west: float, east: float, top: float = 0, half: float = HALF, y: float = 0) -> Part:
    """A deck that is jumped to, in a colour of its own."""
    return deck(west, east, top, half, y, LANDING)


def drum(x: float, y: float, top: float, radius: float, floor: Texture = LANDING) -> Part:
    return (m.cylinder(radius, top - 32, top, Skin(f.FRIEZE, floor))
            + m.cylinder(radius - 10, DEEP, top - 32, WALL)).moved(x, y)


def kerbs(west: float, east: float, left: float, right: float, half: float = HALF) -> Part:
    return both_sides(m.slab([(west, left - 12), (east, right - 12), (east, right + 20),
                              (west, left + 20)], half - 8, half + 10, f.MARBLE))


def slope(west: float, east: float, left: float, right: float, half: float = HALF,
          floor: Texture = FLOOR) -> Part:
    return (m.slab([(west, DEEP), (east, DEEP), (east, right), (west, left)], -half, half,
                   Skin(WALL, floor)) + kerbs(west, east, left, right, half))


def planks(west: float, east: float, z: float = 0, half: float = 52) -> Part:
    """A footbridge on a trestle."""
    trestle = m.box((-8, -half + 8, DEEP), (8, half - 8, z - 14), f.WOOD).moved((west + east) / 2)
    post = m.block(10, 10, z - 14, z + 30, f.WOOD).moved((west + east) / 2, half + 5)
    return m.box((west, -half, z - 14), (east, half, z), f.WOOD) + trestle + both_sides(post)


def decal(paint: Paint, size: float = 64) -> Part:
    return m.block(size, size, 0, 1, "skip").painted(paint, "+z").scenery()


def arrow(x: float, y: float, z: float, turn: float = 0) -> Part:
    return decal(f.ARROW).at((x, y, z), turn)


def up_arrow(x: float, y: float, z: float) -> Part:
    """Marks a run-up, on a wall that faces -X."""
    return decal(f.ARROW).turned(-90, (0, 1, 0)).moved(x, y, z)


def chevrons(west: float, east: float, y: float, z: float) -> Part:
    """Marks a wall run, on a wall at `y` that faces the middle of the way."""
    band = m.box((west, abs(y) - 2, z), (east, abs(y), z + 64), "skip")
    band = band.painted(Paint("stone_arrow", hang=True), "-y").scenery()
    return band if y > 0 else band.mirrored("+y")


def step(west: float, east: float, top: float, half: float = HALF, y: float = 0) -> Part:
    """A landing whose front is run up."""
    return landing(west, east, top, half, y) + up_arrow(west, y, top - 56)


def posts(x: float, z: float, half: float = HALF, height: float = 70) -> Part:
    """They mark an edge."""
    return both_sides(o.obelisk(height).moved(x, half - 10, z))


def lamp(x: float, y: float, z: float) -> Part:
    return (m.cone(4, 0, 96, "stone_dark", 3, top_radius=3)
            + m.cone(7, 96, 118, "stone_ember", 4, top_radius=11)).scenery().moved(x, y, z)


def tree(x: float, y: float, z: float, size: float = 1) -> Part:
    """In a bed of its own, beside the way."""
    crown = m.lathe([(30 * size, 90 * size), (66 * size, 125 * size), (34 * size, 175 * size)],
                    LEAVES, 6)
    trunk = m.cone(11 * size, 0, 95 * size, "stone_bark", 4, top_radius=7 * size)
    return ((trunk + crown).scenery().moved(z=z)
            + m.cylinder(40, DEEP, z, Skin(WALL, "stone_leaves"), 4)).moved(x, y)


def turret(x: float, y: float, top: float, radius: float = 52) -> Part:
    return (m.cylinder(radius, DEEP, top - 56, HOUSE, 6)
            + m.cylinder(radius + 4, top - 56, top, Skin(f.windows(1), bottom=f.MARBLE), 6)
            + m.cone(radius + 20, top, top + radius * 2.2, ROOF, 6)).moved(x, y)


def house(west: float, east: float, front: float, eaves: float, wall: Texture = HOUSE) -> Part:
    """Beside the way, with its front at y = `front`."""
    length, depth = east - west, 150
    storey = m.block(length, depth, eaves - 72, eaves, wall)
    storey = storey.painted(f.windows(round(length / 64)), "-y", "+y").painted(f.windows(2), "-x")
    body = (m.block(length, depth, DEEP, eaves - 72, wall) + storey
            + m.gable(length + 16, depth + 20, 76, Skin(f.WOOD, ROOF)).moved(z=eaves))
    return body.moved((west + east) / 2, front + sign_of(front) * depth / 2)


def sign_of(value: float) -> int:
    return 1 if value > 0 else -1


def run_wall(west: float, east: float, y: float, z: float, wall: Texture = HOUSE) -> Part:
    """A house to run along, from a floor at height `z`."""
    return house(west, east, y, z + 250, wall) + chevrons(west + 50, east - 30, y, z + 20)


def along(edge: float, far: float, y: float, left: float, right: float) -> Part:
    """The way over a gap from `edge` to `far`, by a wall at `y`."""
    side = sign_of(y)
    return (way(edge - 50, y - 24 * side, left, "radius=40")
            + way(far + 90, y - 8 * side, right, "radius=100"))


def hint(west: float, east: float, z: float, message: str, button: str) -> Part:
    """For what cannot be seen in time."""
    return m.hint((west, -HALF, z), (east, HALF, z + 120), message, button)


def portal(x: float, z: float, span: float = 200) -> Part:
    """An arch over the way, high enough for the camera."""
    return (b.gate(span, 110, 36, 32, Skin(HOUSE, f.MARBLE)).moved(x, 0, z)
            + both_sides(m.box((x - 18, span / 2, DEEP), (x + 18, span / 2 + 32, z), WALL)))


def sluice(x: float, z: float, half: float = HALF) -> Part:
    """A gate that is raised a little. It is low, so that the way beyond shows over it."""
    post = m.block(30, 28, -60, 140, f.ASHLAR) + m.cone(20, 140, 172, ROOF, 4)
    return (m.box((-8, -half, CLEARANCE + 10), (8, half, 76), f.WOOD)
            + m.box((-10, -half, CLEARANCE), (10, half, CLEARANCE + 10), f.BRONZE)
            + both_sides(post.moved(y=half + 14))).moved(x, 0, z)


def hurdle(x: float, z: float, half: float = HALF) -> Part:
    return m.box((x - 12, -half, z), (x + 12, half, z + 34), Skin(HOUSE, f.MARBLE))


def waterfall(x: float, top: float, bottom: float, half: float = 56, y: float = 0) -> Part:
    return m.box((x, y - half, bottom), (x + 4, y + half, top), WATER).scenery()


def brazier(x: float, y: float, z: float) -> Part:
    return (m.cone(6, 0, 40, "stone_dark", 4, top_radius=15)
            + m.cone(12, 40, 74, "stone_ember", 4)).scenery().moved(x, y, z)


def pier(x: float, y: float, z: float, length: float = 150, foot: float = DEEP) -> Part:
    """A short wall with a fire on top, to boost from. Its face is at `y`."""
    back = y + 56 * sign_of(y)
    return (m.box((x - length / 2, y, foot), (x + length / 2, back, z + 170), Skin(HOUSE, f.MARBLE))
            + chevrons(x - length / 2, x + length / 2, y, z + 30)
            + brazier(x, (y + back) / 2, z + 170))


def flue(x: float, width: float, floor: float, top: float, foot: float = DEEP,
         door: float = 96) -> Part:
    """The front and sides of a shaft whose back wall, at `x`, is `top` high. It is entered under
    the front, and left over the back."""
    front, roof = x - width, top + 130
    return (both_sides(m.box((front - 32, 84, foot), (x + 24, 116, roof), HOUSE))
            + m.arch(168, floor + door - 36, roof, 32, f.ASHLAR, 4, 36).at((front - 16, 0, 0), 90)
            + m.box((front - 42, -126, roof), (x + 34, 126, roof + 32), CAP)
            + m.gable(width + 76, 252, 90, ROOF, 70).moved(x - width / 2 - 4, 0, roof + 32)
            + o.banner(56).moved(front - 32, 0, roof - 24) + up_arrow(x, 0, floor + 60)
            + m.view((front, -84, floor + 60), (x, 84, top - 30), 70))


def kicks(x: float, floor: float, top: float) -> Part:
    """The way up a flue."""
    return glance(x - 50, 0, floor) + glance(x - 50, 0, top) + way(x + 80, 0, top, "by=kick")


def panel(length: float = 200) -> Part:
    return o.cling_panel(length, PANEL)


def barn(x: float, side: int, z: float, length: float = 220) -> Part:
    body = (m.box((-length / 2, PANEL + 10, DEEP), (length / 2, PANEL + 140, 170), HOUSE)
            + m.gable(length + 24, 160, 70, Skin(f.WOOD, ROOF)).moved(0, PANEL + 75, 170))
    return sided(panel(length - 20) + body, side).moved(x, 0, z)


def sheet(x: float, side: int, z: float, foot: float = DEEP) -> Part:
    """Hung out between two masts."""
    mast = m.box((-7, PANEL + 10, foot), (7, PANEL + 24, 190), f.WOOD)
    yard = m.box((-110, PANEL - 2, 150), (110, PANEL + 12, 162), f.WOOD)
    return sided(panel(180) + mast.moved(-84) + mast.moved(84) + yard, side).moved(x, 0, z)


def sails(reach: float, width: float, speed: float) -> Part:
    """They turn about Y."""
    sail = m.slab([(-width * 0.3, -10), (width * 0.3, -10), (width / 2, -reach),
                   (-width / 2, -reach)], 0, 8, Paint("stone_column", scale=2))
    return m.turning(m.join(sail.turned(angle, (0, 1, 0)) for angle in (0, 90, 180, 270)).scenery(),
                     speed, (0, 1, 0))


def mill(x: float, side: int, z: float) -> Part:
    """Its sails turn behind the panel."""
    body = (m.cone(90, DEEP, 260, HOUSE, 6, top_radius=58)
            + m.cone(70, 260, 390, ROOF, 6)).turned(30).moved(y=PANEL + 104)
    rotor = sails(130, 70, 36 + x % 9).moved(0, PANEL + 30, 280)
    return sided(panel() + rotor + body, side).moved(x, 0, z)


def cling(x: float, side: int, z: float) -> Part:
    return way(x, side * (PANEL - 14), z + 30, "in=cling radius=90")


def ivy(x: float, bottom: float, top: float, half: float = 70, y: float = 0) -> Part:
    """On a wall that faces -X."""
    return m.box((x - 8, y - half, bottom), (x, y + half, top), f.IVY)


def on_wall(x: float, y: float, z: float) -> Part:
    return way(x, y, z, "in=climb radius=56")


def ring(x: float, y: float, top: float) -> Part:
    return o.ring_plate(128).moved(x, y, top)


def to_ring(x: float, y: float, top: float) -> Part:
    return way(x + 90, y, top, "radius=80", hook=(x - 2, y, top - 64))


def crate(x: float, y: float, z: float, size: float = 44) -> Part:
    boards = Paint("stone_wood", fit=(64, 64), across=True)
    return m.block(size, size, 0, size, boards).moved(x, y, z)


def gallows(x: float, top: float, half: float = 84, foot: float = DEEP) -> Part:
    return (both_sides(m.cylinder(7, foot, top + 12, f.WOOD, 4).moved(x, half + 7)
                       + m.cone(11, top + 12, top + 34, f.BRONZE, 4).moved(x, half + 7)))


def bar(x: float, floor: float, foot: float = DEEP) -> Part:
    """To jump to from a floor at that height, with its waypoint."""
    z = floor + 90
    return (m.bar(f"bar{x:.0f}", (x, -84, z), (x, 84, z)) + gallows(x, z, foot=foot)
            + way(x, 0, floor + 28, "in=swing radius=70"))


def rope(west: float, east: float, left: float, right: float) -> Part:
    """From over a floor at height `left` to over one at `right`."""
    def frame(x: float, floor: float, top: float) -> Part:
        return (gallows(x, top, foot=floor)
                + m.box((x - 6, -84, top), (x + 6, 84, top + 10), f.WOOD).scenery())

    return (m.zipline("rope", (west, 0, left + 105), (east, 0, right + 130))
            + frame(west, left, left + 105) + frame(east, right, right + 130))


def spring(x: float, y: float, top: float, radius: float = 96, foot: float = DEEP) -> Part:
    bed = m.cylinder(radius, top - 24, top, Skin(f.BRONZE, Paint("bounce", fit=(64, 64))))
    return (bed + m.cone(radius * 0.3, foot, top - 24, WALL, 6, radius * 0.8)).moved(x, y)


def catapult(x: float, z: float, pitch: float, speed: float, half: float = 56) -> Part:
    """It throws along +X, at `speed` units a second."""
    plate = m.block(72, 2 * half, 0, 1, "skip")
    plate = plate.painted(Paint("stone_pad", fit=(64, 64), across=True), "+z").scenery()
    return (plate + m.trigger("trigger_push", (-36, -half, 0), (36, half, 60), 0,
                              speed=speed / 10, pitch=pitch)).moved(x, 0, z)


def loose_stone(x: float, y: float, top: float, length: float = 110, width: float = 130) -> Part:
    return m.block(length, width, top - 28, top, "crumble").as_entity("func_crumble").moved(x, y)


def raft(x: float, y: float, top: float, radius: float = 84) -> Part:
    return (m.cylinder(radius, -14, 0, PLATE)
            + m.cone(12, -70, -14, f.BRONZE, 4, radius * 0.6)).moved(x, y, top)


def lift(west: float, east: float, bottom: float, top: float, half: float = HALF) -> Part:
    car = m.box((west, -half, top - 16), (east, half, top), PLATE)
    return car.as_entity("func_plat", height=top - bottom - 4, speed=260, wait=0.5)
