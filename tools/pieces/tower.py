"""A tower's pieces. Each climbs 320 from one balcony to the next, with the wall on its left."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from mapkit.solid import Texture
from observatory import finishes as f
from observatory import ornaments as o

import kit as k
from frames import CORE, CORNER, RISE, SIDE, climb
from piece import Piece, fork, way

FIRST, LAST = CORNER, SIDE - CORNER  # the edges of the two balconies


def shelf(west: float, east: float, top: float, out: float = 90, drop: float = 0,
          floor: Texture = k.LANDING) -> Part:
    """On a corbel. It stands `out` from the middle of the way, and its front goes `drop` down."""
    under = top - 16 - drop
    profile = [(-out, top - 16), (-out, under), (CORE, under - 130), (CORE, top - 16)]
    return (m.box((west, -out - 6, top - 16), (east, CORE, top), Skin(f.TRIM, floor))
            + m.hull([(x, y, z) for x in (west, east) for y, z in profile], k.WALL))


def walk(west: float, east: float, top: float = 0) -> Part:
    return shelf(west - 30 * (west == FIRST), east + 30 * (east == LAST), top - 0.5, floor=k.FLOOR)


def block(west: float, east: float, bottom: float, top: float) -> Part:
    """Its front is a wall from `bottom` to `top`."""
    return shelf(west, east + 30 * (east == LAST), top - 0.5 * (east == LAST), drop=top - bottom)


def step(west: float, east: float, bottom: float, top: float) -> Part:
    return block(west, east, bottom, top) + k.up_arrow(west, 0, top - 56)


def ramp(west: float, east: float, left: float, right: float) -> Part:
    return m.hull([(x, y, z + down) for x, z in ((west, left), (east, right))
                   for y, down in ((-90, 0), (-90, -20), (CORE, 0), (CORE, -140))],
                  Skin(k.WALL, k.FLOOR))


def band(west: float, east: float, z: float) -> Part:
    return k.chevrons(west, east, CORE, z + 20)


def wall_panel(x: float, z: float) -> Part:
    return k.panel().moved(x, -4, z)


def outer_panel(x: float, z: float) -> Part:
    """On a bracket from the wall."""
    return (k.sheet(x, -1, z, -150)
            + m.join(m.beam((x + end, -104, z - 130), (x + end, CORE, z - 250), 14, 14, f.WOOD)
                     for end in (-84, 84)))


def bracket(x: float, y: float, z: float) -> Part:
    return m.beam((x, y, z), (x, CORE + 10, z - 110), 18, 18, f.WOOD)


def bar(x: float, floor: float) -> Part:
    return k.bar(x, floor, floor - 90) + bracket(x, -96, floor - 80)


def flue(x: float, width: float, floor: float, top: float, door: float = 96) -> Part:
    return k.flue(x, width, floor, top, floor - 90, door)


def stairway() -> Piece:
    flights = (ramp(FIRST - 20, 520, 0, 160) + walk(520, 680, 160)
               + ramp(680, LAST + 20, 160, RISE) + k.lamp(600, -80, 160))
    return climb("stairway", "any", 0, flights + way(600, 0, 160))


def paternoster() -> Piece:
    shaft = (walk(FIRST, 480) + shelf(480, 700, -16) + k.lift(480, 700, 0, RISE, 90)
             + block(700, LAST, 0, RISE) + k.lamp(400, -80, 0))
    return climb("paternoster", "any", 0,
                 shaft + way(420, 0, 0) + way(640, 0, RISE, "radius=90") + way(800, 0, RISE))


def updraught() -> Piece:
    throw = (walk(FIRST, 480) + k.catapult(430, 0, 72, 900, 90) + block(640, LAST, 100, RISE)
             + o.banner().moved(640, 0, RISE - 30))
    return climb("updraught", "any", 0, throw + way(320, 0, 0) + way(820, 0, RISE, "radius=120"))


def locks() -> Piece:
    """Under a gate, and then up three walls."""
    gates = (walk(FIRST, 560) + k.sluice(330, 0, 82) + step(560, 740, 0, 106)
             + step(740, 920, 106, 212) + step(920, LAST, 212, RISE))
    route = (way(420, 0, 0, "by=slide") + way(620, 0, 106) + way(800, 0, 212)
             + way(980, 0, RISE))
    return climb("locks", "cascade", 1, gates + route)


def springs() -> Piece:
    """A spring to a shelf, and a wall to run up."""
    beds = (walk(FIRST, 260) + k.spring(420, -10, -120, 104, -260)
            + k.hint(60, 480, 0, "Hold to bounce higher", "jump") + block(560, 800, -60, 100)
            + step(800, 940, 100, 210) + step(940, LAST, 210, RISE))
    route = way(630, 0, 100, "by=bounce radius=80") + way(860, 0, 210) + way(1000, 0, RISE)
    return climb("springs", "cascade", 2, beds + route)


def scree() -> Piece:
    """Loose stones, each a ledge higher than the last."""
    stones = ((300, 0, 56), (500, 0, 112), (700, 0, 168))
    row = m.join(k.loose_stone(*stone, 130, 170) + way(*stone) for stone in stones)
    return climb("scree", "cascade", 3,
                 row + shelf(830, 960, 212) + step(960, LAST, 212, RISE) + way(890, 0, 212)
                 + way(1010, 0, RISE))


def landings() -> Piece:
    """Three run-ups, of which the second is jumped to."""
    walls = (walk(FIRST, 280) + step(280, 500, 0, 110) + step(590, 860, 60, 206)
             + step(860, LAST, 206, RISE) + k.lamp(780, -80, 206))
    return climb("landings", "clock_town", 1,
                 walls + way(350, 0, 110) + way(660, 0, 206) + way(930, 0, RISE))


def cornice() -> Piece:
    """A run-up, a run along the tower, and two more run-ups."""
    walls = (walk(FIRST, 200) + step(200, 400, 0, 110) + band(340, 720, 110) + shelf(680, 860, 110)
             + step(860, 980, 110, 216) + step(980, LAST, 216, RISE))
    route = (way(260, 20, 110) + k.along(400, 680, CORE, 110, 110)
             + way(920, 0, 216) + way(1030, 0, RISE))
    return climb("cornice", "clock_town", 2, walls + route)


def escapement() -> Piece:
    """A turning cog to cross, and a wall run that ends at a ledge."""
    cog = m.cylinder(100, -16, 0, k.PLATE) + m.cone(10, -90, -16, f.BRONZE, 4, 50)
    walls = (walk(FIRST, 180) + step(180, 320, 0, 116) + m.turning(cog, 60).moved(480, -14, 150)
             + bracket(480, -14, 64) + band(500, 880, 160) + block(840, 980, 130, 210)
             + step(980, LAST, 210, RISE))
    route = (way(250, 0, 116) + way(490, 20, 150) + way(900, 0, 210, "by=wall_run")
             + way(1030, 0, RISE))
    return climb("escapement", "clock_town", 3, walls + route)


def shaft() -> Piece:
    walls = (walk(FIRST, 520) + flue(520, 104, 0, 220) + block(520, 860, 0, 220)
             + step(860, LAST, 220, RISE) + k.brazier(280, -76, 0))
    return climb("shaft", "beacon", 1,
                 walls + way(320, 0, 0) + k.kicks(520, 0, 220) + way(930, 0, RISE))


def fire_ledge() -> Piece:
    """A boost from the tower's wall, and a tall shaft."""
    walls = (walk(FIRST, 240) + band(220, 500, 0) + shelf(510, 860, 0) + flue(860, 96, 0, RISE)
             + block(860, LAST, 0, RISE) + k.brazier(600, -76, 0))
    route = (k.along(240, 510, CORE, 0, 0) + way(680, 0, 0)
             + k.kicks(860, 0, RISE))
    return climb("fire_ledge", "beacon", 2, walls + route)


