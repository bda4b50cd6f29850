"""What a region's courses share."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Sequence

from mapkit import Part, Surface
from mapkit.looks import Look
from mapkit.solid import Texture

# A thing to be seen beside the way. It is given the depth of the ground below it, and a seed.
Sight = Callable[[float, int], Part]


@dataclass(frozen=True)
class Region:
    music: str
    look: Look
    wall: Texture
    floor: Texture
    rim: Texture
    ground: Surface
    sights: Sequence[Sight]
    lamp: Part = Part()  # on each landing
