"""Sky Harbour's pieces: the hookshot, drones and ferries."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f

import kit as k
from frames import bend, corner_at, straight
from piece import Piece, fork, way

REGION = "harbour"


def balloon(radius: float) -> Part:
    """Its neck is at the origin."""
    profile = ((0.25, 0), (0.95, 0.85), (0.95, 1.4), (0.45, 1.9))
    return m.lathe([(radius * r, radius * z) for r, z in profile], m.Paint("stone_stars", 3), 6)


def crane(x: float, y: float, height: float) -> Part:
    """Its jib reaches over the way."""
    return (m.cone(26, k.DEEP, height, f.COPPER, 4, top_radius=14).moved(x, y)
            + m.beam((x, y * 1.4, height - 10), (x, -y * 0.3, height + 40), 20, 20, f.BRONZE))


def barge(x: float, y: float, z: float) -> Part:
    outline = [(-130, -80), (-130, 80), (80, -80), (80, 80), (140, -30), (140, 30)]
    return m.hull([(a, c, 0) for a, c in outline] + [(a * 0.7, c * 0.5, -80) for a, c in outline],
                  Skin(f.WOOD, "stone_plate")).moved(x, y, z)


def catapult() -> Piece:
    """A plate throws the runner to the corner."""
    first = (k.deck(0, 320) + k.catapult(270, 0, 45, 640, k.HALF) + k.landing(600, 860, 0, 120)
             + k.crate(120, 70, 0) + way(780, 0, 0, "radius=110") + corner_at(980, 0))
    second = k.deck(140, 500) + k.crate(260, -70, 0) + k.crate(300, -74, 0, 32)
    return bend("catapult", REGION, 0, first, 980, second, 500)


def quay() -> Piece:
    """A ring straight ahead."""
    quays = (k.deck(0, 300) + k.crate(200, 70, 0) + k.landing(900, 1280, 40) + k.ring(900, 0, 40)
             + crane(1080, 150, 300) + k.crate(1120, -70, 40))
    return straight("quay", REGION, 1, quays + way(220, 0, 0) + k.to_ring(900, 0, 40), 1280, 40)


def ferries() -> Piece:
    """Two barges that sway across the way."""
    def swaying(x: float, phase: float) -> Part:
        return m.bobbing(barge(x, 0, -10), 36, 3, phase, (0, 1, 0))

    piers = (k.deck(0, 240) + k.posts(220, 0) + k.planks(1090, 1320, -20, 64) + crane(660, 220, 260)
             + m.bobbing(balloon(80).scenery(), 20, 5).moved(500, -300, 60))
    route = way(460, 0, -10, "radius=90") + way(840, 0, -10, "radius=90") + way(1180, 0, -20)
    return straight("ferries", REGION, 1, piers + swaying(470, 0) + swaying(850, 0.3) + route, 1320,
                    -20, exit="plank")


def customs() -> Piece:
    """A high ring, seen once the corner is turned."""
    first = k.planks(0, 240) + k.deck(240, 380) + k.crate(310, -70, 0) + corner_at(500, 0)
    second = (k.deck(140, 260) + k.landing(800, 1080, 200, 120) + k.ring(800, 0, 200)
              + k.turret(900, -180, 420) + way(190, 0, 0) + k.to_ring(800, 0, 200))
    return bend("customs", REGION, 2, first, 500, second, 1080, 200, entry="plank")


def tug() -> Piece:
    """A drone over the far quay."""
    quays = (k.deck(0, 240) + k.landing(760, 1200, -40, 130) + k.hurdle(1180, -40, 130)
             + k.deck(1200, 1380, -40) + crane(1000, -180, 240)
             + k.hint(40, 240, 0, "Aim at the drone", "aim")
             + m.drone("tug", [(740, -40, 130), (740, 40, 130)], 40))
    route = way(170, 0, 0) + way(900, 0, -40, "radius=120", hook=(740, 0, 130))
    return straight("tug", REGION, 2, quays + route, 1380, -40)


def cargo() -> Piece:
    """A fork. Stacks of crates lead round the corner, and a ring cuts it."""
    def stack(x: float, y: float, top: float) -> Part:
        return k.deck(x - 80, x + 80, top, 74, y, "stone_plate")

    post = m.box((0, -70, k.DEEP), (40, 70, 110), k.WALL) + k.ring(0, 0, 110)
    ring = post.at((720, 640, 0), 45)
    first = (k.deck(0, 300) + stack(500, 0, 30) + ring + k.crate(200, -70, 0)
             + k.drum(820, 0, 60, 120) + k.turret(960, -140, 260, 44) + k.arrow(820, 40, 60, 90)
             + fork(way(500, 0, 30) + way(810, 10, 60) + way(820, 330, 90) + way(820, 620, 110),
                    way(230, 30, 0) + way(800, 720, 110, "radius=90", hook=(718, 638, 60))))
    second = stack(330, 0, 90) + k.landing(530, 900, 110, 100)
    return bend("cargo", REGION, 2, first, 820, second, 900, 110)


def roads() -> Piece:
    """From one drone to the next, with no floor between."""
    flock = (m.drone("near", [(760, -50, 130), (760, 50, 130)], 50)
             + m.drone("far", [(1380, 0, 170), (1380, 0, 250)], 40))
    buoy = m.bobbing(balloon(110).scenery(), 26, 7).moved(860, 340, -60)
    route = (way(150, 0, 0) + way(760, 0, 110, "in=any radius=110", hook=(760, 0, 130))
             + way(1540, 0, 40, "radius=120", hook=(1380, 0, 210)))
    quays = k.deck(0, 200) + k.landing(1340, 1800, 40, 130) + k.crate(1700, 100, 40)
    quays += k.hint(40, 200, 0, "Aim from one drone to the next", "aim")
    return straight("roads", REGION, 3, quays + flock + buoy + route, 1800, 40)


def dry_dock() -> Piece:
    """A throw, then a ring that is in reach only from the air, then a rope from the corner."""
    first = (k.deck(0, 280) + k.catapult(230, 0, 50, 680, k.HALF) + k.landing(1280, 1440, 120, 120)
             + k.ring(1280, 0, 120) + crane(800, 200, 340) + way(130, 0, 0)
             + k.hint(40, 300, 0, "Aim at the ring as you fly", "aim")
             + way(1370, 0, 120, "radius=80", hook=(1278, 0, 70)) + corner_at(1560, 120))
    second = (k.deck(140, 300, 120) + k.rope(240, 760, 120, -60) + k.landing(620, 1060, -60, 110)
              + way(860, 0, -60, "by=zip radius=120"))
    return bend("dry_dock", REGION, 3, first, 1560, second, 1060, -60)


PIECES = (catapult, quay, ferries, customs, tug, cargo, roads, dry_dock)