def garret() -> Piece:
    """A shaft with no floor, and a boost to a ledge."""
    walls = (walk(FIRST, 300) + flue(390, 112, 0, 240, 120) + block(390, 660, -60, 240)
             + band(640, 920, 240) + block(910, LAST, 240, RISE)
             + k.hint(80, 320, 0, "No floor in the shaft: jump in, and kick up", "jump"))
    route = (way(200, 0, 0) + k.kicks(390, 0, 240) + way(600, 40, 240, "radius=50")
             + way(990, 0, RISE, "by=boost"))
    return climb("garret", "beacon", 3, walls + route)


def shutter() -> Piece:
    """One panel on the wall, between run-ups."""
    walls = (walk(FIRST, 180) + step(180, 380, 0, 110) + wall_panel(490, 110)
             + shelf(640, 860, 100, 260) + step(860, 980, 100, 210) + step(980, LAST, 210, RISE))
    route = (way(320, 20, 110, "radius=50") + k.cling(480, 1, 110)
             + way(750, -40, 100, "radius=100") + way(920, 0, 210) + way(1030, 0, RISE))
    return climb("shutter", "windmills", 1, walls + route)


def awnings() -> Piece:
    """From a sheet that is hung out to a panel on the wall."""
    walls = (walk(FIRST, 180) + step(180, 340, 0, 116) + outer_panel(450, 130)
             + wall_panel(655, 170) + shelf(800, 980, 200, 260) + step(980, LAST, 200, RISE))
    route = (way(280, -20, 116, "radius=50") + k.cling(450, -1, 130) + k.cling(655, 1, 170)
             + way(890, -40, 200, "radius=100") + way(1030, 0, RISE))
    return climb("awnings", "windmills", 2, walls + route)


