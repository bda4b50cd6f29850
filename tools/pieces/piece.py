"""A piece: its brushes, its routes, and its entry in the index. It is entered at the origin, along
+X, and all of it that stands still lies between the planes of its two sockets."""
from __future__ import annotations

import math
from dataclasses import dataclass, replace

import mapkit as m
from mapkit import Part, Vec
from mapkit.part import Entity
from mapkit.route import MARKS
from mapkit.solid import corners_of

ORIGIN = Vec(0, 0, 0)
STILL = ("func_illusionary",)
SAFE, FAST = "safe", "fast"


@dataclass(frozen=True)
class Piece:
    name: str
    role: str
    part: Part
    end: Vec = ORIGIN
    turns: bool = False
    region: str = "any"
    difficulty: int = 0
    entry: str = "road"
    exit: str = "road"
    sun_yaw: int = 225  # behind the runner, and on the line that a race is mirrored about

    def marks(self, line: str = SAFE) -> tuple[Entity, ...]:
        return tuple(mark for mark in self.part.entities
                     if mark.classname in MARKS and mark.keys.get("line", line) == line)

    def forks(self) -> bool:
        return self.marks(SAFE) != self.marks(FAST)

    def moves(self) -> bool:
        return any(owner.classname.startswith("func_") and owner.classname not in STILL
                   for owner in self.part.entities)

    def box(self) -> tuple[Vec, Vec]:
        return bounds(self.part)


def way(x: float, y: float, z: float, options: str = "", hook: m.Point | None = None) -> Part:
    """Unless the options say otherwise it is wide, so that a run flows through."""
    wide = "" if "radius=" in options else " radius=64"
    return m.waypoint((x, y, z), (options + wide).strip(), hook)


def glance(x: float, y: float, z: float) -> Part:
    """A point of the camera's way that is no waypoint."""
    return m.entity("glance", (x, y, z))


def fork(safe: Part, fast: Part) -> Part:
    """The waypoints of two ways between the same places. The camera looks along the safe one."""
    def on(line: str, marks: Part) -> Part:
        return Part(entities=tuple(replace(mark, keys={**mark.keys, "line": line})
                                   for mark in marks.entities))

    return on(SAFE, safe) + on(FAST, fast)


def bounds(part: Part) -> tuple[Vec, Vec]:
    """In whole units, round all that stands still."""
    scenery = tuple(solid for owner in part.entities if owner.classname in STILL
                    for solid in owner.solids)
    corners = [corner for solid in part.solids + scenery for corner in corners_of(solid)]
    return (Vec(*(math.floor(round(min(values), 2)) for values in zip(*corners))),
            Vec(*(math.ceil(round(max(values), 2)) for values in zip(*corners))))


def lowest_floor(part: Part) -> float:
    return min([0.0] + [mark.origin.z for mark in part.entities
                        if mark.classname == "waypoint" and mark.origin])
