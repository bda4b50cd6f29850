"""The first half: moves on the ground, then on bare walls."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts.lines import exact

from . import lean
from .leg import FAR, NEAR, Leg, hint, pit, way


def avenue() -> Leg:
    """Running and jumping, straight at the Great Dome. A missed jump lands in a shallow canal,
    whose glazed side gives no hold, so that it too is left by a jump."""
    floor, base = -96, -380
    lawn = (m.prism([(-300, -150), (-190, -330), (260, -380), (470, -260), (470, 260), (280, 370),
                     (-170, 340), (-300, 160)], -40, -4, Skin("stone_rock", "stone_grass"))
            + m.box((-120, -64, -4), (470, 64, 0), Skin(f.MARBLE, "stone_cobbles"))
            + lean.pinnacle(760, 820, 1).moved(60, 0, -40)
            + lean.blossom(1, 1.15).moved(300, 250, -4) + lean.blossom(2).moved(210, -235, -4)
            + o.cypress(200).moved(420, -235, -4) + o.stump(44, 40).moved(130, 110, -4)
            + o.column(170).moved(440, 124, -4) + o.stump(110, 200).moved(440, -124, -4)
            + m.broken_wall(280, 24, 72, 24, f.BRICK, 3, stone=70).at((-270, 0, -4), 90))
    stair = (b.terrace(470, 540, -144, 144, 0, base)
             + m.box((540, -144, base), (760, 144, floor), f.WALL)
             + m.stairs((540, -144, floor), (700, 144, 0), "-x", f.STEPS))

    def canal(west: float, east: float, depth: float) -> Part:
        side = m.box((east - 16, -150, floor - depth), (east, 150, floor), f.GLAZE)
        kerb = m.box((west, 136, floor - depth), (east - 16, 150, floor + 24), f.GLAZE)
        return (m.box((west, -144, base), (east, 144, floor - depth), Skin("stone", f.WATER))
                + side + both_sides(kerb))

    def walk(west: float, east: float) -> Part:
        return b.terrace(west, east, -144, 144, floor, base, "stone_tiles")

    ruins = (both_sides(o.column(150).moved(1070, 122) + o.column(150).moved(1180, 122))
             + m.box((1040, 104, 150), (1208, 140, 166), Skin(f.TRIM, f.MARBLE, f.MARBLE))
             + o.column(150).moved(830, -122) + o.stump(70, 90).moved(830, 122)
             + o.stump(44, 300).moved(1330, -122) + o.column(150).moved(1330, 122)
             + b.gate(192, 130).moved(1660))
    # The halls frame the dome, and hide the rest of the level, which would be costly to draw.
    halls = (b.hall(1000, 300, base, 170).moved(1260, 400)
             + b.hall(1000, 300, base, 170, f.BRICK).moved(1260, -400)
             + both_sides(o.banner(56).moved(760, 340, 60)))
    way_on = (halls + walk(760, 900) + canal(900, 1030, 32) + walk(1030, 1400)
              + canal(1400, 1580, 52) + walk(1580, 1700) + ruins.moved(z=floor)
              + m.slab([(1700, base), (FAR, base), (FAR, -48), (1700, floor)], -144, 144, f.WALL)
              + lean.pinnacle(1900, 1300, 2).moved(1380, 0, base))
    lessons = (hint(-100, 440, 0, "Run. Keep going to sprint", "move")
               + hint(600, 1020, floor - 32, "Jump", "jump", 250)
               + hint(1140, 1570, floor - 52, "Hold for a longer jump", "jump", 170))
    route = way(800, 0, floor) + way(1130, 0, floor, "by=jump") + way(1660, 0, floor,
                                                                      "by=jump radius=60")
    return Leg("The Avenue", lawn + stair + way_on + lessons + route + pit(-700, 2048, -250), -48)


def cloister() -> Leg:
    """Sliding, then two ways up a wall."""
    def low_door(x: float, floor: float, depth: float) -> Part:
        sheet = m.box((x + 12, -72, floor + 32), (x + depth - 12, 72, floor + 170), f.WOOD)
        return (sheet + b.gate(144, 88, depth, 64, f.BRICK).moved(x + depth / 2, 0, floor)
                + m.box((x + 8, -72, floor + 32), (x + 12, 72, floor + 44), f.BRONZE)
                + o.arrow().moved(x - 60, 0, floor))

    door = (b.terrace(NEAR, 640, -136, 136, 0, -380, "stone_cobbles") + low_door(470, 0, 72)
            + b.parapets(NEAR, 470, 136, 0))
    slope = (m.ramp((640, -136, -96), (960, 136, 0), "-x", Skin("stone", "stone_cobbles"))
             + m.box((640, -136, -380), (960, 136, -96), f.WALL)
             + both_sides(m.slab([(542, 0), (640, 0), (640, 24), (542, 24)], 120, 136, f.ASHLAR)
                          + m.beam((640, 128, 24), (960, 128, -72), 16, 28, f.ASHLAR)))
    tunnel = (b.terrace(960, 1420, -200, 200, -96, -380, "stone_chequer")
              + m.box((980, -200, -64), (1100, 200, -32), Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
              + both_sides(m.box((980, 96, -96), (1100, 200, -64), f.ASHLAR))
              + b.hall(400, 120, -32, 150).at((1040, 0, 0), 90))
    # A crawler makes no headway against this, so the tunnel needs a slide.
    current = (m.box((980, -96, -96), (1100, 96, -95), "skip").painted(f.WATER, "+z").scenery()
               + m.trigger("trigger_wind", (1000, -96, -96), (1100, 96, -64), 180, speed=100))
    court = both_sides(m.arcade(3, 72, 26, 72, 132, 24, f.BRICK, 4).moved(1260, 188, -96)
                       + m.gable(320, 64, 28, f.ROOF).moved(1260, 188, 36))
    steps = (b.terrace(1420, 1720, -200, 200, -8, -380, wall=f.ASHLAR)
             + m.box((1419, -200, -96), (1420, 200, -30), f.GLAZE)  # so it is not run up
             + lean.blossom(5, 0.9).moved(1560, -160, -8)
             + both_sides(o.cypress(150).moved(1690, 170, -8))
             + b.terrace(1720, FAR, -136, 136, 128, -380, wall=f.BRICK)
             + both_sides(o.banner().moved(1720, 84, 108))
             + o.arrow().turned(-90, (0, 1, 0)).moved(1720, 0, 60)
             + lean.pinnacle(1750, 700, 3).moved(1050, 0, -380))
    lessons = (hint(-60, 120, 0, "Let go briefly, and up is into the screen again")
               + hint(NEAR + 60, 520, 0, "Duck at speed to slide", "duck")
               + hint(600, 1040, -96, "Only a slide beats the current: run, then duck", "duck")
               + hint(1130, 1420, -96, "Jump to catch a ledge, and pull up", "jump", 100)
               + hint(1450, 1720, 0, "Sprint at a wall to run up it", "move", 110))
    route = (exact(way(600, 0, 0, "by=slide") + way(1160, 0, -96, "by=slide")) + way(1470, 0, -8)
             + way(1790, 0, 128, "by=run_up"))
    return Leg("The Cloister", door + slope + tunnel + current + court + steps + lessons
               + route + m.collectable((1200, 188, 96)) + pit(0, 2048, -260), 128)


def library() -> Leg:
    """Over a roof, down into a roll, and along a wall."""
    roof = (b.terrace(NEAR, 300, -72, 72, 0, -520) + b.hall(420, 260, -520, -24).moved(490)
            + m.beam((NEAR + 10, 0, 0), (356, 0, 88), 96, 10, f.WOOD)
            + m.box((356, -48, 78), (690, 48, 88), f.WOOD) + o.arrow().moved(640, 0, 88)
            + m.block(32, 32, 20, 130, f.BRICK).moved(540, 84))
    yard = (b.terrace(700, 1280, -176, 176, -240, -520, "stone_tiles")
            + m.block(160, 160, -240, -239, "skip").painted(f.DIAL, "+z").scenery().moved(860)
            + b.parapet(700, 1280, -168, -240) + lean.blossom(7).moved(1090, -125, -240))
    stacks = (b.hall(860, 220, -520, 60, f.BRICK).moved(1370, 206)
              + m.box((1240, 94, -216), (1640, 96, -152), "skip")
              .painted(m.Paint("stone_arrow", hang=True), "-y").scenery()
              + b.tower(72, -520, 250, domed=False).moved(930, 230))
    landing = (b.terrace(1610, 1700, -136, 96, -240, -520)
               + m.box((1700, -136, -520), (FAR, 96, -240), f.WALL)
               + m.stairs((1700, -136, -240), (FAR, 96, -144), "+x", f.STEPS, 12)
               + o.obelisk().moved(1650, -112, -240)
               + lean.pinnacle(1800, 860, 4).moved(1050, 60, -520))
    lessons = (hint(-60, 260, 0, "Turn the camera, if you want to", "look")
               + hint(420, 1060, -170, "Duck just before you land, to roll", "duck", 420)
               + hint(1080, 1400, -240, "Jump along a wall to run on it", "jump", 68)
               + m.checkpoint((760, -176, -240), (960, 176, -140)))
    route = way(600, 0, 88) + way(1000, 30, -240, "by=roll radius=80") \
        + way(1670, 30, -240, "by=wall_run radius=64")
    return Leg("The Library", roof + yard + stacks + landing + lessons + route
               + pit(0, 2048, -400), -144)


def belfry() -> Leg:
    """From one wall to another, then up between two."""
    def screen(west: float, east: float, y: float, faces: str) -> Part:
        wall = m.box((west, y - 20, -300), (east, y + 20, 150), f.ASHLAR)
        face = y - 21 if faces == "-y" else y + 21
        band = m.box((west + 16, face - 1, 40), (east - 16, face + 1, 104), "skip")
        band = band.painted(m.Paint("stone_arrow", hang=True), "-y").scenery()
        if faces == "+y":
            band = band.moved(y=-face).mirrored("+y").moved(y=face)
        ruin = m.broken_wall(east - west, 40, 72, 24, f.ASHLAR, int(west), stone=96)
        return wall + band + ruin.moved((west + east) / 2, y, 150)

    gap = (b.terrace(NEAR, 480, -88, 88, 0, -300) + screen(380, 760, 108, "-y")
           + screen(700, 1120, -108, "+y") + b.terrace(1060, 1500, -88, 120, 0, -300)
           + o.cypress().moved(1200, 96) + o.stump(60).moved(1330, 96))
    shaft = (b.terrace(1500, 1640, -120, 120, 0, -300, "stone_chequer")
             + both_sides(m.box((1496, 72, 0), (1640, 120, 400), f.BRICK))
             + m.arch(144, 56, 400, 32, f.BRICK, 4, rise=40).at((1512, 0, 0), 90)
             + m.block(176, 256, 400, 432, Skin(f.FRIEZE, f.MARBLE, "stone_stars")).moved(1568)
             + lean.rotunda(64, 96).moved(1568, 0, 432)
             + m.cone(26, 456, 510, f.BRONZE, 6, top_radius=10).moved(1568)
             + both_sides(o.banner(48).moved(1496, 56, 330))
             + m.light((1568, 0, 200), 170)
             + b.terrace(1640, FAR, -120, 120, 240, -300, wall=f.ASHLAR)
             + o.arrow().turned(-90, (0, 1, 0)).moved(1640, 0, 72)
             + lean.pinnacle(1750, 640, 5).moved(1050, 0, -300))
    lessons = (hint(NEAR, 900, 0, "Run on one wall, then jump to the other", "jump", 220)
               + hint(1240, 1640, 0, "Run up, then jump from wall to wall", "jump", 230)
               + m.checkpoint((1120, -88, 0), (1280, 88, 160)))
    route = (way(380, 40, 0) + way(1180, 0, 0, "by=boost radius=80") + way(1440, 0, 0)
             + way(1720, 0, 240, "by=kick"))
    return Leg("The Belfry", gap + shaft + lessons + route + pit(0, 2048, -170), 240)


def meridian() -> Leg:
    """Up the gnomon of a giant sundial, which tires the runner, and down it in a slide."""
    base, top = -300, 336

    def slope(west: float, east: float, left: float, right: float) -> Part:
        rail = m.beam((west, 64, left + 20), (east, 64, right + 20), 16, 24, f.MARBLE)
        return (m.slab([(west, base), (east, base), (east, right), (west, left)], -72, 72,
                       Skin("stone_brick", "stone_cobbles")) + both_sides(rail))

    scale = m.ring(300, 340, -40, 40, Skin(f.MARBLE, f.BRONZE, f.BRONZE), 5, 180, 270)
    quadrant = (scale.turned(90, (1, 0, 0)).turned(-90).moved(760, 72, 300)
                + m.box((730, 340, base), (790, 412, 170), f.WALL))
    gnomon = (b.terrace(NEAR, 300, -72, 72, 0, base) + slope(300, 980, 0, top)
              + b.terrace(980, 1120, -96, 96, top, base, "stone_tiles", f.BRICK)
              + lean.rotunda(92, 130).moved(1050, 0, top) + both_sides(quadrant)
              + slope(1120, 1460, top, 160) + o.arrow().moved(1080, 0, top))
    landing = (b.terrace(1760, FAR, -136, 136, 64, base)
               + lean.pinnacle(2000, 900, 10).moved(1100, 0, base))
    lessons = (hint(300, 900, 0, "A hill drains the ring: your energy", height=420)
               + hint(980, 1260, 240, "Slide down, and jump at the end", "duck", 250)
               + hint(1280, 1560, 110, "Jump out of a slide to keep its speed", "jump", 260)
               + m.checkpoint((990, -72, top), (1070, 72, top + 120)))
    route = (way(1030, 0, top) + way(1360, 0, 212, "in=slide radius=60")
             + way(1850, 0, 64, "radius=90"))
    return Leg("The Meridian", gnomon + landing + lessons + route + pit(0, 2048, -170), 64)