def sheets() -> Piece:
    """Three panels, each higher than the last."""
    row = ((270, 1, 20), (475, -1, 80), (680, 1, 140))
    walls = (walk(FIRST, 160) + m.join((wall_panel if side > 0 else outer_panel)(x, z)
                                       for x, side, z in row)
             + shelf(820, 980, 196, 260) + step(980, LAST, 196, RISE))
    route = (way(100, 20, 0, "radius=50") + m.join(k.cling(*at) for at in row)
             + way(900, -40, 196, "radius=100") + way(1030, 0, RISE))
    return climb("sheets", "windmills", 3, walls + route)


def trellis() -> Piece:
    walls = (walk(FIRST, 420) + block(420, 820, 0, 210) + k.ivy(420, 0, 210, 80)
             + step(820, LAST, 210, RISE) + o.cypress(130).scenery().moved(640, -66, 210))
    return climb("trellis", "orchard", 1,
                 walls + way(350, 0, 0) + way(500, 0, 210, "by=climb") + way(890, 0, RISE))


def creeper() -> Piece:
    """A bar, and a jump to ivy."""
    walls = (walk(FIRST, 170) + step(170, 330, 0, 110) + shelf(600, 800, 110)
             + block(900, LAST, 60, RISE) + k.ivy(900, 60, RISE, 80))
    route = (way(270, 0, 110) + bar(460, 110) + way(700, 0, 110, "radius=80")
             + way(970, 0, RISE, "by=climb"))
    return climb("creeper", "orchard", 2, walls + route)


def eaves() -> Piece:
    """Two ledges to catch, and holds under an overhang."""
    bulge = m.slab([(900, 100), (900, 210), (840, 290), (840, RISE), (920, RISE), (920, 100)], -84,
                   CORE, Skin(f.HOLDS, k.LANDING))
    walls = (block(270, 450, 0, 76) + block(580, 770, 76, 152) + bulge
             + block(920, LAST, 100, RISE))
    route = (way(350, 0, 76) + way(660, 0, 152) + k.on_wall(886, 0, 170) + way(930, 0, RISE))
    return climb("eaves", "orchard", 3, walls + route)


def derrick() -> Piece:
    walls = (walk(FIRST, 300) + k.crate(220, -60, 0) + block(860, LAST, 180, RISE)
             + k.ring(860, 0, RISE))
    return climb("derrick", "harbour", 1, walls + way(200, 0, 0) + k.to_ring(860, 0, RISE))


def mooring() -> Piece:
    """A drone over a shelf."""
    walls = (walk(FIRST, 180) + shelf(560, 920, 200, 130) + step(920, LAST, 200, RISE)
             + k.hint(20, 180, 0, "Aim at the drone", "aim")
             + m.drone("mooring", [(560, -70, 340), (560, -10, 340)], 40))
    route = (way(110, 0, 0) + way(720, -20, 200, "radius=120", hook=(560, -40, 340))
             + way(990, 0, RISE))
    return climb("mooring", "harbour", 2, walls + route)


def dumbwaiters() -> Piece:
    """A fork. Rafts go up by turns, and a drone high over them leaves them out."""
    stops = ((320, 40, 0.0), (570, 100, 0.25), (820, 160, 0.5))
    rafts = m.join(m.bobbing(k.raft(x, -10, z, 90), 14, 2, phase) for x, z, phase in stops)
    walls = (shelf(900, 1000, 210) + step(1000, LAST, 210, RISE)
             + m.drone("waiter", [(860, -40, 430), (860, 0, 430)], 30))
    route = fork(m.join(way(x, -10, z, "radius=80") for x, z, _ in stops) + way(950, 0, 210)
                 + way(1040, 0, RISE),
                 way(1050, 0, RISE, "radius=110", hook=(860, -20, 430)))
    return climb("dumbwaiters", "harbour", 3, walls + rafts + route)


PIECES = (stairway, paternoster, updraught, locks, springs, scree, landings, cornice, escapement,
          shaft, fire_ledge, garret, shutter, awnings, sheets, trellis, creeper, eaves, derrick,
          mooring, dumbwaiters)
