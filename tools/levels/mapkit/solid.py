"""One convex brush, and how its faces are textured."""
from __future__ import annotations

import itertools
from dataclasses import dataclass, replace
from typing import Callable, Iterable, Iterator, Sequence, Union

from .vector import EAST, ORIGIN, UP, Vec, mean

FLAT = 1e-4  # points this near a plane are on it
FLOOR_NORMAL_Z = 0.69  # the steepest face that takes a skin's top or bottom


@dataclass(frozen=True)
class Paint:
    """A texture with its placing. A plain name means one texel a unit, aligned with the world."""
    name: str
    scale: float = 1  # map units a texel
    hang: bool = False  # the texture's top edge lies along the face's: for trims and borders
    fit: tuple[float, float] | None = None  # stretch this many texels over the face
    across: bool = False  # a quarter turn


Texture = Union[str, Paint]


@dataclass(frozen=True)
class Skin:
    """Textures by the way a face looks. `bottom` defaults to `side`, and so does `top`."""
    side: Texture
    top: Texture | None = None
    bottom: Texture | None = None

    def facing(self, normal: Vec) -> Texture:
        if normal.z > FLOOR_NORMAL_Z:
            return self.top or self.side
        if normal.z < -FLOOR_NORMAL_Z:
            return self.bottom or self.side
        return self.side


Surface = Union[str, Paint, Skin]


@dataclass(frozen=True)
class Face:
    """Texel (s, t) of a point p is ((p - anchor) . right, (p - anchor) . down)."""
    corners: tuple[Vec, ...]  # in no order
    normal: Vec
    texture: str
    anchor: Vec
    right: Vec
    down: Vec


Solid = tuple[Face, ...]


def make_face(corners: Iterable[Vec], normal: Vec, surface: Surface) -> Face:
    corners = tuple(corners)
    texture = surface.facing(normal) if isinstance(surface, Skin) else surface
    paint = texture if isinstance(texture, Paint) else Paint(texture)
    level = abs(normal.z) > 1 - FLAT
    right = EAST if level else UP.cross(normal).unit()
    down = right.cross(normal)
    if paint.across:
        right, down = down, right * -1

    across = [corner.dot(right) for corner in corners]
    along = [corner.dot(down) for corner in corners]
    if paint.fit:
        return Face(corners, normal, paint.name, right * min(across) + down * min(along),
                    right * (paint.fit[0] / (max(across) - min(across))),
                    down * (paint.fit[1] / (max(along) - min(along))))
    anchor = down * min(along) if paint.hang else ORIGIN
    return Face(corners, normal, paint.name, anchor, right * (1 / paint.scale),
                down * (1 / paint.scale))


def distinct(points: Iterable[Vec]) -> list[Vec]:
    return list({tuple(round(value, 5) for value in point): point for point in points}.values())


def outer_planes(points: Sequence[Vec]) -> Iterator[tuple[list[Vec], Vec]]:
    """The corners and the normal of each face of the convex hull."""
    centre = mean(points)
    found: list[set[int]] = []
    for triple in itertools.combinations(range(len(points)), 3):
        if any(face.issuperset(triple) for face in found):
            continue
        a, b, c = (points[index] for index in triple)
        normal = (b - a).cross(c - a)
        if normal.length() < FLAT:
            continue
        normal = normal.unit() * (1 if normal.dot(a - centre) > 0 else -1)
        limit = normal.dot(a)
        if all(normal.dot(point) < limit + FLAT for point in points):
            found.append({i for i, point in enumerate(points) if normal.dot(point) > limit - FLAT})
            yield [points[index] for index in sorted(found[-1])], normal


def make_solid(points: Iterable[Vec], surface: Surface) -> Solid:
    corners = distinct(points)
    solid = tuple(make_face(face, normal, surface) for face, normal in outer_planes(corners))
    if len(solid) < 4:
        raise ValueError(f"these points enclose no volume: {[tuple(p) for p in corners]}")
    return solid


def corners_of(solid: Solid) -> list[Vec]:
    return distinct(corner for face in solid for corner in face.corners)


def transform(solid: Solid, rotate: Callable[[Vec], Vec], offset: Vec) -> Solid:
    """The textures move with the solid."""
    return tuple(Face(tuple(rotate(corner) + offset for corner in face.corners),
                      rotate(face.normal), face.texture, rotate(face.anchor) + offset,
                      rotate(face.right), rotate(face.down)) for face in solid)


def cut(solid: Solid, point: Vec, normal: Vec, surface: Surface) -> Solid:
    """What lies behind a plane, or no faces if nothing does. The cut face takes `surface`."""
    def height(corner: Vec) -> float:
        return (corner - point).dot(normal)

    heights = [height(corner) for corner in corners_of(solid)]
    if max(heights) < FLAT:
        return solid
    if min(heights) > -FLAT:
        return ()

    def crossings(corners: Sequence[Vec]) -> list[Vec]:
        return [a + (b - a) * (height(a) / (height(a) - height(b)))
                for a, b in itertools.permutations(corners, 2)
                if height(a) < -FLAT and height(b) > FLAT]

    kept = [corner for corner in corners_of(solid) if height(corner) < FLAT]
    for one, other in itertools.combinations(solid, 2):
        kept += crossings([a for a in one.corners
                           if any((a - b).length() < FLAT for b in other.corners)])

    def inherit(new: Face) -> Face:
        same = [old for old in solid if old.normal.dot(new.normal) > 1 - FLAT * FLAT]
        return replace(same[0], corners=new.corners) if same else new

    return tuple(inherit(face) for face in make_solid(kept, surface))
