"""The Old Orchard's pieces: climbs, ledges and bars."""
from __future__ import annotations

import mapkit as m
from mapkit import Skin
from observatory import finishes as f
from observatory import ornaments as o

import kit as k
from frames import bend, corner_at, straight
from piece import Piece, fork, way

REGION = "orchard"


def terraces() -> Piece:
    """Low terraces under trees, round a corner."""
    first = (k.deck(0, 240) + k.landing(240, 480, 36) + k.tree(200, 150, 0, 1.1)
             + way(340, 0, 36) + corner_at(600, 36))
    second = (k.deck(140, 300, 36) + k.landing(300, 560, 72) + k.tree(330, -150, 50)
              + way(400, 0, 72))
    return bend("terraces", REGION, 0, first, 600, second, 560, 72)


def bank() -> Piece:
    """An ivied bank that leans away."""
    rise = (m.slab([(360, k.DEEP), (360, 0), (410, 190), (860, 190), (860, k.DEEP)], -130, 130,
                   Skin(k.WALL, k.LANDING))
            + m.slab([(357, 0), (407, 190), (410, 190), (360, 0)], -80, 80, f.IVY))
    garden = k.deck(0, 360) + k.tree(200, -150, 0) + k.tree(640, 176, 190, 1.2)
    return straight("bank", REGION, 1,
                    rise + garden + way(300, 0, 0) + way(490, 0, 190, "by=climb"), 860, 190)


def bough() -> Piece:
    """A bar over a gap, and a ledge to catch."""
    banks = (k.deck(0, 300) + k.landing(560, 860) + k.tree(700, -150, 0, 1.2)
             + k.tree(200, 150, 0) + k.planks(980, 1260, 50))
    route = way(230, 0, 0) + k.bar(430, 0) + way(660, 0, 0, "radius=90") + way(1070, 0, 50)
    return straight("bough", REGION, 1, banks + route, 1260, 50, exit="plank")


def dovecote() -> Piece:
    """The ivy winds half way round a tower."""
    x, radius, sides = 380, 80, 12
    tower = (m.cylinder(radius, k.DEEP, 300, k.HOUSE, sides)
             + m.cylinder(radius + 2, 300, 356, f.windows(1), sides)
             + m.cone(radius + 30, 356, 500, k.ROOF, sides))
    strip = m.box((radius - 4, -22, -70), (radius + 3, 22, 120), m.Paint(f.IVY, scale=1.5))
    ivy = m.join(strip.at((0, 0, 8 * index), 180 + 30 * index) for index in range(7))
    walks = k.planks(0, x - radius) + k.planks(x + radius, 620, 20, 60) + k.deck(620, 800, 20)
    route = (way(250, 0, 0, "radius=40") + k.on_wall(x - 46, -84, 30) + k.on_wall(x + 46, -84, 50)
             + way(560, 0, 20))
    return straight("dovecote", REGION, 2, (tower + ivy).moved(x) + walks + route, 800, 20,
                    entry="plank")


def espalier() -> Piece:
    """A jump to an ivied wall, with the corner at its top."""
    first = (k.deck(0, 280) + k.posts(260, 0) + k.landing(420, 580, 170, 110)
             + k.ivy(420, -60, 170, 90) + k.tree(140, -150, 0) + way(220, 0, 0, "radius=50")
             + way(490, 0, 170, "by=climb") + corner_at(700, 170))
    second = k.deck(140, 250, 170) + k.landing(380, 580, 150) + way(460, 0, 150)
    return bend("espalier", REGION, 2, first, 700, second, 580, 150)


def ruin() -> Piece:
    """Ledges to catch, from one broken pier to the next."""
    piers = (k.deck(0, 280) + k.landing(410, 620, 76, 80) + k.deck(750, 960, 152, 80, 30)
             + k.landing(1120, 1360, 110) + o.stump(60).moved(590, -58, 76)
             + o.column(130).moved(930, 88, 152) + k.tree(520, 150, 40))
    route = way(490, 0, 76, "by=ledge_up") + way(830, 20, 152, "by=ledge_up") + way(1210, 0, 110)
    return straight("ruin", REGION, 2, piers + route, 1360, 110)


def urn() -> Piece:
    """A jump to the stem of a giant urn, and out under its bowl."""
    x = 470
    vessel = (m.cylinder(90, k.DEEP, -90, k.WALL) + m.cylinder(80, -90, 70, f.HOLDS)
              + m.cone(80, 70, 160, f.HOLDS, top_radius=150)
              + m.cylinder(150, 160, 190, Skin(f.HOLDS, k.LANDING)))
    walks = k.deck(0, 280, 0, 80) + k.posts(260, 0, 80) + k.landing(x + 260, 920, 180)
    route = (way(220, 0, 0, "radius=50") + k.on_wall(x - 94, 0, 30) + way(x - 70, 0, 190)
             + way(810, 0, 180))
    return straight("urn", REGION, 3, vessel.moved(x) + walks + route + k.tree(820, 150, 160), 920,
                    180)


def arbour() -> Piece:
    """A fork. Ivy goes up to the corner, and a spring beside it is quicker. Two bars follow."""
    first = (k.deck(0, 400) + k.landing(400, 560, 190, 190, 94) + k.ivy(400, 0, 190, 70, -20)
             + k.spring(310, 200, -110, 90) + k.tree(150, -150, 0)
             + fork(way(330, -20, 0) + way(470, 0, 190, "by=climb"),
                    way(470, 120, 190, "by=bounce radius=110")) + corner_at(690, 190))
    second = (k.deck(140, 320, 190, 90) + way(260, 0, 190) + k.bar(450, 190) + k.bar(690, 190)
              + k.landing(860, 1060, 180) + way(950, 0, 180))
    return bend("arbour", REGION, 3, first, 690, second, 1060, 180)


PIECES = (terraces, bank, bough, dovecote, espalier, ruin, urn, arbour)
