"""The ways from one stage to the next, which turn the runner and keep their speed.

A turn starts at the origin, heading along +X. Each is written as a turn to the left."""
from __future__ import annotations

import itertools
import math
from dataclasses import dataclass
from typing import Callable

import mapkit as m
from mapkit import Paint, Part, Skin, Vec, both_sides
from observatory import finishes as f
from observatory import ornaments as o
from observatory.workings import PLATE, cog, throw, toadstool

from .lines import way
from .pieces import Ground, chevrons, wild_rock

APRON = 150  # the landing that ends most turns
APRON_HALF = 130
TIGHT = 144  # each arm of a turn that a hidden line crosses, which must not change its size
FOOT = -420
NUMBERS = itertools.count()


@dataclass(frozen=True)
class Turn:
    """The next stage starts `lead + arm` along +X, then `arm + apron` along the new heading."""
    part: Part
    arm: float
    rise: float = 0
    apron: float = APRON
    lead: float = 0


Turning = Callable[[float, Ground], Turn]  # from the angle, and what the level is built of


def end_of(arm: float, angle: float, rise: float = 0) -> Vec:
    return Vec(arm, 0, rise) + m.polar(arm, angle)


def arc(arm: float, angle: float, pieces: int, aside: float = 0) -> list[Vec]:
    """Points round the bend, `aside` to the left of its middle line."""
    radius = arm / math.tan(math.radians(angle / 2))
    return [Vec(0, radius, 0) + m.polar(radius - aside, angle * index / pieces - 90)
            for index in range(pieces + 1)]


def apron(ground: Ground, length: float, seed: int) -> Part:
    """It ends at the origin."""
    return ground.ledge(-length, 0, 0, APRON_HALF) + o.arrow().moved(-50) \
        + wild_rock(length + 210, 400, seed, 4).moved(-length / 2, 0, ground.base)


