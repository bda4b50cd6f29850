"""The Yard: thirteen legs that wind round the Great Dome and teach every move on the way."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part, Vec
from observatory import buildings as b
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts.lines import GOLD, main_line_only, write_line
from yard_parts import lean, lower, summit, upper, works
from yard_parts.leg import BASTION, LENGTH, way
from yard_parts.seams import parted

START = Vec(0, -2 * LENGTH, 0)
FOOT = -620  # of a bastion, below its floor


def bastion(index: int, turn: float) -> Part:
    """Where two legs meet. The runner leaves along +X, having turned left by `turn` degrees."""
    part = (b.bastion(BASTION, FOOT)
            + lean.pinnacle(*((380, 380) if turn == 0 else (700, 440)), 30 + index, 5)
            .moved(0 if turn == 0 else 110, 0, FOOT).turned(-turn)
            + o.arrow().moved(96) + m.checkpoint((-110, -110, 0), (110, 110, 200)) + way(0, 0, 0))
    if turn == 0:
        return part + (b.rotunda(150, 170, 4) if index % 2 else b.gate(220, 130, 40, 40))
    # A tower closes the view along the leg that ends here, and a wall catches an overshoot.
    ahead = (lean.tower(96, FOOT, 290, index != 2, f.BRICK if index % 2 else f.WALL)
             + o.banner(44).moved(-96, 0, 118)).moved(BASTION + 84)
    if index == 1:
        ahead = (m.box((BASTION - 16, -72, 0), (BASTION, 72, 24), f.ASHLAR)
                 + m.both_sides(o.obelisk(130).moved(BASTION - 24, 88)))
    return part + ahead.turned(-turn)


def far_tower(radius: float, top: float, domed: bool = True, wall: m.Surface = f.WALL) -> Part:
    return lean.tower(radius, 0, top, domed, wall, 6)


def outliers() -> Part:
    """Ruins on far rocks, which give the sky its depth."""
    ruin = m.arcade(3, 110, 44, 170, 260, 48, f.WALL, 4)
    sights = (
        (Vec(-1250, -2900, -260), far_tower(110, 520)),
        (Vec(1250, -3150, -260), ruin.turned(30) + far_tower(70, 400, False).moved(250, 150)),
        (Vec(3300, 900, -100), far_tower(130, 760, False, f.BRICK)),
        (Vec(-500, 5400, 300), b.hall(360, 200, 0, 260) + far_tower(80, 560).moved(220)),
        (Vec(-3300, -500, 250), ruin.turned(70)),
    )
    return m.join((sight + lean.pinnacle(680, 620, 50 + index)).at(place)
                  for index, (place, sight) in enumerate(sights))


def yard() -> Part:
    legs = ((lower.avenue(), 90), (lower.cloister(), 0), (lower.library(), 90),
            (lower.belfry(), 90), (lower.meridian(), 90), (works.works(), 90),
            (upper.garden(), 180), (upper.towers(), 180), (works.ropewalk(), 270),
            (upper.aqueduct(), 270), (upper.panels(), 270),
            (upper.orrery(), 270), (upper.crossing(), 405))
    level = m.start(START, 90) + outliers()
    here, facing = START, 90
    for index, (leg, heading) in enumerate(legs):
        joint = bastion(index, heading - facing) if index else Part()
        title = m.zone((-60, -180, 0), (60, 180, 300), leg.name)
        level += (joint + title + leg.part).at(here, heading)
        here, facing = here + m.polar(LENGTH, heading, leg.rise), heading
    return (level + summit.summit().at((0, 0, here.z), facing)
            + m.kill((-1500, -1500, here.z - 420), (1500, 1500, here.z - 320))
            + m.kill((-7000, -7000, -900), (7000, 7000, -700)))


def main() -> None:
    look = replace(m.DAY, shade_colour=(162, 172, 212), fog_start=1800, fog_end=7000)
    level = yard()
    write_line(level, "yard", GOLD)
    m.save(parted(main_line_only(level)), "data/levels/yard.map", message="The Yard", music="yard",
           light_spacing=16, **look.world())


if __name__ == "__main__":
    main()
