"""Waypoints for the route finder. They are parts, so they move with the obstacle that they belong
to. `save` keeps them out of the map, and writes them in order to tools/levels/NAME.route."""
from __future__ import annotations

from .entities import entity
from .part import Part
from .vector import Point

MARKS = ("waypoint", "hook")


def waypoint(feet: Point, options: str = "", hook: Point | None = None, verb: str = "to") -> Part:
    """`options` are those of a line of a route file. `hook` is the point to shoot at."""
    aim = entity("hook", hook) if hook else Part()
    return aim + entity("waypoint", feet, options=options, verb=verb)
