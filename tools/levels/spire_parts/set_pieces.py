"""What stands in each zone's hall."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, both_sides
from observatory import finishes as f
from observatory import ornaments as o
from observatory.workings import PLATE, throw, toadstool

from .hall import DOOR, HALF, WALL, Hall
from .machines import BAR_HEIGHT, name

ACROSS = (0, 1, 0)
ALONG = (1, 0, 0)
METAL = Paint(f.BRONZE, 4)
BOOKS = Skin(Paint("stone_books", 1.5), f.WOOD, f.WOOD)


def spoked(radius: float, surface: m.Surface) -> Part:
    """A wheel that stands along the hall, and is only seen."""
    wheel = (m.ring(radius * 0.8, radius, -10, 10, surface, 8)
             + m.block(radius * 1.7, 22, -6, 6, surface).around((0, 90)))
    return wheel.turned(90, ALONG).scenery()


def winch_room(h: Hall) -> None:
    """Under two portcullises, up on their counterweight, over a bridge that gives way, and into
    the catapult."""
    h.enter(240)
    for phase in (0, 0.5):
        grate = m.box((-4, -DOOR, 92), (4, DOOR, 250), "skip") \
            .painted(Paint("cutout_railing", 2), "+x", "-x") + m.block(14, 2 * DOOR, 76, 92,
                                                                       f.BRONZE)
        frame = (both_sides(m.box((-24, DOOR, h.depth), (24, DOOR + 44, 330), f.ASHLAR))
                 + m.block(56, 2 * DOOR + 104, 330, 362, Skin(f.FRIEZE, f.MARBLE, f.MARBLE)))
        h.put((m.bobbing(grate, 44, 2.6, phase) + frame).moved(150))
        h.pier(240)
    car = m.box((0, -DOOR, 268), (190, DOOR, 280), PLATE)
    h.put(car.as_entity("func_plat", height=268, speed=260, wait=0.6)
          + both_sides(m.turning(spoked(190, f.WOOD), 30, ACROSS).moved(100, HALF - 16, 250))
          + o.arrow().turned(-90, ACROSS).moved(192, 0, 80))
    h.put(m.box((0, -DOOR, h.depth), (192, DOOR, 0), h.style.masonry)).way(100, 0, 12, "radius=70")
    h.gap(192, 280)
    h.pier(160)
    for _ in range(4):
        h.put(m.box((4, -100, -22), (116, 100, 0), "crumble").as_entity("func_crumble", delay=0.4,
                                                                        wait=2))
        h.gap(120)
    h.put(throw(520, 150, 90).moved(130))
    h.pier(220, 100)
    h.gap(330, 150)
    # A throw that drifts aside lands on one of these.
    h.put(both_sides(m.box((0, DOOR + 6, -40), (h.length - h.x - WALL, HALF, 0),
                           Skin(f.TRIM, h.style.floor))))
    h.leave()


def hothouse(h: Hall) -> None:
    """From toadstool to toadstool, and up the trunk of a tree that turns."""
    h.enter(220).hint_here("Hold jump to bounce higher", "jump")
    for gap, rise in ((170, -80), (290, 50), (290, 60)):
        h.gap(gap, rise).put(toadstool(150, h.depth)).way(0, 0, 40, "in=any radius=130")
    h.gap(250, 90)
    h.pier(260)
    top = 570
    trunk = m.cylinder(120, h.depth, top, Skin(f.IVY, "stone_grass"), 12)
    crown = m.join(o.globe(90, "stone_blossom", 6).moved(*m.polar(210, angle, top + 290))
                   + m.beam(m.polar(110, angle, top - 30), m.polar(200, angle, top + 240), 14, 14,
                            "stone_bark") for angle in (0, 120, 240))
    h.put((m.turning(trunk, 16) + m.turning(crown.scenery(), 16)).moved(128))
    h.way(-10, 0, 60, "in=climb radius=70").way(128, 0, top, "radius=110")
    h.put(both_sides(m.cylinder(70, h.depth, h.depth + 20, Skin(f.MARBLE, "stone_grass"), 6)
                     .moved(-700, 220) + o.cypress(420).moved(-700, 220, h.depth)))
    h.gap(256, top)
    h.leave()


def stacks(h: Hall) -> None:
    """Along bookcases that roll to and fro, and out by the chandeliers."""
    def bookcase(length: float, y: float, phase: float) -> Part:
        case = (m.box((0, 0, h.depth + 4), (length, 56, 210), BOOKS)
                + m.box((-6, -6, 210), (length + 6, 62, 228), f.WOOD)
                + m.box((16, -1, 36), (length - 16, 0, 68), Paint("stone_arrow", 0.5, hang=True)))
        case = case.moved(y=abs(y))
        return m.bobbing(case if y > 0 else case.mirrored("+y"), 44, 3, phase, ALONG)

    h.enter(280).hint_here("Run on the bookcase, then jump off it", "jump")
    for side, rise in ((1, 30), (-1, 40)):
        h.put(bookcase(520, side * 106, side / 4).moved(-130)).way(150, side * 90, 50,
                                                                   "in=wall_run radius=110")
        h.gap(310, rise)
        h.pier(230, 100)
    for index in range(2):
        x, z = 120 + 230 * index, BAR_HEIGHT + 30 * index
        candles = m.cylinder(26, z + 2, z + 12, f.BRONZE, 6) + m.cone(18, z + 12, z + 44,
                                                                      "stone_ember", 4)
        h.put(m.bar(name(h, x), (x, -110, z), (x, 110, z)) + m.light((x, 0, z + 60), 260)
              + both_sides((candles + m.block(5, 5, z + 44, z + 420,
                                              f.BRONZE)).scenery().moved(x, 120)))
        h.way(x, 0, z - 62, "in=swing radius=70")
    h.put(m.box((-h.x + 70, HALF - 24, h.depth), (h.length - h.x - 70, HALF, 380), BOOKS))
    h.gap(510, 60)
    h.leave()


def bell_chamber(h: Hall) -> None:
    """From the crown of one swinging bell to the next, and up the last one's rope."""
    def bell(radius: float) -> Part:
        return (m.cone(radius, -36, 0, Skin(f.FRIEZE, f.DIAL), 8, radius - 6)
                + m.cone(radius * 1.1, -90, -36, METAL, 8, radius * 0.94)
                + m.cone(radius * 1.36, -122, -90, Skin(METAL, bottom="stone_dark"), 8,
                         radius * 1.1)
                + both_sides(m.box((-7, radius - 6, -20), (7, radius + 8, 400), f.WOOD)))

    h.enter(220)
    for index in range(4):
        h.gap(270 if index else 170, 40)
        h.put((m.swinging(bell(104).moved(z=-400), 5, 2.4, ACROSS, -index / 3 % 1)
               + m.box((-18, -HALF, 0), (18, HALF, 36), f.WOOD)).moved(z=400))
        h.way(0, 0, 0, "radius=84")
    h.gap(170, 24)
    h.pier(170)
    h.put(m.box((-4, -60, 0), (0, 60, 480), f.HOLDS)).way(-16, 0, 60, "in=climb radius=60")
    h.gap(0, 480)
    h.leave()


