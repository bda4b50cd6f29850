"""The Windmills' pieces: leaps, dives, springs and wind."""
from __future__ import annotations

import mapkit as m
from mapkit import Part
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

import kit as k
from frames import bend, corner_at, straight
from piece import Piece, way

REGION = "windmills"


def haystack(x: float, y: float, z: float) -> Part:
    return m.lathe([(30, 0), (28, 32), (0, 62)], f.BRONZE, 5).moved(x, y, z)


def washing_line() -> Piece:
    """A rope to ride down."""
    banks = (k.deck(0, 320) + k.rope(260, 1020, 0, -260) + k.landing(860, 1400, -260, 110)
             + haystack(1240, 78, -260) + k.tree(120, -150, 0))
    route = way(170, 0, 0) + way(1120, 0, -260, "by=zip radius=120")
    return straight("washing_line", REGION, 0, banks + route, 1400, -260)


def barn() -> Piece:
    """One panel to cling to, and to leap from."""
    fields = (k.deck(0, 400, 0, 110, -18) + k.barn(510, 1, 0) + k.landing(680, 1000, -20, 195, -99)
              + k.hurdle(1020, -20) + k.deck(1000, 1200, -20) + haystack(960, -256, -20)
              + k.tree(220, -180, 0))
    route = way(340, 20, 0, "radius=50") + k.cling(500, 1, 0) + way(800, -50, -20, "radius=100")
    return straight("barn", REGION, 1, fields + route, 1200, -20)


def hayloft() -> Piece:
    """A spring in a pit throws the runner up to the corner."""
    first = (k.deck(0, 260) + k.posts(240, 0) + k.spring(440, 0, -130, 130)
             + k.hint(60, 500, 0, "Hold to bounce higher", "jump")
             + k.landing(600, 760, -20) + way(690, 0, -20, "by=bounce radius=90")
             + corner_at(880, -20))
    second = k.deck(140, 240, -20) + k.planks(240, 520, -20) + haystack(190, -66, -20)
    return bend("hayloft", REGION, 1, first, 880, second, 520, -20, exit="plank")


def pair() -> Piece:
    """From a barn to a mill, and round the corner."""
    first = (k.deck(0, 300, 0, 86) + k.barn(410, -1, 0) + k.mill(615, 1, 20)
             + k.landing(780, 920, -20, 180, -84) + way(240, -20, 0, "radius=50")
             + k.cling(410, -1, 0) + k.cling(615, 1, 20) + way(880, -30, -20, "radius=100")
             + corner_at(1020, -20))
    second = k.deck(140, 500, -20) + k.hurdle(320, -20)
    return bend("pair", REGION, 2, first, 1020, second, 500, -20)


def loft() -> Piece:
    """A dive from a panel, under a loft."""
    hall = (b.hall(400, 140, -60, 180, k.HOUSE).at((640, -30, 0), 90)
            + m.box((580, 110, k.DEEP), (700, 166, -60), k.WALL)
            + m.box((580, -226, k.DEEP), (700, -190, -60), k.WALL))
    yard = (k.deck(0, 280, 0, 110, -18) + k.barn(390, 1, 0) + k.landing(470, 1020, -200, 146, -40)
            + k.step(1020, 1240, -90) + haystack(860, -150, -200)
            + k.hint(60, 480, 0, "Cling, hold this, and jump to dive", "duck"))
    route = (way(220, 20, 0, "radius=50") + k.cling(380, 1, 0)
             + way(680, -40, -200, "by=dive radius=110") + way(880, 0, -200)
             + way(1100, 0, -90, "by=run_up"))
    return straight("loft", REGION, 2, hall + yard + route, 1240, -90)


def gale() -> Piece:
    """Gaps in a cross wind, which the pennants show."""
    wind = m.trigger("trigger_wind", (300, -200, -60), (1000, 200, 200), -90, speed=56)
    flags = m.join(o.flagpole(120, -90).moved(x, 80, z) for x, z in ((420, 0), (800, -10)))
    islands = (k.planks(0, 260) + k.landing(380, 620) + k.deck(760, 1000, -10)
               + k.landing(1140, 1360, -20)
               + (m.cone(90, k.DEEP, 130, k.HOUSE, 6, 58) + m.cone(76, 130, 260, k.ROOF, 6))
               .moved(690, 330) + k.sails(190, 90, 110).moved(690, 226, 130))
    route = way(480, 0, 0) + way(860, 0, -10) + way(1230, 0, -20)
    return straight("gale", REGION, 2, islands + flags + wind + route, 1360, -20, entry="plank")


def mills() -> Piece:
    """Four panels, each higher than the last."""
    row = [(380 + 205 * index, (-1, 1)[index % 2], 20 * index) for index in range(4)]
    banks = (k.deck(0, 270, 0, 86) + k.landing(1140, 1460, 50, 195, -99)
             + m.join((k.sheet, k.mill)[index % 2](*at) for index, at in enumerate(row)))
    route = (way(210, -20, 0, "radius=50") + m.join(k.cling(*at) for at in row)
             + way(1270, -40, 50, "radius=100"))
    return straight("mills", REGION, 3, banks + route, 1460, 50)


def flails() -> Piece:
    """A bar to swing from, and then two sheets from the corner."""
    first = k.deck(0, 260) + way(190, 0, 0) + k.bar(390, 0) + corner_at(720, 0)
    second = (k.deck(140, 280) + k.sheet(390, -1, 0) + k.sheet(595, 1, 10)
              + k.landing(750, 1020, -10, 190, -94) + way(220, -20, 0, "radius=50")
              + k.cling(390, -1, 0) + k.cling(595, 1, 10) + way(870, -40, -10, "radius=100"))
    return bend("flails", REGION, 3, first, 720, second, 1020, -10)


PIECES = (washing_line, barn, hayloft, pair, loft, gale, mills, flails)
