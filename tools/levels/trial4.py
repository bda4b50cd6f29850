"""The Windmills: cling leaps and dives, from sail to sail at dawn."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, Vec, both_sides, sided
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts import turns
from trial_parts.course import Stage, lay_out, save
from trial_parts.lines import rejoin, shortcut, star, way
from trial_parts.pieces import STUCCO, Ground, chevrons, finish_line, islet

BASE = -460
MEADOW = Ground(m.Paint("stone_rock", scale=2), m.Paint("stone_grass", scale=2), BASE)
STAGING = Ground(STUCCO.side, "stone_wood", BASE)
CANVAS = Skin(m.Paint("stone_column", scale=2))
HALF = 92  # from the middle of the way to a panel


def panel(length: float = 200) -> Part:
    return o.cling_panel(length, HALF)


def sail(inner: float, outer: float, width: float, surface: m.Surface) -> Part:
    """Hangs below a hub at the origin, whose axle is along Y."""
    outline = [(-width * 0.3, -inner), (width * 0.3, -inner), (width / 2, -outer),
               (-width / 2, -outer)]
    return m.slab(outline, 3, 4, "skip").painted(surface, "+y", "-y")


def mill(x: float, side: int, z: float) -> Part:
    """Its sails turn behind the panel."""
    hub = 190
    sails = m.join(sail(10, 150, 76, CANVAS).turned(angle, (0, 1, 0))
                   for angle in (0, 90, 180, 270))
    sails = m.turning(sails.scenery(), 36 + x % 9, (0, 1, 0), x % 7 / 28)
    body = (m.cone(104, BASE - z, hub - 30, STUCCO, 6, top_radius=62)
            + m.cone(80, hub - 30, hub + 110, f.ROOF, 6)).turned(30).moved(y=HALF + 112)
    axle = m.box((-12, HALF, hub - 12), (12, HALF + 80, hub + 12), f.BRONZE)
    return sided(panel() + sails.moved(0, HALF + 14, hub) + axle + body, side).moved(x, 0, z)


def barn(x: float, side: int, z: float, length: float = 220) -> Part:
    body = (m.box((-length / 2, HALF + 10, BASE - z), (length / 2, HALF + 150, 170), STUCCO)
            + m.gable(length + 24, 180, 70, Skin(f.WOOD, f.ROOF)).moved(0, HALF + 80, 170))
    return sided(panel(length - 20) + body, side).moved(x, 0, z)


def sheet(x: float, side: int, z: float) -> Part:
    """Hung out to dry between two masts."""
    mast = m.box((-7, HALF + 10, BASE - z), (7, HALF + 24, 190), f.WOOD)
    return sided(panel(180) + mast.moved(-84) + mast.moved(84)
                 + m.box((-110, HALF - 2, 150), (110, HALF + 12, 162), f.WOOD), side).moved(x, 0, z)


def cling(x: float, side: int, z: float, by: str = "") -> Part:
    return way(x, side * (HALF - 14), z + 30, f"in=cling radius=90 {by}")


def goal(x: float, y: float, floor: float) -> Part:
    """Marks where a leap should land, and bends the leap there."""
    return m.target((x, y, floor + 30))


def haystack() -> Part:
    return m.lathe([(38, 0), (34, 36), (0, 70)], f.BRONZE, 5)


def hedge(west: float, east: float, y: float, z: float) -> Part:
    return m.box((west, y - 10, z), (east, y + 10, z + 32), "stone_leaves")


def farm() -> Stage:
    """One panel, then two."""
    fields = (MEADOW.deck(0, 420, 0, 150, -58) + haystack().moved(200, -150)
              + hedge(60, 330, 84, 0) + barn(530, 1, 0) + MEADOW.ledge(700, 1140, -20, 170, -60)
              + o.blossom(1).moved(900, 80, -20) + haystack().moved(860, -190, -20)
              + barn(1250, -1, -20) + mill(1460, 1, -20) + MEADOW.ledge(1620, 2000, -40, 140, -48))
    route = (way(360, 20, 0, "radius=50") + cling(520, 1, 0) + way(820, -60, -20, "radius=100")
             + star(860, -190, 90, after=way(900, -40, -20))
             + way(1080, -20, -20, "radius=50") + cling(1240, -1, -20)
             + cling(1460, 1, -20, "by=leap") + way(1740, -40, -40, "radius=100")
             + way(1930, 0, -40, "radius=70"))
    return Stage("The Farm", fields + route + goal(830, -60, -20) + goal(1750, -50, -40)
                 + MEADOW.rock(-100, 2100, 860, 1), 2000, -40)


def sails() -> Stage:
    """Four mills, each higher than the last."""
    steps = [(380 + 205 * index, (-1, 1)[index % 2], 24 * index) for index in range(4)]
    row = (STAGING.deck(0, 270, 0, 86) + m.join(mill(*step) for step in steps)
           + MEADOW.ledge(1140, 1500, 60, 160, -50) + hedge(1200, 1460, -200, 60))
    route = (way(210, -20, 0, "radius=50") + m.join(cling(*step) for step in steps)
             + way(1270, -40, 60, "radius=100"))
    return Stage("The Sails", row + route + goal(1280, -50, 60) + MEADOW.rock(0, 1550, 900, 2),
                 1500, 60)


def granary() -> Stage:
    """A dive under the loft, and leaps straight across to climb out of the yard."""
    loft = (b.hall(420, 150, -60, 190, f.WOOD).at((640, -20, 0), 90)
            + m.box((575, 110, BASE), (705, 180, -60), f.BRICK)
            + m.box((575, -226, BASE), (705, -190, -60), f.BRICK))
    yard = (STAGING.deck(0, 280, 0, 190, -104) + barn(390, 1, 0)
            + Ground(STUCCO.side, "stone_cobbles", BASE).deck(470, 1200, -200, 150, -40)
            + haystack().moved(800, 70, -200) + m.light((640, -20, -110), 170))
    hoist = (both_sides(m.box((1000, 72, -200), (1200, 110, 130), f.WOOD))
             + both_sides(m.box((1010, 68, -170), (1200, 72, 110), f.CLING))
             + m.gable(260, 240, 70, Skin(f.WOOD, f.ROOF)).moved(1100, 0, 170)
             + both_sides(m.box((1000, 84, 130), (1200, 100, 170), f.WOOD))
             + STAGING.deck(1200, 1600, 0, 200, -104))
    # The hidden line: a leap from a sheet to a washing line, which runs behind the loft.
    ends = (Vec(520, -346, 150), Vec(1440, -230, 84))
    poles = m.join(m.beam(end + Vec(0, -50, BASE - end.z), end + Vec(0, -50, 20), 14, 14, f.WOOD)
                   + m.box((-5, -50, 0), (5, 10, 10), f.WOOD).at(end) for end in ends)
    washing = (sheet(400, -1, 0).moved(y=-346) + m.zipline("washing", *ends) + poles
               + shortcut(way(900, -298, 60, "in=zip radius=200")))
    loft += m.hint((60, -80, 0), (400, 90, 140), "Cling, then hold duck and jump to dive", "duck")
    route = (shortcut(way(210, -270, 0, "in=any radius=110")) + washing
             + way(220, 20, 0, "radius=50") + cling(380, 1, 0)
             + way(680, -50, -200, "by=dive radius=110")
             + star(800, 70, -90, after=way(760, -20, -200)) + way(940, 0, -200)
             + way(1270, 0, 0, "by=cling") + way(1480, -60, 0, "radius=120") + rejoin())
    return Stage("The Granary", loft + yard + hoist + route + MEADOW.rock(0, 1650, 1100, 3, -140),
                 1600, 0)


def drying_green() -> Stage:
    """Sheets that lead round a bend, and one that is met head on and left sideways."""
    bend = (sheet(370, 1, 0) + sheet(580, -1, 0) + sheet(0, 1, -20).at((790, -20, 0), -20)
            + MEADOW.drum(1010, -190, -60, 150) + goal(1010, -190, -60))
    across = (barn(0, -1, -60, 240).at((1250, -60, 0), 45)
              + MEADOW.ledge(1310, 1700, -90, 220, 110) + o.cypress().moved(1640, 280, -90)
              + goal(1440, 170, -90))
    route = (way(200, 20, 0, "radius=50") + cling(360, 1, 0) + cling(580, -1, 0)
             + cling(0, 1, -20).at((790, -20, 0), -20) + way(1010, -180, -60, "radius=100")
             + cling(0, -1, -60).at((1250, -60, 0), 45) + way(1500, 20, -90, "radius=100"))
    return Stage("The Drying Green", STAGING.deck(0, 260, 0, 86) + bend + across + route
                 + MEADOW.rock(0, 1750, 900, 4, -60), 1700, -90)


def headwind() -> Stage:
    """A wall run into a cling, two leaps, and a dive that ends in a slide."""
    wall = (m.box((200, HALF, BASE), (560, HALF + 60, 170), f.BRICK)
            + chevrons(240, 540, HALF, 20)
            + m.gable(380, 90, 36, Skin(f.WOOD, f.ROOF)).moved(380, HALF + 30, 170))
    chain = (STAGING.deck(0, 260, 0, 86) + wall + barn(670, 1, -10) + mill(880, -1, -10)
             + mill(1090, 1, -10) + MEADOW.ledge(1190, 1900, -210, 170, -50)
             + m.box((1600, -220, -178), (1640, 120, -120), f.WOOD)
             + haystack().moved(1620, 130, -210) + haystack().moved(1620, -230, -210)
             + STAGING.drum(1330, -330, -150, 50) + goal(1420, -130, -210))
    route = (way(200, 50, 0, "radius=50") + cling(650, 1, -10) + cling(880, -1, -10)
             + cling(1090, 1, -10) + way(1380, -60, -210, "by=dive radius=110")
             + star(1330, -330, -110, after=way(1380, -60, -210)) + way(1740, 0, -210, "by=slide"))
    return Stage("Headwind", chain + route + MEADOW.rock(0, 1950, 900, 5), 1900, -210)


def sails_and_tower(size: float) -> Part:
    """A mill that is only seen, facing -X."""
    sails = m.join(sail(0.1 * size, 0.7 * size, 0.24 * size, CANVAS).turned(angle, (0, 1, 0))
                   for angle in (40, 130, 220, 310))
    spar = m.block(1.4 * size, 20, -size / 70, size / 70, f.WOOD)
    cross = sails + spar.turned(40, (0, 1, 0)) + spar.turned(130, (0, 1, 0))
    return (m.cone(0.3 * size, 0, size * 0.8, m.Paint("stone_plaster", 2), top_radius=0.19 * size)
            + m.cylinder(0.19 * size, size * 0.8, size * 0.95, f.windows(1))
            + m.cone(0.24 * size, size * 0.95, size * 1.3, m.Paint("stone_roof", 2))
            + m.turning(cross.turned(90).scenery(), 14000 / size, (1, 0, 0))
            .moved(-0.26 * size, 0, size * 0.97))


def great_mill() -> Part:
    return (MEADOW.deck(0, 1300, 0, 320) + finish_line(220) + sails_and_tower(1000).moved(950)
            + m.birds((300, 0, 620), 420)
            + both_sides(o.cypress(240).moved(380, 230))
            + MEADOW.rock(-100, 1500, 1000, 6))


def main() -> None:
    level = lay_out(Ground("stone", "stone_cobbles", BASE), (farm(), 315), (
        (turns.bounce, sails(), 270),
        (turns.swing, granary(), 315),
        (turns.catapult, drying_green(), 360),
        (turns.rope, headwind(), 315),
    ), great_mill())
    level += islet(sails_and_tower(600), 600, 20).at((3900, -1500, -300), 330)
    save(level, "trial4", "The Windmills", "windmills",
         replace(m.DAWN, sun_colour=(255, 236, 210), shade_colour=(176, 168, 206), fog_start=2000,
                 fog_end=10000))


if __name__ == "__main__":
    main()
