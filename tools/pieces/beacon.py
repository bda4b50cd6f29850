"""The Beacon's pieces: kicks and boosts."""
from __future__ import annotations

import mapkit as m
from mapkit import Skin

import kit as k
from frames import bend, corner_at, straight
from piece import Piece, fork, way

REGION = "beacon"


def hoist() -> Piece:
    """A lift, whose throw can be jumped from."""
    first = (k.deck(0, 240) + k.deck(240, 460, -16) + k.lift(240, 460, 0, 150)
             + k.landing(460, 560, 150) + k.gallows(450, 300, 104) + k.brazier(200, 80, 0)
             + way(400, 0, 150, "radius=90") + corner_at(680, 150))
    second = k.deck(140, 520, 150) + k.hurdle(330, 150) + k.brazier(200, -80, 150)
    return bend("hoist", REGION, 0, first, 680, second, 520, 150)


def flue() -> Piece:
    """A low shaft, and a gap at its top."""
    court = (k.deck(0, 480) + k.flue(480, 112, 0, 220) + k.deck(480, 760, 220)
             + k.landing(890, 1120, 200) + k.brazier(240, 80, 0) + k.brazier(240, -80, 0))
    route = way(280, 0, 0) + k.kicks(480, 0, 220) + way(980, 0, 200)
    return straight("flue", REGION, 1, court + route, 1120, 200)


def piers() -> Piece:
    """A gap that one boost crosses, and then a corner."""
    first = (k.deck(0, 320) + k.pier(430, -70, 0) + k.landing(600, 760) + k.brazier(240, 80, 0)
             + k.along(320, 600, -70, 0, 0)
             + corner_at(880, 0))
    second = k.deck(140, 260) + k.landing(380, 580, -20) + way(460, 0, -20)
    return bend("piers", REGION, 1, first, 880, second, 580, -20)


def chimney() -> Piece:
    """A tall shaft, with a corner at its top and a footbridge after it."""
    first = (k.deck(0, 420) + k.flue(420, 96, 0, 300) + k.landing(420, 560, 300)
             + k.brazier(200, -80, 0) + way(230, 0, 0) + k.kicks(420, 0, 300) + corner_at(680, 300))
    second = k.planks(140, 300, 300) + k.planks(440, 680, 290) + way(520, 0, 290)
    return bend("chimney", REGION, 2, first, 680, second, 680, 290, exit="plank")


def embers() -> Piece:
    """Loose stones over a furnace."""
    stones = ((380, 0, 0), (600, 50, 16), (820, -30, 32), (1040, 20, 16))
    furnace = (m.box((240, -150, k.DEEP), (1180, 150, -150), Skin(k.WALL, m.Paint("lava", 3)))
               + k.planks(0, 240) + k.landing(1180, 1400, 0) + k.turret(700, 230, 200)
               + k.brazier(1260, 80, 0) + k.brazier(1260, -80, 0))
    row = m.join(k.loose_stone(*stone, 130, 140) + way(*stone) for stone in stones)
    return straight("embers", REGION, 2, furnace + row + way(1270, 0, 0), 1400, entry="plank")


def watch() -> Piece:
    """A fork. Two hops go round by a turret's foot, and a boost goes straight on."""
    walls = (k.deck(0, 420) + k.pier(560, 70, 0, 180) + k.deck(760, 1060, 0)
             + k.step(1060, 1280, 110) + k.drum(560, -230, -10, 110) + k.turret(560, -362, 160, 44)
             + k.arrow(340, -30, 0, -45) + k.brazier(900, 80, 0))
    route = (fork(way(370, -50, 0, "radius=50") + way(560, -220, -10) + way(830, -30, 0),
                  way(350, 30, 0, "radius=50") + way(850, 0, 0, "by=boost radius=80"))
             + way(1140, 0, 110, "by=run_up"))
    return straight("watch", REGION, 2, walls + route, 1280, 110)


def fire_walk() -> Piece:
    """Two boosts in one flight, then one that gains height."""
    walk = (k.deck(0, 300, 0, 80) + k.pier(410, -70, 0, 130) + k.pier(640, 70, 20)
            + k.landing(790, 1160, -20, 100) + k.brazier(900, -84, -20) + k.pier(1260, -70, 0, 170)
            + k.landing(1420, 1640, 70))
    route = (way(230, -30, 0, "radius=50") + way(890, 0, -20, "by=boost radius=90")
             + way(1110, -46, -20, "radius=40") + way(1510, 0, 70, "by=boost"))
    return straight("fire_walk", REGION, 3, walk + route, 1640, 70)


def oubliette() -> Piece:
    """A shaft with no floor, and a boost from the corner over it."""
    first = (k.deck(0, 380) + k.flue(470, 112, 0, 220, door=120) + k.landing(470, 600, 220)
             + k.hint(100, 400, 0, "No floor in the shaft: jump in, and kick up", "jump")
             + k.brazier(200, 80, 0) + way(280, 0, 0) + k.kicks(470, 0, 220) + corner_at(720, 220))
    second = (k.deck(140, 320, 220) + k.pier(430, 70, 220) + k.landing(600, 820, 220)
              + k.along(320, 600, 70, 220, 220))
    return bend("oubliette", REGION, 3, first, 720, second, 820, 220)


PIECES = (hoist, flue, piers, chimney, embers, watch, fire_walk, oubliette)
