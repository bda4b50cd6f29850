"""Walls to run along and up, in any region."""
from __future__ import annotations

import math

import mapkit as m
from mapkit import Part, sided

from .scenery import up_arrow
from .trail import Trail

CHEVRONS = m.Paint("stone_arrow", hang=True)
SLANT = 16  # between the way and a wall that is run along, so that holding up meets it
BESIDE = 16  # from the trail to that wall


def band(length: float) -> Part:
    """Marks a wall run along X from the origin, on a wall that faces -Y."""
    return m.box((0, -2, 16), (length, -1, 80), "skip").painted(CHEVRONS, "-y").scenery()


def meet_wall(trail: Trail, side: int, reach: float = 110) -> None:
    """Goes to where a straight jump meets a wall on that `side`, and turns along the wall."""
    trail.go(reach, turn=-side * SLANT)


def step_up(trail: Trail, height: float = 130) -> m.Surface:
    """Gives the face of the landing that is to be run up."""
    trail.put(up_arrow(), 0, 0, height - 64)
    trail.go(0, z=height)
    return trail.region.wall


def crescent(trail: Trail, turn: float, radius: float, wall: m.Surface, roof: m.Surface, *,
             rise: float = -20, height: float = 190, depth: float | None = None) -> None:
    """A gap that bends, with a curved wall round its outside."""
    side, pieces = (1 if turn > 0 else -1), round(abs(turn) / 22.5)
    step, inner = abs(turn) / pieces, radius + 46
    below = trail.depth if depth is None else depth

    def outline(near: float, far: float, z: float) -> list[m.Vec]:
        return [m.polar(r, -90 + a, z) for r in (near, far) for a in (-step / 2, step / 2)]

    corner = m.polar(inner, -90 - step / 2)
    bay = (
        m.hull(outline(inner, inner + 90, -below) + outline(inner, inner + 90, height), wall)
        + m.hull(
            outline(inner - 10, inner + 100, height + 1)
            + outline(inner + 44, inner + 45, height + 56), roof)
        + band(-2 * corner.x).mirrored("+y").moved(*corner))
    row = m.join(bay.turned(step * (index + 0.5)) for index in range(pieces))
    trail.put(sided(row.moved(y=radius), side))
    met = m.polar(inner - 14, -90 + math.degrees(math.acos(radius / (inner - 14))))
    trail.way(met.x, side * (met.y + radius), 30, "in=wall_run radius=100")
    middle = m.polar(inner - 14, -90 + abs(turn) * 0.75)
    trail.way(middle.x, side * (middle.y + radius), 30, "in=wall_run radius=100")
    trail.curve(radius, turn, rise)


def roof(trail: Trail, tiles: str, length: float = 420) -> None:
    """It slopes away from a landing, to be slid down under a washing line."""
    drop, half = length * 0.33, 110
    slope = m.slab([(0, -trail.depth), (0, 0), (length, -drop), (length, -trail.depth)], -half,
                   half, m.Skin(trail.region.wall, m.Paint(tiles, 1.5, across=True)))
    stack = m.block(36, 36, -20, 110, trail.region.wall).moved(y=half - 18)
    washing = m.box((-3, -half + 36, 42), (3, half - 36, 74), m.Paint("stone_stripes", across=True))
    trail.put(slope + (m.both_sides(stack) + washing).moved(length * 0.6, 0, -drop * 0.6))
    trail.way(length - 60, 0, 20 - drop, "in=slide radius=110")
    trail.go(length, z=-drop)
