"""Terraces, towers, halls and the rock that bears them."""
from __future__ import annotations

import random

import mapkit as m
from mapkit import Part, Skin

from . import finishes as f

CORNICE = 16
CLOUDS = 3600  # from the top of a pinnacle down to where it is lost in the haze


def terrace(west: float, east: float, south: float, north: float, top: float, base: float,
            floor: str = "stone_flags", wall: m.Surface = f.WALL) -> Part:
    """The cornice stands out at the sides only, so that its ends can be run up."""
    return (m.box((west, south - 6, top - CORNICE), (east, north + 6, top), Skin(f.TRIM, floor))
            + m.box((west, south, base), (east, north, top - CORNICE), wall))


def parapet(west: float, east: float, y: float, floor: float, height: float = 24) -> Part:
    return m.box((west, y - 8, floor), (east, y + 8, floor + height), f.ASHLAR)


def parapets(west: float, east: float, half_width: float, floor: float) -> Part:
    return m.join(parapet(west, east, y * (half_width - 8), floor) for y in (-1, 1))


def pinnacle(length: float, width: float, seed: int, sides: int = 6) -> Part:
    """A rock out of the clouds, with its top at the origin. Its tiers are scaled copies of one
    outline, so that each side is a single face."""
    chance = random.Random(seed)
    outline = [m.polar(1.06 + 0.1 * chance.random(), 360 * (index + 0.3 * chance.random()) / sides)
               for index in range(sides)]

    def tier(top: float, bottom: float, upper: float, lower: float, surface: m.Surface) -> Part:
        grid = [(round(p.x * length / 32) * 16, round(p.y * width / 32) * 16) for p in outline]
        return m.hull(((x * size, y * size, z) for x, y in grid
                       for size, z in ((upper, top), (lower, bottom))), surface)

    shoulder = -300 - 64 * chance.randrange(5)
    return (tier(0, shoulder, 1, 1.125, f.ROCK)
            + tier(shoulder, -CLOUDS, 1.125, 0.875, f.DEEP_ROCK))


def bastion(radius: float, base: float, floor: str = "stone_tiles") -> Part:
    """An eight-sided platform with its top at the origin."""
    return (m.cylinder(radius, -32, 0, Skin(f.FRIEZE, floor))
            + m.cone(radius - 44, -96, -32, f.ASHLAR, top_radius=radius - 4)
            + m.cylinder(radius - 44, base, -96, f.WALL))


def cupola(radius: float, sides: int = 8) -> Part:
    return (m.dome(radius, 0, radius, f.COPPER, sides)
            + m.cone(radius / 10, radius * 0.95, radius * 1.6, f.BRONZE, 4))


def tower(radius: float, base: float, top: float, domed: bool = True,
          wall: m.Surface = f.WALL) -> Part:
    """`top` is the eaves."""
    storey = radius * 1.1
    roof = cupola(radius + 4) if domed else m.cone(radius + 22, 0, radius * 2.2, f.ROOF)
    return (m.cylinder(radius, base, top - storey - 56, wall)
            + m.cone(radius, top - storey - 56, top - storey - 32, f.MARBLE, top_radius=radius + 14)
            + m.cylinder(radius + 2, top - storey - 32, top - 32, f.windows(1))
            + m.cylinder(radius + 12, top - 32, top, Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
            + roof.moved(z=top))


def hall(length: float, width: float, base: float, eaves: float,
         wall: m.Surface = f.PLASTER) -> Part:
    """Along X, with a row of windows under a tiled roof."""
    storey = m.block(length, width, eaves - 88, eaves - 16, f.windows(round(length / 52)))
    return (m.block(length, width, base, eaves - 88, wall)
            + storey.painted(f.windows(round(width / 52)), "+x", "-x")
            + m.block(length + 12, width + 12, eaves - 16, eaves, Skin(f.TRIM, f.MARBLE, f.MARBLE))
            + m.gable(length + 32, width + 32, width * 0.4, f.ROOF, hip=width / 3).moved(z=eaves))


def gate(span: float, spring: float, depth: float = 48, pier: float = 48,
         wall: m.Surface = f.ASHLAR) -> Part:
    """An arch with a frieze and a pediment, to be passed along X."""
    top = spring + span / 2 + 16
    half = span / 2 + pier + 8
    crown = (m.block(2 * half, depth + 12, top, top + 32, Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
             + m.slab([(-half, top + 32), (half, top + 32), (0, top + 32 + half * 0.35)],
                      -depth / 2, depth / 2, Skin(f.MARBLE, f.ROOF)))
    return (m.arcade(1, span, pier, spring, top, depth, wall) + crown).turned(90)


def viaduct(west: float, east: float, width: float, top: float, base: float, bays: int,
            floor: str = "stone_flags", wall: m.Surface = f.WALL) -> Part:
    pier = 56
    span = (east - west - pier) / bays - pier
    height = top - CORNICE - base
    arches = m.arcade(bays, span, pier, height - span / 2 - 24, height, width, wall, pieces=4)
    deck = m.box((west, -width / 2 - 6, top - CORNICE), (east, width / 2 + 6, top),
                 Skin(f.TRIM, floor))
    return deck + arches.moved((west + east) / 2, 0, base)


def rotunda(radius: float, height: float, columns: int = 8) -> Part:
    """A dome on posts, open on the four main axes."""
    post = m.cylinder(12, 0, height, "stone_column", 6).moved(radius)
    drum = m.cylinder(radius + 14, height, height + 32, Skin(f.FRIEZE, f.MARBLE, "stone_stars"))
    return (post.around(360 * (index + 0.5) / columns for index in range(columns)) + drum
            + cupola(radius).moved(z=height + 32))
