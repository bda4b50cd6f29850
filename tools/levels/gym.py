"""The Gym: a circuit with a station for each move and machine, round awkward geometry.

Every station is built along +X on one safe floor, so that no fall costs more than a walk.
"""
from __future__ import annotations

from typing import Callable

import mapkit as m
from gym_parts import machines
from gym_parts.kit import BLOCK, BRICK, WIDTH, deck, sign, way
from mapkit import Part, Skin
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o

LANE = 760  # from the middle of the field to each lane
WORKS_LANE = 1500
HOLDS = Skin(f.HOLDS, top="stone_tiles")


def slopes() -> tuple[Part, float]:
    seams = m.join(deck(220 + 24 * i, 244 + 24 * i, 48, (BLOCK, BRICK)[i % 2]) for i in range(8))
    return (sign(20, 0, "Stairs, seams and a slope", "move")
            + m.stairs((100, -WIDTH, 0), (220, WIDTH, 48), "+x", f.STEPS, 12) + seams
            + m.ramp((412, -WIDTH, 0), (560, WIDTH, 48), "-x", BLOCK) + way(330, 0, 48)), 640


def tunnels() -> tuple[Part, float]:
    def tunnel(west: float, east: float, height: float) -> Part:
        side = m.box((west, 64, 0), (east, WIDTH, height), f.GLAZE)
        return (m.box((west, -WIDTH, height), (east, WIDTH, 130), f.GLAZE) + side
                + side.mirrored("+y") + o.arrow().moved(west - 50))

    return (sign(30, 0, "Slide under, then crawl", "duck") + tunnel(120, 200, 24)
            + tunnel(380, 600, 34) + way(260, 0, 0, "by=slide") + way(650, 0, 0, "by=crouch")), 700


def ledges() -> tuple[Part, float]:
    return (sign(40, 0, "Vault, catch the ledge, run up", "jump") + deck(160, 340, 36)
            + deck(340, 600, 146, Skin(f.GLAZE, "stone_tiles")).painted("stone_brick", "-x")
            + deck(600, 780, 316, BRICK) + o.arrow().turned(-90, (0, 1, 0)).moved(600, 0, 220)
            + sign(700, 316, "Duck as you land, to roll", "duck")
            + way(230, 0, 36, "by=mantle") + way(400, 0, 146) + way(680, 0, 316, "by=run_up,hang")
            + way(1140, 0, 0, "by=roll radius=64")), 1240


def wall_runs() -> tuple[Part, float]:
    return (m.ramp((0, -WIDTH, 0), (200, WIDTH, 80), "+x", BLOCK) + deck(200, 380, 80)
            + sign(260, 80, "Run on the wall, and jump to the next", "jump")
            + m.box((300, 80, 0), (660, 112, 260), BRICK)
            + m.box((620, -112, 0), (1040, -80, 260), BRICK)
            + deck(980, 1160, 80, Skin(f.GLAZE, "stone_tiles"))
            + way(290, 30, 80) + way(560, 68, 130, "in=wall_run radius=90")
            + way(860, -68, 130, "in=wall_run by=boost radius=90")
            + way(1110, -20, 80, "radius=72")), 1300


def shaft() -> tuple[Part, float]:
    sides = m.box((100, WIDTH, 0), (244, WIDTH + 24, 300), f.GLAZE)
    return (sign(20, 0, "Kick from wall to wall", "jump") + m.both_sides(sides)
            + m.box((100, -WIDTH, 72), (124, WIDTH, 400), BRICK) + deck(244, 420, 260, BRICK)
            + m.box((520, -WIDTH, 72), (544, WIDTH, 360), BRICK)
            + sign(360, 260, "Face a wall to slide down it")
            + way(330, 0, 260, "by=kick") + way(490, 0, 0, "by=wall_slide")
            + way(620, 0, 0)), 700


def clings() -> tuple[Part, float]:
    def panel(x: float, side: str) -> Part:
        part = m.box((x - 100, WIDTH, 0), (x + 100, WIDTH + 32, 440), f.GLAZE)
        part = part.painted(f.CLING, "-y")
        return part if side == "left" else part.mirrored("+y")

    return (m.stairs((0, -WIDTH, 0), (300, WIDTH, 176), "+x", f.STEPS) + deck(300, 440, 176)
            + sign(360, 176, "Cling and leap. Duck and jump to dive", "jump")
            + panel(550, "left") + panel(760, "right") + panel(970, "left")
            + m.target((760, -80, 260)) + m.target((970, 80, 290))
            + way(380, 10, 176) + way(550, 83, 200, "in=cling radius=72")
            + way(970, 83, 250, "in=cling by=leap radius=90")
            + way(1200, -30, 0, "by=dive radius=80")), 1340


def climbs() -> tuple[Part, float]:
    def course(low: tuple[float, float], high: tuple[float, float]) -> Part:
        return m.slab([low, high, (400, high[1]), (400, low[1])], -WIDTH, WIDTH, HOLDS)

    return (sign(60, 0, "Climb. Jump lunges, and duck rests", "grab")
            + course((160, 0), (160, 120)) + course((160, 120), (120, 220))
            + course((120, 220), (170, 360)) + course((170, 360), (170, 440))
            + way(140, 0, 60, "in=climb radius=24") + way(130, 0, 290, "in=climb by=lunge rest")
            + way(260, 0, 440)), 400


def hooks() -> tuple[Part, float]:
    return (deck(0, 120, 440) + sign(40, 440, "Aim at the ring, then at the drone", "aim")
            + deck(560, 760, 480, BRICK) + o.ring_plate(128).moved(560, 0, 480)
            + m.target((556, 0, 440)) + deck(1180, 1460, 400)
            + m.drone("gym", [(1140, -60, 560), (1140, 60, 560)], 40)
            + way(60, 0, 440) + way(650, 0, 480, "by=hook", (556, 0, 440))
            + way(1320, 0, 400, "by=hook radius=64", (1140, 0, 560))), 1460


