"""The Beacon: shafts and boosts, up a lamplit fortress to its light."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts import turns
from trial_parts.course import Stage, lay_out, save
from trial_parts.lines import detour, rejoin, shortcut, star, way
from trial_parts.pieces import Ground, chevrons, finish_line, islet, up_arrow

BASE = -420
DARK = m.Paint("stone_dark", scale=1.5)
FLAGS = m.Paint("stone_flags", scale=1.5)
KEEP = Ground(DARK, FLAGS)
PALE = Ground(m.Paint("stone_block", scale=1.5), FLAGS)
CAP = Skin(f.FRIEZE, f.MARBLE, "stone_stars")
BATTLEMENTS = m.block(170, 48, 0, 44, DARK).moved(y=-108).repeated(3, (0, 108, 0))
FLAME = (255, 150, 48)


def brazier() -> Part:
    return (m.cone(6, 0, 44, DARK, 4, top_radius=15)
            + m.cone(12, 44, 78, f.BRONZE, 4).scenery() + m.light((-26, 0, 92), 190, FLAME))


def pier(x: float, y: float, z: float, length: float = 130) -> Part:
    """A short wall with a fire on top, to boost from. Its face is at `y`."""
    side = 1 if y > 0 else -1
    return (m.box((x - length / 2, y, BASE), (x + length / 2, y + 56 * side, z + 170), f.ASHLAR)
            + chevrons(x - length / 2, x + length / 2, y, z + 30)
            + brazier().moved(x, y + 28 * side, z + 170)
            + m.light((x - 40, 0, z + 110), 170, FLAME))


def flue(x: float, width: float, floor: float, top: float, crown: Part, door: float = 96) -> Part:
    """The front and sides of a shaft whose back wall, at `x`, is `top` high. It is entered under
    the front, and left over the back."""
    front, roof = x - width, top + 130
    return (both_sides(m.box((front - 32, 84, BASE), (x + 24, 124, roof), DARK))
            + m.arch(168, floor + door - 36, roof, 32, f.ASHLAR, 4, 36).at((front - 16, 0, 0), 90)
            + m.box((front - 42, -134, roof), (x + 34, 134, roof + 32), CAP)
            + crown.moved(x - width / 2, 0, roof + 32)
            + o.banner(56).moved(front - 32, 0, roof - 24) + up_arrow(x, 0, floor + 60)
            + m.view((front, -84, floor + 60), (x, 84, top - 30), 70)
            + m.light((x - width / 2, 0, floor + 110), 170, FLAME)
            + m.light((x - width / 2, 0, top + 40), 170, FLAME))


def gatehouse() -> Stage:
    """A low shaft, and a gap that one boost crosses."""
    court = (KEEP.deck(0, 600, 0, 110) + b.parapets(0, 450, 116, 0)
             + both_sides(brazier().moved(380, 80)) + flue(600, 112, 0, 240, BATTLEMENTS)
             + both_sides(b.tower(64, BASE, 300, False, DARK).moved(520, 190))
             + PALE.deck(600, 1000, 240) + pier(1110, 70, 240) + KEEP.ledge(1290, 1500, 240)
             + brazier().moved(1400, -76, 240))
    route = (way(400, 0, 0) + way(680, 0, 240, "by=kick") + way(930, 30, 240, "radius=50")
             + way(1380, 0, 240, "by=boost radius=80"))
    return Stage("The Gatehouse", court + route + KEEP.rock(-100, 1600, 760, 1), 1500, 240)


def fire_walk() -> Stage:
    """Two boosts in one flight, then one that gains height."""
    walk = (KEEP.deck(0, 280, 0, 80) + pier(390, -70, 0) + pier(620, 70, 20, 150)
            + KEEP.ledge(780, 1160, -20, 100) + brazier().moved(900, -84, -20)
            + pier(1260, -70, 0, 170) + PALE.ledge(1420, 1700, 80, 100)
            + brazier().moved(1520, 84, 80) + KEEP.drum(980, 300, 10, 60)
            + m.light((980, 300, 110), 160, FLAME))
    route = (way(210, -30, 0, "radius=50") + way(880, 0, -20, "by=boost radius=90")
             + star(980, 300, 50, after=way(920, 0, -20))
             + way(1100, -30, -20, "radius=50") + way(1510, 0, 80, "by=boost"))
    return Stage("The Fire Walk", walk + route + KEEP.rock(0, 1750, 800, 2), 1700, 80)


def flues() -> Stage:
    """A tall shaft, and a wider one whose floor gives way."""
    tall = (KEEP.deck(0, 460, 0) + flue(460, 96, 0, 320, m.cone(84, 0, 260, f.COPPER, 4))
            + PALE.deck(460, 900, 320) + brazier().moved(240, -80))
    trap = m.box((900, -84, 296), (990, 84, 320), "crumble").as_entity("func_crumble", delay=1.2,
                                                                       wait=1.5)
    hanging = (trap + flue(990, 112, 320, 560, b.cupola(84), 120) + PALE.deck(990, 1300, 560)
               + brazier().moved(1200, 80, 560) + brazier().moved(720, -80, 320)
               + b.hall(380, 200, BASE, 200, DARK).moved(660, 204))
    route = (way(260, 0, 0) + way(540, 0, 320, "by=kick")
             + star(660, 220, 310, after=way(620, 0, 320)) + way(660, 0, 320)
             + way(1070, 0, 560, "by=kick"))
    return Stage("The Flues", tall + hanging + route + KEEP.rock(0, 1400, 760, 3), 1300, 560)


def cistern() -> Stage:
    """Down to the water, and out through a slot in the far wall."""
    pool = Ground(DARK, f.WATER, -560)
    hall = (KEEP.deck(0, 260, 0, 150, -54) + pool.deck(260, 1000, -180, 110)
            + m.box((240, -140, -560), (860, -110, 150), DARK)
            + m.arcade(3, 120, 36, 170, 260, 30, f.ASHLAR, 4).moved(520, 125, -180)
            + m.light((420, 0, -60), 240, (130, 220, 255))
            + m.light((700, 0, -60), 240, (130, 220, 255)))
    shaft = (KEEP.slope(620, 780, -180, -120, 56) + KEEP.deck(780, 1000, -120, 50)
             + both_sides(m.box((800, 56, -180), (1000, 110, 130), f.ASHLAR))
             + m.box((1000, -110, -560), (1008, 110, 40), Skin(f.GLAZE, f.MARBLE))
             + KEEP.deck(1008, 1500, 40, 170, -70) + m.light((900, 0, 60), 190, FLAME)
             + both_sides(up_arrow(0, 0, -60).turned(90).moved(920, 56))
             + up_arrow(992, 0, -40) + m.view((700, -56, -180), (1000, 56, 40), 0)
             + brazier().moved(830, 84, 130) + m.box((1000, -56, -70), (992, 56, 40), f.ASHLAR))
    # The hidden line: the outside of the cistern's wall.
    outside = KEEP.deck(820, 1008, 0, 50, -190) + KEEP.deck(260, 290, 0, 32, -172)
    route = (shortcut(way(200, -170, 0, "radius=36") + way(900, -200, 0, "by=boost")
                      + way(1100, -160, 40))
             + way(560, 0, -180, "radius=100") + way(860, 0, -120)
             + way(1090, 0, 40, "radius=80") + rejoin()
             + way(1400, 0, 40, "radius=90"))
    return Stage("The Cistern", hall + shaft + outside + route + pool.rock(0, 1550, 800, 4),
                 1500, 40)


def lamp_stair() -> Stage:
    """Three boosts that end at a shaft's door, and the widest shaft."""
    flight = (KEEP.deck(0, 240, 0, 80) + pier(400, 76, 0, 240) + pier(690, -76, 10, 170)
              + pier(900, 76, 0) + KEEP.ledge(900, 1400, -50)
              + flue(1400, 140, -50, 170, m.gable(216, 268, 90, f.ROOF, 70))
              + PALE.deck(1400, 1600, 170) + brazier().moved(1140, -80, -50))
    # The hidden line: a last boost that is high enough reaches a ramp outside the shaft.
    ramp = (KEEP.slope(1090, 1430, 50, 170, 44).moved(y=-180)
            + PALE.deck(1430, 1560, 170, 58, -166))
    route = (way(180, 36, 0, "radius=50") + detour(way(690, -60, 50, "in=wall_run radius=120"))
             + shortcut(way(900, 40, 80, "in=any radius=130") + way(1200, -180, 90, "radius=110")
                        + way(1490, -120, 170, "in=any radius=130"))
             + way(1080, 0, -50, "by=boost radius=90")
             + way(1490, 0, 170, "by=kick") + rejoin()
             + star(1300, 0, 250, after=way(1160, 0, -50) + way(1490, 0, 170)))
    return Stage("The Lamp Stair", flight + ramp + route + KEEP.rock(0, 1700, 700, 5), 1600, 170)


