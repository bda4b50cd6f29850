"""A storey of the tower: its walls, the way round it, and the terrace on top."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin
from observatory import finishes as f
from observatory import ornaments as o

from .hall import Hall, hollowed
from .side import CORNER, LANE, MIDDLE
from .styles import Style
from .way import Way

SETBACK = 80  # of each storey from the one below
DRAUGHT, DRAUGHT_BEGINS, DRAUGHT_ENDS = 380, 320, 2000
EAVES = 440  # how far a terrace stands out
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


def gangway(west: float, east: float) -> Part:
    """It lies beside the hole that the way comes up through, and catches a fall from above."""
    return m.box((west, 2 - EAVES, -24), (east, -LANE - 44, -1), Skin(f.TRIM, f.WOOD, f.WOOD))


def draught(way: Way, index: int) -> Part:
    """The tower draws the air in, which brings most falls down on its terrace. The air is still
    over the outwork, which is at the corner before the last side."""
    near, far, top, length = DRAUGHT_BEGINS, DRAUGHT_ENDS, way.height - 80, way.length
    last = len(way.sides) - 1
    floor = way.outwork_floor - 64

    def inward(west: float, east: float, high: float) -> Part:
        return m.trigger("trigger_wind", (west, -far, 150), (east, -near, high), 90, speed=DRAUGHT)

    wind = (inward(near if index == last else -near,
                   length + (-near if index == last - 1 else near), top)
            + m.trigger("trigger_wind", (-far, -far, 150),
                        (-near, -near, floor if index == last else top), 45, speed=DRAUGHT * 1.4))
    if index >= last - 1:
        wind += inward(-near, near, floor).moved(0 if index == last else length)
    return wind + o.flagpole(150, 90).moved(length / 2, 10 - EAVES, 30)


def storey(way: Way, above: Style, fallen: tuple[int, ...]) -> Part:
    """Its floor is at Z = 0. `fallen` are the sides on which its terrace is gone."""
    style, length, height = way.style, way.length, way.height
    if way.left != 0:
        raise ValueError(f"{style.name} ends {way.left:g} below its terrace")
    # The landmark at the first corner, and the arrows, lead a runner who has fallen back there.
    start = (o.arrow().moved(-20, MIDDLE) + m.waypoint((-60, MIDDLE, 0), "radius=60")
             + style.ornament.at((-200, -390, 0), 45) + m.light((-170, -170, 130), 200, style.lamp))
    arrows = ((-360, 180), (-40, 180), (-40, 180), (-40, 0))
    back = m.join(way.placed(o.arrow().at((length / 2, y, 0), turn), index)
                  for index, (y, turn) in enumerate(arrows))
    part = way.placed(start, 0) + back + way.built()
    for index, side in enumerate(way.sides):
        if isinstance(side, Hall):
            part += way.placed(hollowed(side, height, above.paving), index)
        part += way.placed(draught(way, index), index)
        stretches = [(0.0, length)]
        if side is way.sides[-1]:
            near = min(x for x, z in side.floors if z > height - HEADROOM)
            stretches = [(0, max(near - 400, 1)), (length - CORNER, length)]
            part += way.placed(gangway(stretches[0][1] - EAVES * 0.4, length
                                       + EAVES * 0.3).moved(z=height), index)
        elif index in fallen:
            stretches = [(0, 160), (length - 160, length)]
        roof = m.join(terrace(style, above, length, *ends) for ends in stretches)
        part += way.placed(roof.moved(z=height), index)
    return part
