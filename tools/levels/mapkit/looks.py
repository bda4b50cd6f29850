"""The light and the air that go with each sky. The sky painter reads the same numbers, so a level
that uses one has its sun where the sky's is, and fog that meets the horizon."""
from __future__ import annotations

from dataclasses import asdict, dataclass

from .part import Value

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Look:
    sky: str
    sun_angle: tuple[int, int]
    sun_colour: Colour
    shade_colour: Colour
    fog_colour: Colour
    fog_start: int = 700
    fog_end: int = 5200

    def world(self) -> dict[str, Value]:
        """As worldspawn keys."""
        return asdict(self)


DAY = Look("day", (235, 42), (255, 246, 226), (138, 150, 196), (206, 222, 244))
DAWN = Look("dawn", (120, 20), (255, 226, 196), (146, 138, 186), (246, 208, 204))
DUSK = Look("dusk", (300, 16), (255, 196, 136), (120, 108, 168), (236, 164, 140))
NIGHT = Look("night", (200, 38), (176, 196, 255), (84, 92, 156), (62, 76, 132))
