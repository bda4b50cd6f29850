"""The Spire: seven storeys and a dome, climbed from the day into the night."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part
from mapkit.looks import Look
from spire_parts import ends
from spire_parts.storey import SETBACK, storey
from spire_parts.styles import NIGHT
from spire_parts.way import Way
from spire_parts.zones import ZONES
from trial_parts.lines import GOLD, main_line_only, write_line

FOOT = 1240  # half the width of the lowest storey
AIR = 5000  # a zone reaches this far out, so that a long fall passes through each


def zone(name: str, air: Look, bottom: float, top: float, music: str) -> Part:
    # The gap keeps a jump just under a terrace from bringing on the next zone.
    return m.zone((-AIR, -AIR, bottom + 40), (AIR, AIR, top - 200), name, music=music,
                  **air.world())


def spire() -> Part:
    roof = replace(ZONES[-1], fallen=(),
                   style=replace(ZONES[-1].style, paving=m.Paint("stone_flags", 2)))
    level, z = ends.grounds(FOOT), 0.0
    for index, (plan, above) in enumerate(zip(ZONES, (*ZONES[1:], roof))):
        way = Way(plan.style, 2 * (FOOT - SETBACK * index), plan.height)
        plan.lay(way)
        level += storey(way, above.style, above.fallen).moved(z=z)
        level += zone(plan.style.name, plan.style.air, z, z + plan.height, plan.music)
        z += plan.height
    stars = replace(NIGHT, fog_start=900, fog_end=5000)
    top = ends.summit(roof.style) + ends.roof_draught(way.length / 2)
    return level + top.moved(z=z) + zone("The Great Telescope", stars, z, z + 2400, "title")


def main() -> None:
    level = spire()
    write_line(level, "spire", GOLD)
    m.save(main_line_only(level), "data/levels/spire.map", message="The Spire", music="spire",
           light_spacing=52, **ZONES[0].style.air.world())


if __name__ == "__main__":
    main()
