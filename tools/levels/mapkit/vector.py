"""Points and directions in map units. Z is up, and angles are degrees anticlockwise from +X."""
from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Iterator, Sequence, Union


@dataclass(frozen=True)
class Vec:
    x: float
    y: float
    z: float

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        return Vec(self.y * other.z - self.z * other.y,
                   self.z * other.x - self.x * other.z,
                   self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec:
        return self * (1 / self.length())

    def turned(self, degrees: float, axis: Vec) -> Vec:
        """Rotated anticlockwise about the unit vector `axis`."""
        cosine, sine, _ = polar(1, degrees)
        return self * cosine + axis.cross(self) * sine + axis * (axis.dot(self) * (1 - cosine))


Point = Union[Vec, Sequence[float]]

ORIGIN = Vec(0, 0, 0)
EAST = Vec(1, 0, 0)
UP = Vec(0, 0, 1)


def vec(point: Point) -> Vec:
    return Vec(*point)


def polar(radius: float, degrees: float, z: float = 0) -> Vec:
    """Rounded, so that right angles are exact and the last bit of a sine cannot change a map."""
    angle = math.radians(degrees)
    return Vec(radius * round(math.cos(angle), 12), radius * round(math.sin(angle), 12), z)


def mean(points: Sequence[Vec]) -> Vec:
    return sum(points, ORIGIN) * (1 / len(points))
