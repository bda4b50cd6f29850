"""Pieces of buildings. A wall runs along X, centred on the origin, and stands on Z = 0."""
from __future__ import annotations

import random

from .part import Part, join
from .shapes import box, hull, slab
from .solid import Surface
from .vector import polar


def arch(span: float, spring: float, top: float, depth: float, surface: Surface,
         pieces: int = 6, rise: float | None = None) -> Part:
    """The wall above a round opening, from where its curve springs up to `top`. The curve rises
    half the span unless `rise` flattens it."""
    rise = span / 2 if rise is None else rise
    arc = [polar(1, 180 * index / pieces) for index in range(pieces + 1)]
    curve = [(round(p.x * span / 2), round(spring + p.y * rise)) for p in arc]
    return join(slab([a, b, (a[0], top), (b[0], top)], -depth / 2, depth / 2, surface)
                for a, b in zip(curve, curve[1:]))


def arcade(bays: int, span: float, pier: float, spring: float, top: float, depth: float,
           surface: Surface, pieces: int = 6) -> Part:
    """A row of arches on piers."""
    pitch = span + pier
    post = box((-pier / 2, -depth / 2, 0), (pier / 2, depth / 2, top), surface)
    opening = arch(span, spring, top, depth, surface, pieces).moved(pitch / 2)
    row = post.repeated(bays + 1, (pitch, 0, 0)) + opening.repeated(bays, (pitch, 0, 0))
    return row.moved(-pitch * bays / 2)


def broken_wall(length: float, depth: float, left: float, right: float, surface: Surface,
                seed: int = 0, course: float = 16, stone: float = 48) -> Part:
    """A wall whose top goes from height `left` to `right` in ragged steps of whole courses."""
    chance = random.Random(seed)
    count = max(2, round(length / stone))
    edges = [round(length * (index / count - 0.5)) for index in range(count + 1)]
    wall = Part()
    for index, (a, b) in enumerate(zip(edges, edges[1:])):
        height = left + (right - left) * index / (count - 1) + course * (2 * chance.random() - 1)
        courses = max(1, round(height / course))
        wall += box((a, -depth / 2, 0), (b, depth / 2, courses * course), surface)
    return wall


def buttress(width: float, reach: float, height: float, surface: Surface) -> Part:
    """Leans on a wall at X = 0, and reaches out along +X."""
    profile = [(0.0, 0.0), (reach, 0), (reach, height - reach * 1.5), (0, height)]
    return slab(profile, -width / 2, width / 2, surface)


def gable(length: float, width: float, height: float, surface: Surface, hip: float = 0) -> Part:
    """A roof with its ridge along X. `hip` draws the ridge in from each end."""
    eaves = [(x * length / 2, y * width / 2, 0.0) for x in (-1, 1) for y in (-1, 1)]
    return hull(eaves + [(x * (length / 2 - hip), 0, height) for x in (-1, 1)], surface)
