"""Sets a finished trail in its landscape, and writes its map and its three routes."""
from __future__ import annotations

import math
import random
from dataclasses import replace
from typing import Iterable, Sequence

import mapkit as m
from mapkit import Part, Vec
from mapkit.machines import brushes_of
from mapkit.solid import corners_of
from mapkit.vector import ORIGIN, mean
from mapkit.writer import ROOT, route_text, write_if_changed
from observatory import finishes as f

from .trail import FOOTING, Step, Trail, crag

SIGHT_RADIUS = 170
CLEAR_OF_THE_WAY = 190
SHORE = 1000  # from the way to the edge of the ground
PIT_DEPTH = 330
PIT_SPREAD = 520
WORLD = 14000


def across(a: Vec, b: Vec) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def trodden(steps: Sequence[Step]) -> list[Vec]:
    places = [ORIGIN, *(step.place for step in steps)]
    return [a + (b - a) * (index / 6) for a, b in zip(places, places[1:]) for index in range(7)]


def sights(trail: Trail, lines: list[Vec], count: int, clearance: float) -> Part:
    """Spread along both sides of the way, and clear of all that is built."""
    chance = random.Random(len(trail.main))
    built = [corner for solid in brushes_of(trail.level) for corner in corners_of(solid)]
    main = trodden(trail.main)
    taken: list[Vec] = []
    part = Part()
    for index in range(count):
        near = main[round((index + 0.5) / count * (len(main) - 1))]
        for reach in range(380, 900, 4):
            spot = near + m.polar(reach, chance.randrange(360))
            if (all(across(spot, point) > SIGHT_RADIUS + clearance for point in lines)
                    and all(across(spot, point) > SIGHT_RADIUS for point in built)
                    and all(across(spot, point) > 2.2 * SIGHT_RADIUS for point in taken)):
                taken.append(spot)
                sight = trail.region.sights[index % len(trail.region.sights)]
                depth = FOOTING if trail.ground is None else near.z - trail.ground
                thing = sight(depth, index)
                if trail.ground is None and thing.solids:
                    thing += crag(SIGHT_RADIUS).moved(z=-depth - 1)
                facing = math.degrees(math.atan2(spot.y - near.y, spot.x - near.x))
                part += thing.at(tuple(map(round, spot)), 15 * round(facing / 15))
                break
    return part


def ground(trail: Trail, lines: list[Vec], top: float) -> Part:
    """One table of rock under it all."""
    middle = mean(lines)
    table = m.box((-WORLD, -WORLD, top - 1800), (WORLD, WORLD, top),
                  m.Skin(f.DEEP_ROCK.side, bottom="skip")).painted(trail.region.ground, "+z")
    for angle in range(0, 360, 36):
        out = m.polar(1, angle)
        reach = max((point - middle).dot(out) for point in lines) + SHORE
        table = table.cut(middle + out * round(reach), out, f.DEEP_ROCK)
    return table


def pits(trail: Trail, lines: list[Vec]) -> Part:
    """Kill volumes that follow the way at a short fall below it, and one under everything."""
    floor = round(min(point.z for point in lines)) - 2 * PIT_DEPTH if trail.ground is None \
        else trail.ground + 30
    volumes = m.kill((-WORLD, -WORLD, floor - 400), (WORLD, WORLD, floor))
    for step in trail.main[::2]:
        x, y = round(step.place.x), round(step.place.y)
        top = round(min(point.z for point in lines
                        if max(abs(point.x - x), abs(point.y - y)) < PIT_SPREAD + 200)) - PIT_DEPTH
        if top > floor + 100:
            volumes += m.kill((x - PIT_SPREAD, y - PIT_SPREAD, floor),
                              (x + PIT_SPREAD, y + PIT_SPREAD, top))
    return volumes


def marks(steps: Iterable[Step]) -> Part:
    return m.join(m.waypoint(step.place, step.options, step.hook, step.verb) for step in steps)


def unbound(step: Step) -> Step:
    """A gold run may jump where the main route slides."""
    return replace(step, options="in=any radius=130") if "in=slide" in step.options else step


def publish(trail: Trail, name: str, title: str, sight_count: int = 12, *,
            clearance: float = CLEAR_OF_THE_WAY) -> None:
    """A wide `clearance` keeps the sights from being stepping stones round a gap."""
    gold = [unbound(step) for step in trail.shortcut.taken_from(trail.main)]
    stars = trail.detour.taken_from(trail.main)
    for line, steps in (("gold", gold), ("stars", stars)):
        write_if_changed(ROOT / f"tools/levels/lines/{name}-{line}.route",
                         route_text(marks(steps), f"tools/levels/{name}.py"))
    lines = trodden(trail.main) + trodden(gold) + trodden(stars)
    level = trail.level + sights(trail, lines, sight_count, clearance) + pits(trail, lines)
    if trail.ground is not None:
        level += ground(trail, lines, trail.ground - 1)  # what touched it would shatter its face
    birds = m.birds(trail.main[len(trail.main) // 2].place + Vec(0, 0, 360), 420, 4)
    m.save(level + birds + marks(trail.main), f"data/levels/{name}.map", message=title,
           music=trail.region.music, light_spacing=32, **trail.region.look.world())