def shimmy() -> tuple[Part, float]:
    return (sign(-70, 400, "Hang from the rail, and shimmy", "jump")
            + m.box((-120, WIDTH, 0), (300, WIDTH + 40, 600), f.GLAZE)
            + m.box((-110, WIDTH - 8, 476), (290, WIDTH, 496), Skin(f.BRONZE, f.MARBLE))
            + m.box((200, -WIDTH, 0), (480, WIDTH, 400), Skin(f.GLAZE, "stone_chequer"))
            + way(-40, 74, 438, "in=hang radius=60") + way(230, 74, 438, "in=hang radius=20")), 480


def exhibits() -> Part:
    """Shapes that have tripped a move up, each on a plot of its own."""
    def wall(top: float, surface: m.Surface = HOLDS) -> Part:
        return m.block(96, 128, 0, top, surface)

    gully = m.slab([(0, 0), (80, 0), (80, 130)], -96, 96, BLOCK)
    shapes = (
        ("A round pillar", m.cylinder(56, 0, 280, HOLDS, 16)),
        ("A square pillar", m.block(72, 72, 0, 280, HOLDS)),
        ("An inner corner", m.box((32, -80, 0), (64, 80, 240), HOLDS)
         + m.box((-80, 48, 0), (32, 80, 240), HOLDS)),
        ("A shallow notch", wall(140) + m.box((-38, -64, 140), (48, 64, 230), f.GLAZE)
         + wall(40, f.GLAZE).moved(z=230)),
        ("A steep top", wall(140) + m.ramp((-48, -64, 140), (48, 64, 290), "+x", f.ROOF)),
        ("A blocked top", wall(140) + m.box((24, -64, 140), (48, 64, 176), BLOCK)
         + wall(24, BLOCK).moved(z=176)),
        ("A roof overhead", wall(200) + m.box((-130, -64, 200), (48, 64, 224), HOLDS)),
        ("Thin walls", m.block(2, 160, 0, 96, BRICK).moved(-50) + m.block(4, 160, 0, 32, BRICK)
         + m.block(1, 160, 0, 200, BRICK).moved(60)),
        ("A narrow shaft", m.block(24, 160, 0, 900, BRICK).moved(60)
         + m.block(24, 160, 0, 900, BRICK).moved(-60)),
        ("A gully", gully + gully.mirrored("+x")),
        ("A curved wall", m.ring(170, 194, 0, 200, BRICK, 8, -80, 80).moved(-90)),
        ("A dome", m.dome(110, 0, 120, f.HOLDS, 12, 4)),
        ("A funnel", m.ring(0.5, 110, 0, 1, BLOCK, 3)
         + m.hull([(0, 0, 1), (110, -90, 0), (110, 90, 0), (110, -190, 150), (110, 190, 150)],
                  BLOCK).around((0, 120, 240))),
        ("A leaning wall", m.slab([(-60, 0), (0, 260), (60, 260), (60, 0)], -80, 80, HOLDS)),
        ("Glaze gives no hold", wall(110, f.GLAZE)),
        ("A low corner overhead", m.block(96, 96, 84, 110, BLOCK) + o.column(84, 8)),
    )
    return m.join((shape + m.hint((-170, -170, 0), (170, 170, 300), name))
                  .moved(520 + 440 * (index // 2), 250 if index % 2 else -250)
                  for index, (name, shape) in enumerate(shapes))


def lane(*stations: Callable[[], tuple[Part, float]]) -> tuple[Part, float]:
    part, x = Part(), 0.0
    for station in stations:
        piece, length = station()
        part, x = part + piece.moved(x), x + length
    return part, x


def gym() -> Part:
    out, length = lane(slopes, tunnels, ledges, wall_runs, shaft)
    back, _ = lane(clings, climbs, hooks, shimmy, machines.rope)
    works, _ = lane(*machines.STATIONS)
    west, east, side, north = -260, length + 260, LANE + 260, WORKS_LANE + 420
    paving = Skin(f.FRIEZE, m.Paint("stone_flags", scale=2))
    floor = (m.box((west, -side, -48), (east, north, 0), paving)
             + m.join(b.pinnacle(1900, 2000, seed).moved(x, 0, -48)
                      for seed, x in enumerate((700, 2240, 3780)))
             + b.parapet(west, east, north - 8, 0, 48) + b.parapet(west, east, 8 - side, 0, 48)
             + m.join(b.parapet(16 - side, north - 16, 0, 0, 48).at((x, 0, 0), 90)
                      for x in (west + 8, east - 8)))
    turn = (o.arrow().at((length + 60, -LANE + 120, 0), 90) + o.arrow().at((length, LANE, 0), 180)
            + way(length + 80, -LANE + 260, 0, "radius=80")
            + way(length + 40, LANE - 160, 0, "radius=80") + way(length - 150, LANE, 0))
    return (floor + m.start((-120, -LANE, 0)) + out.moved(y=-LANE) + turn
            + back.at((length - 240, LANE, 0), 180) + exhibits()
            + o.arrow().at((-120, LANE + 160, 0), 90) + way(-130, LANE + 240, 0, "radius=80")
            + way(-130, WORKS_LANE - 80, 0, "radius=80") + works.moved(-100, WORKS_LANE))


def main() -> None:
    m.save(gym(), "data/levels/gym.map", message="The Gym", music="trial", light_spacing=32,
           **m.DAY.world())


if __name__ == "__main__":
    main()
