"""The second half: surfaces that take a hold, and the hookshot."""
from __future__ import annotations

import mapkit as m
from mapkit import Part, Skin, both_sides
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts.lines import rejoin

from . import lean
from .leg import FAR, NEAR, Leg, hint, pit, way

GRASS = "stone_grass"
CROSSING = 2016  # from the last bastion to the edge of the Great Dome's terrace


def pond() -> Part:
    """A full jump flies over its one stone, and falls short of the far bank. The banks are glazed,
    so a runner who lands in the water goes back by the steps. Its near edge is at the origin."""
    width, depth = 248, 72
    stone = (m.block(84, 110, -depth, -12, f.GLAZE)
             + m.block(84, 110, -12, 0, Skin(f.GLAZE, f.DIAL)))
    coping = m.hull(((x, y, z) for x in (0, width)
                     for y, z in ((176, -depth), (200, -depth), (176, 0), (200, 44))), f.GLAZE)
    steps = m.stairs((0, 96, -depth), (100, 176, 0), "-x", f.STEPS, 18)
    return (m.box((0, -200, -504), (width, 200, -depth), Skin("stone_brick", f.WATER))
            + stone.moved(112) + both_sides(coping + steps + o.arrow().at((150, 136, -depth), 180))
            + m.box((width, -200, -depth), (width + 16, 200, 0), Skin(f.GLAZE, f.ROOF))
            + m.box((width, -200, -504), (width + 16, 200, -depth), f.BRICK)
            + hint(-170, 160, 0, "Jump, then pull back to land short")
            + hint(110, width, -depth, "Go back up the steps, and try again", height=20))


def garden() -> Leg:
    """Climbing: straight up, then on a wall that leans away and gives a rest. Between the two,
    braking in the air."""
    first = (b.terrace(NEAR, 620, -200, 200, 0, -280, GRASS)
             + m.box((NEAR, -40, 0), (560, 40, 2), Skin(f.MARBLE, "stone_cobbles"))
             + lean.blossom(11, 1.1).moved(400, 140) + o.cypress().moved(560, -160)
             + o.cypress(130).moved(470, -170)
             + b.terrace(620, 810, -200, 200, 224, -280, GRASS, f.BRICK)
             + m.box((617, -72, 0), (620, 72, 224), f.IVY)
             + m.box((617, 72, 96), (620, 128, 224), f.IVY)
             + m.box((617, -120, 0), (620, -72, 120), f.IVY))
    second = (pond().moved(810, 0, 224)
              + b.terrace(1074, 1180, -200, 200, 224, -280, GRASS, f.BRICK)
              + (m.cone(20, 0, 66, f.MARBLE, 4, top_radius=6) + o.armillary(40).moved(z=102))
              .moved(1125, 150, 224) + lean.blossom(12).moved(1125, -165, 224))
    bank = m.slab([(1180, 224), (1290, 544), (1290, 224)], -200, 200, f.WALL)
    holds = m.slab([(1177, 224), (1287, 544), (1290, 544), (1180, 224)], -80, 80, f.HOLDS)
    third = (bank + holds + m.box((1180, -200, -280), (1290, 200, 224), f.BRICK)
             + b.terrace(1290, 1480, -200, 200, 544, -280, GRASS)
             + both_sides(o.cypress(190).moved(1400, 160, 544))
             + b.viaduct(1480, FAR + 20, 128, 544, -280, 2)
             + lean.pinnacle(1800, 760, 6).moved(1050, 0, -280))
    lessons = (hint(340, 620, 0, "Take hold of the ivy", "grab", 60)
               + hint(560, 620, 70, "Jump to lunge upward", "jump", 140)
               + hint(1100, 1290, 300, "Tired? Duck to rest on a leaning wall", "duck", 230)
               + hint(1420, 1800, 544, "Together: camera behind you", "recenter"))
    route = (rejoin() + way(540, 0, 0) + way(690, 0, 224, "by=climb")
             + way(922, 0, 224, "by=jump") + way(1120, 0, 224, "radius=56")
             + way(1350, 0, 544, "by=climb"))
    return Leg("The Hanging Garden", first + second + third + lessons + route
               + pit(0, 1180, -160) + pit(1300, 2048, 200), 544)


