"""Joins a trial's stages end to end, with a checkpoint between each two, and saves it."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Sequence

import mapkit as m
from mapkit import Part, Vec
from mapkit.looks import Look
from observatory import ornaments as o

from .lines import GOLD, MAIN, STARS, main_line_only, marks_of, way, write_line
from .pieces import LANDING, Ground
from .turns import APRON, Turning, apron

CHECKPOINT_ASIDE = -24  # so that the camera does not fly through its marker
PIT_DEPTH = 230  # below the lowest waypoint near by
PIT_SPREAD = 420
PIT_WAYPOINTS = 4  # that share one pit
WORLD = 14000


@dataclass(frozen=True)
class Stage:
    """It starts at the origin, runs along +X, and ends at (length, 0, rise)."""
    name: str
    part: Part
    length: float
    rise: float


def lay_out(ground: Ground, first: tuple[Stage, float],
            others: Sequence[tuple[Turning, Stage, float]], goal: Part) -> Part:
    """Each stage comes with its heading, and with the turn that leads to it."""
    stage, facing = first
    level = (m.start((0, 0, 0)) + ground.landing(10) + o.arrow().moved(90)
             + stage.part.moved(LANDING)).turned(facing)
    here = m.polar(LANDING + stage.length, facing, stage.rise)
    for index, (turning, stage, heading) in enumerate(others):
        angle = heading - facing
        turn = turning(abs(angle), ground)
        level += (turn.part.mirrored("+y") if angle < 0 else turn.part).at(here, facing)
        here += (m.polar(turn.lead + turn.arm, facing, turn.rise)
                 + m.polar(turn.arm + turn.apron, heading))
        mark = -APRON / 2 if turn.apron else 60
        arrival = (m.checkpoint((-60, -170, 0), (60, 170, 300)).moved(y=CHECKPOINT_ASIDE)
                   + way(20, 0, 0, "radius=100")
                   + m.zone((-60, -170, 0), (60, 170, 300), stage.name)).moved(mark)
        landing = apron(ground, turn.apron, 11 + index) if turn.apron else Part()
        level += (landing + arrival + stage.part).at(here, heading)
        here, facing = here + m.polar(stage.length, heading, stage.rise), heading
    return level + goal.at(here, facing)


def pits(level: Part) -> Part:
    """Kill volumes that follow the course at a short fall below it, and one under everything."""
    def path(line: str) -> list[Vec]:
        return [Vec(0, 0, 0)] + [mark.origin for mark in marks_of(level, line)
                                 if mark.origin and mark.classname == "waypoint"]

    trodden = [Vec(b.x + (a.x - b.x) * step / 4, b.y + (a.y - b.y) * step / 4, min(a.z, b.z))
               for points in map(path, (MAIN, GOLD, STARS))
               for a, b in zip(points, points[1:]) for step in range(5)]
    floor = round(min(point.z for point in trodden)) - 2 * PIT_DEPTH
    volumes = m.kill((-WORLD, -WORLD, floor - 400), (WORLD, WORLD, floor))
    main = path(MAIN)
    for first in range(0, len(main) - 1, PIT_WAYPOINTS - 1):
        xs, ys, _ = zip(*main[first:first + PIT_WAYPOINTS])
        west, east = round(min(xs)) - PIT_SPREAD, round(max(xs)) + PIT_SPREAD
        south, north = round(min(ys)) - PIT_SPREAD, round(max(ys)) + PIT_SPREAD
        lowest = min(p.z for p in trodden if west < p.x < east and south < p.y < north)
        volumes += m.kill((west, south, floor), (east, north, round(lowest) - PIT_DEPTH))
    return volumes


def save(level: Part, name: str, title: str, music: str, look: Look) -> None:
    """Writes the map and its main route, and the other two routes in tools/levels/lines."""
    for line in (GOLD, STARS):
        write_line(level, name, line)
    m.save(main_line_only(level) + pits(level), f"data/levels/{name}.map", message=title,
           music=music, light_spacing=20, **look.world())
