"""The spans of the three outworks that stand in daylight."""
from __future__ import annotations

import mapkit as m
from mapkit import Paint, Part, Skin, both_sides
from observatory import finishes as f
from observatory import ornaments as o

from .outwork import Span
from .set_pieces import ACROSS, ALONG, BOOKS

TIMBER = Paint(f.WOOD, 1.5)
STRIPES = Paint("stone_stripes", 1.5)
PAGES = Paint("stone_column", 1.5, across=True)
COVERS = (Paint("stone_stars", 1.5), Paint(f.ROOF, 6), Paint("stone_plate", fit=(64, 64)))


def drawbridge(s: Span) -> None:
    """It rises and falls under the runner, who jumps from its end."""
    length = 440
    leaf = (m.box((0, -90, -16), (length, 90, 0), TIMBER)
            + both_sides(m.beam((length - 10, 86, 0), (0, 96, 250), 5, 5, f.BRONZE)))
    s.put(m.swinging(leaf.turned(-11, ACROSS), 6, 3, ACROSS))
    s.way(length - 130, 0, 60, "radius=90").gap(length + 90, 104)


def quintain(s: Span) -> None:
    """A round floor, which a striped arm sweeps."""
    radius = 210
    floor = m.cone(120, s.depth, 0, Skin(s.style.wall, Paint("stone_chequer", 2)), 8, radius)
    arms = (m.block(2 * radius - 30, 18, 2, 26, STRIPES)
            + m.cone(18, 26, 170, TIMBER, 4, 8))
    s.put((floor + m.turning(arms, 70) + m.pennant((0, 0, 160))).moved(100 + radius, 60))
    s.way(100 + radius, -30, 0, "in=any radius=110").gap(200 + 2 * radius, 24)


def battering_ram(s: Span) -> None:
    half, hung = 190, 330
    log = (m.cylinder(74, -half, half, Skin(Paint("stone_bark", 2), f.BRONZE, f.BRONZE), 6)
           .turned(90, ACROSS).moved(z=-hung - 74))
    slings = both_sides(m.beam((0, 72, -hung - 60), (0, 110, 0), 6, 6, "rope"))
    frame = (both_sides(m.block(28, 28, s.depth - 24, hung, TIMBER).moved(y=150))
             + m.gable(240, 360, 90, Skin(TIMBER, f.ROOF, TIMBER)).moved(z=hung))
    s.hop(100, 24, half, m.swinging(log + slings, 6, 2.4, ACROSS).moved(z=hung) + frame)
    s.gap(100, 24)


def battlements(s: Span) -> None:
    """From merlon to merlon, up a wall."""
    s.put(m.slab([(0, -130), (0, -60), (700, 60), (700, -10), (350, -20)], -50, 50,
                 Skin(s.style.wall, f.ROOF)))
    for _ in range(3):
        s.hop(80, 42, 64, m.block(128, 150, -120, 0, Skin("stone_block", "stone_tiles")))
    s.gap(80, 36)


def sunflowers(s: Span) -> None:
    """They nod from side to side."""
    for index in range(3):
        head = (m.cylinder(78, -14, 0, Skin(f.BRONZE, Paint("stone_gilt", fit=(64, 64))), 8)
                + m.cone(14, -70, -14, Skin("stone_leaves", "stone_blossom"), 6, 100)
                + m.cylinder(9, s.depth - 30, -70, "stone_grass", 4))
        sway = m.swinging(head.moved(z=30 - s.depth), 5, 3, ALONG, index / 3)
        s.hop(90, 30, 78, sway.moved(z=s.depth - 30))
    s.gap(90, 30)


def mill_wheel(s: Span) -> None:
    """Its rim has grown over with ivy, and carries a climber to the top."""
    radius, axle, x = 190, 80, 400
    wheel = m.cylinder(radius, -80, 80, Skin(f.IVY, *[Paint("stone_cog", fit=(128, 128))] * 2), 12)
    posts = both_sides(m.box((-20, 84, s.depth - axle), (20, 110, 20), TIMBER))
    s.put(m.box((0, -70, -16), (x - radius - 6, 70, 0), TIMBER)
          + m.hint((40, -80, 0), (x - radius, 80, 100), "Take hold, and the wheel lifts you",
                   "grab")
          + (m.turning(wheel.turned(90, ALONG), 22, ACROSS) + posts).moved(x, 0, axle))
    s.way(x - radius - 14, 0, 90, "in=climb radius=70").gap(x + 96, axle + radius - 2)
    s.put(m.box((0, -80, -10), (170, 80, 0), Skin(TIMBER, f.WATER))).gap(170)