def towers() -> Leg:
    """Climbing round a tower, then along a ledge by the hands."""
    base = -420
    drum = (m.cylinder(132, base, -64, f.WALL, 16) + m.cylinder(134, -64, 200, f.IVY, 16)
            + m.cylinder(132, 200, 232, f.GLAZE, 16) + lean.tower(122, 232, 460)).moved(620)
    ivy = (b.viaduct(NEAR - 20, 500, 96, 0, base, 1) + drum
           + b.terrace(740, 1180, -72, 72, 0, base, "stone_tiles"))
    # The ledge is above a jumper's chest, or it could be run along.
    glazed = (m.box((1040, 72, -140), (1560, 132, 200), f.GLAZE)
              + b.hall(520, 200, 200, 300).moved(1300, 172)
              + m.box((1040, 132, -140), (1560, 272, 200), f.PLASTER)
              + m.box((1040, 72, base), (1560, 272, -140), f.WALL)
              + m.box((1050, 64, 88), (1550, 72, 104), Skin(f.BRONZE, f.MARBLE)))
    # The whole level lies beyond this wall, and would be costly to draw.
    screen = (m.box((800, 72, base), (1040, 96, 72), f.WALL)
              + m.box((796, 68, 72), (1040, 100, 104), Skin(f.FRIEZE, f.MARBLE, f.MARBLE)))
    beyond = (m.box((1420, -80, -140), (1520, 72, 30), Skin(f.GLAZE, f.ROOF))
              + b.terrace(1520, FAR, -72, 72, 0, base, "stone_tiles")
              + b.gate(112, 96, 32, 28).moved(1800)
              + m.box((1780, -56, 0), (1812, 56, 36), f.BRICK)
              + lean.pinnacle(1750, 800, 7).moved(1050, 50, base))
    lessons = (hint(260, 620, 0, "Climb sideways, round the tower", "grab")
               + m.hint((745, -48, 0), (800, 48, 150), "Let go", "grab")
               + hint(960, 1360, 0, "Jump to the brass ledge, then hold right", "jump")
               + hint(1430, 1560, 10, "Duck to drop", "duck")
               + hint(1580, 1790, 0, "Run at a low wall to vault it", "move")
               + m.checkpoint((820, -72, 0), (940, 72, 160)))
    route = (way(450, 0, 0) + way(620, -148, 40, "in=climb radius=64") + way(840, 0, 0)
             + way(1300, 50, 38, "in=hang radius=90")
             + way(1450, 50, 38, "in=hang") + way(1600, 0, 0) + way(1860, 0, 0, "radius=60"))
    return Leg("The Ivy Tower", ivy + screen + glazed + beyond + lessons + route
               + m.collectable((620, 152, 150)) + pit(0, 2048, -260), 0)


