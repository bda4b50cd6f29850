"""The Cascade: slides and rolls, down a marble water garden to the wheel that it drives."""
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
from trial_parts.pieces import Ground, finish_line, islet, kerbs, wheel

STONE = "stone_block"
WATER = m.Paint("stone_water", scale=3)
CLEARANCE = 32  # under everything that is slid beneath
LINTEL = Skin(f.FRIEZE, f.MARBLE, f.MARBLE)


def sluice(x: float, z: float, half: float = 96, height: float = 76) -> Part:
    """A gate that is raised a little. It is low, so that the way beyond shows over it."""
    post = m.block(36, 32, -60, 150, f.ASHLAR) + m.cone(22, 150, 184, f.COPPER, 4)
    return (m.box((-8, -half, CLEARANCE + 10), (8, half, height), f.WOOD)
            + m.box((-10, -half, CLEARANCE), (10, half, CLEARANCE + 10), f.BRONZE)
            + m.block(14, 2 * half, 128, 140, f.WOOD)
            + both_sides(post.moved(y=half + 16))).moved(x, 0, z)


def waterfall(x: float, top: float, bottom: float, half: float = 56, y: float = 0) -> Part:
    return m.box((x, y - half, bottom), (x + 4, y + half, top), WATER).scenery()


def fountain() -> Part:
    return (m.cone(16, 0, 60, f.MARBLE, 6, top_radius=8)
            + m.cone(12, 60, 80, Skin(f.MARBLE, WATER), 6, top_radius=44)
            + m.cone(9, 80, 136, WATER, 4).scenery())


def lip(x: float, y: float, z: float, half: float) -> Part:
    """Marks where to leave a floor, when the next lies out of sight below."""
    return (both_sides(o.obelisk(90).moved(y=half)) + o.arrow().moved(-30)).moved(x, y, z)


def sluices() -> Stage:
    """A gate on the level, a culvert at the foot of a slope, and a fallen column."""
    water, lawn = Ground(STONE, WATER, -500), Ground(STONE, "stone_grass", -500)
    race = (water.deck(0, 700, 0) + kerbs(0, 700, 0, 0) + sluice(400, 0)
            + water.slope(700, 1000, 0, -120) + kerbs(700, 1000, 0, -120)
            + water.deck(1000, 1700, -120) + kerbs(1140, 1700, -120, -120))
    culvert = (m.box((1030, -110, -120 + CLEARANCE), (1140, 110, -56), LINTEL)
               + b.gate(200, 60, 60, 40).moved(1085, 0, -56)
               + both_sides(m.box((1030, 96, -120), (1140, 144, -56), f.ASHLAR)))
    fallen = (m.cylinder(20, -150, 150, "stone_column", 6).turned(90, (1, 0, 0)).turned(20)
              .moved(1480, 0, -66) + o.stump(40).moved(1436, 124, -120)
              + o.stump(40, 90).moved(1524, -124, -120))
    gardens = (both_sides(lawn.deck(60, 620, -8, 80, 188) + lawn.deck(1030, 1640, -124, 90, 198)
                          + o.cypress(190).moved(250, 170, -8) + o.cypress().moved(560, 170, -8))
               + o.blossom(1, 1.1).moved(1300, 220, -124) + fountain().moved(1300, -200, -124))
    route = (way(500, 0, 0, "by=slide") + way(1220, 0, -120, "by=slide")
             + star(1380, -230, -40, after=way(1340, -20, -120)) + way(1620, 0, -120))
    return Stage("The Sluices", race + culvert + fallen + gardens + route
                 + water.rock(0, 1750, 760, 1), 1700, -120)


def basins() -> Stage:
    """Three drops from bowl to bowl: straight on, to one side, and into a gate."""
    water = Ground(STONE, WATER, -1000)
    bowls = (water.deck(0, 180, 0, 64) + waterfall(180, 0, -220)
             + water.drum(440, 0, -220, 270, f.FRIEZE) + waterfall(710, -220, -440, y=40)
             + water.drum(960, 110, -440, 260, f.FRIEZE) + waterfall(1220, -440, -660, y=60)
             + water.ledge(1160, 1900, -660, 130) + kerbs(1160, 1900, -660, -660, 130)
             + sluice(1720, -660, 130))
    statues = (fountain().moved(1020, 290, -440)
               + lip(150, 0, 0, 52) + lip(680, 30, -220, 76) + lip(1190, 80, -440, 76)
               + water.drum(800, -330, -250, 64) + o.stump(40).moved(830, -360, -250))
    route = (way(480, 0, -220, "by=roll radius=110")
             + star(790, -320, -215, after=way(940, 0, -440, "radius=110"))
             + way(1020, 80, -440, "radius=110") + way(1520, 0, -660, "by=roll radius=110")
             + way(1820, 0, -660, "by=slide"))
    return Stage("The Basins", bowls + statues + route + water.rock(0, 1950, 1050, 2), 1900, -660)


def canal() -> Stage:
    """A slide under a footbridge, and then a jump."""
    water = Ground(STONE, WATER)
    bridge = (m.box((360, -150, CLEARANCE), (430, 150, CLEARANCE + 32), LINTEL)
              + both_sides(m.box((360, 96, -420), (430, 150, CLEARANCE), f.ASHLAR)
                           + o.obelisk(80).moved(395, 126, CLEARANCE + 32)))
    reach = (water.deck(0, 620, 0) + kerbs(0, 360, 0, 0) + waterfall(620, 0, -420, 90)
             + kerbs(430, 620, 0, 0) + water.ledge(780, 1000, -20) + kerbs(780, 1000, -20, -20)
             + water.slope(1000, 1060, -20, 0))
    # The bridge hides the gap, so it is announced.
    reach += m.hint((60, -96, 0), (620, 96, 120), "Slide under, then jump the gap", "jump")
    route = way(470, 0, 0, "by=slide radius=40") + way(890, 0, -20, "radius=90")
    return Stage("The Canal", bridge + reach + route + water.rock(0, 1100, 520, 7), 1060, 0)


