"""Buildings and trees of few faces, to stand beside the way. The ground is `depth` below."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f

TILES = m.Paint(f.ROOF, 2)
TIMBER = m.Paint(f.WOOD, 2)
BARK = m.Paint("stone_bark", 3)


def crown(radius: float, leaves: str, sides: int = 6) -> Part:
    profile = ((0.6, -0.45), (1, 0.05), (0.55, 0.6))
    return m.lathe([(radius * r, radius * z) for r, z in profile], m.Paint(leaves, radius / 50),
                   sides)


def tree(height: float, radius: float, leaves: str, depth: float = 0) -> Part:
    trunk = m.cone(radius / 5, -depth, height - radius * 0.45 - 1, BARK, 4, top_radius=radius / 9)
    return trunk + crown(radius, leaves).moved(z=height)


def great_tree(leaves: str) -> Part:
    limb = m.hull([m.polar(16, a, 50) for a in (0, 120, 240)] + [(96, 0, 140)], BARK)
    bough = limb + crown(76, leaves, 5).moved(110, 0, 150)
    return tree(210, 112, leaves) + bough.around((20, 190)).scenery()


def turret(radius: float, depth: float, eaves: float, wall: m.Surface, roof: m.Surface) -> Part:
    return (m.cylinder(radius, -depth, eaves - radius, wall, 6)
            + m.cylinder(radius, eaves - radius, eaves, f.windows(2), 6)
            + m.lathe([(radius + 18, eaves + 1), (radius * 0.7, eaves + radius * 0.8),
                       (0, eaves + radius * 1.4)], roof, 6))


def house(length: float, width: float, depth: float, eaves: float, wall: m.Surface,
          roof: m.Surface = TILES) -> Part:
    gable = m.gable(length + 28, width + 28, width * 0.5, roof)
    return (m.block(length, width, -depth, eaves, wall)
            + gable.painted(m.Paint("stone_plaster", 2), "+x", "-x").moved(z=eaves + 0.5))


def decal(width: float, height: float, paint: m.Paint) -> Part:
    """Centred on the origin, on a wall that faces -X."""
    return m.box((-2, -width / 2, -height / 2), (-1, width / 2, height / 2), "skip") \
        .painted(paint, "-x").scenery()


def up_arrow() -> Part:
    return decal(56, 56, m.Paint("stone_arrow", fit=(64, 64), across=True)).mirrored("+z")


def lantern(colour: tuple[int, int, int] = (255, 206, 130), brightness: float = 250) -> Part:
    glass = m.cone(7, 62, 82, Skin("stone_ember", f.BRONZE), 4, top_radius=11)
    return (m.cone(3, 1, 61, f.BRONZE, 3, top_radius=2) + glass).scenery() \
        + m.light((-26, 0, 84), brightness, colour)
