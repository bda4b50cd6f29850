"""What each zone is made of, and its air."""
from __future__ import annotations

from dataclasses import dataclass, replace

import mapkit as m
from mapkit import Paint, Part, Skin
from mapkit.looks import Look
from observatory import finishes as f
from observatory import ornaments as o


@dataclass(frozen=True)
class Style:
    name: str
    air: Look
    facade: str
    wall: str
    floor: str
    paving: Paint  # of its terrace: unlike its floors, so that their edges show from above
    roof: str
    ornament: Part  # stands on each corner's turret
    holds: str = f.HOLDS
    lamp: tuple[int, int, int] = (255, 214, 150)
    hall_floor: Paint = Paint("stone_dark", 2)
    vault: Paint = Paint(f.WOOD, 3)
    court: Paint = Paint("stone_dark", 4)  # the floor under its outwork

    @property
    def masonry(self) -> Skin:
        return Skin(self.wall, self.floor)

    @property
    def front(self) -> Paint:
        return Paint(self.facade, 1.5)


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
           + m.cone(32, 230, 260, Skin(f.BRONZE, "stone_ember"), 6, top_radius=48))
PLANET = (m.cone(20, 0, 130, f.BRONZE, 4, top_radius=4)
          + (o.globe(44, f.MARBLE, 6) + m.cylinder(78, -2, 2, Skin(f.BRONZE, f.DIAL, f.DIAL)))
          .turned(24, (1, 0, 0)).moved(z=166))
CRYSTAL = m.lathe([(28, 0), (46, 150), (0, 260)], f.GLAZE, 5)

# The shade is lighter than each sky's own, since half of the way lies in it.
DAY = replace(m.DAY, sun_colour=(255, 238, 212), shade_colour=(186, 188, 220))
DUSK = replace(m.DUSK, sun_colour=(255, 204, 150), shade_colour=(176, 150, 190))
NIGHT = replace(m.NIGHT, sun_colour=(196, 212, 255), shade_colour=(128, 138, 200))
STARS = Paint("stone_stars", 3)

GATEHOUSE = Style("The Gatehouse", replace(DAY, fog_start=2200, fog_end=9000),
                  "stone_gatehouse", "stone", "stone_flags", Paint("stone_flags", 2), f.ROOF,
                  lantern("stone", m.cone(70, 0, 130, f.ROOF, 6)), f.IVY,
                  court=Paint("stone_grass", 4))
GARDENS = Style("The Hanging Gardens",
                replace(DAY, fog_colour=(200, 228, 226), fog_start=900, fog_end=5600),
                "stone_gardens", "stone_dark", "stone_grass", Paint("stone_flags", 2),
                f.COPPER.name, o.blossom(3, 1.2), f.IVY, (230, 255, 210), Paint("stone_water", 3),
                Paint("stone_leaves", 3), Paint("stone_water", 5))
LIBRARY = Style("The Library",
                replace(DAY, fog_colour=(226, 222, 226), fog_start=1000, fog_end=6000),
                "stone_library", "stone_brick", f.WOOD, Paint("stone_tiles", 2), f.ROOF,
                lantern("stone_brick", m.dome(58, 0, 64, f.COPPER, 6, 2)),
                hall_floor=Paint("stone_chequer", 3), court=Paint("stone_chequer", 5))
BELFRY = Style("The Belfry", replace(DUSK, fog_start=500, fog_end=4600),
               "stone_belfry", "stone_block", "stone_flags", Paint("stone_cobbles", 2),
               f.COPPER.name, BELLCOTE)
FOUNDRY = Style("The Foundry",
                replace(DUSK, fog_colour=(214, 128, 120), fog_start=400, fog_end=4000),
                "stone_foundry", "stone_slate", "stone_cobbles", Paint("stone_dark", 2),
                f.COPPER.name, CHIMNEY, lamp=(255, 170, 100), vault=Paint("stone_slate", 3))
ORRERY = Style("The Orrery", replace(NIGHT, fog_start=700, fog_end=4000),
               "stone_orrery", "stone_block", "stone_inlay", Paint("stone_chequer", 4), f.BRONZE,
               PLANET, hall_floor=STARS, vault=STARS, court=STARS)
LANTERN = Style("The Lantern",
                replace(NIGHT, fog_colour=(72, 92, 150), fog_start=300, fog_end=3400),
                "slick_lantern", "stone_slate", "stone_tiles", Paint("stone_stars", 2), f.BRONZE,
                CRYSTAL, lamp=(190, 226, 255), hall_floor=STARS, vault=STARS,
                court=STARS)
