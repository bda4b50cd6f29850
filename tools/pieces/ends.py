"""Where a race and a tower begin and end, and the tower's bare wall."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin, Vec, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

import kit as k
import tower
from frames import (CORE, RISE, ROCK_BELOW, SIDE, SPAN, balcony, core, crag, entrance,
                    lower_balcony, on_rock, quarter, storey)
from piece import Piece, glance, way

MIDDLE = Vec(0, SPAN, 0)  # of a tower, from any of its pieces
CROWN_STEP = 8


def dial(x: float, y: float, z: float) -> Part:
    return k.decal(f.DIAL, 150).moved(x, y, z)


def start() -> Piece:
    court = (k.drum(190, 0, 0, 180) + k.deck(360, 520) + k.portal(440, 0, 204) + dial(190, 0, 0)
             + m.join(o.flagpole(150, 120).moved(280, y) for y in (-130, 130))
             + m.start((190, 0, 0)) + glance(190, 0, 0) + way(520, 0, 0))
    return Piece("start", "start", on_rock(court, -ROCK_BELOW, 0, 520), Vec(520, 0, 0))


def finish() -> Piece:
    flag = m.box((-26, 84, 40), (-24, 120, 130), "skip").painted(f.BANNER, "-x").scenery()
    line = (dial(0, 0, 0) + b.gate(160, 110, 48, 44) + both_sides(flag)
            + m.join(o.flagpole(120, 120).moved(0, y, 210) for y in (-104, 104))
            + m.finish((-24, -240, 0), (40, 240, 400)))
    court = (k.deck(0, 100) + k.landing(100, 700, 0, 200) + line.moved(240) + entrance()
             + k.kerbs(300, 700, 0, 0, 196) + m.box((680, -190, 0), (700, 190, 40), f.ASHLAR)
             + both_sides(k.tree(520, 250, 0, 1.2)) + way(120, 0, 0) + glance(600, 0, 0))
    return Piece("finish", "finish", on_rock(court, -ROCK_BELOW, 0, 700), Vec(700, 0, 0))


def ground() -> Piece:
    """It is wide enough to catch any fall. Whoever leaves it comes back at the start."""
    radius = 1420
    lawn = m.cylinder(radius, -48, 0, Skin(f.GREAT_FRIEZE, m.Paint("stone_flags", 3)), 12)
    outline = [(p.x, p.y) for p in (m.polar(radius * 1.02, 15 + 30 * index) for index in range(12))]
    pit = m.kill((-4000, -4000, -900), (4000, 4000, -300))
    island = lawn + crag(outline, -48, 2400) + pit + entrance()
    return Piece("ground", "ground", island.at(MIDDLE))


def foot() -> Piece:
    """One plate throws the runner to a shelf, and another to the first balcony."""
    throws = (k.catapult(230, 0, 74, 900, 90) + tower.shelf(420, 800, RISE, drop=60)
              + k.catapult(750, RISE, 74, 900, 90) + tower.block(930, tower.LAST, 500, 2 * RISE)
              + o.blossom(1, 1.5).moved(520, -300) + o.blossom(2, 1.2).moved(900, -380)
              + k.lamp(160, -110, 0) + m.box((40, -60, 0), (180, 40, 2), Skin(f.MARBLE, k.LANDING))
              + k.arrow(140, -10, 2) + m.start((70, -10, 2)) + glance(70, -10, 2)
              + way(580, 0, RISE, "radius=110"))
    return storey("foot", "foot", throws, 2 * RISE, (0, 3 * RISE))


def summit() -> Piece:
    """A last stair, to the level of the roof."""
    stair = (lower_balcony() + tower.ramp(tower.FIRST - 20, 800, 0, RISE - 0.5)
             + tower.walk(800, tower.LAST, RISE))
    top = balcony(SIDE, RISE).cut((SIDE, 0, 0), (1, 1, 0), k.WALL)
    whole = quarter(core(-2 * RISE, RISE) + stair + top
                    + way(860, 20, RISE) + glance(SIDE / 2, SIDE / 2, RISE))
    return Piece("summit", "summit", whole, Vec(SPAN, SPAN, RISE), True, entry="landing",
                 exit="landing", sun_yaw=290)


def crown() -> Piece:
    width = SIDE - 2 * CORE + 28
    roof = (m.block(width, width, 0, CROWN_STEP, Skin(f.MARBLE, m.Paint("stone_tiles", 2)))
            + (b.rotunda(190, 220) + o.armillary(60).moved(z=130) + dial(0, 0, 0)
               + o.flagpole(220, 120).moved(440, 440).around((0, 90, 180, 270))
               + m.finish((-150, -150, 0), (150, 150, 200)) + m.birds((0, 0, 520), 500))
            .moved(z=CROWN_STEP))
    return Piece("crown", "crown", (roof + m.start((0, 0, CROWN_STEP))).at(MIDDLE, 45), sun_yaw=290)


def bare_wall() -> Piece:
    wall = quarter(core(0, RISE) + m.start((SIDE / 2, 300, RISE)))
    return Piece("storey", "storey", wall, Vec(SPAN, SPAN, RISE), True, sun_yaw=290)


PIECES = (start, finish, ground, foot, summit, crown, bare_wall)
