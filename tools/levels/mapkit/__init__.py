"""Builds levels in Python, and writes them as .map text.

Every function gives a Part. Parts add up with `+`, and are placed with `at`, `moved`, `turned`,
`mirrored`, `repeated` and `around`:

    import mapkit as m

    court = m.box((-256, -256, -32), (256, 256, 0), m.Skin("stone", top="stone_flags"))
    wall = m.box((0, -64, 0), (32, 64, 160), "stone").painted("climb", "-x")
    level = court + wall.at((128, 0, 0), turn=30) + m.start((0, 0, 0))
    m.save(level, "data/levels/court.map", message="The Court", **m.DAY.world())
"""
from .entities import (checkpoint, collectable, drone, entity, finish, hint, kill, light, start,
                       target, trigger, view, zone)
from .looks import DAWN, DAY, DUSK, NIGHT
from .machines import (bar, birds, bobbing, launcher, mover, pennant, swinging, train, turning,
                       zipline)
from .masonry import arcade, arch, broken_wall, buttress, gable
from .part import Part, both_sides, join, sided
from .route import waypoint
from .shapes import (beam, block, box, cone, cylinder, dome, hull, lathe, prism, ramp, ring, slab,
                     stairs)
from .solid import Paint, Skin, Surface, Texture
from .vector import Point, Vec, polar
from .writer import save

__all__ = [
    "DAWN", "DAY", "DUSK", "NIGHT",
    "Paint", "Part", "Point", "Skin", "Surface", "Texture", "Vec",
    "arcade", "arch", "beam", "block", "both_sides", "box",
    "broken_wall", "buttress", "checkpoint", "collectable", "cone", "cylinder", "dome",
    "drone", "entity", "finish", "gable", "hint", "hull", "join", "kill", "lathe", "light", "polar",
    "prism", "ramp", "ring", "save", "sided", "slab", "stairs", "start", "target", "trigger",
    "view", "waypoint", "zone",
    "bar", "birds", "bobbing", "launcher", "mover", "pennant", "swinging", "train", "turning",
    "zipline",
]
