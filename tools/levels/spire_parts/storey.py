"""A storey of the tower: its walls, the way round it, and the terrace on top."""
from __future__ import annotations

from typing import Callable

import mapkit as m
from mapkit import Paint, Part, Skin
from observatory import finishes as f
from observatory import ornaments as o

from .side import CORNER, Side, corner
from .styles import Style
from .zones import Turn

SETBACK = 80  # of each storey from the one below
EAVES = 400  # how far a terrace stands out
HEADROOM = 440  # the terrace is broken away where the way comes nearer to it than this
FACADE_SCALE = 1.5


def on_side(part: Part, radius: float, index: int) -> Part:
    return part.moved(-radius, -radius).turned(90 * index)


def terrace(below: Style, above: Style, length: float, west: float, east: float) -> Part:
    """A stretch of it, with its floor at Z = 0. An end that is at a corner is mitred."""
    def course(profile: list[tuple[float, float]], surface: m.Surface) -> Part:
        return m.hull(((x, -out, z) for out, z in profile
                       for x in (west or -out, east + out * (east == length))), surface)

    paving = Skin(Paint("stone_frieze", 2, hang=True), Paint(above.floor, 1.5))
    kerb = [(out, z) for out in (EAVES - 20, EAVES) for z in (0.0, 30.0)]
    return (course([(0, 0), (EAVES, 0), (EAVES, -64), (0, -64)], paving)
            + course([(0, -64), (EAVES - 24, -64), (0, -200)], Paint(below.wall, 2))
            + course(list(kerb), Paint(f.MARBLE, 2)))


def storey(style: Style, lay: Callable[[Turn], None], radius: float, above: Style,
           fallen: tuple[int, ...]) -> tuple[Part, float]:
    """Its floor is at Z = 0. Gives its height too. `fallen` are the sides with no terrace."""
    length = 2 * radius
    sides: list[Side] = []

    def turn() -> Side:
        sides.append(Side(style, length, sides[-1].z if sides else 0))
        return sides[-1]

    lay(turn)
    height = sides[-1].z
    part = m.block(length, length, 0, height, Skin(Paint(style.facade, FACADE_SCALE),
                                                   Paint(above.floor, 1.5), "skip"))
    for index, side in enumerate(sides):
        start = corner(style).moved(z=sides[index - 1].z) if index else \
            o.arrow().moved(-20, -88) + m.waypoint((-60, -88, 0), "radius=60")
        stretches = [(0.0, length)]
        if side is sides[-1]:
            near = min(x for x, z in side.floors if z > height - HEADROOM)
            stretches = [(0, max(near - 400, 1)), (length - CORNER, length)]
        elif index in fallen:
            stretches = [(0, 120), (length - 120, length)]
        roof = m.join(terrace(style, above, length, *ends) for ends in stretches)
        part += on_side(start + side.part + roof.moved(z=height), radius, index)
    return part, height
