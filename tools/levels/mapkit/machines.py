"""Parts that move. What turns does so about the origin, so build it there and place it after."""
from __future__ import annotations

from typing import Sequence

from .entities import entity
from .part import Entity, Part, Value, join
from .shapes import block, box
from .solid import Solid, corners_of
from .vector import UP, Point, Vec, vec


def brushes_of(part: Part) -> tuple[Solid, ...]:
    """With those of its scenery."""
    return part.solids + tuple(solid for owner in part.entities for solid in owner.solids)


def mover(classname: str, part: Part, axis: Point | None = None, **keys: Value) -> Part:
    """A part that is all scenery stays so. Its points stay where they are put."""
    if not part.solids:
        keys["solid"] = "0"
    points = tuple(owner for owner in part.entities if not owner.solids)
    return Part(entities=points + (Entity(classname, keys, solids=brushes_of(part),
                                          axis=None if axis is None else vec(axis)),))


def pivoted(part: Part) -> Part:
    pivot = block(8, 8, -4, 4, "origin")
    return part + (pivot if part.solids else pivot.scenery())


def turning(part: Part, speed: float, axis: Point = UP, phase: float = 0) -> Part:
    """`speed` is in degrees a second, anticlockwise."""
    return mover("func_rotating", pivoted(part), axis, speed=speed, phase=phase)


def swinging(part: Part, degrees: float, period: float, axis: Point, phase: float = 0) -> Part:
    return mover("func_pendulum", pivoted(part), axis, degrees=degrees, period=period, phase=phase)


def bobbing(part: Part, height: float, period: float, phase: float = 0, axis: Point = UP) -> Part:
    return mover("func_bobbing", part, axis, height=height, period=period, phase=phase)


def train(name: str, part: Part, stops: Sequence[Point], speed: float, wait: float = 0) -> Part:
    """It goes round `stops`, which are shifts from where it is built.
    The path follows its lowest corner, so it may be moved, but not turned."""
    corners = [corner for solid in brushes_of(part) for corner in corners_of(solid)]
    lowest = Vec(*(min(values) for values in zip(*corners)))
    path = join(entity("path_corner", lowest + vec(stop), targetname=f"{name}{index}",
                       target=f"{name}{(index + 1) % len(stops)}", wait=wait)
                for index, stop in enumerate(stops))
    return mover("func_train", part, target=f"{name}0", speed=speed) + path


def line(classname: str, name: str, start: Point, end: Point) -> Part:
    return entity(classname, start, target=name) + entity(classname, end, targetname=name)


def bar(name: str, start: Point, end: Point) -> Part:
    return line("info_bar", name, start, end)


def zipline(name: str, start: Point, end: Point) -> Part:
    return line("info_zipline", name, start, end)


def pennant(origin: Point, angle: float = 0, colour: tuple[int, int, int] = (216, 64, 44)) -> Part:
    return entity("misc_banner", origin, angle, colour=colour)


def birds(origin: Point, radius: float = 256, count: int = 3) -> Part:
    return entity("misc_birds", origin, radius=radius, count=count)


def launcher(low: Point, high: Point, velocity: Point) -> Part:
    """A volume that throws the runner. It turns with the part that it is in."""
    throw = vec(velocity)
    return Part(entities=(Entity("trigger_push", {"speed": round(throw.length() / 10, 1)},
                                 facing=throw.unit(), solids=box(low, high, "trigger").solids),))
