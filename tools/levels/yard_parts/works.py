"""The two legs that teach flow, and what moves or is hung from."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from observatory.workings import PLATE
from trial_parts.lines import shortcut

from . import lean
from .leg import FAR, NEAR, Leg, hint, pit, way

BASE = -320
HIGH = 220  # the lift's rise, which the rope gives back


def pier(west: float, east: float, top: float, floor: str = "stone_tiles") -> Part:
    """With a red rim, where it is landed on."""
    return (m.box((west, -116, top - 16), (west + 20, 116, top), f.ROOF)
            + m.box((west + 20, -116, top - 16), (east, 116, top), Skin(f.TRIM, floor))
            + m.box((west, -110, BASE - HIGH), (east, 110, top - 16), f.BRICK))


def gallows(x: float, floor: float, top: float) -> Part:
    return (m.block(14, 250, top, top + 14, f.WOOD)
            + both_sides(m.block(16, 16, floor, top + 26, f.WOOD).moved(y=124))).moved(x)


def works() -> Leg:
    """A chain of slides and jumps, then a lift up a glazed wall, and a bridge that gives way."""
    def main_pipe(x: float) -> Part:
        pipe = m.cylinder(22, -150, 150, f.COPPER, 6).turned(90, (1, 0, 0)).moved(z=56)
        return (pipe + both_sides(m.block(56, 44, BASE, 96, f.ASHLAR).moved(y=140))).moved(x)

    chain = (b.terrace(NEAR, 560, -110, 110, 0, BASE, "stone_cobbles") + main_pipe(420)
             + pier(700, 1090, 0) + main_pipe(950) + pier(1230, 1570, 0))
    car = m.box((1420, -100, HIGH - 12), (1568, 100, HIGH), PLATE)
    wheel = m.ring(70, 90, -8, 8, f.BRONZE, 6) + m.block(150, 16, -5, 5, f.BRONZE)
    lift = (car.as_entity("func_plat", height=HIGH - 12, speed=200, wait=0.6)
            + m.box((1570, -110, BASE), (1660, 110, 0), f.ASHLAR)
            + m.box((1570, -110, 0), (1660, 110, HIGH), Skin(f.GLAZE, f.MARBLE))
            + o.arrow().turned(-90, (0, 1, 0)).moved(1570, 0, 80) + gallows(1600, HIGH, HIGH + 170)
            + m.turning(wheel.turned(90, (1, 0, 0)).scenery(), 40, (0, 1, 0)).moved(1600, 140, HIGH
                                                                                    + 170))
    stone = m.box((1662, -80, HIGH - 22), (1766, 80, HIGH), "crumble")
    bridge = stone.as_entity("func_crumble", delay=0.6, wait=2).repeated(2, (106, 0, 0))
    lessons = (hint(NEAR, 640, 0, "Slide, then jump: each link adds speed", "duck")
               + hint(660, 1160, 0, "Slide as you land, and jump again", "duck")
               + hint(1260, 1570, 0, "Ride the lift", height=110)
               + hint(1420, FAR, HIGH - 60, "Cracked stone falls. Keep moving")
               + m.checkpoint((1260, -110, 0), (1360, 110, 160)))
    route = (way(480, 0, 0, "by=slide") + way(800, 0, 0, "radius=80") + way(1010, 0, 0, "by=slide")
             + way(1330, 0, 0, "radius=80") + way(1490, 0, 12, "radius=60")
             + way(1615, 0, HIGH, "radius=60"))
    # With speed, the corner can be jumped, from the head of the lift to the garden's lawn.
    route += shortcut(way(1930, 300, HIGH, "radius=110"))
    return Leg("The Works", chain + lift + bridge + lessons + route + pit(0, 1660, -170)
               + pit(1660, 2048, 20) + lean.pinnacle(1500, 520, 15).moved(950, 0, BASE), HIGH)


def ropewalk() -> Leg:
    """A ferry, a bar, and a long rope down."""
    ferry = m.bobbing(m.block(170, 190, -16, 0, PLATE) + m.cone(10, -70, -16, f.BRONZE, 4, 60), 92,
                      3.2, axis=(1, 0, 0))
    crossing = (b.terrace(NEAR, 250, -110, 110, 0, BASE - HIGH) + ferry.moved(430)
                + pier(610, 820, 0)
                + m.box((250, -6, -82), (610, 6, -70), f.BRONZE))
    bar = m.bar("lesson_bar", (940, -116, 90), (940, 116, 90)) \
        + both_sides(m.block(16, 16, BASE - HIGH, 116, f.WOOD).moved(940, 124))
    rope = (pier(1100, 1320, 0) + m.zipline("lesson_rope", (1290, 0, 104), (1840, 0, 96 - HIGH))
            + gallows(1290, -16, 104) + gallows(1840, -HIGH - 16, 96 - HIGH)
            + pier(1760, FAR, -HIGH)
            + o.flagpole(90, 90).moved(1290, 124, 130))
    lessons = (hint(60, 560, 0, "Step on to the ferry, and off again")
               + hint(620, 1040, -40, "Jump to the bar. Jump again on the upswing", "jump", 200)
               + hint(1120, 1500, -40, "Jump to the rope, and ride it down", "jump", 200)
               + m.checkpoint((630, -110, 0), (690, 110, 160))
               + m.checkpoint((1120, -110, 0), (1180, 110, 200)))
    route = (way(220, 0, 0, "radius=60") + way(700, 0, 0, "radius=70")
             + way(940, 0, 28, "in=swing radius=70")
             + way(1190, 0, 0, "radius=80") + way(1560, 0, -70, "in=zip radius=110"))
    return Leg("The Ropewalk", crossing + bar + rope + lessons + route + pit(0, 1400, -190)
               + pit(1400, 2048, -HIGH - 170)
               + lean.pinnacle(1900, 520, 16).moved(1020, 0, BASE - HIGH), -HIGH)
