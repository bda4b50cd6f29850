"""A storey of the tower: its walls, the way round it, and the terrace on top."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin
from observatory import finishes as f
from observatory import ornaments as o

from .side import CORNER, MIDDLE
from .styles import Style
from .way import Way

SETBACK = 80  # of each storey from the one below
EAVES = 400  # how far a terrace stands out
HEADROOM = 440  # the terrace is broken away where the way comes nearer to it than this


def terrace(below: Style, above: Style, length: float, west: float, east: float) -> Part:
    """A stretch of it, with its floor at Z = 0. It is mitred at a corner, and broken elsewhere."""
    def course(profile: list[tuple[float, float]], surface: m.Surface) -> Part:
        return m.hull(((x, -out, z) for out, z in profile
                       for x in (west + out * 0.3 if west else -out,
                                 east + out * (1 if east == length else -0.4))), surface)

    kerb = [(float(out), z) for out in (EAVES - 20, EAVES) for z in (0.0, 30.0)]
    return (course([(0, 0), (EAVES, 0), (EAVES, -64), (0, -64)], Skin(f.GREAT_FRIEZE, above.paving))
            + course([(0, -64), (EAVES - 24, -64), (0, -200)], Paint(below.wall, 2))
            + course(kerb, Paint(f.MARBLE, 2)))


def storey(way: Way, above: Style, fallen: tuple[int, ...]) -> Part:
    """Its floor is at Z = 0. `fallen` are the sides on which its terrace is gone."""
    style, length, height = way.style, way.length, way.height
    # The landmark at the first corner, and the arrows, lead a runner who has fallen back there.
    start = (o.arrow().moved(-20, MIDDLE) + m.waypoint((-60, MIDDLE, 0), "radius=60")
             + style.ornament.at((-200, -390, 0), 45) + m.light((-170, -170, 130), 200, style.lamp))
    arrows = ((-360, 180), (-40, 180), (-40, 180), (-40, 0))
    back = m.join(way.placed(o.arrow().at((length / 2, y, 0), turn), index)
                  for index, (y, turn) in enumerate(arrows))
    part = (m.block(length, length, 0, height, Skin(style.front, above.paving, "skip"))
            + way.placed(start, 0) + back + way.built())
    for index, side in enumerate(way.sides):
        stretches = [(0.0, length)]
        if side is way.sides[-1]:
            near = min(x for x, z in side.floors if z > height - HEADROOM)
            stretches = [(0, max(near - 400, 1)), (length - CORNER, length)]
        elif index in fallen:
            stretches = [(0, 160), (length - 160, length)]
        roof = m.join(terrace(style, above, length, *ends) for ends in stretches)
        part += way.placed(roof.moved(z=height), index)
    return part
