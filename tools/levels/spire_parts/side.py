"""One side of a storey, laid from left to right: its floors, and what stands on them."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin
from observatory import finishes as f

from .styles import Style

LANE = 176  # the width of a balcony
MIDDLE = -LANE / 2
CORNER = 70  # how far a corner's landing reaches along each side


class Side:
    """`x` and `z` are the end of what has been laid so far."""

    def __init__(self, style: Style, length: float, z: float, shaded: bool) -> None:
        self.style, self.length, self.shaded = style, length, shaded
        self.x, self.z = float(CORNER), z
        self.part = Part()
        self.floors: list[tuple[float, float]] = []  # where each begins, and its height
        self._footing = z  # the next balcony's front goes down to here
        self._by = ""
        self._hook: m.Point | None = None

    def put(self, part: Part) -> Side:
        self.part += part.moved(self.x, 0, self.z)
        return self

    def way(self, x: float, y: float, z: float, options: str = "",
            hook: m.Point | None = None) -> Side:
        return self.put(m.waypoint((x, y, z), options, hook))

    def star(self, x: float, y: float, z: float, options: str = "") -> Side:
        return self.put(m.collectable((x, y, z)) + m.waypoint((x, y, z), options, verb="collect"))

    def hint(self, message: str, button: str) -> Side:
        """Shown on the end of the floor just laid."""
        return self.put(m.hint((-160, -LANE, 0), (40, 0, 120), message, button))

    def gap(self, length: float, rise: float = 0, by: str = "",
            hook: m.Point | None = None) -> Side:
        """Moves on. `by` and `hook`, which is counted from the far edge, tell the route how."""
        self.x, self.z, self._by, self._hook = self.x + length, self.z + rise, by, hook
        return self

    def bracket(self, length: float, width: float = LANE, rise: float = 0) -> Part:
        """A balcony on a corbel."""
        foot = min(self._footing - self.z, 0, rise) - 40
        wall = Skin(self.style.wall)
        slab = m.hull(((x, y, z + top) for x, top in ((0, 0), (length, rise))
                       for y in (0, -width - 6) for z in (0, -16)),
                      Skin(f.TRIM if rise == 0 else f.MARBLE, self.style.floor, f.MARBLE))
        return slab + m.hull(((x, y, z) for x, top in ((0, -16), (length, rise - 16))
                              for y, z in ((0, top), (-width, top), (-width, foot),
                                           (0, foot - width))), wall)

    def floor(self, length: float, width: float = LANE, rise: float = 0) -> Side:
        self.floors.append((self.x, self.z + max(rise, 0)))
        self.put(self.bracket(length, width, rise))
        self.x, self.z = self.x + length, self.z + rise
        self._footing = self.z
        return self

    def land(self, x: float, y: float, radius: float = 60) -> Side:
        if self.shaded:
            self.put(m.light((x - 60, y - 90, 130), 230, self.style.lamp))
        self.way(x, y, 0, f"radius={radius:g}" + (f" by={self._by}" if self._by else ""),
                 self._hook)
        self._by, self._hook = "", None
        return self

    def deck(self, length: float, width: float = LANE) -> Side:
        """A floor that the route lands on."""
        return self.land(min(length / 2, 90), -width / 2).floor(length, width)

    def ramp(self, length: float, rise: float) -> Side:
        kerb = m.beam((0, 8 - LANE, 20), (length, 8 - LANE, rise + 20), 16, 22, f.MARBLE)
        return self.put(kerb).floor(length, rise=rise)

    def stairs(self, length: float, rise: float) -> Side:
        steps = m.stairs((0, -LANE, 0), (length, 0, rise), "+x", f.STEPS)
        foot = self.z
        self.put(steps).floor(length).gap(0, rise)
        self._footing = foot
        return self

    def portal(self, back: float = 70) -> Side:
        """A flying buttress over the floor just laid."""
        wall = self.style.wall
        arch = m.arch(LANE - 16, 120, 200, 40, wall, 4, 56).at((0, MIDDLE + 8, 0), 90)
        pier = m.box((-20, -LANE - 20, -16), (20, 16 - LANE, 200), wall)
        flyer = m.hull(((x, y, z) for x in (-26, 26)
                        for y, z in ((-LANE - 28, 200), (0, 200), (0, 330))),
                       Skin(wall, self.style.roof, f.MARBLE))
        return self.put((arch + pier + flyer).moved(-back))

    def edge(self, ornament: Part, back: float = 40) -> Side:
        """Stands something on the outer edge of the floor just laid."""
        return self.put(ornament.moved(-back, 18 - LANE))

    def ruin(self, length: float, left: float, right: float) -> Side:
        """What is left of the outer wall of the floor just laid."""
        wall = m.broken_wall(length, 16, left, right, Skin(self.style.wall, f.MARBLE),
                             round(self.x), stone=length / 3)
        return self.put(wall.moved(-length / 2 - 12, 6 - LANE))

    def band(self, west: float, east: float, z: float, y: float = 0) -> Side:
        """Chevrons that show where to run: on the tower, or on a screen that faces it at `y`."""
        band = m.box((west, -1, z), (east, 0, z + 64), "skip")
        band = band.painted(Paint("stone_arrow", hang=True), "-y").scenery()
        return self.put(band.mirrored("+y").moved(y=y) if y else band)

    def close(self, end: float = 0) -> Side:
        """Lays a floor up to `end`, or to the next corner."""
        left = (end or self.length - CORNER) - self.x
        if left < 0:
            raise ValueError(f"a side of {self.style.name} is {-left:g} too long")
        return self.deck(left)
