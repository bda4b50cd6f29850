"""Parts: brushes and entities that are added, moved and turned together. None is ever changed."""
from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Callable, Iterable, Mapping, Union

from .solid import Solid, Surface, cut, make_face, transform
from .vector import ORIGIN, UP, Point, Vec, vec

Value = Union[str, float, tuple[float, ...]]

SIDES = {"+x": Vec(1, 0, 0), "-x": Vec(-1, 0, 0), "+y": Vec(0, 1, 0), "-y": Vec(0, -1, 0),
         "+z": Vec(0, 0, 1), "-z": Vec(0, 0, -1)}
SIDE_COSINE = 0.71  # a face within 45° of a direction is on that side


@dataclass(frozen=True)
class Entity:
    classname: str
    keys: Mapping[str, Value]
    origin: Vec | None = None
    facing: Vec | None = None
    solids: tuple[Solid, ...] = ()
    axis: Vec | None = None  # of a mover that turns or bobs


@dataclass(frozen=True)
class Part:
    solids: tuple[Solid, ...] = ()
    entities: tuple[Entity, ...] = ()

    def __add__(self, other: Part) -> Part:
        return Part(self.solids + other.solids, self.entities + other.entities)

    def _transformed(self, rotate: Callable[[Vec], Vec], offset: Vec) -> Part:
        def carry(solids: Iterable[Solid]) -> tuple[Solid, ...]:
            return tuple(transform(solid, rotate, offset) for solid in solids)

        return Part(carry(self.solids), tuple(
            replace(entity, origin=entity.origin and rotate(entity.origin) + offset,
                    facing=entity.facing and rotate(entity.facing), solids=carry(entity.solids),
                    axis=entity.axis and rotate(entity.axis))
            for entity in self.entities))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Part:
        return self._transformed(lambda point: point, Vec(x, y, z))

    def at(self, point: Point, turn: float = 0) -> Part:
        """Turned about its own origin, which then goes to `point`."""
        return self.turned(turn).moved(*point)

    def turned(self, degrees: float, axis: Point = UP) -> Part:
        """Anticlockwise about an axis through the origin."""
        unit = vec(axis).unit()
        return self._transformed(lambda point: point.turned(degrees, unit), ORIGIN)

    def mirrored(self, side: str) -> Part:
        """Reflected in the plane through the origin that faces `side`, such as "+y"."""
        normal = SIDES[side]
        return self._transformed(lambda point: point - normal * (2 * normal.dot(point)), ORIGIN)

    def repeated(self, count: int, step: Point) -> Part:
        return join(self.moved(*(vec(step) * index)) for index in range(count))

    def around(self, angles: Iterable[float]) -> Part:
        """A copy turned to each angle."""
        return join(self.turned(angle) for angle in angles)

    def painted(self, surface: Surface, *sides: str) -> Part:
        """With a new texture on the faces that look to `sides`, such as "+x", or on all."""
        def chosen(normal: Vec) -> bool:
            return not sides or any(normal.dot(SIDES[side]) > SIDE_COSINE for side in sides)

        return replace(self, solids=tuple(
            tuple(make_face(face.corners, face.normal, surface) if chosen(face.normal) else face
                  for face in solid) for solid in self.solids))

    def cut(self, point: Point, normal: Point, surface: Surface) -> Part:
        """Without what lies in front of a plane. New faces take `surface`."""
        pieces = (cut(solid, vec(point), vec(normal).unit(), surface) for solid in self.solids)
        return replace(self, solids=tuple(piece for piece in pieces if piece))

    def as_entity(self, classname: str, facing: Vec | None = None, **keys: Value) -> Part:
        """With its brushes as one brush entity."""
        entity = Entity(classname, keys, facing=facing, solids=self.solids)
        return Part(entities=self.entities + (entity,))

    def scenery(self) -> Part:
        """Seen and not solid."""
        return self.as_entity("func_illusionary")


def join(parts: Iterable[Part]) -> Part:
    return sum(parts, Part())


def both_sides(part: Part) -> Part:
    return part + part.mirrored("+y")


def sided(part: Part, side: int) -> Part:
    """A part that is drawn on the left, put on the left (1) or the right (-1)."""
    return part if side > 0 else part.mirrored("+y")
