"""Plain shapes. Boxes take two opposite corners; round things stand on the origin."""
from __future__ import annotations

import math
from dataclasses import replace
from typing import Iterable, Sequence

from .part import SIDES, Part, join
from .solid import FLAT, Face, Surface, make_face, make_solid
from .vector import EAST, UP, Point, Vec, mean, polar, vec

Pair = tuple[float, float]

WRAP_TEXELS = 64  # a texture goes round a lathed shape a whole number of these


def hull(points: Iterable[Point], surface: Surface) -> Part:
    """The smallest convex brush that holds the points."""
    return Part((make_solid(map(vec, points), surface),))


def box(low: Point, high: Point, surface: Surface) -> Part:
    a, b = vec(low), vec(high)
    return hull(((x, y, z) for x in (a.x, b.x) for y in (a.y, b.y) for z in (a.z, b.z)), surface)


def block(length: float, width: float, bottom: float, top: float, surface: Surface) -> Part:
    """A box centred on the Z axis, `length` along X."""
    return box((-length / 2, -width / 2, bottom), (length / 2, width / 2, top), surface)


def prism(outline: Iterable[Pair], bottom: float, top: float, surface: Surface) -> Part:
    """A convex (x, y) outline, raised."""
    return hull(((x, y, z) for x, y in outline for z in (bottom, top)), surface)


def slab(profile: Iterable[Pair], south: float, north: float, surface: Surface) -> Part:
    """A convex (x, z) profile, drawn out along Y."""
    return hull(((x, y, z) for x, z in profile for y in (south, north)), surface)


def _ordered(low: Point, high: Point) -> tuple[Vec, Vec]:
    pairs = [sorted(pair) for pair in zip(vec(low), vec(high))]
    return Vec(*(pair[0] for pair in pairs)), Vec(*(pair[1] for pair in pairs))


def ramp(low: Point, high: Point, rises: str, surface: Surface) -> Part:
    """The wedge in a box that rises toward a side, such as "+x"."""
    a, b = _ordered(low, high)
    floor = [Vec(x, y, a.z) for x in (a.x, b.x) for y in (a.y, b.y)]
    far = [corner for corner in floor if (corner - mean(floor)).dot(SIDES[rises]) > 0]
    return hull(floor + [Vec(corner.x, corner.y, b.z) for corner in far], surface)


def stairs(low: Point, high: Point, rises: str, surface: Surface, step: float = 16) -> Part:
    """Steps of at most `step` that fill a box. The last tread is level with its top."""
    a, b = _ordered(low, high)
    count = math.ceil((b.z - a.z) / step)
    way, rise = SIDES[rises], (b.z - a.z) / count
    tread = way * (abs((b - a).dot(way)) / count)
    near, far = (a, b) if sum(way) > 0 else (b, a)
    return join(box(replace(near + tread * index, z=a.z + rise * index),
                    replace(far, z=a.z + rise * (index + 1)), surface) for index in range(count))


def beam(start: Point, end: Point, width: float, depth: float, surface: Surface) -> Part:
    """A bar of any slope, with its top face's middle line from `start` to `end`."""
    a, b = vec(start), vec(end)
    side = UP.cross(b - a)
    side = side.unit() if side.length() > FLAT else EAST
    under = side.cross(b - a).unit() * depth
    return hull((tip + side * (width * half) + under * level
                 for tip in (a, b) for half in (-0.5, 0.5) for level in (0, 1)), surface)


def _wrapped(face: Face, index: int, sides: int) -> Face:
    """Makes the texture of side `index` go on from that of the side before it."""
    if math.isclose(abs(face.normal.z), 1):
        return face
    way = face.right.unit()
    if abs(way.z) > FLAT:
        return face
    width = 2 * max(corner.dot(way) for corner in face.corners)
    turns = max(1, round(width * sides * face.right.length() / WRAP_TEXELS))
    right = way * (turns * WRAP_TEXELS / (width * sides))
    anchor = face.anchor - way * (face.anchor.dot(way) + width * (index + 0.5))
    return replace(face, right=right, anchor=anchor)


def lathe(profile: Sequence[Pair], surface: Surface, sides: int = 8) -> Part:
    """One brush from a convex profile of (radius, z), bottom first. The radius is to the middle of
    a side, and one side faces +X."""
    step = 360 / sides
    reach = 1 / math.cos(math.pi / sides)
    rings = [[polar(radius * reach, step * (index - 0.5), z) for index in range(sides + 1)]
             for radius, z in profile]
    faces = [make_face(rings[end][:-1], UP * sign, surface)
             for end, sign in ((0, -1), (-1, 1)) if profile[end][0] > 0]
    for (r0, z0), (r1, z1), lower, upper in zip(profile, profile[1:], rings, rings[1:]):
        for index in range(sides):
            normal = polar(z1 - z0, step * index, r0 - r1).unit()
            corners = lower[index:index + 2] + upper[index:index + 2]
            faces.append(_wrapped(make_face(corners, normal, surface), index, sides))
    return Part((tuple(faces),))


def cylinder(radius: float, bottom: float, top: float, surface: Surface, sides: int = 8) -> Part:
    return lathe([(radius, bottom), (radius, top)], surface, sides)


def cone(radius: float, bottom: float, top: float, surface: Surface, sides: int = 8,
         top_radius: float = 0) -> Part:
    return lathe([(radius, bottom), (top_radius, top)], surface, sides)


def dome(radius: float, bottom: float, top: float, surface: Surface, sides: int = 12,
         rings: int = 3) -> Part:
    arc = [polar(1, 90 * ring / rings) for ring in range(rings + 1)]
    return lathe([(radius * p.x, bottom + (top - bottom) * p.y) for p in arc], surface, sides)


def ring(inner: float, outer: float, bottom: float, top: float, surface: Surface,
         pieces: int = 12, start: float = 0, end: float = 360, climb: float = 0) -> Part:
    """A round wall or walk from `start` to `end` degrees. With `climb`, each piece is that much
    higher than the last, which makes a winding stair."""
    step = (end - start) / pieces
    piece = hull((polar(radius, angle, z) for radius in (inner, outer)
                  for angle in (-step / 2, step / 2) for z in (bottom, top)), surface)
    return join(piece.at((0, 0, climb * index), start + step * (index + 0.5))
                for index in range(pieces))
