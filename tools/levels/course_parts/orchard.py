"""The Old Orchard: ivy, boughs and the cider makers' machines, above the tree tops."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, both_sides, sided
from observatory import finishes as f
from observatory import ornaments as o

from .region import Region
from .scenery import BARK, TIMBER, crown, great_tree, house
from .trail import Trail

ROCK = m.Paint("stone_rock", 3)
CRAG = Skin(m.Paint("stone_rock", 5), m.Paint("stone_grass", 3), "skip")
IVY = m.Paint(f.IVY, 1.25)
DECK = m.Paint("stone_plate", fit=(64, 64))
COG = m.Paint("stone_cog", fit=(128, 128))


def _grove(depth: float, seed: int, leaves: str) -> Part:
    top = 60 * (seed % 3) - 120
    return (m.cone(175, -depth, top - 1, CRAG, 5, top_radius=130)
            + great_tree(leaves).at((0, 0, top), 70 * seed))


def apple_tree(depth: float, seed: int) -> Part:
    return _grove(depth, seed, "stone_apples")


def cherry_tree(depth: float, seed: int) -> Part:
    return _grove(depth, seed, "stone_blossom")


def cider_house(depth: float, seed: int) -> Part:
    return (m.cone(165, -depth, -1, CRAG, 5, top_radius=140) + o.cypress(210).moved(-40, 100)
            + house(128, 128, 0, 128, "stone_timbered").turned(seed % 2 * 90).moved(10, -20))


ORCHARD = Region("orchard",
                 replace(m.DAY, sun_colour=(255, 246, 204), shade_colour=(170, 194, 190),
                         fog_colour=(208, 228, 232), fog_start=1100, fog_end=5500),
                 ROCK, m.Paint("stone_grass", 1.5), f.MARBLE, m.Paint("stone_leaves", 7),
                 (apple_tree, cider_house, apple_tree, cherry_tree))


def ivy(trail: Trail, height: float, gap: float = 0) -> m.Surface:
    """Gives the face of the landing that is to be climbed."""
    trail.go(gap, z=height)
    return IVY


def screw(trail: Trail, height: float, speed: float, turn: float = 0, *, gap: float = 90,
          foot: float = 96, head: float = 96) -> None:
    """A turning column of holds, with a floor on top. A `foot` wider than its `head` leans away,
    and can be rested on."""
    shaft = m.cone(foot, -70, height, Skin(f.HOLDS, COG, TIMBER), 12, top_radius=head)
    handles = m.block(2 * foot + 150, 18, -90, -71, TIMBER).around((0, 60, 120)).scenery()
    vat = m.lathe([(foot + 10, -330), (foot + 50, -220), (foot + 40, -130)],
                  Skin(m.Paint(f.WOOD, 2, across=True), m.Paint("stone_apples", 2)))
    post = m.block(30, 30, -trail.depth, height + 190, TIMBER).moved(y=foot + 130)
    yoke = house(2 * foot + 310, 60, -height - 191, height + 220, TIMBER).turned(90)
    trail.go(gap + foot)
    trail.put(m.turning(shaft + handles, speed) + vat + (both_sides(post) + yoke).turned(turn / 2)
              + m.cylinder(foot * 0.7, -trail.depth, -331, ROCK, 5))
    trail.way(-(foot + head) / 2, 0, height * 0.35, "in=climb radius=100")
    trail.way(0, 0, height, f"radius={head + 10}")
    trail.go(0, z=height, turn=turn)
    trail.go(head)


def ram(trail: Trail, height: float) -> None:
    """An ivied block that a press drives up and down between two posts."""
    size, gap = 170, 90
    block = m.block(size, size, -130, height, Skin(IVY, DECK, TIMBER))
    post = m.block(30, 30, -trail.depth, height + 230, TIMBER).moved(y=size / 2 + 40)
    yoke = house(size + 160, 60, -height - 231, height + 260, TIMBER).turned(90)
    trail.go(gap + size / 2)
    trail.put(m.bobbing(block, 36, 3) + both_sides(post) + yoke
              + m.cylinder(40, -trail.depth, -90, m.Paint(f.BRONZE, 4), 5))
    trail.way(-size / 2, 0, height * 0.35, "in=climb radius=100")
    trail.way(0, 0, height, "radius=90")
    trail.go(size / 2, z=height)


def pomace(trail: Trail, drop: float, rise: float) -> None:
    """A vat with a sprung lid, to be bounced across."""
    trail.go(260, z=-drop)
    lid = Skin(m.Paint(f.WOOD, 2, across=True), m.Paint("bounce", fit=(64, 64)))
    trail.put(m.lathe([(120, -200), (156, -90), (144, 0)], lid) + trail.pier(80, -201, 5))
    trail.way(0, 0, 20, "by=bounce in=air radius=150")
    trail.go(220, z=rise)


def boughs(trail: Trail, side: int, count: int, *, rise: float = 0, sway: float = 0) -> None:
    """A bar hangs from each tree's bough. The trees stand on each side by turns."""
    pitch = 225
    for index in range(count):
        x, z = 130 + pitch * index, 90 + rise * index
        ropes = both_sides(m.box((-2, 78, -130), (2, 82, 0), "rope"))
        swing = ropes.scenery() + m.bar(trail.name("bar"), (0, -80, -130), (0, 80, -130))
        if sway:
            swing = m.swinging(swing, sway, 2.4, (0, 1, 0), index / 4)
        limb = m.hull([(dx, 190, dz) for dx in (-18, 18) for dz in (-50, 0)]
                      + [(dx, -110, 0) for dx in (-6, 6)] + [(0, -110, 14)], BARK)
        canopy = crown(170, ("stone_apples", "stone_blossom")[index % 2]).moved(0, 170, 130)
        trunk = m.cone(44, -trail.depth - z - 130, 53, BARK, 5, top_radius=26).moved(y=200)
        trail.put(swing + sided(trunk + (limb + canopy).scenery(), side), x, 0, z + 130)
        trail.way(x, 0, z - 62, "in=swing radius=90")
        side = -side
    trail.go(130 + pitch * (count - 1) + 150, z=rise * (count - 1) - 10)


def cableway(trail: Trail, span: float, climb: float = 0) -> None:
    """Two ivied hampers cross a gorge by turns. One is climbed while it crosses."""
    gap, length, top, period = 40, 130, 130, 4
    travel = m.Vec(span - 2 * gap - length, 0, climb)
    hamper = (m.block(length, 84, -50, top, Skin(IVY, DECK, TIMBER))
              + m.block(4, 4, top, top + 150, "rope").moved(y=38).scenery()
              + m.block(50, 10, top + 150, top + 172, f.BRONZE).moved(y=38).scenery())
    slope = climb / travel.x
    ends = [m.Vec(x, 82, top + 164 + slope * (x - gap - length / 2)) for x in (0, span)]
    line = m.beam(ends[0], ends[1], 4, 4, "rope").scenery() + m.join(
        m.block(18, 18, -trail.depth, end.z + 16, TIMBER).moved(end.x, 98) for end in ends)
    for side in (1, -1):
        car = sided(hamper.moved(y=44), side).moved(span / 2, 0, climb / 2)
        trail.put(m.bobbing(car, travel.length() / 2, period, 0.25 + side / 4, travel)
                  + sided(line, side))
    trail.way(gap + 30, 0, 40, "in=climb radius=130")
    trail.way(span - gap - length / 2 - 30, 0, top + climb, "radius=130")
    trail.go(span, z=top + climb - 30)