def casting_floor(h: Hall) -> None:
    """Thrown by one steam hammer after another, over the embers and under a pouring ladle."""
    def anvil() -> Part:
        return m.cone(120, -60, 0, PLATE, 4, 110) + m.cone(90, h.depth, -60, "stone_slate", 4, 60)

    h.put(throw(400, 110, 100).moved(220))
    h.enter(320)
    for gap in (250, 400):
        h.gap(gap, 110).put(anvil() + throw(400, 110, 110)).way(0, 0, 60, "in=air radius=130")
    ladle = (m.cone(60, -170, -50, Skin(METAL, "stone_ember"), 8, 100)
             + both_sides(m.box((-8, 100, -70), (8, 112, 0), f.BRONZE))).scenery()
    h.put((m.swinging(ladle, 24, 4, ACROSS) + m.light((0, -120, -60), 300, h.style.lamp)
           + m.cylinder(14, h.depth - 380, -170, Paint("stone_ember", 2),
                        4).scenery()).moved(-200, 180, 380))
    h.gap(300, 110)
    h.pier(280)
    h.gap(0, 124, "run_up").put(o.arrow().turned(-90, ACROSS).moved(0, 0, -60))
    h.leave()


def great_orrery(h: Hall) -> None:
    """Round the sun on a planet, and away by a moon that rises and sets."""
    skins: tuple[m.Surface, ...] = (f.COPPER, "stone_brick", f.WATER, f.MARBLE, "stone_dark",
                                    "stone_grass")
    planets = m.join((m.lathe([(24, -76), (64, -48), (82, -12)], skin, 8)
                      + m.cylinder(82, -12, 0, Skin(f.BRONZE, f.DIAL), 8)
                      + m.box((-200, -9, -96), (9, 9, -76), f.BRONZE)).moved(205).turned(60 * index)
                     for index, skin in enumerate(skins))
    sun = o.globe(84, Paint("stone_ember", 2)).moved(z=130) + m.cylinder(22, -160, 60, f.BRONZE, 6)
    h.enter(220).gap(330, 16)
    h.put(m.turning(planets, 36) + sun + m.light((0, 0, 260), 420, (255, 200, 130)))
    h.way(-190, -40, 0, "radius=110").way(0, -205, 0, "radius=100").way(190, -40, 0, "radius=110")
    h.gap(330, 16)
    h.pier(180).hint_here("Hook the drone as it goes by", "aim")
    h.gap(440, 250, hook=(-20, 0, 150))
    h.put(m.drone(name(h), [(-20, -90, 130), (-20, 0, 190), (-20, 90, 130)], 60))
    h.leave()


def lamp_room(h: Hall) -> None:
    """Up three prisms that rise and sink in the light of the great lamp."""
    h.enter(170)
    for index in range(3):
        prism = m.cone(100, -20, 0, PLATE, 6, 100) + m.cone(0, -170, -20, f.GLAZE, 6, 96)
        h.gap(250 if index else 150, 150 if index else 60)
        h.put(m.bobbing(prism, 54, 2.4, 0.6 - index / 2)).way(0, 0, 40, "radius=100")
    lens = (m.lathe([(0, -150), (80, -50), (80, 50), (0, 150)], Paint("stone_ember", 2), 6)
            + m.ring(104, 116, -90, 90, f.GLAZE, 1, -24, 24).around((0, 120, 240))).scenery()
    h.put((m.turning(lens, 40) + m.light((0, -130, 0), 420, (255, 230, 170))).moved(-180, 190, 250))
    h.gap(130, 90)
    h.pier(140)
    h.put(m.bar(name(h), (120, -HALF, BAR_HEIGHT), (120, HALF, BAR_HEIGHT)))
    h.way(120, 0, 28, "in=swing radius=70").gap(290)
    h.leave()
