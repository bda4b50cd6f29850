"""What each zone is made of, and its air."""
from __future__ import annotations

from dataclasses import dataclass, replace

import mapkit as m
from mapkit import Paint, Part
from mapkit.looks import Look
from observatory import finishes as f
from observatory import ornaments as o


@dataclass(frozen=True)
class Style:
    name: str
    air: Look
    facade: str
    wall: str
    floor: Paint
    roof: str
    ornament: Part  # stands on each corner's turret
    holds: str = f.HOLDS
    lamp: tuple[int, int, int] = (255, 214, 150)

    @property
    def masonry(self) -> m.Skin:
        return m.Skin(self.wall, self.floor)

    @property
    def front(self) -> Paint:
        return Paint(self.facade, 1.5)

    @property
    def paving(self) -> Paint:
        """Of a terrace."""
        return Paint(self.floor.name, self.floor.scale * 1.5)

    @property
    def great_roof(self) -> Paint:
        return Paint(self.roof, 3)


def bell(radius: float) -> Part:
    """Hangs from the origin."""
    waist = m.lathe([(radius * 0.7, -radius * 1.2), (radius * 0.55, -radius * 0.3),
                     (radius * 0.2, 0)], f.BRONZE, 6)
    return waist + m.cone(radius, -radius * 1.6, -radius * 1.2, f.BRONZE, 6, radius * 0.7)


def lantern(wall: m.Surface, roof: Part) -> Part:
    return m.cylinder(52, 0, 72, wall, 6) + m.cylinder(52, 72, 168, f.windows(1), 6) \
        + roof.moved(z=168)


BELLCOTE = (m.block(16, 16, 0, 170, f.MARBLE).moved(0, 52).around((0, 180))
            + m.cone(66, 170, 250, f.COPPER, 4) + bell(34).moved(z=170))
CHIMNEY = (m.cone(48, 0, 230, "stone_brick", 6, top_radius=32)
           + m.cone(32, 230, 260, m.Skin(f.BRONZE, "stone_ember"), 6, top_radius=48))
PLANET = m.cone(36, 0, 110, f.BRONZE, 4, top_radius=6) + o.globe(54, f.COPPER, 6).moved(z=156)
CRYSTAL = m.lathe([(28, 0), (46, 150), (0, 260)], f.GLAZE, 5)

GATEHOUSE = Style("The Gatehouse", replace(m.DAY, fog_start=2200, fog_end=9000),
                  "stone_gatehouse", "stone", Paint("stone_flags"), f.ROOF,
                  lantern("stone", m.cone(70, 0, 130, f.ROOF, 6)), f.IVY)
GARDENS = Style("The Hanging Gardens",
                replace(m.DAY, fog_colour=(200, 228, 226), fog_start=900, fog_end=5600),
                "stone_gardens", "stone_dark", Paint("stone_grass"), f.COPPER.name,
                o.blossom(3, 1.2), f.IVY)
LIBRARY = Style("The Library",
                replace(m.DAY, fog_colour=(226, 222, 226), fog_start=1000, fog_end=6000),
                "stone_library", "stone_brick", Paint(f.WOOD), f.ROOF,
                lantern("stone_brick", m.dome(58, 0, 64, f.COPPER, 6, 2)))
BELFRY = Style("The Belfry", replace(m.DUSK, fog_start=500, fog_end=4600),
               "stone_belfry", "stone_block", Paint("stone_flags"), f.COPPER.name, BELLCOTE)
FOUNDRY = Style("The Foundry",
                replace(m.DUSK, fog_colour=(214, 128, 120), fog_start=400, fog_end=4000),
                "stone_foundry", "stone_slate", Paint("stone_cobbles"), f.COPPER.name, CHIMNEY,
                lamp=(255, 170, 100))
ORRERY = Style("The Orrery", replace(m.NIGHT, fog_start=700, fog_end=4000),
               "stone_orrery", "stone_plaster", Paint("stone_chequer", 2), f.BRONZE, PLANET)
LANTERN = Style("The Lantern",
                replace(m.NIGHT, fog_colour=(72, 92, 150), fog_start=300, fog_end=3400),
                "slick_lantern", "stone_slate", Paint("stone_tiles"), f.BRONZE, CRYSTAL,
                lamp=(190, 226, 255))
