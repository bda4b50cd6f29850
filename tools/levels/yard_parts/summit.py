"""The Great Dome, which is in sight from every leg, and the playground at its foot. The origin is
the middle of the playground's floor, and the runner arrives along +X."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts.lines import rejoin, shortcut

from . import lean

TERRACE = 880
DRUM = 380
SHELL = DRUM - 50  # the dome's radius
GALLERY = 336  # above the playground
EAVES = GALLERY + 248
CLIMB = 180  # the side on which the dome has holds, which is the one that the runner comes to
PIVOT, ELEVATION, BEARING = 130, 24, -90  # of the telescope
WALK = 110  # the width of the gallery and of its stair
SIDES = 12
GREAT_FRIEZE = m.Paint("stone_frieze", scale=2, hang=True)


def mountain() -> Part:
    buttress = m.buttress(96, 190, 620, f.WALL).moved(TERRACE - 150, 0, -700)
    return (m.cylinder(TERRACE, -64, 0, Skin(GREAT_FRIEZE, "stone_flags"), SIDES)
            + m.cylinder(TERRACE - 60, -230, -64, f.windows(5), SIDES)
            + m.cylinder(TERRACE - 120, -700, -230, f.FOOTING, SIDES)
            + buttress.around(range(15, 360, 60))
            + lean.pinnacle(2000, 2000, 20, 9).moved(z=-700))


def on_telescope(along: float, above: float = 0) -> m.Vec:
    """A point `along` the telescope's axis, and `above` it."""
    axis, up = m.polar(along, ELEVATION), m.polar(above, ELEVATION + 90)
    return m.polar(axis.x + up.x, BEARING, EAVES + PIVOT + axis.y + up.y)


def great_dome() -> Part:
    drum = (m.cylinder(DRUM, 0, GALLERY, f.ASHLAR, SIDES)
            + m.cylinder(DRUM - 20, GALLERY, EAVES - 64, f.windows(2), SIDES)
            + m.cylinder(DRUM + 10, EAVES - 64, EAVES, Skin(GREAT_FRIEZE, "stone_tiles", f.MARBLE),
                         SIDES)
            + o.banner(72).moved(-DRUM, 0, 250).around((90, 210, 240, 300)))
    shell = m.dome(SHELL, 0, SHELL, m.Paint("stone_copper", 3), SIDES, 4)
    rib = [m.polar(SHELL + 3, angle) for angle in (0, 22.5, 45)]
    holds = (m.box((DRUM - 20, -44, GALLERY - EAVES), (DRUM + 13, 44, 0), Skin(f.HOLDS, f.MARBLE))
             + m.slab([(200, 0), (200, rib[2].y)] + [(p.x, p.y) for p in rib], -44, 44, f.HOLDS))
    tube = (m.cylinder(60, 180, 600, f.BRONZE) + m.cylinder(68, 600, 790, m.Paint("stone_stars", 2))
            + m.cylinder(76, 790, 830, Skin(f.BRONZE, f.GLAZE)))
    telescope = tube.turned(90 - ELEVATION, (0, 1, 0)).turned(BEARING).moved(z=PIVOT)
    return drum + (shell + holds.turned(CLIMB) + telescope).moved(z=EAVES)


def ways_up() -> Part:
    """A long stair with a gap in it, ivy, and a ring: each reaches the gallery."""
    tread = Skin(f.TRIM, "stone_tiles", f.MARBLE)
    flight = Part()
    for index, start in enumerate(range(195, 435, 30)):
        if index == 4:
            continue
        low, high = GALLERY * index / 8, GALLERY * (index + 1) / 8
        flight += m.hull([m.polar(radius, start + turn, z - drop)
                          for radius in (DRUM, DRUM + WALK + 20)
                          for turn, z in ((0, low), (30, high)) for drop in (0, 24)],
                         Skin(f.MARBLE, "stone_cobbles"))
    gallery = m.ring(DRUM - 20, DRUM + WALK + 20, GALLERY - 16, GALLERY, tread, 4, 75, 195)
    ivy = m.box((DRUM + WALK - 30, -56, 0), (DRUM + WALK + 13, 56, GALLERY), f.WALL)
    # The ring faces the way in, so that its pull is square to it and ends on the gallery.
    keep = m.box((-DRUM - WALK - 13, -100, GALLERY - 128), (-DRUM, 100, GALLERY - 1), f.ASHLAR)
    return (flight + gallery + ivy.painted(f.IVY, "+x").turned(90)
            + keep + o.ring_plate(112).moved(-DRUM - WALK - 13, 0, GALLERY))


def playground() -> Part:
    blocks = m.join(m.block(90, 90, 0, height, f.BRICK).moved(0, 150 * index - 150)
                    for index, height in enumerate((40, 96, 150)))
    walls = (m.block(24, 300, 0, 220, f.ASHLAR).painted(f.CLING, "+x").moved(-80)
             + m.block(24, 300, 0, 220, f.ASHLAR).moved(80))
    bench = m.block(120, 160, 32, 52, f.WOOD) + m.block(120, 16, 0, 32, f.MARBLE).moved(0, 72) \
        + m.block(120, 16, 0, 32, f.MARBLE).moved(0, -72)
    lawn = m.cylinder(110, 0, 8, Skin(f.MARBLE, "stone_grass"), 6)
    return (blocks.moved(700).turned(240) + walls.moved(700).turned(300)
            + bench.turned(90).moved(680).turned(120)
            + (lawn + lean.blossom(21, 1.3).moved(z=8)).moved(720).around((150, 210, 60))
            + lean.tower(70, -200, 330, domed=False).moved(TERRACE - 30).around((15, 105, 270))
            + m.collectable(m.polar(700, 300, 270)))


def summit() -> Part:
    lens = on_telescope(770, 68)
    stair = ((190, 0), (250, 77), (305, 154), (360, 231), (420, 315), (470, GALLERY),
             (505, GALLERY))
    gallery = m.polar(DRUM + 60, CLIMB, GALLERY)
    eaves = m.polar(DRUM - 20, CLIMB, EAVES)
    ring = m.polar(DRUM + WALK + 15, CLIMB, GALLERY - 56)
    route = (shortcut(m.waypoint(gallery, "radius=70", ring))
             + m.join(m.waypoint(m.polar(DRUM + 60, angle, z), "radius=56") for angle, z in stair)
             + m.waypoint(gallery) + rejoin()
             + m.waypoint(eaves, "by=climb")
             + m.waypoint(m.polar(130, CLIMB, EAVES + SHELL - 30), "by=climb radius=70")
             + m.waypoint(m.polar(110, BEARING, EAVES + SHELL - 22))
             + m.waypoint(on_telescope(480, 60)))
    return (mountain() + great_dome() + ways_up() + playground() + route
            + m.finish(lens - m.Vec(40, 40, 20), lens + m.Vec(40, 40, 120))
            + m.checkpoint((-860, -90, 0), (-740, 90, 200))
            + m.zone((-860, -130, 0), (-740, 130, 200), "The Great Dome")
            + m.hint((-900, -130, 0), (-560, 130, 150), "Find your own way to the telescope")
            + m.hint(gallery - m.Vec(80, 80, 0), gallery + m.Vec(80, 80, 70), "Climb the dome",
                     "grab")
            + m.hint(eaves - m.Vec(40, 60, 0), eaves + m.Vec(40, 60, 40), "Take hold again",
                     "grab"))