def aqueduct() -> Leg:
    """Up an overhang, along the water, and down the inside of a cistern."""
    base, top, bottom = -760, 288, -448
    pier = (b.terrace(NEAR, 560, -120, 120, 0, -200) + lean.blossom(13, 0.9).moved(300, 92)
            + m.box((NEAR, -100, base), (560, 100, -200), f.FOOTING)
            + m.box((560, -120, base), (680, 120, top - 16), f.BRICK).painted(f.HOLDS, "-x")
            + m.slab([(560, 110), (496, 220), (496, top - 16), (560, top - 16)], -120, 120, f.BRICK)
            .painted(f.HOLDS, "-x")
            + m.box((496, -120, top - 16), (680, 120, top), Skin(f.HOLDS, "stone_flags")))

    def channel(west: float, east: float) -> Part:
        return (b.viaduct(west, east, 128, top - 8, -160, 1, "stone_water")
                + b.parapets(west, east, 70, top - 8)
                + m.box((west, -64, base), (east, 64, -160), f.FOOTING))

    water = (channel(680, 1000) + channel(1120, 1480)
             + m.box((1290, -90, top + 24), (1322, 90, top + 110), f.WOOD)
             + both_sides(m.box((1282, 70, top - 60), (1330, 100, top + 130), f.ASHLAR)))
    cistern = (both_sides(m.box((1480, 80, base), (1660, 120, top + 60), f.WALL))
               + m.box((1480, -80, base), (1660, 80, bottom), Skin("stone", f.WATER))
               + m.box((1464, -80, bottom), (1480, 80, top - 24), f.WALL)
               + m.arch(160, bottom + 70, top + 150, 40, f.ASHLAR, 4, 50).at((1640, 0, 0), 90)
               + o.arrow().turned(90, (0, 1, 0)).turned(180).moved(1620, 0, top + 70)
               + lean.cupola(60).moved(1640, 0, top + 150)
               + m.join(m.light((1550, 0, z), 190) for z in (bottom + 110, bottom + 380))
               + b.terrace(1660, FAR, -120, 120, bottom, base, "stone_tiles")
               + lean.pinnacle(2000, 700, 11).moved(1100, 0, base))
    lessons = (hint(380, 560, 0, "Climb on. An overhang gives no rest", "grab", 240)
               + hint(1340, 1620, bottom + 250, "Fall facing a wall to slide down it", "move", 620)
               + m.checkpoint((560, -110, top), (670, 110, top + 160)))
    route = (way(470, 0, 0) + way(620, 0, top, "by=climb") + way(1200, 0, top - 8, "radius=60")
             + way(1420, 0, top - 8) + way(1590, 0, bottom, "by=wall_slide radius=70"))
    return Leg("The Aqueduct", pier + water + cistern + lessons + route + pit(0, 680, -190)
               + pit(680, 1460, -20) + pit(1460, 2048, -600), bottom)


def panels() -> Leg:
    """Leaps from one cling panel to the next, and a dive."""
    base = -560

    def pylon(x: float, side: int, z: float) -> Part:
        shaft = (m.box((-84, 96, base), (84, 176, z - 40), f.WALL)
                 + m.box((-100, 92, z - 40), (100, 180, z + 170), f.ASHLAR).painted(f.CLING, "-y")
                 + m.box((-106, 86, z + 170), (106, 186, z + 186), Skin(f.TRIM, f.MARBLE, f.MARBLE))
                 + m.gable(212, 100, 56, f.COPPER, hip=50).moved(0, 136, z + 186))
        return (shaft if side > 0 else shaft.mirrored("+y")).moved(x)

    leaps = (b.terrace(NEAR, 460, -92, 92, 0, base) + o.arrow().at((390, 20, 0), 25)
             + pylon(570, 1, -10) + pylon(780, -1, -10) + pylon(990, 1, -10)
             + b.terrace(1130, 1420, -280, 92, -24, base, "stone_tiles")
             + o.obelisk().moved(1160, -260, -24))
    dive = (pylon(1520, 1, -34)
            + b.terrace(1520, FAR, -220, 100, -200, base, "stone_chequer")
            + lean.pinnacle(1800, 760, 8).moved(1050, 0, base))
    lessons = (hint(NEAR, 470, 0, "Jump at an orange panel to cling", "jump")
               + hint(480, 1090, -40, "Jump again to leap", "jump", 260)
               + hint(1260, 1620, -60, "Cling, then hold duck and jump to dive", "duck", 260)
               + m.checkpoint((1160, -120, -24), (1280, 92, 140)))
    route = (way(400, 20, 0) + way(560, 78, 20, "in=cling radius=80")
             + way(780, -78, 20, "in=cling by=leap radius=90") + way(1260, -20, -24, "radius=90")
             + way(1510, 78, 0, "in=cling radius=80") + way(1790, -40, -200, "by=dive radius=100"))
    return Leg("The Pylons", leaps + dive + lessons + route + pit(0, 1400, -300)
               + pit(1400, 2048, -420), -200)


