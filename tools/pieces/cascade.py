"""The Cascade's pieces: slides and rolls."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f

import kit as k
from frames import bend, corner_at, straight
from piece import Piece, fork, way

REGION = "cascade"
UNDER_AND_OVER = "Slide under, then jump the gap"


def channel(west: float, east: float, top: float, half: float = k.HALF) -> Part:
    return k.deck(west, east, top, half, floor=k.WATER) + k.kerbs(west, east, top, top, half)


def lip(x: float, y: float, z: float, half: float = 70) -> Part:
    """Marks where to leave a floor, when the next lies out of sight below."""
    return (k.posts(0, 0, half, 90) + k.arrow(-30, 0, 0)).moved(x, y, z)


def flume() -> Piece:
    """A long slide down, round a corner."""
    first = k.deck(0, 140) + k.slope(140, 560, 0, -120, floor=k.WATER) + corner_at(700, -120)
    second = (k.slope(140, 560, -120, -220, floor=k.WATER) + k.deck(560, 680, -220)
              + k.tree(330, -170, -190))
    return bend("flume", REGION, 0, first, 700, second, 680, -220)


def sluices() -> Piece:
    """A gate on the level, and one at the foot of a slope."""
    race = (k.deck(0, 200) + channel(200, 560, 0) + k.sluice(400, 0)
            + k.slope(560, 840, 0, -90, floor=k.WATER) + channel(840, 1140, -90)
            + k.sluice(980, -90) + k.deck(1140, 1280, -90) + k.tree(680, 170, -40))
    route = way(490, 0, 0, "by=slide") + way(1080, 0, -90, "by=slide")
    return straight("sluices", REGION, 1, race + route, 1280, -90)


def lilies() -> Piece:
    """Two rafts that rise and sink over a pool."""
    rafts = (m.bobbing(k.raft(450, -30, -10, 110), 16, 2.2)
             + m.bobbing(k.raft(780, 30, -10, 110), 16, 2.2, 0.5))
    banks = (k.deck(0, 240) + k.posts(220, 0) + k.landing(1000, 1240, -20)
             + k.drum(610, 0, -250, 260, k.WATER) + k.tree(1120, 160, -30))
    route = way(450, -30, -10, "radius=90") + way(780, 30, -10, "radius=90") + way(1080, 0, -20)
    return straight("lilies", REGION, 1, banks + rafts + route, 1240, -20)


def basins() -> Piece:
    """Two drops from bowl to bowl, each with a roll."""
    bowls = (k.deck(0, 240) + lip(210, 0, 0, 96) + k.waterfall(240, 0, -220)
             + k.drum(500, 0, -220, 270, k.WATER) + lip(740, 0, -220)
             + k.waterfall(770, -220, -440) + k.landing(760, 1400, -440, 130)
             + k.kerbs(760, 1400, -440, -440, 130) + k.turret(1000, 200, -200))
    route = way(560, 0, -220, "by=roll radius=110") + way(1100, 0, -440, "by=roll radius=110")
    return straight("basins", REGION, 2, bowls + route, 1400, -440)


def canal() -> Piece:
    """A gate and a gap, twice, and the second gap is the wider."""
    reach = (k.deck(0, 160) + channel(160, 540, 0) + k.sluice(330, 0)
             + k.waterfall(540, 0, -300, 80) + k.landing(680, 1120, -20) + k.sluice(900, -20)
             + k.posts(1100, -20) + k.planks(1280, 1540, -50, 64) + k.turret(780, -170, 120))
    route = (way(420, 0, 0, "by=slide radius=48") + way(760, 0, -20)
             + way(990, 0, -20, "by=slide radius=48") + way(1370, 0, -50))
    return straight("canal", REGION, 2, reach + route + k.hint(100, 540, 0, UNDER_AND_OVER, "jump"),
                    1540, -50, exit="plank")


def weir() -> Piece:
    """A drop into a round pool, whose way out is under a gate."""
    pool = (k.planks(0, 300) + lip(270, 0, 0, 60) + k.drum(600, 0, -210, 280, k.WATER)
            + m.ring(272, 292, -242, -120, Skin(k.HOUSE, f.MARBLE), 3, -100, 35).moved(600)
            + k.turret(860, -250, 60) + k.arrow(600, 120, -210, 90)
            + way(590, 10, -210, "by=roll radius=110"))
    out = (channel(270, 640, -210) + k.sluice(480, -210) + k.deck(640, 780, -210)
           + way(570, 0, -210, "by=slide"))
    return bend("weir", REGION, 2, pool, 600, out, 780, -210, entry="plank")


def aqueduct() -> Piece:
    """A fork. A slide and a jump cross the breach, and planks go round it."""
    spans = (k.deck(0, 160) + channel(160, 340, 0) + k.deck(340, 640, 0, floor=k.WATER)
             + k.sluice(460, 0) + k.waterfall(640, 0, -340, 80) + k.landing(880, 1200, -30)
             + k.hurdle(1120, -30) + k.deck(1200, 1420, -30))
    detour = (k.drum(600, -190, -6, 84) + k.planks(660, 900, -16, 44).moved(y=-230)
              + k.drum(940, -190, -24, 84) + k.tree(780, -340, -60)
              + k.hint(140, 600, 0, "Slide and jump, or take the walkway", "jump"))
    route = (way(530, 0, 0, "by=slide radius=48")
             + fork(way(620, -190, -6, "radius=50") + way(920, -200, -24, "radius=50")
                    + way(1000, -20, -30), way(980, 0, -30, "radius=90")) + way(1240, 0, -30))
    return straight("aqueduct", REGION, 3, spans + detour + route, 1420, -30)


def spillway() -> Piece:
    """Down a chute and under its gate, over a gap, and then a fall across loose stone."""
    chute = (k.deck(0, 120) + k.slope(120, 440, 0, -140, floor=k.WATER) + channel(440, 660, -140)
             + k.hint(120, 660, -140, UNDER_AND_OVER, "jump")
             + k.sluice(500, -140) + k.waterfall(660, -140, -480, 80)
             + way(580, 0, -140, "by=slide radius=48") + corner_at(970, -170))
    fall = (k.loose_stone(300, 0, -190, 130) + k.loose_stone(520, 0, -220, 130)
            + k.landing(680, 940, -260) + way(520, 0, -220) + way(780, 0, -260))
    return bend("spillway", REGION, 3, chute, 970, fall, 940, -260)


PIECES = (flume, sluices, lilies, basins, canal, weir, aqueduct, spillway)
