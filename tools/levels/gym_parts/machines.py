"""A station for each thing that moves or pushes. Each gives its part and its length."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

from .kit import BLOCK, WIDTH, deck, sign, way

HIGH = 200  # the decks between the machines
PLATE = Skin(f.BRONZE, "stone_plate")
PIER = Skin(f.GLAZE, "stone_tiles")
BESIDE = 290  # from the middle of the lane to the machines that are off the route


def platform(length: float, width: float = 128) -> Part:
    """With the middle of its top at the origin."""
    return m.block(length, width, -16, 0, PLATE)


def frame(x: float, top: float, half: float = 80) -> Part:
    return m.both_sides(m.cylinder(7, 0, top + 10, f.WOOD, 4).moved(x, half + 7))


def rope() -> tuple[Part, float]:
    return (sign(-70, 400, "Jump to the rope, and ride it down", "jump")
            + m.zipline("rope", (-60, 0, 505), (600, 0, 130))
            + frame(-60, 505) + m.box((-66, -80, 505), (-54, 80, 515), f.WOOD)
            + frame(600, 130) + m.box((594, -80, 130), (606, 80, 140), f.WOOD)
            + way(-110, 0, 400) + way(700, 0, 0, "by=zip radius=120")), 700


def doors() -> tuple[Part, float]:
    def doorway(x: float) -> Part:
        return (m.both_sides(m.box((x - 12, 56, 0), (x + 12, 150, 110), BLOCK))
                + m.box((x - 12, -150, 110), (x + 12, 150, 240), BLOCK))

    leaf = m.box((156, 0, 0), (164, 56, 110), f.WOOD)
    gate = m.box((397, -56, 0), (403, 56, 110), "skip").painted("cutout_railing", "+x", "-x")
    button = m.block(56, 56, 0, 6, Skin(f.BRONZE, m.Paint("stone_dial", fit=(128, 128))))
    return (sign(60, 0, "One door opens by itself, and one by its button", "move")
            + doorway(160) + doorway(400) + m.both_sides(leaf.as_entity("func_door", m.polar(1, 90),
                                                                        speed=240, lip=4))
            + button.moved(260).as_entity("func_button", angle=-2, lip=2, target="gate")
            + gate.as_entity("func_door", angle=-1, speed=200, targetname="gate")
            + way(260, 0, 4) + way(460, 0, 0)), 500


def lift() -> tuple[Part, float]:
    car = platform(128).moved(84, 0, HIGH).as_entity("func_plat", height=HIGH - 8, speed=200)
    return (sign(0, 0, "Ride the lift. A jump at the top throws you", "jump") + car
            + deck(150, 300, HIGH, PIER) + m.both_sides(o.railing(150, 300, WIDTH - 2, HIGH))
            + o.flagpole(150, 60).moved(160, WIDTH - 8, HIGH) + way(230, 0, HIGH)), 300


def ferry() -> tuple[Part, float]:
    boat = platform(128).moved(68, 0, HIGH)
    tower = m.turning(m.cylinder(64, 0, 300, Skin(f.HOLDS, "stone_plate"), 12), 30)
    return (sign(-60, HIGH, "Wait for the ferry")
            + m.train("ferry", boat, [(0, 0, 0), (400, 0, 0)], 220, 0.6)
            + tower.moved(260, BESIDE) + deck(536, 660, HIGH, PIER) + way(600, 0, HIGH)), 660


def stones() -> tuple[Part, float]:
    stone = m.block(80, 96, HIGH - 28, HIGH, "crumble").as_entity("func_crumble")
    blade = m.turning(m.box((-14, -12, -20), (14, 12, 190), Skin("stone_wood", "stone_plate")), 20,
                      (0, 1, 0))
    clock = blade + m.cylinder(200, 16, 32, Skin(f.GLAZE, f.DIAL, f.DIAL),
                               10).turned(-90, (1, 0, 0))
    return (sign(-60, HIGH, "These stones do not wait") + stone.moved(50).repeated(4, (96, 0, 0))
            + clock.moved(200, BESIDE, 210) + deck(390, 500, HIGH, PIER) + way(440, 0, HIGH)), 500


def carousel() -> tuple[Part, float]:
    table = m.turning(m.cylinder(130, -16, 0, PLATE, 12) + m.cylinder(16, -HIGH, -16, f.BRONZE, 5),
                      45)
    cradle = platform(112).moved(z=-260) + m.both_sides(m.box((-4, 56, -260), (4, 64, 0), f.WOOD))
    gallows = frame(0, HIGH + 250, 66) + m.box((-8, -80, HIGH + 252), (8, 80, HIGH + 268), f.WOOD)
    ring = m.block(24, 96, -48, 48, f.RING) + m.target((-16, 0, 0))
    return (sign(-60, HIGH, "Turning, swinging and bobbing") + table.moved(140, 0, HIGH)
            + m.swinging(cradle, 14, 3, (0, 1, 0)).moved(400, 0, HIGH + 260) + gallows.moved(400)
            + m.bobbing(platform(112), 24, 2.5).moved(590, 0, HIGH)
            + m.bobbing(ring, 90, 5).moved(560, BESIDE, 300) + deck(680, 820, HIGH, PIER)
            + way(140, 0, HIGH, "radius=90") + way(740, 0, HIGH)), 820


def bars() -> tuple[Part, float]:
    def bar(name: str, x: float) -> Part:
        return m.bar(name, (x, -80, HIGH + 90), (x, 80, HIGH + 90)) + frame(x, HIGH + 90)

    paddles = m.join(m.box((60, -48, -6), (190, 48, 6), f.WOOD).turned(angle, (0, 1, 0))
                     for angle in range(0, 360, 60))
    wheel = paddles + m.cylinder(66, -52, 52, f.BRONZE, 6).turned(90, (1, 0, 0))
    pond = m.box((60, BESIDE - 80, 0), (540, BESIDE + 80, 30), "*water")
    return (sign(-60, HIGH, "Jump to the bar. Jump again on the upswing", "jump")
            + bar("first", 130) + bar("second", 370) + deck(560, 700, HIGH, PIER)
            + m.turning(wheel, 24, (0, 1, 0)).moved(300, BESIDE, 196) + pond
            + way(130, 0, HIGH + 28, "in=swing radius=70")
            + way(370, 0, HIGH + 28, "in=swing radius=70")
            + way(630, 0, HIGH, "radius=64")), 700


def springs() -> tuple[Part, float]:
    bed = m.box((80, -WIDTH, 0), (272, WIDTH, 24), Skin(f.BRONZE, "bounce"))
    pad = m.block(72, 72, HIGH, HIGH + 1, "skip").painted(m.Paint("stone_pad", fit=(64, 64),
                                                                  across=True), "+z").scenery()
    throw = m.trigger("trigger_push", (-36, -36, HIGH), (36, 36, HIGH + 16), angles=(-40, 0, 0),
                      speed=52)
    lava = m.box((520, -WIDTH, 0), (760, WIDTH, 24), "*lava")
    return (sign(-60, HIGH, "Hold jump to bounce higher", "jump") + bed + deck(360, 520, HIGH, PIER)
            + (pad + throw).moved(470) + lava + way(400, 0, HIGH, "by=bounce")
            + way(900, 0, 0, "radius=100")), 960


def gusts() -> tuple[Part, float]:
    wind = m.trigger("trigger_wind", (0, -WIDTH, 0), (200, WIDTH, 140), 90, speed=70)
    hedge = m.box((0, 150, 0), (200, 180, 80), "cutout_leaves")
    portal = b.gate(128, 110, 32, 28).moved(300) + m.trigger("trigger_teleport", (290, -64, 0),
                                                             (310, 64, 120), target="out")
    goal = b.gate(128, 110, 32, 28).at((300, -420, 0), 180) + m.finish((280, -484, 0),
                                                                       (320, -356, 120))
    return (sign(20, 0, "A cross wind, and a gate that leads elsewhere") + wind + hedge + portal
            + m.join(o.flagpole(130, 90).moved(x, -WIDTH) for x in (20, 180))
            + m.birds((0, 0, 360), 260) + m.entity("info_teleport_destination", (60, -420, 0), 0,
                                                   targetname="out")
            + way(250, 0, 0) + goal), 340


STATIONS = (doors, lift, ferry, stones, carousel, bars, springs, gusts)
