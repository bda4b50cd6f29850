"""The spans of the outworks at dusk and by night, and those that lead up to the dome."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, both_sides
from observatory import finishes as f
from observatory import ornaments as o
from observatory.workings import PLATE

from .machines import BAR_HEIGHT, name
from .outwork import PIER, Span
from .set_pieces import ACROSS, ALONG, METAL

BESIDE = 84  # from the middle of the way to a wall that is run along
GLOW = Paint("stone_ember", 2)
GILT = Paint("stone_gilt", fit=(64, 64))
MOON = Paint(f.MARBLE, 2)


def band(west: float, east: float, y: float) -> Part:
    return m.box((west, y - 1, 24), (east, y, 88), "skip") \
        .painted(Paint("stone_arrow", hang=True), "-y").scenery()


def organ(s: Span) -> None:
    """A stair of pipes, which rise and sink in a wave."""
    s.gap(6)
    for index in range(5):
        pipe = m.block(118, 170, s.depth - 20, 0, Skin(Paint(f.COPPER.name, 2), GILT))
        s.hop(2, 48, 59, m.bobbing(pipe, 20, 2, -index / 5 % 1))
    s.gap(4, 48)


def pendulum(s: Span) -> None:
    """The runner crosses on the face of its bob."""
    rod, radius = 520, 190
    bob = m.cylinder(radius, -20, 0, Skin(METAL, f.DIAL, METAL), 10).turned(90, ALONG)
    shaft = m.box((-10, 4, radius - 10), (10, 16, rod), METAL)
    s.put(m.box((0, -BESIDE, -24), (200, BESIDE, 0), s.style.masonry)
          + o.arrow().at((140, 30, 0), 20)).gap(200)
    s.put(m.swinging((bob + shaft).moved(z=-rod), 4, 3, ACROSS).moved(150, BESIDE, rod + 50)
          + m.cone(50, s.depth, rod + 150, s.style.wall, 4, 24).moved(150, BESIDE + 72))
    s.way(160, BESIDE - 14, 40, "in=wall_run radius=110").gap(340, -16)


def great_clock(s: Span) -> None:
    """Up the minute hand while it swings, over the boss, and up the hour hand."""
    reach, climb = 340, 100
    face = m.cylinder(400, -30, 0, Skin(METAL, *[Paint("stone_clock", fit=(128, 128))] * 2), 12)

    def hand(length: float) -> Part:
        return m.hull([(x, y, z) for x, z in ((0, 0), (length, 0), (length - 60, -36), (0, -20))
                       for y in (-70, 70)], PLATE)

    s.gap(60 + reach, climb)
    s.put(face.turned(90, ALONG).moved(y=110) + m.light((0, -160, 60), 420, s.style.lamp)
          + m.cylinder(44, -110, 80, Skin(METAL, GILT)).turned(90, ALONG).moved(z=-40)
          + m.swinging(hand(reach).turned(180).turned(-18, ACROSS), 7, 3, ACROSS)
          + hand(260).turned(-22, ACROSS) + s.stem(60, -380, s.style.wall).moved(y=150))
    s.way(-200, 0, -64, "radius=90").way(120, 0, 48, "radius=70").gap(340, 124)


def weathercock(s: Span) -> None:
    """Its four arms turn, so one is always coming round."""
    reach = 250
    arm = m.prism([(-reach, 0), (-reach + 70, 80), (reach - 70, 80), (reach, 0),
                   (reach - 70, -80), (-reach + 70, -80)], -16, 0, PLATE)
    s.hop(50, 24, reach, m.turning(arm + arm.turned(90).moved(z=-1), 30) + s.stem(24, -18, METAL))
    s.gap(50, 24)


def steam_rams(s: Span) -> None:
    """They shove across a ramp, by turns from each side."""
    length, rise = 620, 110
    s.put(m.slab([(0, 0), (length, rise), (length, rise - 40), (0, -120)], -110, 110,
                 Skin(s.style.wall, Paint("stone_plate", 1.5))))
    for index, side in enumerate((1, -1)):
        x = 190 + 250 * index
        ram = m.box((-40, 30, 10), (40, 280, 44), Paint("stone_stripes", across=True))
        boiler = m.cylinder(70, s.depth - rise, 130, Skin(f.COPPER, GLOW), 6).moved(y=280)
        s.put(m.sided(m.bobbing(ram, 90, 2.4, index / 4, ACROSS) + boiler, side)
              .moved(x, 0, rise * x / length))
    s.way(315, 0, rise / 2, "in=any radius=100").gap(length, rise)


def rolling_mill(s: Span) -> None:
    """Three rollers, which hurry the runner on."""
    radius = 84
    for _ in range(3):
        roller = m.cylinder(radius, -110, 110, Skin(Paint("stone_stripes", 1, across=True),
                                                    f.BRONZE, f.BRONZE), 10)
        s.hop(30, 24, radius, m.turning(roller.turned(90, ALONG), 50, ACROSS).moved(z=-radius))
    s.put(both_sides(m.beam((-600, 124, -124), (40, 124, -50), 20, 50, s.style.wall)).scenery())
    s.gap(40, 16)


def ore_skips(s: Span) -> None:
    """One goes up the incline as the other comes down."""
    run, rise, half = 440, 220, 90
    skip = m.hull([(x * size, y * size, z) for x in (-half, half) for y in (-58, 58)
                   for size, z in ((1, 0), (0.7, -60))], PLATE)
    for side in (-1, 1):
        travel = (run ** 2 + rise ** 2) ** 0.5 / 2
        s.put(m.bobbing(skip, travel, 4, 0.25 + side / 4, (run, 0, rise))
              .moved(half + 4 + run / 2, side * 60, rise / 2))
    s.put(m.beam((0, 0, -112), (run + 2 * half + 8, 0, rise - 20), 30, 24, METAL))
    s.way(half + run / 2, 0, rise / 2, "radius=110").gap(run + 2 * half + 8, rise)


def smokestacks(s: Span) -> None:
    """From one's panel to the other's."""
    s.put(m.box((0, -70, -24), (90, 70, 0), s.style.masonry) + o.arrow().at((45, 0, 0), 25))
    s.way(20, 0, 0, "radius=60").gap(90)
    for index, side in enumerate((1, -1)):
        x, z = 110 + 210 * index, 36 * index
        stack = m.cone(90, s.depth - z, 300, Skin(Paint("stone_brick", 1.5), GLOW), 4, 50)
        s.put(m.sided(o.cling_panel(200, 92) + stack.moved(y=170), side).moved(x, 0, z))
        s.way(x, side * 78, z + 24, "in=cling radius=90" + (" by=leap" if index else ""))
    s.gap(450, 24, "leap")
    s.ends_in_flight = True


def saturn(s: Span) -> None:
    """Its ring carries the runner past it."""
    ring = m.cylinder(290, -12, 0, Skin(f.BRONZE, f.DIAL, f.DIAL), 12)
    planet = o.globe(120, Paint("stone_stripes", 2), 10)
    s.hop(70, 24, 235, (m.turning(ring, 28) + planet + s.stem(16, -110, METAL)).moved(y=170)
          + m.light((0, -60, 170), 380, s.style.lamp))
    s.gap(70, 24)


def comet(s: Span) -> None:
    """It is hooked as it drifts, and jumped from."""
    half = 90
    head = m.hull([(x, y, 0) for x in (-half, half) for y in (-half, half)]
                  + [(-half, y, -100) for y in (-50, 50)] + [(20, 0, -130)], Skin(GLOW, GILT))
    tail = m.cone(70, 0, 420, GLOW, 5).turned(-80, ALONG).moved(0, half - 10, -70)
    s.gap(480 + half, 180)
    s.put(m.bobbing(head + tail + o.ring_plate(88).moved(-half, 0, -4), 40, 4, axis=ACROSS)
          + m.light((-200, 0, 60), 300, s.style.lamp))
    s.way(0, 0, 0, "radius=90", (-half - 2, 0, -48)).gap(half + 90, 16)


def crescent(s: Span) -> None:
    """A new moon that rocks like a boat."""
    radius, steps = 520, (-30, -10, 10, 30)

    def rib(angle: float) -> list[m.Vec]:
        thick = 110 - abs(angle) * 3.4
        return [m.Vec(0, y, -out).turned(-angle, m.Vec(*ACROSS))
                for y in (-80, 80) for out in (radius, radius + thick)]

    moon = m.join(m.hull(rib(a) + rib(b), Skin(f.BRONZE, MOON)) for a, b in zip(steps, steps[1:]))
    s.hop(60, -70, 260, m.swinging(moon, 5, 3, ACROSS).moved(z=radius)
          + m.light((0, 0, 170), 380, s.style.lamp))
    s.gap(70, 100)


def constellation(s: Span) -> None:
    """Three stars that spin."""
    for index in range(3):
        point = m.cone(40, -40, 0, Skin(f.BRONZE, MOON), 3, 56)
        star = m.turning(point + point.turned(60).moved(z=-1), 45 * (-1) ** index)
        s.hop(80, 22, 76, star + m.light((0, 0, 120), 220, s.style.lamp))
    s.gap(80, 22)


def sky_lanterns(s: Span) -> None:
    """Their tops bounce."""
    s.put(m.hint((-200, -120, 0), (200, 120, 120), "Hold jump to bounce higher", "jump"))
    for index, (gap, rise) in enumerate(((170, -70), (290, 50))):
        bag = m.lathe([(50, -110), (150, -40), (136, 0)],
                      Skin(GLOW, Paint("bounce", fit=(64, 64))), 8)
        s.gap(gap, rise).put(m.bobbing(bag, 8, 3, index / 2)
                             + m.light((0, 0, 130), 320, s.style.lamp))
        s.way(0, 0, 40, "in=any radius=130")
    s.gap(240, 80)
    s.ends_in_flight = True


def mirrors(s: Span) -> None:
    """A run along one, a cling on the next, and a leap."""
    wall = BESIDE + 30
    s.put((m.box((0, wall, -60), (330, wall + 20, 190), Skin(f.WATER, f.BRONZE, f.BRONZE))
           + band(10, 320, wall) + o.cling_panel(220, wall).moved(440)
           + m.cone(0, -300, -60, f.GLAZE, 3, 60).moved(140, wall + 60)
           + m.light((260, -60, 90), 380, s.style.lamp)).mirrored("+y"))
    s.way(150, 14 - wall, 40, "in=wall_run radius=100")
    s.way(420, 14 - wall, 30, "in=cling radius=100").gap(560, -16, "leap")
    s.ends_in_flight = True


def kite_line(s: Span) -> None:
    """A drone hovers at the head of a rope."""
    high, low = m.Vec(190, 0, 380), m.Vec(700, 0, 250)
    kite = m.hull([(0, -90, 130), (0, 90, 130), (30, 0, 200), (-40, 0, 20)], "stone_stripes")
    s.put(m.drone(name(s) + "kite", [high + m.Vec(x, 0, -8) for x in (64, 76)], 10)
          + m.zipline(name(s), high, low) + kite.scenery().moved(*high)
          + m.hint((-200, -100, 0), (0, 100, 100), "Hook the drone, and ride its line", "aim")
          + m.block(8, 8, 250, 420, f.BRONZE).scenery().moved(700))
    s.way(480, 0, 250, "in=zip by=hook radius=110", (260, 0, 372)).gap(640, 160)


def crystals(s: Span) -> None:
    """Each is too high to land on, and is caught by its edge."""
    for _ in range(2):
        body = (m.block(190, 170, -100, 0, Skin(f.GREAT_FRIEZE, GILT))
                + m.cone(0, -260, -100, f.GLAZE, 4, 85) + m.light((-170, 0, 40), 240, s.style.lamp))
        s.hop(80, 84, 95, body)
    s.gap(100, 24)


def moons(s: Span) -> None:
    """They wax from a sliver to the full."""
    for width in (0.45, 0.6, 0.8, 1):
        outline = [(p.x, p.y * width) for p in (m.polar(92, 45 * n + 22.5) for n in range(8))]
        moon = m.hull([(x, y, z) for x, y in outline for z in (0, -14)] + [(0, 0, -60)],
                      Skin(f.BRONZE, MOON))
        s.hop(80, 36, 85, moon + m.light((0, 0, 120), 220))
    s.gap(80, 36)


def lenses(s: Span) -> None:
    """Through two spare rims, by the bars across them."""
    for _ in range(2):
        rim = m.ring(150, 166, -10, 10, METAL, 6).turned(90, ACROSS)
        s.put((m.bar(name(s), (0, -130, 0), (0, 130, 0)) + rim.scenery().moved(z=-50))
              .moved(120, 0, BAR_HEIGHT))
        s.way(120, 0, 28, "in=swing radius=70").gap(200, 24)
    s.gap(50, -24)
    s.hop(0, 0, 130, m.cone(30, s.depth - 24, 0, Skin("stone_block", f.DIAL), 4, 130))
    s.gap(0, 120, "run_up").put(m.box((-4, -PIER, -120), (0, PIER, 0), f.ASHLAR)
                                + o.arrow().turned(-90, ACROSS).moved(-4, 0, -60))
