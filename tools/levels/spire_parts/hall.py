"""A hall that goes right through the tower, and takes the place of one side of a storey.

It lies along +X, with its middle line at Y = 0. A runner who falls in it lands on its floor, and
loses only the hall."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, both_sides
from observatory import finishes as f
from observatory import ornaments as o

from .side import Side
from .styles import Style

HALF = 300  # of its width
WALL = 60
AXIS = HALF + WALL  # from the tower's face to the hall's middle line
DOOR, DOOR_HEIGHT = 130, 300  # the first is half of its width
SUNKEN = 144  # its floor, below the way in
HEADROOM = 400  # over the way out
LAMP_SPACING = 440


class Hall(Side):
    def __init__(self, style: Style, length: float, z: float) -> None:
        super().__init__(style, length, z, False)
        self.x, self.entrance, self.bottom = 0, z, z - SUNKEN

    @property
    def top(self) -> float:
        return self.z + HEADROOM

    @property
    def depth(self) -> float:
        """The hall's floor, counted from the end of what has been laid."""
        return self.bottom - self.z

    def pier(self, length: float, half: float = DOOR) -> Hall:
        """A floor that stands on the hall's own."""
        self.land(min(length / 2, 90), 0, 80)
        self.put(m.box((0, -half - 6, -16), (length, half + 6, 0), Skin(f.TRIM, self.style.floor))
                 + m.box((0, -half, self.depth), (length, half, -16), self.style.wall))
        self.x += length
        return self

    def hint_here(self, message: str, button: str) -> Hall:
        self.put(m.hint((-200, -DOOR, 0), (60, DOOR, 120), message, button))
        return self

    def enter(self, length: float) -> Hall:
        """The first floor, with steps up to it from each side."""
        steps = m.ramp((WALL, DOOR, -SUNKEN), (length + 200, HALF, 0), "-x",
                       Skin(self.style.wall, self.style.floor))
        self.put(both_sides(steps + o.arrow().at((length + 270, 215, -SUNKEN), 180)))
        return self.pier(length)

    def leave(self) -> None:
        left = self.length - self.x
        if left < 120:
            raise ValueError(f"the hall of {self.style.name} is {120 - left:g} too long")
        self.pier(left)


def end_wall(hall: Hall, sill: float) -> Part:
    """The one at X = 0, with a doorway."""
    style, lintel = hall.style, sill + DOOR_HEIGHT
    wall = (both_sides(m.box((0, DOOR, hall.bottom), (WALL, HALF, hall.top), style.front))
            + m.box((0, -DOOR, lintel), (WALL, DOOR, hall.top), style.front))
    frame = (both_sides(m.box((-14, DOOR - 4, sill), (WALL + 8, DOOR + 28, lintel - 4), f.MARBLE))
             + m.box((-18, -DOOR - 36, lintel - 4), (WALL + 12, DOOR + 36, lintel + 28),
                     Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
             + m.hull(((x, y, z) for x in (-18, 0) for y, z in
                       ((-DOOR - 36, lintel + 28), (DOOR + 36, lintel + 28), (0, lintel + 96))),
                      Skin(f.MARBLE, style.roof)))
    return wall + frame


def window_wall(hall: Hall) -> Part:
    """The tower's face, with tall openings that let in the sky."""
    style, length = hall.style, hall.length
    sill, head, bays = hall.entrance + 260, hall.top - 90, round(length / 560)
    pitch = length / bays

    def masonry(west: float, east: float, low: float, high: float) -> Part:
        return m.box((west, -AXIS, low), (east, -HALF, high), Skin(style.front, f.MARBLE, f.MARBLE))

    piers = m.join(masonry(max(pitch * (index - 0.36), 0), min(pitch * (index + 0.36), length),
                           sill, head) for index in range(bays + 1))
    return masonry(0, length, hall.bottom, sill) + piers + masonry(0, length, head, hall.top)


def hollowed(hall: Hall, height: float, roof: Paint) -> Part:
    """The storey's masonry round the hall, in the frame of the side that the hall stands for."""
    style, length = hall.style, hall.length
    lamps = m.join(m.light((x, 0, hall.entrance + (hall.z - hall.entrance) * x / length + 200), 460,
                           style.lamp) for x in range(240, round(length), LAMP_SPACING))
    return (m.box((0, HALF, 0), (length, length - AXIS, height), Skin(style.front, roof, "skip"))
            + m.box((0, -AXIS, 0), (length, HALF, hall.bottom),
                    Skin(style.front, style.hall_floor, "skip"))
            + m.box((0, -AXIS, hall.top), (length, HALF, height),
                    Skin(style.front, roof, style.vault))
            + window_wall(hall) + end_wall(hall, hall.entrance)
            + end_wall(hall, hall.z).mirrored("+x").moved(length) + lamps).moved(y=AXIS)
