"""Walls to run along and up, in any region."""
from __future__ import annotations

import mapkit as m
from mapkit import Part

from .scenery import up_arrow
from .trail import Trail

CHEVRONS = m.Paint("stone_arrow", hang=True)
BESIDE = 62  # from the middle of the way to a wall that is run along


def sided(part: Part, side: int) -> Part:
    """A part that is drawn on the left, put on either side."""
    return part if side > 0 else part.mirrored("+y")


def band(length: float) -> Part:
    """Marks a wall run along X from the origin, on a wall that faces -Y."""
    return m.box((0, -2, 16), (length, -1, 80), "skip").painted(CHEVRONS, "-y").scenery()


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
    middle = m.polar(inner - 14, -90 + abs(turn) * 0.55)
    trail.way(middle.x, side * (middle.y + radius), 40, "in=wall_run radius=100")
    trail.curve(radius, turn, rise)
