"""The ways off the main route: a gilded shortcut, and a detour to the star."""
from __future__ import annotations

import math
from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, Vec
from mapkit.vector import UP
from observatory import finishes as f
from observatory import ornaments as o

from .trail import Branch, Step, Trail

GRAVITY = 900
FASTEST_FALL = 1100
GILT = m.Paint("stone_gilt", scale=2)
GOLD = (255, 208, 48)
PERCH = 64
TOO_FAR = 292  # for a sprinting jump, even a late one. A jump out of a slide or a roll crosses it


def bearing(way: Vec) -> float:
    return math.degrees(math.atan2(way.y, way.x))


def throw(way: Vec, seconds: float, size: Vec) -> Part:
    """A trigger that stands on the origin, and throws the runner that `way`."""
    velocity = way * (1 / seconds) + UP * (GRAVITY * seconds / 2)
    if velocity.z - GRAVITY * seconds < -FASTEST_FALL:
        climb = math.sqrt(2 * GRAVITY * (way.z + FASTEST_FALL * seconds)) - FASTEST_FALL
        velocity = replace(velocity, z=climb)
    pitch = math.degrees(math.asin(velocity.unit().z))
    return m.block(size.x, size.y, 0, size.z, "trigger").as_entity(
        "trigger_push", angles=(round(-pitch, 2), round(bearing(way), 2) % 360, 0),
        speed=round(velocity.length() / 10, 2))


def perch(trail: Trail, place: Vec) -> Part:
    """Its sides are glazed, so that a jump that falls short catches nothing."""
    depth = 1500 if trail.ground is None else place.z - trail.ground
    top = m.cone(PERCH - 20, -44, 0, Skin(f.GLAZE, m.Paint("stone_gilt", fit=(64, 64))),
                 top_radius=PERCH)
    flag = m.cone(3, 0, 150, GILT, 3).scenery() + m.pennant((0, 0, 126), 60, GOLD)
    return (top + m.cylinder(16, -depth, -44, m.Paint(f.BRONZE, scale=6), 4)
            + flag.moved(y=PERCH - 8) + m.light((0, 0, 70), 200)).moved(*place)


def fork(trail: Trail, angle: float, gap: float = TOO_FAR, drop: float = 0) -> None:
    """The shortcut leaves the last landing, at an `angle` to the way that it was come to."""
    heading = trail.entered + angle
    fork_to(trail, trail.middle + m.polar(trail.radius + gap + PERCH, heading, -drop))


def fork_to(trail: Trail, place: Vec) -> None:
    trail.level += perch(trail, place)
    trail.shortcut = Branch((Step(place, "radius=76 in=any"),), len(trail.main))


def _join(trail: Trail, part: Part, *steps: Step) -> None:
    """It ends at the main route's latest step."""
    trail.level += part
    last = Step(trail.main[-1].place, "radius=120")
    trail.shortcut = replace(trail.shortcut, steps=(*trail.shortcut.steps, *steps, last),
                             rejoins=len(trail.main))


def _ends(trail: Trail) -> tuple[Vec, Vec]:
    return trail.shortcut.steps[0].place, trail.main[-1].place


def join_by_pad(trail: Trail, seconds: float) -> None:
    start, end = _ends(trail)
    pad = m.block(64, 64, 0, 1, "skip").painted(m.Paint("stone_pad", fit=(64, 64), across=True),
                                                "+z")
    _join(trail, pad.scenery().at(start, bearing(end - start))
          + throw(end - start - UP * 10, seconds, Vec(80, 80, 10)).moved(*start))


def join_by_rope(trail: Trail) -> None:
    start, end = _ends(trail)
    onward = m.polar(1, bearing(end - start))
    high, low = start + UP * 84 - onward * 20, end + UP * 130 - onward * 150
    knob = o.globe(12, GILT, 5).scenery()
    mast = m.cone(7, 0, 96, GILT, 4, top_radius=4).scenery()
    _join(
        trail,
        m.zipline("shortcut", high, low)
        + mast.moved(*(start - onward * 24)) + m.bobbing(knob, 3, 2).moved(*low),
        Step((high + low) * 0.5 - UP * 60, "in=zip radius=140"))


def join_by_stones(trail: Trail, gap: float = 230) -> None:
    """More perches, each of which needs the speed that the last was left with."""
    start, end = _ends(trail)
    way = end - start
    way = way * (1 - (trail.radius - PERCH) / way.length())
    count = math.ceil(way.length() / (gap + 2 * PERCH))
    places = [start + way * (index / count) for index in range(1, count)]
    _join(trail, m.join(perch(trail, place) for place in places),
          *(Step(place, "radius=76") for place in places))


def star_at(trail: Trail, place: Vec, *back: Step) -> None:
    trail.level += m.entity("item_collectable", place, targetname="star")
    trail.detour = Branch((Step(place, verb="collect"), *back), len(trail.main), len(trail.main))


def star_aside(trail: Trail, angle: float, gap: float = 130, rise: float = 40) -> None:
    """On a column that is a jump from the last landing, and a jump back."""
    place = trail.middle + m.polar(trail.radius + gap + 52, trail.entered + angle, rise)
    depth = 1500 if trail.ground is None else place.z - trail.ground
    trail.level += (
        m.cone(30, -40, 0, Skin(f.MARBLE, m.Paint("stone_dial", fit=(128, 128))), top_radius=52)
        + m.cylinder(26, -depth, -40, m.Paint("stone_column", scale=3), 5)).moved(*place)
    star_at(trail, place + UP * 40, Step(place, "radius=50"), Step(trail.middle, "radius=70"))