def spillway() -> Stage:
    """One long slide under three beams, which ends in a jump."""
    water, walk = Ground(STONE, WATER, -760), Ground(STONE, "stone_tiles", -760)

    def beam(x: float) -> Part:
        z, post = -(x - 160) * 0.4, m.cone(13, 0, 110, f.MARBLE, 4, top_radius=8)
        return (m.block(16, 220, 42, 62, f.BRONZE)
                + both_sides(post.moved(y=112))).moved(x, 0, z)

    chute = (water.deck(0, 160, 0) + water.slope(160, 860, 0, -280) + kerbs(160, 860, 0, -280)
             + m.join(beam(x) for x in (380, 540, 700)) + water.deck(860, 940, -280)
             + waterfall(940, -280, -760, 90))
    beyond = (walk.ledge(1130, 1900, -330, 120)
              + m.box((1600, -120, -330), (1630, 120, -294), LINTEL)
              + b.hall(560, 200, -760, -90).moved(1480, 226) + o.cypress().moved(1160, 96, -330)
              + o.cypress().moved(1860, -96, -330))
    # The hidden line: a main that feeds the foot of the next stage.
    main = (m.beam((1330, -116, -330), (1960, -1330, -560), 40, 28, f.COPPER)
            + m.cylinder(18, -1100, -470, f.BRONZE, 5).moved(1645, -723)
            + b.pinnacle(240, 240, 9, 5).moved(1645, -723, -1100))
    route = (way(380, 0, -88, "in=slide radius=40") + way(720, 0, -224, "in=slide")
             + way(1240, 0, -330, "radius=90")
             + shortcut(way(1360, -174, -341, "radius=30") + way(1645, -723, -445, "radius=30")
                        + way(1930, -1272, -549, "radius=40")) + way(1760, 0, -330))
    return Stage("The Spillway", chute + beyond + main + route + water.rock(0, 1950, 760, 3),
                 1900, -330)


def aqueduct() -> Stage:
    """Over and under by turns, along a broken channel, and off its end."""
    water = Ground(STONE, WATER, -700)

    def span(west: float, east: float, top: float) -> Part:
        return (b.viaduct(west, east, 128, top, -700, 1, "stone_water", f.ASHLAR)
                + kerbs(west, east, top, top, 68))

    channel = (span(0, 480, 0) + sluice(230, 0, 68) + span(610, 1060, 0) + sluice(900, 0, 68)
               + waterfall(1060, 0, -230) + water.ledge(1060, 1800, -230, 150)
               + m.box((1560, -150, -230 + CLEARANCE), (1660, 150, -166), LINTEL)
               + both_sides(m.box((1560, 110, -230), (1660, 150, -198), f.ASHLAR))
               + both_sides(o.obelisk(90).moved(1610, 126, -166)))
    route = (way(320, 0, 0, "by=slide") + way(700, 0, 0, "by=jump") + way(990, 0, 0, "by=slide")
             + rejoin() + way(1360, 0, -230, "radius=100")
             + star(1610, 70, -110, after=way(1740, 0, -230)) + way(1740, 0, -230))
    return Stage("The Aqueduct", channel + route + water.rock(0, 1850, 700, 4, 60), 1800, -230)


def mill_race() -> Stage:
    """All of it at once: a slide, a jump from it, a long fall, and a slide out of the roll."""
    water = Ground(STONE, WATER, -800)
    race = (water.deck(0, 140, 0) + water.slope(140, 540, 0, -150) + kerbs(140, 540, 0, -150)
            + water.deck(540, 700, -150) + sluice(570, -150) + waterfall(700, -150, -800, 90)
            + water.ledge(900, 1600, -380, 140) + kerbs(900, 1600, -380, -380, 140)
            + sluice(1420, -380, 140)
            + both_sides(o.cypress(220).moved(1000, 118, -380)))
    route = (way(620, 0, -150, "in=slide") + way(1100, 0, -380, "by=roll radius=120")
             + way(1520, 0, -380, "by=slide"))
    return Stage("The Mill Race", race + route + water.rock(0, 1650, 700, 5), 1600, -380)


def great_wheel() -> Part:
    court = Ground(STONE, "stone_tiles")
    return (court.deck(0, 640, 0, 260) + finish_line(200) + both_sides(o.cypress().moved(90, 190))
            + m.turning(wheel(620, 90, m.Paint(f.WOOD, 3), 10), 12, (1, 0, 0)).moved(700, 0, 560)
            + m.birds((200, 0, 700), 380)
            + b.tower(240, -420, 1900, wall=f.ASHLAR).moved(1020)
            + waterfall(770, 1500, -420, 90) + court.rock(0, 1500, 1100, 6))


def main() -> None:
    level = lay_out(Ground(STONE, "stone_tiles"), (sluices(), 45), (
        (turns.flume, basins(), 90),
        (turns.bounce, canal(), 135),
        (turns.flume, spillway(), 90),
        (turns.turntable, aqueduct(), 0),
        (turns.rope, mill_race(), 45),
    ), great_wheel())
    ruin = m.arcade(1, 240, 80, 260, 440, 80, f.ASHLAR, 4)
    level += (islet(b.tower(130, 0, 800), 560, 20).moved(3300, 2900, -700)
              + islet(ruin, 800, 21).moved(-1100, 5900, -1000))
    save(level, "trial1", "The Cascade", "cascade",
         replace(m.DAY, shade_colour=(164, 182, 222), fog_start=2200, fog_end=11000))


if __name__ == "__main__":
    main()
