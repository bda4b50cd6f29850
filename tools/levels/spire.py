"""The Spire: seven storeys and a dome, climbed from the day into the night."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part
from mapkit.looks import Look
from spire_parts import ends
from spire_parts.storey import SETBACK, storey
from spire_parts.way import Way
from spire_parts.zones import zones

FOOT = 1240  # half the width of the lowest storey
AIR = 5000  # a zone reaches this far out, so that a long fall passes through each
TUNES = ("spire", "gardens", "library", "belfry", "foundry", "orrery", "lantern")  # going up


def zone(name: str, air: Look, bottom: float, top: float, music: str) -> Part:
    # The gap keeps a jump just under a terrace from bringing on the next zone.
    return m.zone((-AIR, -AIR, bottom + 40), (AIR, AIR, top - 200), name, sky=air.sky, music=music,
                  fog_colour=air.fog_colour, fog_start=air.fog_start, fog_end=air.fog_end)


def spire() -> Part:
    plan = list(zones())
    roof = replace(plan[-1][0], paving=m.Paint("stone_flags", 2))
    level, z = ends.grounds(FOOT), 0.0
    for index, (style, lay, _) in enumerate(plan):
        above, _, fallen = plan[index + 1] if index + 1 < len(plan) else (roof, lay, ())
        way = Way(style, 2 * (FOOT - SETBACK * index))
        lay(way)
        level += storey(way, above, fallen).moved(z=z)
        level += zone(style.name, style.air, z, z + way.height, TUNES[index])
        z += way.height
    stars = replace(m.NIGHT, fog_start=900, fog_end=5000)
    return level + ends.summit().moved(z=z) + zone("The Great Telescope", stars, z, z + 2400,
                                                   "title")


def main() -> None:
    look = replace(m.DAY, sun_angle=(240, 30), sun_colour=(255, 238, 212),
                   shade_colour=(186, 188, 220), fog_start=2200, fog_end=9000)
    m.save(spire(), "data/levels/spire.map", message="The Spire", music="spire", light_spacing=36,
           **look.world())


if __name__ == "__main__":
    main()