def beacon() -> Part:
    bands = m.join(m.cone(230 - 20 * index, 260 * index, 260 * index + 260,
                          m.Paint(f.MARBLE if index % 2 else "stone_brick", 3),
                          top_radius=210 - 20 * index)
                   for index in range(4))
    lantern = (m.cone(150, 1000, 1060, f.MARBLE, top_radius=220)
               + o.globe(90).moved(z=1170) + b.rotunda(160, 220, 6).moved(z=1060)
               + m.join(m.light(m.polar(210, angle, 1170), 700, (255, 236, 170))
                        for angle in (100, 180, 260)))
    floods = m.join(m.light((-380, 0, z), 400, FLAME) for z in (250, 700))
    tower = m.cylinder(230, BASE, 0, DARK) + bands + lantern + floods
    return (KEEP.deck(0, 640, 0, 220) + finish_line(220) + tower.moved(800)
            + both_sides(brazier().moved(130, 150)) + KEEP.rock(0, 1200, 900, 6))


def main() -> None:
    level = lay_out(KEEP, (gatehouse(), 0), (
        (turns.bent_wall, fire_walk(), 45),
        (turns.stepping_stones, flues(), 45),
        (turns.catapult, cistern(), 0),
        (turns.swing, lamp_stair(), 45),
    ), beacon())
    watch = b.tower(110, 0, 900, False, DARK) + m.light((-220, -60, 760), 420, FLAME)
    level += (islet(watch, 520, 20).moved(3900, 300, -300)
              + islet(watch, 520, 21).moved(3600, 4200, 100))
    save(level, "trial3", "The Beacon", "beacon",
         replace(m.NIGHT, sun_colour=(150, 172, 240), shade_colour=(104, 112, 176),
                 fog_start=2200, fog_end=12000))


if __name__ == "__main__":
    main()
