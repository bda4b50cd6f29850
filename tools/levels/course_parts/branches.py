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
from .walls import band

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


def leave(trail: Trail) -> None:
    """The shortcut goes straight from the last landing, with no perch."""
    trail.shortcut = Branch((), len(trail.main))
    trail.left = (trail.middle, trail.radius)


def _join(trail: Trail, part: Part, *steps: Step) -> None:
    """It ends at the main route's latest step."""
    trail.level += part
    last = Step(trail.main[-1].place, "radius=120")
    trail.shortcut = replace(trail.shortcut, steps=(*trail.shortcut.steps, *steps, last),
                             rejoins=len(trail.main))


def _ends(trail: Trail) -> tuple[Vec, Vec]:
    return trail.shortcut.steps[0].place, trail.main[-1].place


def _pad(start: Vec, end: Vec, seconds: float, size: float) -> Part:
    mark = m.Paint("stone_pad", fit=(64, 64), across=True)
    plate = m.block(size * 0.8, size * 0.8, 0, 1, "skip").painted(mark, "+z")
    return (plate.scenery().at(start, bearing(end - start))
            + throw(end - start - UP * 10, seconds, Vec(size, size, 10)).moved(*start))


def join_by_pad(trail: Trail, seconds: float) -> None:
    _join(trail, _pad(*_ends(trail), seconds, 80))


def _span(trail: Trail) -> tuple[Vec, Vec, float]:
    """The brink that a shortcut leaves, the level way onward, and how far off the last landing is.
    """
    middle, radius = trail.left
    way = replace(trail.middle - middle, z=0)
    return middle + way.unit() * radius, way.unit(), way.length() - radius - trail.radius


def _mast(trail: Trail, top: Vec) -> Part:
    depth = 1500 if trail.ground is None else top.z - trail.ground
    return (m.cone(10, -depth, 0, GILT, 4, top_radius=5).scenery()
            + m.pennant((0, 0, -18), 60, GOLD)).moved(*top)


def join_by_rope(trail: Trail) -> None:
    """Its head is out of a sprinting jump's reach."""
    brink, onward, _ = _span(trail)
    high, low = brink + onward * (TOO_FAR + 60) + UP * 50, trail.middle + UP * 130 - onward * 150
    aside = UP.cross(onward) * 50
    arm = m.beam(high, high + aside, 5, 5, GILT).scenery()
    _join(trail, m.zipline("shortcut", high, low) + arm + _mast(trail, high + aside + UP * 90)
          + m.bobbing(o.globe(12, GILT, 5).scenery(), 3, 2).moved(*low),
          Step(high + (low - high) * 0.3 - UP * 60, "in=zip radius=140"))


def join_by_springs(trail: Trail) -> None:
    """Small sprung drums. The first is out of a sprinting jump's reach."""
    brink, onward, length = _span(trail)
    first, last = 450, length - 330
    count = math.ceil((last - first) / 540)
    high, low = brink + onward * first - UP * 110, brink + onward * last
    low = replace(low, z=trail.middle.z - 130)
    places = [high + (low - high) * (index / count) for index in range(count)] + [low]
    drum = m.cone(PERCH - 20, -44, 0, Skin(GILT, m.Paint("bounce", fit=(64, 64))), top_radius=PERCH)
    _join(trail, m.join(drum.moved(*place) + _mast(trail, place + UP.cross(onward) * 44 + UP * 220)
                        for place in places),
          *(Step(place + UP * 20, "by=bounce in=air radius=90") for place in places))


def join_by_walls(trail: Trail) -> None:
    """Gilded boards to run along, on each side by turns. Only a fast jump reaches the first."""
    brink, onward, length = _span(trail)
    first, board = 350, 260
    count = max(1, round((length - first - 60) / 400))
    pitch, rise = (length - first - 60) / count, (trail.middle.z - brink.z + 30) / count
    wall = m.box((0, 0, -30), (board, 12, 120), GILT).painted(f.GLAZE, "+z") + band(board)
    part, steps = Part(), []
    for index in range(count):
        side = 1 if index % 2 else -1
        foot = brink + onward * (first + pitch * index) + UP * (rise * index - 30)
        middle, aside = foot + onward * (board / 2), UP.cross(onward) * side
        part += m.sided(wall.moved(y=50), side).at(foot, bearing(onward))
        part += _mast(trail, middle + aside * 70 + UP * 200)
        steps.append(Step(middle + aside * 36 + UP * 30, "in=wall_run radius=130"))
    _join(trail, part, *steps)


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


def _plinth(trail: Trail, place: Vec, radius: float) -> Part:
    depth = 1500 if trail.ground is None else place.z - trail.ground
    top = Skin(f.MARBLE, m.Paint("stone_dial", fit=(128, 128)))
    return (m.cone(radius - 22, -40, 0, top, top_radius=radius)
            + m.cylinder(26, -depth, -40, m.Paint("stone_column", scale=3), 5)).moved(*place)


def star_in_a_niche(trail: Trail, angle: float) -> None:
    """A jump from the last landing. The niche turns its back on whoever comes along the way."""
    heading = trail.entered + angle
    place = trail.middle + m.polar(trail.radius + 190, heading, 20)
    shell = m.ring(52, 62, 1, 110, Skin(trail.region.wall, f.MARBLE), 3, -75, 75)
    roof = m.cone(70, 111, 160, f.COPPER, 6)
    back = heading + math.copysign(75, angle)
    trail.level += _plinth(trail, place, 66) + (shell + roof).at(place, back)
    star_at(trail, place + m.polar(14, back, 36), Step(place, "radius=50"),
            Step(trail.middle, "radius=70"))


def star_below(trail: Trail, angle: float) -> None:
    """On a ledge that the last landing's rim hides. A pad at its far end throws the runner back."""
    heading = trail.entered + angle
    place = trail.middle + m.polar(trail.radius + 70, heading, -150)
    pad = place + m.polar(66, heading)
    trail.level += _plinth(trail, place, 104) + _pad(pad, trail.middle, 1.25, 48)
    star_at(trail, place + m.polar(-40, heading, 30), Step(pad + UP * 60, "in=air radius=50"),
            Step(trail.middle, "radius=90"))
