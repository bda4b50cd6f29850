"""Floors, walls and signs for a stage that runs along +X."""
from __future__ import annotations

from dataclasses import dataclass

import mapkit as m
from mapkit import Part, Skin, both_sides
from mapkit.solid import Texture
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

LANDING = 144  # from the middle of the starting floor to its edge
RIM = 20

# Broad walls take a coarse texture, since the renderer's work on coming near grows with the texels.
STUCCO = Skin(m.Paint("stone_plaster", scale=2), top=f.MARBLE)
SCRUB = m.Paint("stone_leaves", scale=5)


def wild_rock(length: float, width: float, seed: int, sides: int = 6) -> Part:
    """It lies in a pit, so its top is dark scrub, which is not mistaken for a lawn to land on."""
    return b.pinnacle(length, width, seed, sides).painted(SCRUB, "+z")


@dataclass(frozen=True)
class Ground:
    """Builds in one pair of materials, on a rock whose top is at `base`."""
    wall: Texture
    floor: Texture
    base: float = -420

    def deck(self, west: float, east: float, top: float, half: float = 96, y: float = 0) -> Part:
        return (m.box((west, y - half - 6, top - 16), (east, y + half + 6, top),
                      Skin(f.TRIM, self.floor))
                + m.box((west, y - half, self.base), (east, y + half, top - 16), self.wall))

    def ledge(self, west: float, east: float, top: float, half: float = 96, y: float = 0) -> Part:
        """A deck that is landed on. It has a red rim, and pale tiles behind that."""
        tiles = min(west + 170, east)
        rest = self.deck(tiles, east, top, half, y) if tiles < east else Part()
        return (m.box((west, y - half - 6, top - 16), (west + RIM, y + half + 6, top), f.ROOF)
                + m.box((west + RIM, y - half - 6, top - 16), (tiles, y + half + 6, top),
                        Skin(f.TRIM, "stone_tiles"))
                + m.box((west, y - half, self.base), (tiles, y + half, top - 16), self.wall) + rest)

    def slope(self, west: float, east: float, left: float, right: float, half: float = 96) -> Part:
        return m.slab([(west, self.base), (east, self.base), (east, right), (west, left)],
                      -half, half, Skin(self.wall, self.floor))

    def drum(self, x: float, y: float, top: float, radius: float, rim: Texture = f.TRIM) -> Part:
        """An eight-sided floor on a tapering stem."""
        return (m.cylinder(radius, top - 32, top, Skin(rim, self.floor))
                + m.cone(radius * 0.6, top - 110, top - 32, self.wall, top_radius=radius - 4)
                + m.cylinder(radius * 0.6, self.base, top - 110, self.wall)).moved(x, y)

    def landing(self, seed: int, rim: Texture = f.FRIEZE) -> Part:
        return (m.cylinder(LANDING, -32, 0, Skin(rim, self.floor))
                + m.cylinder(LANDING - 4, self.base, -32, self.wall)
                + wild_rock(400, 400, seed, 4).moved(z=self.base))

    def rock(self, west: float, east: float, width: float, seed: int, y: float = 0) -> Part:
        return wild_rock(east - west, width, seed).moved((west + east) / 2, y, self.base)


def kerbs(west: float, east: float, left: float, right: float, half: float = 96,
          surface: m.Surface = f.MARBLE) -> Part:
    """A low wall on each side of a floor that goes from height `left` to `right`."""
    return both_sides(m.slab([(west, left - 12), (east, right - 12), (east, right + 20),
                              (west, left + 20)], half - 8, half + 10, surface))


def chevrons(west: float, east: float, y: float, z: float) -> Part:
    """A band that marks a wall run, on a wall at `y` that faces the middle of the stage."""
    band = m.box((west, abs(y) - 2, z), (east, abs(y), z + 64), "skip")
    band = band.painted(m.Paint("stone_arrow", hang=True), "-y").scenery()
    return band if y > 0 else band.mirrored("+y")


def up_arrow(x: float, y: float, z: float) -> Part:
    """Marks a run-up, on a wall that faces -X."""
    sign = m.block(64, 64, 0, 1, "skip").painted(f.ARROW, "+z").scenery()
    return sign.turned(-90, (0, 1, 0)).moved(x, y, z)


def wheel(radius: float, width: float, surface: m.Surface, pieces: int = 10) -> Part:
    """Spoked, centred on the origin, with its axle along X."""
    rim = m.ring(radius * 0.86, radius, -width / 2, width / 2, surface, pieces)
    spoke = m.block(radius * 1.7, radius / 14, -width / 4, width / 4, surface)
    hub = m.cylinder(radius / 6, -width * 0.7, width * 0.7, f.BRONZE, 6)
    return (rim + spoke.around((18, 78, 138)) + hub).turned(90, (0, 1, 0))


def islet(sight: Part, size: float, seed: int) -> Part:
    """Something to be seen from afar, on a rock of its own."""
    return sight + b.pinnacle(size, size, seed, 5)


def finish_line(x: float, z: float = 0) -> Part:
    """A star dial in the floor, under a gate with banners."""
    dial = m.block(150, 150, 0, 1, "skip").painted(f.DIAL, "+z").scenery()
    flag = m.box((-26, 84, 40), (-24, 120, 130), "skip").painted(f.BANNER, "-x").scenery()
    return (dial + b.gate(160, 110, 48, 44) + both_sides(flag)
            + m.join(o.flagpole(120, 120).moved(0, y, 210) for y in (-104, 104))
            + m.finish((-24, -80, 0), (40, 80, 190))).moved(x, 0, z)
