"""What every station is made of."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin

WIDTH = 96  # from the middle of a lane to its side
BLOCK = Skin("stone_block", top="stone_tiles")
BRICK = Skin("stone_brick", top="stone_tiles")


def way(x: float, y: float, z: float, options: str = "", hook: m.Point | None = None) -> Part:
    return m.waypoint((x, y, z), options, hook)


def sign(x: float, floor: float, message: str, button: str = "") -> Part:
    return m.hint((x - 60, -WIDTH, floor), (x + 60, WIDTH, floor + 90), message, button)


def deck(west: float, east: float, top: float, surface: m.Surface = BLOCK) -> Part:
    return m.box((west, -WIDTH, 0), (east, WIDTH, top), surface)
