"""Clock Town: run-ups and wall runs, over brick lanes and red roofs at sunset."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts import turns
from trial_parts.course import Stage, lay_out, save
from trial_parts.lines import rejoin, shortcut, star, way
from trial_parts.pieces import (STUCCO, Ground, chevrons, finish_line, islet,
                                up_arrow)

BASE = -420
LANE = Ground("stone_brick", "stone_cobbles")
LEADS = Ground(STUCCO.side, "stone_flags")
DEPTH = 180  # of a house


def house(west: float, east: float, front: float, eaves: float,
          wall: m.Surface = STUCCO) -> Part:
    """Beside the way, with its front at y = `front`."""
    length = east - west
    storey = m.block(length, DEPTH, eaves - 72, eaves, wall)
    storey = storey.painted(f.windows(round(length / 64)), "-y", "+y").painted(f.windows(3), "-x")
    body = (m.block(length, DEPTH, BASE, eaves - 72, wall) + storey
            + m.gable(length + 20, DEPTH + 24, 84, Skin(f.WOOD, f.ROOF)).moved(z=eaves))
    return body.moved((west + east) / 2, front + (DEPTH if front > 0 else -DEPTH) / 2)


def chimney(height: float = 80) -> Part:
    return (m.block(32, 32, -40, height, f.BRICK)
            + m.block(42, 42, height, height + 10, Skin(f.MARBLE, "stone_dark")))


def lamp() -> Part:
    return (m.block(6, 6, 0, 96, "stone_dark") + m.cone(7, 96, 118, f.BRONZE, 4, top_radius=11)
            + m.light((-24, 0, 104), 150))


def cart(x: float, z: float) -> Part:
    """It stands across the lane, and is low enough to vault."""
    wheel = m.cylinder(22, -4, 4, f.BRONZE, 8).turned(90, (0, 1, 0)).moved(-24, 60, 22)
    return (m.block(40, 220, 0, 36, f.WOOD) + both_sides(wheel).scenery()).moved(x, 0, z)


def high_street() -> Stage:
    """A cart to vault, a wall to run up, then a wall to run along."""
    street = (LANE.deck(0, 520, 0, 110) + house(60, 560, 110, 190)
              + house(140, 560, -110, 230, f.BRICK) + lamp().moved(300, 96) + cart(190, 0)
              + LEADS.deck(520, 1000, 112, 110) + up_arrow(520, 0, 56)
              + chimney().moved(700, -92, 112) + house(860, 1440, 96, 350, f.BRICK)
              + chevrons(960, 1340, 96, 132) + LANE.ledge(1300, 1600, 112, 96)
              + house(620, 900, -116, 130))
    route = (way(620, 0, 112, "by=run_up")
             + star(760, -206, 250, after=way(860, 0, 112)) + way(900, 40, 112)
             + way(1420, 20, 112, "by=wall_run radius=80"))
    return Stage("High Street", street + route + LANE.rock(-100, 1700, 900, 1), 1600, 112)


def ridges() -> Stage:
    """Along a ridge, by a wall on the right, and up a gable from a jump."""
    roof = (m.block(460, 220, BASE, -70, STUCCO).painted(f.windows(6), "+x")
            + m.slab([(-124, -70), (-28, 0), (28, 0), (124, -70)], -230, 230, Skin(f.WOOD, f.ROOF))
            .turned(90) + chimney().moved(-40, 70, -30)).moved(230)
    run = (house(380, 940, -64, 230) + chevrons(440, 860, -64, 10)
           + LANE.ledge(820, 1160, -30, 90, 26) + lamp().moved(980, 100, -30))
    gable = (LEADS.deck(1240, 1700, 84, 110) + up_arrow(1240, 0, 30)
             + house(1240, 1560, 116, 260, f.BRICK) + chimney().moved(1420, -90, 84))
    gable += m.hint((900, -64, -30), (1160, 116, 90), "Jump the gap, and run up the wall", "jump")
    route = (way(380, -16, 0, "radius=40") + way(940, 10, -30, "by=wall_run radius=80")
             + way(1340, 0, 84))
    return Stage("The Ridges", roof + run + gable + route + LANE.rock(0, 1750, 800, 2), 1700, 84)


def crescent() -> Stage:
    """A wall that bends, and then one that ends at a ledge above the run."""
    bend = Part()
    corner = m.Vec(200, 80, 0)
    for index, angle in enumerate((12, 0, -12)):
        front = house(0, 150, 1, 240 + 36 * (index % 2), f.BRICK if index % 2 else STUCCO)
        bend += (front + chevrons(0, 150, 1, 16)).at(corner, angle)
        corner += m.polar(150, angle)
    square = (LANE.deck(0, 260, 0, 84) + LANE.ledge(600, 1040, 0, 130, -50)
              + o.blossom(3).moved(800, -140) + lamp().moved(700, 60))
    quay = (house(960, 1460, -100, 280, f.BRICK) + chevrons(1040, 1360, -100, 20)
            + LEADS.ledge(1320, 1700, 64, 100) + o.banner().moved(1320, 50, 44))
    # The guild hall hides the end of the square, so it is announced.
    quay += m.hint((740, -180, 0), (1040, 40, 120), "No floor ahead: run on the right wall", "jump")
    # The hidden line: the back of the guild hall, which faces the next stage across the corner.
    guild = (LANE.deck(0, 150, 0, 40) + house(80, 620, -40, 250)
             + LEADS.deck(540, 900, 0, 60, 20) + house(840, 1330, 84, 260, f.BRICK)
             + LANE.deck(1230, 1480, 20, 60, 24))
    cut = shortcut(way(90, -10, 0, "radius=40") + way(660, 10, 0, "by=wall_run")
                   + way(850, 50, 0, "radius=40") + way(1330, 20, 20, "by=wall_run"))
    route = (way(200, 50, 0, "radius=50") + way(720, -10, 0, "by=wall_run radius=80")
             + (guild + cut).at((860, 70, 0), 48) + way(980, -60, 0, "radius=50")
             + way(1460, 0, 64, "by=wall_run"))
    return Stage("The Crescent", bend + square + quay + route + LANE.rock(0, 1750, 900, 3)
                 + LANE.rock(1000, 1900, 900, 8, 650), 1700, 64)


def alley() -> Stage:
    """From one side of a lane with no floor to the other, then up a stair of walls."""
    lane = (LEADS.deck(0, 300, 0, 80) + house(200, 600, 80, 250, f.BRICK)
            + chevrons(240, 590, 80, 20) + house(520, 900, -80, 290) + chevrons(540, 890, -80, 40)
            + LANE.ledge(860, 1300, -40, 90) + lamp().moved(1200, -76, -40)
            + cart(1090, -40))
    steps = (LEADS.deck(1300, 1520, 90, 110) + up_arrow(1300, 0, 30)
             + LANE.deck(1520, 1700, 200, 110) + up_arrow(1520, 0, 150)
             + house(1300, 1600, -116, 300, f.BRICK) + chimney(110).moved(1400, 92, 90))
    route = (way(220, 40, 0, "radius=50") + way(980, 0, -40, "by=boost radius=80") + rejoin()
             + way(1180, 0, -40) + way(1380, 0, 90, "by=run_up") + way(1600, 0, 200, "by=run_up")
             + star(1400, 92, 240, after=way(1400, 0, 90) + way(1600, 0, 200)))
    return Stage("Gap Alley", lane + steps + route + LANE.rock(0, 1750, 800, 4), 1700, 200)


def ramparts() -> Stage:
    """A wall run from a downhill sprint, one short foothold, and the longest run of all."""
    def curtain(west: float, east: float, y: float, top: float) -> Part:
        back = y + (48 if y > 0 else -48)
        merlon = m.box((west, y, top), (west + 56, back, top + 36), f.WALL)
        return (m.box((west, y, BASE), (east, back, top), f.WALL)
                + merlon.repeated(4, ((east - west - 56) / 3, 0, 0))
                + b.tower(60, BASE, top + 130, False).moved(west + 20, back * 1.55))

    walls = (LANE.slope(0, 320, 0, -70, 84) + curtain(240, 760, -84, 130)
             + chevrons(320, 740, -84, -50) + LANE.ledge(680, 980, -100, 84)
             + curtain(900, 1420, 84, 110) + chevrons(960, 1400, 84, -80)
             + LANE.ledge(1360, 1640, -110, 84) + LEADS.deck(1640, 1760, 20, 110)
             + up_arrow(1640, 0, -40) + LANE.drum(1500, -290, -80, 56))
    route = (way(240, -44, -52, "radius=50") + way(780, 0, -100, "by=wall_run")
             + way(900, 44, -100, "radius=50") + way(1470, 0, -110, "by=wall_run")
             + star(1500, -290, -40, after=way(1450, 0, -110))
             + way(1710, 0, 20, "by=run_up"))
    return Stage("The Ramparts", walls + route + LANE.rock(0, 1800, 700, 5), 1760, 20)


def clock_tower() -> Part:
    def hand(length: float, width: float, speed: float, phase: float) -> Part:
        blade = m.hull([(x, y, z) for x in (-3, 3) for y, z in
                        ((0, length), (width, 30), (0, -40), (-width, 30))], f.BRONZE)
        return m.turning(blade.scenery(), speed, (1, 0, 0), phase)

    hands = hand(210, 14, 24, 0).moved(-294, 0, 1070) + hand(140, 20, 2, 0.3).moved(-285, 0, 1070)
    tower = (m.block(460, 460, BASE, 800, m.Paint("stone_brick", 2))
             + m.block(560, 560, 800, 1340, f.MARBLE).painted(f.DIAL, "-x", "+y", "-y") + hands
             + m.block(440, 440, 1340, 1600, f.windows(3))
             + m.cone(280, 1600, 2300, m.Paint("stone_copper", 4), 4)
             + both_sides(o.banner(96).moved(-230, 130, 560)) + m.birds((-300, 0, 700), 420))
    return (LANE.deck(0, 640, 0, 240) + finish_line(220) + tower.moved(870)
            + both_sides(lamp().moved(120, 150) + house(300, 640, 246, 220))
            + LANE.rock(0, 1400, 1100, 6))


def main() -> None:
    level = lay_out(LANE, (high_street(), 135), (
        (turns.bent_wall, ridges(), 90),
        (turns.cradle, crescent(), 90),
        (turns.turntable, alley(), 180),
        (turns.swing, ramparts(), 135),
    ), clock_tower())
    hamlet = b.hall(420, 220, 0, 300) + b.tower(80, 0, 620, False, f.BRICK).moved(260)
    level += (islet(hamlet, 800, 20).moved(400, 4300, -200)
              + islet(b.tower(110, 0, 800, False, f.BRICK), 500, 21).moved(-3600, 2600, -300))
    save(level, "trial2", "Clock Town", "clock_town",
         replace(m.DUSK, sun_colour=(255, 214, 160), shade_colour=(168, 146, 190), fog_start=2000,
                 fog_end=10000))


if __name__ == "__main__":
    main()
