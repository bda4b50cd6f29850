"""Sky Harbour: the hookshot and drones, then every move, along the quays to an airship."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts import turns
from trial_parts.course import Stage, lay_out, save
from trial_parts.lines import rejoin, shortcut, star, way
from trial_parts.pieces import Ground, chevrons, finish_line, islet

BASE = -460
QUAY = Ground("stone_block", "stone_wood", BASE)
IRON = Ground(f.COPPER, "stone_flags", BASE)
SILK = m.Paint("stone_stars", scale=3)


def crate(size: float = 44) -> Part:
    return m.block(size, size, 0, size, m.Paint("stone_wood", fit=(64, 64), across=True))


def mole(west: float, east: float, top: float, seed: int, y: float = 0, half: float = 110) -> Part:
    """A length of quay on its own rock."""
    return (QUAY.ledge(west, east, top, half, y)
            + QUAY.rock(west - 70, east + 70, 2 * half + 220, seed, y))


def ring(x: float, y: float, top: float) -> Part:
    return o.ring_plate(128).moved(x, y, top)


def crane(reach: float, height: float) -> Part:
    """Its jib points along -Y."""
    return (m.cone(30, BASE, height, f.COPPER, 4, top_radius=14)
            + m.beam((0, 70, height - 10), (0, -reach, height + 40), 20, 20, f.BRONZE)
            + m.block(40, 44, height - 60, height - 14, "stone_dark").moved(y=70))


def balloon(radius: float, silk: m.Surface = SILK) -> Part:
    """Its neck is at the origin."""
    profile = ((0.25, 0), (0.95, 0.85), (0.95, 1.4), (0.45, 1.9))
    return m.lathe([(radius * r, radius * z) for r, z in profile], silk, 8).scenery()


def barge(length: float, half: float, silk: m.Surface) -> Part:
    """A hull under a balloon, with the middle of its deck at the origin."""
    end = length / 2
    deck = [(-end, -half), (-end, half), (end - half, -half), (end - half, half), (end + 30, 0)]
    hull = m.hull([(x, y, 0) for x, y in deck] + [(x * 0.7, y * 0.5, -130) for x, y in deck],
                  f.WOOD)
    stay = m.beam((0, half - 4, 0), (0, 30, 250), 5, 5, "stone_dark").scenery()
    return (hull + m.box((-end - 2, -half, -128), (-end + 60, half, 0), f.WOOD) + both_sides(stay)
            + balloon(150, silk).moved(z=240))


def quays() -> Stage:
    """A ring straight ahead, then one that is higher and to the side."""
    first = (mole(0, 300, 0, 1) + crate().moved(200, 76) + crate(32).at((150, 84, 0), 20)
             + mole(900, 1260, 40, 2) + ring(900, 0, 40) + crane(220, 330).moved(1080, 150)
             + crate().moved(1100, -80, 40))
    customs = (mole(1760, 2100, 240, 3, -70, 170) + ring(1760, -130, 240)
               + b.tower(76, 240, 560, wall=f.BRICK).moved(2010, -190))
    # The hidden line swings by the crane's drone, and never sets foot on the second mole.
    route = (way(220, 0, 0)
             + shortcut(way(1080, -40, 380, "in=any radius=200", hook=(1080, -40, 400)))
             + way(1000, 0, 40, hook=(898, 0, -10))
             + star(1080, -40, 410, after=way(1080, 0, 40, "radius=100"))
             + way(1190, 0, 40) + rejoin()
             + way(1850, -90, 240, "radius=80", hook=(1758, -130, 190)))
    return Stage("The Quays", first + customs + route
                 + m.drone("hoist", [(1080, -60, 400), (1080, -20, 400)], 10), 2100, 240)


def barges() -> Stage:
    """A drone over a barge, then a barge that is only in reach from the air."""
    moored = (QUAY.deck(0, 140, 0) + barge(420, 110, m.Paint("stone_roof", 3)).moved(960, 60, -40)
              + m.drone("tug", [(760, 10, 130), (760, 110, 130)], 40)
              + mole(2080, 2300, 0, 4) + ring(2080, 0, 0) + crate().moved(1060, 130, -40))
    route = (way(90, 0, 0) + way(900, 60, -40, "radius=110", hook=(760, 60, 130))
             + star(850, -250, 10, after=way(900, 40, -40, "radius=90"))
             + way(1120, 50, -40) + way(2170, 0, 0, "radius=80", hook=(2078, 0, -50)))
    lines = both_sides(m.beam((0, 52, -30), (0, 14, 80), 4, 4, "stone_dark")).scenery()
    tender = m.cone(40, -70, -30, f.WOOD, 6, top_radius=56) + lines + balloon(70).moved(z=70)
    moored += m.hint((-60, -110, 0), (140, 110, 140), "Aim: a drone flies over the barge", "aim")
    moored += m.hint((900, -50, -40), (1200, 170, 100), "Too far? Jump off the bow, then aim",
                     "aim")
    return Stage("The Barges", moored + tender.moved(850, -250) + route, 2300, 0)


def roads() -> Stage:
    """From one drone to the next, with no floor between."""
    flock = (m.drone("near", [(700, -60, 130), (700, 60, 130)], 50)
             + m.drone("far", [(1340, 0, 170), (1340, 0, 270)], 40))
    buoys = (m.bobbing(balloon(130, f.COPPER), 26, 7).moved(800, 420, -60)
             + m.bobbing(balloon(160), 34, 9, 0.4).moved(1200, -480, -200)
             + m.birds((1000, 0, 420), 500))
    route = (way(90, 0, 0) + way(700, 0, 110, "in=any radius=110", hook=(700, 0, 130))
             + shortcut(way(1300, -620, 310, "in=any radius=160", hook=(1300, -620, 330))
                        + way(2000, -1330, 270, "in=any radius=120", hook=(1926, -1294, 230)))
             + way(1500, 0, 40, "radius=120", hook=(1340, 0, 220)))
    # The hidden line: a high drone that leads to a ring on the back of the dry dock.
    stray = m.drone("stray", [(1280, -620, 330), (1320, -620, 330)], 12)
    return Stage("The Roads", QUAY.deck(0, 140, 0) + flock + buoys + stray
                 + mole(1300, 1900, 40, 5, 0, 130) + crate().moved(1700, 96, 40) + route, 1900, 40)


def dry_dock() -> Stage:
    """No rings on the way: a slide, a wall run and a climb."""
    shed = (IRON.deck(0, 480, 0) + m.box((240, -110, 32), (290, 110, 84), f.WOOD)
            + both_sides(crate(50).moved(265, 121, -18) + m.block(40, 40, BASE, -18, f.COPPER)
                         .moved(265, 121))
            + b.hall(520, 200, BASE, 250, f.BRICK).moved(620, 196) + chevrons(460, 820, 96, 20)
            + IRON.ledge(780, 1080, 0))
    gantry = (IRON.deck(1080, 1400, 230, 110) + m.box((1077, -96, 0), (1080, 96, 230), f.HOLDS)
              + crane(200, 520).moved(1300, 150) + IRON.rock(0, 1500, 760, 6, 50)
              + o.ring_plate(128).at((1150, -116, 230), 90))
    route = (way(360, 20, 0, "by=slide radius=50") + way(900, 0, 0, "by=wall_run")
             + way(1160, 0, 230, "by=climb") + rejoin() + way(1330, 0, 230))
    return Stage("The Dry Dock", shed + gantry + route, 1400, 230)


def mooring() -> Stage:
    """A cling, a leap into the open, and a shot at the ship's stern from the air."""
    def pylon(x: float, y: float) -> Part:
        back = y * 1.6
        return (m.box((x - 100, y, -50), (x + 100, back, 160), f.COPPER)
                .painted(f.CLING, "-y" if y > 0 else "+y")
                + m.box((x - 50, y * 1.05, BASE), (x + 50, back, -50), f.ASHLAR)
                + m.gable(212, 76, 44, f.BRONZE, 40).moved(x, (y + back) / 2, 160))

    jetty = (QUAY.deck(0, 260, 0, 86) + pylon(370, 92) + pylon(580, -92)
             + QUAY.rock(0, 760, 520, 7) + ring(1400, 0, 100))
    route = (way(200, 20, 0, "radius=50") + way(360, 78, 30, "in=cling radius=90")
             + way(580, -78, 30, "in=cling by=leap radius=90")
             + way(1480, 0, 100, "radius=80", hook=(1398, 0, 50))
             + star(1560, 130, 230, after=way(1600, 0, 100)))
    return Stage("The Mooring", jetty + route, 1400, 100)