def water_slide(s: Span) -> None:
    """Under a hedge, and off the end."""
    length, drop = 420, 96
    s.put(m.slab([(0, 0), (length, -drop), (length, -drop - 30), (0, -170)], -80, 80,
                 Skin(s.style.wall, f.WATER))
          + both_sides(m.beam((0, 88, 24), (length, 88, 24 - drop), 16, 50, f.MARBLE))
          + m.box((210, -110, -8), (250, 110, 44), "stone_leaves"))
    s.way(260, 0, -60, "in=slide radius=70").gap(length + 170, -drop - 24)


def fountains(s: Span) -> None:
    """Each jet bears the runner higher than the last."""
    radius = 130
    s.put(m.hint((-220, -120, 0), (20, 120, 120), "Jump into the jets. They lift you", "jump"))
    for _ in range(2):
        s.gap(20 + radius, 125)
        drop = m.cone(0, -26, 0, f.WATER, 3, 9)
        spray = m.join(drop.moved(*m.polar(100, 137 * index, 30 - 55 * index))
                       for index in range(5))
        jet = m.cone(10, s.depth, -70, Paint("stone_water", 3), 5, 46)
        s.put(m.turning((spray + jet).scenery(), 200)
              + m.cylinder(radius, s.depth, s.depth + 30, Skin(f.MARBLE, f.WATER), 6)
              + m.trigger("trigger_wind", (-radius - 20, -radius, -230), (radius, radius, 20),
                          speed=400, angles=(-90, 0, 0)))
        s.way(0, 0, -30, "in=air radius=140").gap(radius)
    s.gap(20)


def book_pile(s: Span) -> None:
    """Each is a long step."""
    s.gap(60)
    for index, skew in enumerate((5, -6, 4, -3)):
        length = 560 - 130 * index
        book = m.block(length, 230, -54, 0, Skin(PAGES, COVERS[index % 3]))
        s.gap(0, 54).put(book.painted(COVERS[index % 3], "-y").at((length / 2, 0, 0), skew))
        s.land(70, 0).gap(130)
    s.gap(110)


def flying_books(s: Span) -> None:
    """They lie open, and beat their covers."""
    for index in range(3):
        pages = m.block(150, 190, -14, 0, Skin(PAGES, Paint("stone_canvas", fit=(32, 64)),
                                               COVERS[index]))
        cover = m.box((-80, 0, -4), (80, 170, 0), COVERS[index]).scenery()
        wings = m.join(m.swinging(m.sided(cover.turned(-16, ALONG), side), 14, 1.2, (side, 0, 0),
                                  index / 3) for side in (-1, 1))
        s.hop(90, 40, 75, m.bobbing(pages, 8, 1.2, index / 3) + wings.moved(z=-26))
    s.gap(90, 30)


def scroll(s: Span) -> None:
    """It rolls, and takes the runner sideways."""
    radius, half = 110, 230
    roll = (m.cylinder(radius, -half, half, Skin(Paint("stone_stars", 1.5), *[f.DIAL] * 2), 12)
            + m.cylinder(20, -half - 90, half + 90, TIMBER, 4))
    sheet = m.box((-half + 20, -radius - 8, -520), (half - 20, -radius - 6, -radius),
                  Paint("stone_stars", 2)).scenery()
    s.hop(80, 0, half, m.turning(roll.turned(90, ACROSS), 20, ALONG).moved(z=-radius) + sheet)
    s.gap(80)


def rolling_ladder(s: Span) -> None:
    """Along a quill, to a ladder that rolls to and fro across a bookcase."""
    length, rise = 400, 190
    quill = m.prism([(0, -24), (0, 24), (length - 130, 90), (length, 70), (length, -70),
                     (length - 130, -90)], -12, 0, Paint("stone_column", 1, across=True))
    ladder = m.box((-6, -50, 4), (-1, 50, rise), f.HOLDS)
    s.put(quill).gap(length)
    s.put(m.bobbing(ladder, 50, 3.6, axis=ACROSS) + m.box((0, -160, -60), (150, 160, rise), BOOKS))
    s.way(-20, 0, 50, "in=climb radius=80").gap(150, rise)


def hay_cart() -> Part:
    """To be vaulted."""
    wheel = m.cylinder(30, 92, 98, Skin(TIMBER, *[Paint("stone_cog", fit=(128, 128))] * 2))
    return (m.block(60, 180, 0, 36, Skin(TIMBER, "stone_wheat")) + o.arrow().moved(-90)
            + both_sides(wheel.turned(90, ALONG).moved(z=30)))