def flume(angle: float, ground: Ground) -> Turn:
    """A banked chute, with beams to slide under."""
    arm, drop, pieces = 220, 130, 4
    inner, middle, outer, back = (arc(arm, angle, pieces, aside) for aside in (110, 0, -110, -130))
    chute = Part()
    for index in range(pieces):
        def corners(line: list[Vec], lift: float, first: int = index) -> list[Vec]:
            return [line[n] + Vec(0, 0, lift * math.sin(math.pi * n / pieces) - drop * n / pieces)
                    for n in (first, first + 1)]

        bed = corners(inner, -14) + corners(outer, 26)
        kerb = corners(outer, 26) + corners(back, 26)
        chute += (m.hull(bed + [Vec(p.x, p.y, FOOT) for p in bed],
                         Skin(ground.wall, Paint("stone_water", 3)))
                  + m.hull([p + Vec(0, 0, z) for p in kerb for z in (-30, 44)], f.MARBLE))
    hoop = m.block(14, 250, 48, 66,
                   f.BRONZE) + both_sides(m.block(16, 16, -60, 110, f.MARBLE).moved(y=124))
    half_way = middle[pieces // 2] - Vec(0, 0, drop / 2)
    return Turn(chute + hoop.at(half_way, angle / 2)
                + way(half_way.x, half_way.y, half_way.z, "in=slide radius=80"), arm,
                -drop)


def bent_wall(angle: float, ground: Ground) -> Turn:
    """A wall to run along, round the outside of a bend that has no floor."""
    arm, pieces = 180, 3
    points = [Vec(-70, -76, 0), *arc(arm, angle, pieces, -76)[1:]]
    wall = Part()
    for a, b in zip(points, points[1:]):
        length, heading = (b - a).length(), math.degrees(math.atan2(b.y - a.y, b.x - a.x))
        wall += (m.box((-12, -49, FOOT), (length + 12, -1, 170), Skin(ground.wall, f.MARBLE))
                 + m.box((-4, -55, 170), (length + 4, 4, 202), Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
                 + chevrons(0, length, -1, 24) + m.light((length / 2, 60, 130), 170)).at(a, heading)
    on_wall = arc(arm, angle, 2, -60)[1]
    return Turn(wall + way(on_wall.x, on_wall.y, 40, "in=wall_run radius=110"), arm, -20)


def swing(angle: float, ground: Ground) -> Turn:
    """A bar that is set across the bend."""
    arm, height = 150, 90
    post = m.cone(12, FOOT, height + 14, "stone_bark", 4, 8).moved(y=138)
    frame = m.bar(f"turn{next(NUMBERS)}", (0, -130, height), (0, 130, height)) + both_sides(post)
    return Turn(frame.at((arm - 16, 0, 0), angle * 0.75)
                + way(arm - 16, 0, 28, "in=swing radius=70"), arm)


def bounce(angle: float, ground: Ground, arm: float = 200, with_apron: bool = True) -> Turn:
    """A toadstool, a little below the corner."""
    cap = toadstool(arm * 0.8, FOOT + 70).moved(arm, 0, -70)
    return Turn(cap + way(arm, 0, -30, "in=any radius=130"), arm, apron=APRON * with_apron)


def tight_bounce(angle: float, ground: Ground) -> Turn:
    return bounce(angle, ground, TIGHT, False)


def catapult(_angle: float, ground: Ground) -> Turn:
    """A pad that is jumped to, and a round landing to turn on. The throw is straight, since a
    player who is still holding the old direction would steer out of one that turned."""
    arm, rise, reach = 180, 60, 460
    drum = m.cylinder(116, -24, 0, PLATE) + m.cone(50, FOOT, -24, ground.wall, 6, 90)
    pad = (drum + throw(reach, rise, 80) + way(0, 0, 40, "in=air radius=120")).moved(240)
    corner = 240 + reach - 20
    return Turn(pad + ground.drum(corner, 0, rise, arm, f.ROOF)
                + way(corner, 0, rise, "radius=110"), arm, rise, apron=0, lead=corner - arm)


def rope(angle: float, ground: Ground) -> Turn:
    """It hangs straight across the bend. A wall along the landing turns whoever overruns."""
    arm, drop, run_out = 300, 110, 340
    ends = (Vec(-10, 0, 104), end_of(arm, angle, 96 - drop) + m.polar(40, angle))
    gallows = m.block(12, 290, 0, 14,
                      f.WOOD) + both_sides(m.block(14, 14, -240, 30, f.WOOD).moved(y=142))
    wall = m.hull([(x, y, z) for x, inner in ((50, -APRON_HALF + 6), (run_out, -70))
                   for y in (inner, -APRON_HALF - 6) for z in (0, 56)], Skin(ground.wall, f.MARBLE))
    return Turn(m.zipline(f"turn{next(NUMBERS)}", *ends) + gallows.at(ends[0])
                + gallows.at(ends[1], angle) + wall.at(end_of(arm, angle, -drop), angle)
                + way(0, 0, -62, "in=zip radius=120").at((ends[0] + ends[1]) * 0.5), arm, -drop,
                run_out)


def turntable(angle: float, ground: Ground) -> Turn:
    """A cog that turns the runner's way."""
    stem = m.cone(60, FOOT, -18, ground.wall, 6, 100)
    return Turn((cog(TIGHT - 22, 90) + stem).moved(TIGHT) + way(TIGHT, 0, 0, "radius=100"), TIGHT,
                apron=0)


def cradle(angle: float, ground: Ground) -> Turn:
    """A platform that swings in a straight gap."""
    arm, top = 220, 330
    seat = m.block(200, 190, -top - 16, -top,
                   PLATE) + both_sides(m.box((-5, 95, -top - 16), (5, 105, 0), f.BRONZE))
    frame = m.block(24, 300, 0, 24,
                    f.WOOD) + both_sides(m.block(24, 24, FOOT - top, 0, f.WOOD).moved(y=132))
    return Turn((m.swinging(seat, 8, 2.4, (0, 1, 0)) + frame).moved(arm, 0, top)
                + way(arm, 0, 0, "radius=90"), arm)


def stepping_stones(angle: float, ground: Ground) -> Turn:
    """Two, which fall."""
    stone = (m.cone(30, -80, -20, "crumble", 6, 84)
             + m.cylinder(84, -20, 0, "crumble", 6)).as_entity("func_crumble", delay=0.6, wait=2)
    arm = 310
    places = (Vec(180, 0, 0), Vec(arm, 0, 0) + m.polar(arm - 180, angle))
    return Turn(m.join(stone.at(place) + way(place.x, place.y, 0, "radius=70") for place in places),
                arm)
