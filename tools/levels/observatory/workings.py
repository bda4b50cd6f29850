"""Things that carry or throw the runner, and look the same wherever they are met."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin

from . import finishes as f

PLATE = Skin(f.BRONZE, "stone_plate")
GRAVITY = 900


def throw(reach: float, rise: float, half: float = 56) -> Part:
    """A pad at the origin, from which the runner comes down `reach` further on and `rise` up."""
    up = (2 * GRAVITY * (rise + 70)) ** 0.5
    along = reach / (up / GRAVITY + (140 / GRAVITY) ** 0.5)
    plate = m.block(2 * half, 2 * half, 0, 1, "skip") \
        .painted(Paint("stone_pad", fit=(64, 64), across=True), "+z").scenery()
    return plate + m.launcher((-half, -half, 0), (half, half, 16), (along, 0, up))


def toadstool(radius: float, foot: float) -> Part:
    """Its cap bounces, and is at the origin."""
    skin = Skin("stone_plaster", Paint("bounce", 2))
    return (m.cone(radius, -26, 0, skin, 10, radius - 10)
            + m.cone(radius * 0.3, foot, -26, "stone_plaster", 6, radius * 0.2))


def cog(radius: float, speed: float) -> Part:
    """It lies flat and turns, with its top at the origin."""
    teeth = m.block(2 * radius + 32, 36, -18, -1, f.BRONZE).around((0, 60, 120))
    return m.turning(m.cylinder(radius, -18, 0, PLATE, 10) + teeth, speed)
