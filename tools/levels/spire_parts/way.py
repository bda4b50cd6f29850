"""The way up a storey: a side, a hall through the middle, a side, an outwork and a last side."""
from __future__ import annotations

import mapkit as m
from mapkit import Part
from observatory import finishes as f
from observatory import ornaments as o

from .hall import AXIS, DOOR, Hall
from .outwork import SUNKEN, Lay, outwork
from .side import MIDDLE, Side
from .styles import Style

PORCH = 260  # how far the landing at a hall's door stands out


def porch(style: Style) -> Part:
    """The landing before a door. Its far end is walled, since the way turns there."""
    return (m.box((2 * DOOR, -PORCH, 0), (2 * DOOR + 24, 0, 190), style.wall)
            + m.box((2 * DOOR - 4, -PORCH - 4, 190), (2 * DOOR + 28, 0, 222),
                    m.Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
            + m.box((0, -PORCH, 0), (2 * DOOR, 16 - PORCH, 28), f.ASHLAR)
            + style.ornament.moved(2 * DOOR + 12, 30 - PORCH, 222)
            + m.light((DOOR, -150, 150), 220, style.lamp))


class Way:
    """Sides in turn, anticlockwise. Each is in its own frame, with the corner that it leaves."""

    def __init__(self, style: Style, length: float, height: float) -> None:
        self.style, self.length, self.height = style, length, height
        self.sides: list[Side] = []
        self.outwork_floor = 0.0

    @property
    def reached(self) -> float:
        return self.sides[-1].z if self.sides else 0

    @property
    def left(self) -> float:
        """The height that is still to be climbed."""
        return self.height - self.reached

    def begin(self) -> Side:
        self.sides.append(Side(self.style, self.length, 0, False))
        return self.sides[-1]

    def go_round(self, *spans: Lay) -> Side:
        """Ends this side at the corner, and comes to the next by an outwork."""
        self.sides[-1].close()
        self.outwork_floor = self.reached - SUNKEN
        part, top = outwork(self.style, self.reached, spans)
        side = Side(self.style, self.length, top, False)
        side.part = part
        self.sides.append(side)
        return side

    def go_in(self) -> Hall:
        """Ends this side at a door on the left."""
        side = self.sides[-1]
        side.close(self.length - AXIS - DOOR)
        sign = (m.block(96, 96, 0, 1, "skip").painted(f.ARROW, "+z").scenery()
                .turned(90, (0, 0, 1)).turned(-90, (0, 1, 0)).moved(2 * DOOR, -120, 100))
        side.put(porch(self.style) + sign + o.arrow().at((DOOR - 30, MIDDLE, 0), 60))
        side.way(DOOR - 30, MIDDLE + 20, 0, "radius=56").floor(2 * DOOR + 24, PORCH)
        hall = Hall(self.style, self.length, side.z)
        self.sides.append(hall)
        return hall

    def come_out(self) -> Side:
        side = Side(self.style, self.length, self.reached, True)
        self.sides.append(side)
        side.gap(AXIS - DOOR - 24 - side.x)
        side.put(porch(self.style).mirrored("+x").moved(2 * DOOR + 24)
                 + o.arrow().moved(DOOR + 60, MIDDLE))
        return side.way(DOOR + 50, MIDDLE, 0, "radius=56").floor(2 * DOOR + 24, PORCH)

    def built(self) -> Part:
        """About the middle of the tower."""
        return m.join(self.placed(side.part.moved(y=AXIS * isinstance(side, Hall)), index)
                      for index, side in enumerate(self.sides))

    def placed(self, part: Part, index: int) -> Part:
        return part.moved(-self.length / 2, -self.length / 2).turned(90 * index)
