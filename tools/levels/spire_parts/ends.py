"""The rock that the Spire stands on, and the dome at its top."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, Vec
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

from .day_spans import hay_cart
from .night_spans import lenses, moons
from .outwork import PIER, Span, laid
from .storey import DRAUGHT, DRAUGHT_BEGINS, DRAUGHT_ENDS
from .styles import Style

DRUM, GALLERY, SIDES = 490, 324, 12
SHELL = DRUM - 40
PIVOT, ELEVATION = 180, 26  # of the telescope
CLIMB, BEARING = 0, 180  # the side of the dome that has holds, and where the telescope points


def causeway() -> Part:
    """A broken bridge: a jump, a slide under the toll bar, stones that fall, and a cart."""
    def arch(west: float, east: float, floor: str) -> Part:
        return b.viaduct(west, east, 176, 0, -700, 1, floor)

    toll = (m.block(14, 230, 34, 56, Paint("stone_stripes", 0.75, across=True))
            + m.both_sides(m.block(24, 24, -40, 90, f.ASHLAR).moved(y=106)))
    stone = m.box((4, -88, -24), (116, 88, 0), "crumble") \
        .as_entity("func_crumble", delay=0.7, wait=2)
    route = (m.waypoint((-930, 0, 0), "by=jump radius=70")
             + m.waypoint((-680, 0, 0), "by=slide radius=60")
             + m.waypoint((-90, 0, 0), "radius=70") + m.waypoint((400, 0, 0), "radius=60"))
    return (m.start((-1500, 0, 0)) + b.bastion(176, -700).moved(-1560)
            + arch(-1400, -1130, "stone_cobbles") + b.parapets(-1400, -1130, 94, 0)
            + arch(-1010, -620, "stone_tiles") + toll.moved(-760)
            + stone.repeated(3, (120, 0, 0)).moved(-620)
            + m.box((-150, -88, -200), (560, 88, 0), Skin("stone", "stone_cobbles"))
            + b.gate(200, 150).moved(60) + hay_cart().moved(290)
            + b.pinnacle(1900, 600, 3).moved(-1000, 0, -700) + route
            + o.blossom(1, 1.3).moved(300, 230, -4) + o.blossom(2, 1.1).moved(380, -190, -4))


def grounds(radius: float) -> Part:
    """A lawn round the tower's foot, and a causeway that comes to its first corner."""
    reach, lane = radius + 900, -radius - 88
    lawn = m.lathe([(reach + 200, -500), (reach, -4)],
                   Skin(Paint("stone_rock", 6), Paint("stone_grass", 2)), 8)
    rock = m.lathe([(reach * 0.7, -3600), (reach + 200, -500)], f.DEEP_ROCK, 8)
    court = m.block(2 * radius + 560, 2 * radius + 560, -4, 0, Paint("stone_flags", 1.5))
    road = causeway()
    trees = m.join(o.cypress(260).moved(x, -radius - 520, -4) for x in (-700, 0, 700))
    ruins = m.join((b.tower(110, 0, height, domed) + b.pinnacle(600, 560, height))
                   .at(m.polar(4300, angle, z))
                   for angle, z, height, domed in ((-25, 200, 900, True), (65, 500, 700, False),
                                                   (155, 0, 1100, False), (262, 300, 600, True)))
    return (lawn + rock + court + trees.around((0, 90, 180)) + ruins
            + road.at(Vec(-radius, lane, 0) - m.polar(700, 25), 25)
            + m.kill((-7000, -7000, -900), (7000, 7000, -600)))


def on_telescope(along: float, above: float) -> Vec:
    axis, up = m.polar(along, ELEVATION), m.polar(above, ELEVATION + 90)
    return m.polar(axis.x + up.x, BEARING, GALLERY + PIVOT + axis.y + up.y)


def way_to_the_gallery(style: Style) -> Part:
    """Round two sides of the drum, from the terrace's first corner."""
    out = Span(style, 0, 0)
    moons(out)
    across = Span(style, out.z, 0)
    lenses(across)
    last = Vec(DRUM + PIER, 0, 0)
    corner = last - Vec(0, across.pitch, 0)
    start = corner - Vec(out.pitch, 0, 0)
    return (m.waypoint(start, "radius=70") + laid(out, start, corner, o.flagpole(170), -1)
            + laid(across, corner, last, o.flagpole(170), -1)
            + o.arrow().at((DRUM + 50, 0, GALLERY), 180))


def telescope() -> Part:
    """It is being focused: its middle tube slides to and fro between the other two."""
    rods = m.both_sides(m.block(12, 12, 600, 1100, f.BRONZE).moved(y=80)).scenery()
    tubes = (m.cylinder(96, 240, 620, Paint(f.BRONZE, 3)) + rods
             + m.bobbing(m.cylinder(104, 680, 980, f.COPPER), 24, 2.4)
             + m.cylinder(112, 1040, 1300, Paint("stone_stars", 2))
             + m.cylinder(120, 1300, 1370, Skin(f.BRONZE, f.GLAZE)))
    lens = on_telescope(1270, 112)
    return (tubes.turned(90 - ELEVATION, (0, 1, 0)).turned(BEARING).moved(z=GALLERY + PIVOT)
            + m.waypoint(on_telescope(540, 96), "radius=60")
            + m.waypoint(on_telescope(830, 104), "radius=80")
            + m.finish(lens - Vec(60, 60, 30), lens + Vec(60, 60, 120)))


def roof_draught(half: float) -> Part:
    """It stops short of the telescope, so that it takes only a runner who has fallen from it."""
    near, far = half + DRAUGHT_BEGINS, half + DRAUGHT_ENDS
    return m.trigger("trigger_wind", (-near, -far, 40), (far, -near, GALLERY + 560), 90,
                     speed=DRAUGHT).around((0, 90, 180, 270))


def summit(style: Style) -> Part:
    """A way round the drum, a climb over the dome, and a run up the telescope to its lens."""
    drum = (m.cylinder(DRUM, 0, GALLERY - 160, f.ASHLAR, SIDES)
            + m.cylinder(DRUM, GALLERY - 160, GALLERY - 64, f.windows(5), SIDES)
            + m.cylinder(DRUM, GALLERY - 64, GALLERY,
                         Skin(f.GREAT_FRIEZE, "stone_tiles"), SIDES))
    rib = [m.polar(SHELL + 3, angle) for angle in (0, 22.5, 45)]
    holds = m.slab([(270, 0), (270, rib[2].y)] + [(p.x, p.y) for p in rib], -90, 90, f.HOLDS)
    dome = m.dome(SHELL, 0, SHELL, Paint("stone_copper", 3), SIDES, 4) + holds.turned(CLIMB)
    route = (m.waypoint(m.polar(180, CLIMB, GALLERY + SHELL - 40), "by=climb radius=70")
             + m.waypoint(m.polar(150, BEARING, GALLERY + SHELL - 30), "radius=60"))
    return (way_to_the_gallery(style) + drum + dome.moved(z=GALLERY) + route + telescope()
            + (o.armillary(100).moved(z=250)
               + m.cone(50, 0, 200, f.ASHLAR, 4, top_radius=12)).moved(860, 860)
            + o.obelisk(260).moved(-860, 860))
