"""Clock Town's pieces: run-ups and wall runs."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f

import kit as k
from frames import bend, corner_at, straight
from piece import Piece, fork, way

REGION = "clock_town"


def market() -> Piece:
    """Low walls to vault, under an arch."""
    street = (k.deck(0, 1160) + k.hurdle(300, 0) + k.portal(580, 0, 204) + k.hurdle(860, 0)
              + k.house(120, 480, 104, 170) + k.house(680, 1040, -104, 200) + k.lamp(740, 84, 0))
    return straight("market", REGION, 0, street + way(420, 0, 0) + way(980, 0, 0), 1160)


def steps() -> Piece:
    """A wall to run up on each side of a corner."""
    first = (k.deck(0, 320) + k.step(320, 540, 104) + k.house(60, 400, 104, 220)
             + way(400, 0, 104, "by=run_up") + corner_at(660, 104))
    second = (k.deck(140, 340, 104) + k.step(340, 600, 214) + k.lamp(260, -84, 104)
              + way(420, 0, 214, "by=run_up"))
    return bend("steps", REGION, 1, first, 660, second, 600, 214)


def high_street() -> Piece:
    """One wall run, and a low wall after it."""
    street = (k.deck(0, 340) + k.run_wall(200, 760, 96, 0) + k.landing(640, 1000)
              + k.hurdle(980, 0) + k.deck(1000, 1200) + k.lamp(280, -84, 0)
              + k.turret(900, -166, 200))
    route = k.along(340, 640, 96, 0, 0) + way(900, 0, 0)
    return straight("high_street", REGION, 1, street + route, 1200)


def crescent() -> Piece:
    """The corner is a wall run, round the inside of a curved house."""
    centre, radius = (420, 240), 330
    facet = (m.box((-68, -radius - 60, k.DEEP), (68, -radius, 230), k.HOUSE)
             + m.slab([(-radius - 70, 230), (-radius + 10, 230), (-radius - 30, 280)], -76, 76,
                      k.ROOF).turned(90) + k.chevrons(-66, 66, -radius, 20))
    curve = facet.around((0, 22.5, 45, 67.5, 90)).moved(*centre)
    first = (k.deck(0, 480, 0, 90) + curve + way(380, -50, 0, "radius=50")
             + k.lamp(300, 78, 0))
    second = (k.landing(130, 420, -20, 110, 20) + k.deck(420, 700, -20) + k.hurdle(520, -20)
              + way(260, -20, -20, "by=wall_run radius=90"))
    return bend("crescent", REGION, 2, first, 660, second, 700, -20)


def gables() -> Piece:
    """A jump to a run-up, and a wall run from the corner."""
    first = (k.planks(0, 320) + k.step(410, 600, 100) + k.turret(480, 170, 280)
             + way(490, 0, 100) + corner_at(720, 100))
    second = (k.deck(140, 300, 100) + k.run_wall(180, 700, -96, 100) + k.landing(600, 860, 90)
              + k.along(300, 600, -96, 100, 90))
    return bend("gables", REGION, 2, first, 720, second, 860, 90, entry="plank")


def pendulums() -> Piece:
    """A footbridge with two gaps, which two weights swing across."""
    def weight(x: float, phase: float) -> Part:
        bob = (m.cylinder(34, -12, 12, Skin(f.BRONZE, "stone_plate", "stone_plate"))
               .turned(90, (0, 1, 0)).moved(z=-260) + m.block(6, 6, -230, 0, f.BRONZE))
        return (m.swinging(bob, 34, 2.4, (1, 0, 0), phase).moved(x, 0, 300)
                + k.gallows(x, 300, 210) + m.box((x - 8, -210, 300), (x + 8, 210, 316), f.WOOD))

    bridge = (k.deck(0, 200) + k.planks(200, 560) + k.planks(690, 1100, -10)
              + k.planks(1230, 1420, -20))
    route = way(480, 0, 0) + way(770, 0, -10) + way(1030, 0, -10) + way(1310, 0, -20)
    return straight("pendulums", REGION, 2, bridge + weight(380, 0) + weight(900, 0.35) + route,
                    1420, -20, exit="plank")


def alley() -> Piece:
    """From one side of a lane with no floor to the other, and then up."""
    lane = (k.deck(0, 320, 0, 80) + k.run_wall(200, 620, 80, 0)
            + k.run_wall(520, 920, -80, 20, k.WALL) + k.landing(860, 1280, -40, 80)
            + k.step(1280, 1480, 80) + k.lamp(1180, -70, -40))
    route = (way(270, 56, 0, "radius=40") + way(980, 0, -40, "by=boost radius=80")
             + way(1360, 0, 80, "by=run_up"))
    return straight("alley", REGION, 3, lane + route, 1480, 80)


def dial() -> Piece:
    """A fork. One way rides a turning dial round the corner, and a wall run cuts it."""
    face = (m.cylinder(170, -16, 0, Skin(f.BRONZE, f.DIAL), 12)
            + m.cone(10, -200, -16, f.BRONZE, 4, 60))
    shortcut = (k.run_wall(60, 500, 50, 0)).at((330, 60, 0), 45)
    first = (k.deck(0, 420) + k.deck(420, 600, 0, 60) + m.turning(face, 50).moved(880, 0, -10)
             + k.turret(1100, -200, 260) + shortcut + k.lamp(200, -84, 0)
             + fork(way(560, 0, 0) + way(860, 20, -10, "radius=90") + way(880, 340, -20),
                    way(370, 70, 0, "radius=40")))
    second = (k.landing(280, 420, -20, 60) + k.landing(420, 780, -20, 130, 34)
              + k.step(780, 960, 90)
              + fork(way(560, 0, -20), way(520, 100, -20, "by=wall_run radius=90"))
              + way(860, 0, 90, "by=run_up"))
    return bend("dial", REGION, 3, first, 880, second, 960, 90)


PIECES = (market, steps, high_street, crescent, gables, pendulums, alley, dial)