def orrery() -> Leg:
    """The jumps again, from planet to planet, then the first hookshot."""
    base = -420

    def planet(x: float, y: float, z: float, radius: float, surface: m.Surface) -> Part:
        bowl = m.lathe([(radius * 0.3, -radius), (radius * 0.8, -radius * 0.55), (radius, -12)],
                       surface, 10)
        return (bowl + m.cylinder(radius, -12, 0, Skin(f.BRONZE, f.DIAL), 10)
                + m.cylinder(12, base - z, -radius, f.BRONZE, 5)).moved(x, y, z)

    stones: list[tuple[float, float, float, float, m.Surface]] = [
        (430, 0, 0, 84, "stone_stars"), (690, 70, 24, 80, f.COPPER),
        (950, -30, 48, 88, "stone_brick")]
    planets = (b.terrace(NEAR, 260, -64, 64, 0, base) + m.join(planet(*stone) for stone in stones)
               + planet(1220, 0, 48, 104, "stone_stars")
               + (o.armillary(230).moved(z=200) + m.cone(70, base, 110, f.ASHLAR, top_radius=22))
               .moved(820, -420))
    keep = (b.terrace(1740, FAR, -120, 120, 200, base, wall=f.BRICK)
            + o.ring_plate(128).moved(1740, 0, 200)
            + lean.pinnacle(1800, 1200, 9).moved(1050, -140, base))
    lessons = (hint(1100, 1330, 48, "Hold to aim at the ring. Jump fires", "aim")
               + m.checkpoint((1170, -50, 48), (1270, 50, 200)))
    route = (m.join(way(x, y, z) for x, y, z, _, _ in stones) + way(1220, 0, 48)
             + way(1800, 0, 200, hook=(1738, 0, 150)))
    return Leg("The Orrery", planets + keep + lessons + route + m.collectable((820, 30, 130))
               + m.birds((1200, 0, 420), 420)
               + pit(0, 2048, -220), 200)


def wing(length: float, eaves: float) -> Part:
    """A hall over a gallery of tall windows, on a rock of its own. It lies along X."""
    rock, sill, band = -300, eaves - 300, eaves - 152
    gallery = m.block(length, 170, sill, band, f.windows(round(length / 90)))
    return (b.hall(length, 170, eaves - 104, eaves, f.ASHLAR)
            + m.block(length, 170, band, eaves - 104, m.Paint("stone_frieze", 1.5, hang=True))
            + gallery.painted(f.windows(2), "+x", "-x")
            + m.block(length, 170, rock, sill, m.Paint("stone_block", 2))
            + lean.pinnacle(length + 200, 380, 12).moved(z=rock))


def crossing() -> Leg:
    """What is left of the bridge to the Great Dome: a ring, then a drone."""
    base = -700

    def pier(west: float, east: float, top: float) -> Part:
        stub = m.slab([(east, top - 150), (east + 70, top - 40), (east + 70, top - 16),
                       (east, top - 16)], -80, 80, f.WALL)
        return (b.terrace(west, east, -96, 96, top, base) + stub
                + lean.pinnacle(420, 380, int(west)).moved((west + east) / 2, 0, base))

    bridge = (pier(NEAR - 20, 330, 0) + pier(900, 1160, 48) + o.ring_plate(128).moved(900, 0, 48)
              + both_sides(o.column(130).moved(1120, 76, 48))
              + m.drone("ferry", [(1740, -70, 230), (1740, 70, 230)], 40)
              + b.terrace(1780, CROSSING + 40, -136, 136, 48, base, "stone_tiles"))
    # These frame the dome, and hide the far legs, which would be costly to draw.
    guard = lean.tower(150, -420, 230, sides=6) + lean.pinnacle(420, 400, 14, 5).moved(z=-420)
    wings = (wing(800, 290).at((1700, 690, 0), 90) + wing(560, 180).at((1700, -570, 0), 90)
             + guard.moved(640, -370))
    lessons = (hint(190, 330, 0, "Aiming slows time, even in the air", "aim")
               + hint(960, 1200, 48, "Drones take the hook as well", "aim")
               + m.checkpoint((980, -50, 48), (1080, 50, 200)))
    route = (way(260, 0, 0) + way(1000, 0, 48, hook=(898, 0, 0))
             + way(1900, 0, 48, "radius=90", hook=(1740, 0, 230)))
    return Leg("The Broken Bridge", bridge + wings + lessons + route
               + m.kill((300, -200, -340), (1800, 200, -240)), 48)