def airship() -> Part:
    deck = [(0, -170), (0, 170), (700, -190), (700, 190), (1100, 0)]
    hull = m.hull([(x, y, 0) for x, y in deck] + [(x * 0.8, y * 0.5, -260) for x, y in deck],
                  f.WOOD)
    profile = [(60, -800), (300, -520), (380, -100), (380, 250), (260, 640), (0, 860)]
    envelope = m.lathe(profile, m.Paint("stone_stars", 5), 10).turned(90, (0, 1, 0))
    fin = m.slab([(-840, 0), (-900, 400), (-700, 400), (-480, 0)], -6, 6, m.Paint("stone_roof", 3))
    fins = m.join(fin.turned(angle, (1, 0, 0)) for angle in (0, 90, 270))
    stay = m.beam((80, 168, 0), (80, 220, 470), 8, 8, f.BRONZE)
    stays = both_sides(stay + stay.moved(580))
    return (hull + stays + (envelope + fins).moved(520, 0, 760).scenery() + finish_line(420)
            + both_sides(m.beam((0, 164, 28), (700, 184, 28), 10, 28, f.BRONZE))
            + crate(56).moved(160, 124) + crate().moved(230, -120)
            + b.hall(220, 200, 0, 150, f.WOOD).moved(680))


def main() -> None:
    level = lay_out(QUAY, (quays(), 135), (
        (turns.rope, barges(), 180),
        (turns.cradle, roads(), 180),
        (turns.turntable, dry_dock(), 90),
        (turns.catapult, mooring(), 135),
    ), airship())
    level += (islet(b.tower(120, 0, 900), 520, 20).moved(-900, 3400, -300)
              + barge(420, 110, f.COPPER).at((-4600, 3000, 500), 60))
    save(level, "trial6", "Sky Harbour", "harbour",
         replace(m.DUSK, sun_colour=(255, 222, 186), shade_colour=(150, 156, 214), fog_start=2600,
                 fog_end=13000))


if __name__ == "__main__":
    main()
