"""The way round a storey, and its detours to towers that stand off the Spire."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

import mapkit as m
from mapkit import Paint, Part, Skin
from observatory import finishes as f

from .side import CORNER, LANE, MIDDLE, Side, corner
from .styles import Style

OUTWORK = 640  # the width of a tower that stands off
STAND_OFF = 860
SHADED = (1, 2)  # the sides that the sun never reaches


@dataclass(frozen=True)
class Bridge:
    width: float
    gap: float = 0  # where its arch has fallen

    def build(self, style: Style, length: float) -> Part:
        """Along +X from the origin."""
        reach, half = (length - self.gap) / 2, self.width / 2
        lip = Skin(f.TRIM, f.ROOF if self.gap else style.floor)  # red, to show where to jump
        stub = (m.box((0, -half - 4, -16), (reach - 24, half + 4, 0), Skin(f.TRIM, style.floor))
                + m.box((reach - 24, -half - 4, -16), (reach, half + 4, 0), lip)
                + m.slab([(0, -16), (0, -240), (reach * 0.4, -90), (reach * 0.4, -16)], -half, half,
                         style.wall)
                + m.slab([(reach * 0.4, -16), (reach * 0.4, -90), (reach, -40), (reach, -16)],
                         -half, half, style.wall))
        return (stub + stub.at((length, 0, 0), 180) + m.waypoint((60, 0, 0))
                + m.waypoint((length - reach + 90, 0, 0), "radius=56"))


class Way:
    """Sides in turn, anticlockwise. Each is in its own frame, with the corner that it leaves."""

    def __init__(self, style: Style, length: float, facing: int = 0) -> None:
        self.style, self.length, self.facing = style, length, facing
        self.sides: list[Side] = []

    @property
    def height(self) -> float:
        return self.sides[-1].z if self.sides else 0

    def turn(self, onward: float = 0) -> Side:
        shaded = (self.facing + len(self.sides)) % 4 in SHADED
        side = Side(self.style, self.length, self.height, shaded)
        if self.sides:
            side.part = corner(self.style, onward).moved(z=self.height)
        self.sides.append(side)
        return side

    def built(self) -> Part:
        """About the middle of the tower."""
        return m.join(self.placed(side.part, index) for index, side in enumerate(self.sides))

    def placed(self, part: Part, index: int) -> Part:
        return part.moved(-self.length / 2, -self.length / 2).turned(90 * index)

    def detour(self, lay: Callable[[Way], None], out: Bridge, back: Bridge,
               roofless: bool = False) -> Side:
        """Straight on at the corner, up three sides of an outwork, and back higher up."""
        style, half = self.style, OUTWORK / 2
        outwork = Way(style, OUTWORK, self.facing + len(self.sides) - 1)
        lay(outwork)
        rise, top = outwork.height, outwork.height + 300
        if roofless:
            roof = m.join(m.broken_wall(OUTWORK - 40, 40, left, right, style.front, turn, 32, 150)
                          .moved(-20, 20 - half).turned(turn)
                          for turn, left, right in ((0, 40, 300), (90, 330, 120), (180, 100, 32)))
        else:
            roof = (m.cylinder(half + 24, 0, 64, Skin(f.GREAT_FRIEZE, f.MARBLE, f.MARBLE), 4)
                    + m.cone(half + 12, 64, 620, style.great_roof, 4))
        tower = (m.block(OUTWORK, OUTWORK, -260, top, Skin(style.front, style.paving))
                 + m.cone(40, -900, -260, Paint(style.wall, 2), 4, top_radius=half)
                 + roof.moved(z=top))
        strut = m.hull(((x, y, z) for x in (half - 70, half + 70)
                        for y, z in ((-STAND_OFF - 60, -300), (-STAND_OFF - half, -800),
                                     (0, -1000), (0, -1260))), Paint(style.wall, 2))
        side = self.turn(onward=-90)
        side.part += (out.build(style, STAND_OFF + CORNER - 240).at((MIDDLE, -240, 0), -90) + strut
                      + (tower + outwork.built()).at((half, -STAND_OFF - half, 0), -90)
                      + back.build(style, STAND_OFF + CORNER - LANE)
                      .at((OUTWORK - MIDDLE, -STAND_OFF - CORNER, rise), 90)).moved(z=side.z)
        return side.gap(OUTWORK - CORNER, rise).arrival()
