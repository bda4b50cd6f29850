"""Entities, as parts. They turn and move with the brushes that they are added to."""
from __future__ import annotations

from typing import Sequence

from .part import Entity, Part, Value, join
from .shapes import box
from .vector import Point, polar, vec

START_ABOVE_FEET = 24


def entity(classname: str, origin: Point, angle: float | None = None, **keys: Value) -> Part:
    facing = None if angle is None else polar(1, angle)
    return Part(entities=(Entity(classname, keys, vec(origin), facing),))


def trigger(classname: str, low: Point, high: Point, angle: float | None = None,
            **keys: Value) -> Part:
    facing = None if angle is None else polar(1, angle)
    return box(low, high, "trigger").as_entity(classname, facing, **keys)


def start(feet: Point, angle: float = 0) -> Part:
    return entity("info_player_start", feet, angle).moved(z=START_ABOVE_FEET)


def finish(low: Point, high: Point) -> Part:
    return trigger("trigger_finish", low, high)


def checkpoint(low: Point, high: Point, angle: float = 0) -> Part:
    """The runner comes back at the middle of its bottom, facing `angle`."""
    return trigger("trigger_checkpoint", low, high, angle)


def view(low: Point, high: Point, angle: float) -> Part:
    """In here, the camera faces `angle`."""
    return trigger("trigger_view", low, high, angle)


def kill(low: Point, high: Point) -> Part:
    return trigger("trigger_kill", low, high)


def hint(low: Point, high: Point, message: str, button: str = "") -> Part:
    return trigger("trigger_hint", low, high, message=message, button=button)


def zone(low: Point, high: Point, name: str, **ambience: Value) -> Part:
    return box(low, high, "trigger").as_entity("trigger_zone", None, message=name, **ambience)


def collectable(origin: Point) -> Part:
    return entity("item_collectable", origin)


def target(origin: Point) -> Part:
    return entity("info_target", origin)


def light(origin: Point, brightness: float = 200,
          colour: tuple[int, int, int] = (255, 214, 150)) -> Part:
    return entity("light", origin, light=brightness, _color=colour)


def drone(name: str, path: Sequence[Point], speed: float = 80) -> Part:
    """It flies round `path` for ever. `name` must be unique in the level."""
    corners = join(entity("path_corner", point, targetname=f"{name}{index}",
                          target=f"{name}{(index + 1) % len(path)}")
                   for index, point in enumerate(path))
    return entity("info_drone", path[0], target=f"{name}0", speed=speed) + corners
