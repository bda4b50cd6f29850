"""What every leg of the Yard has in common."""
from __future__ import annotations

from dataclasses import dataclass

import mapkit as m
from mapkit import Part

LENGTH = 2048
BASTION = 176  # radius
NEAR, FAR = BASTION, LENGTH - BASTION  # where a leg meets its two bastions
WIDEST = 608  # this far from a bastion, a pit has its full width


@dataclass(frozen=True)
class Leg:
    name: str
    part: Part
    rise: float


def hint(west: float, east: float, floor: float, message: str, button: str = "",
         height: float = 150) -> Part:
    return m.hint((west, -200, floor), (east, 200, floor + height), message, button)


def pit(west: float, east: float, top: float) -> Part:
    """Sends back a runner who falls below `top`. Mitred ends keep it off other legs."""
    stations = {west, east} | {x for x in (WIDEST, LENGTH - WIDEST) if west < x < east}
    corners = ((x, side * min(abs(x) + 32, LENGTH + 32 - x, WIDEST + 32), z)
               for x in sorted(stations) for side in (-1, 1) for z in (top - 96, top))
    return m.hull(corners, "trigger").as_entity("trigger_kill")


def way(x: float, y: float, z: float, options: str = "", hook: m.Point | None = None) -> Part:
    return m.waypoint((x, y, z), options, hook)
