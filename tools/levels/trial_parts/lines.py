"""A trial has three lines through it: the main route, a hidden one for the gold medal, and a tour
of the stars. Their waypoints are written once, in order, and each says which lines it is on."""
from __future__ import annotations

from dataclasses import replace

import mapkit as m
from mapkit import Part
from mapkit.part import Entity
from mapkit.route import MARKS
from mapkit.writer import ROOT, route_text, write_if_changed

MAIN, GOLD, STARS = "main", "gold", "stars"
GOLD_RADIUS = 170


def way(x: float, y: float, z: float, options: str = "", hook: m.Point | None = None) -> Part:
    """On every line. Unless the options say otherwise it is wide, so that a run flows through."""
    wide = "" if "radius=" in options else " radius=64"
    return m.waypoint((x, y, z), (options + wide).strip(), hook)


def _only(line: str, part: Part, **keys: str) -> Part:
    return replace(part, entities=tuple(
        replace(mark, keys={**mark.keys, "line": line, **keys}) if mark.classname in MARKS else mark
        for mark in part.entities))


def star(x: float, y: float, z: float, before: Part = Part(), after: Part = Part()) -> Part:
    """A collectable, with the waypoints of the detour to it and back."""
    return _only(STARS, before + m.collectable((x, y, z))
                 + m.waypoint((x, y, z), verb="collect") + after)


def detour(waypoints: Part) -> Part:
    """For the tour of the stars alone."""
    return _only(STARS, waypoints)


def exact(waypoints: Part) -> Part:
    """The gold line too must reach these as they are written."""
    return replace(waypoints, entities=tuple(replace(mark, keys={**mark.keys, "exact": 1})
                                             for mark in waypoints.entities))


def shortcut(waypoints: Part) -> Part:
    """The gold line takes these, and leaves out the main route's until `rejoin`."""
    return _only(GOLD, waypoints, branch="leave")


def rejoin() -> Part:
    return _only("", way(0, 0, 0), branch="rejoin")


def loosened(mark: Entity) -> Entity:
    """The gold line may get there by any move, and pass further off."""
    is_climbed = "in=climb" in str(mark.keys.get("options"))
    if mark.keys.get("exact") or is_climbed or mark.classname != "waypoint":
        return mark
    return replace(mark, keys={**mark.keys, "options": f"in=any radius={GOLD_RADIUS}"})


def marks_of(level: Part, line: str) -> tuple[Entity, ...]:
    marks, away = [], False
    for mark in (entity for entity in level.entities if entity.classname in MARKS):
        if line == GOLD and "branch" in mark.keys:
            away = mark.keys["branch"] == "leave"
        if mark.keys.get("line", None if away else line) == line:
            marks.append(loosened(mark) if line == GOLD and "line" not in mark.keys else mark)
    return tuple(marks)


def write_line(level: Part, name: str, line: str) -> None:
    write_if_changed(ROOT / f"tools/levels/lines/{name}-{line}.route",
                     route_text(Part(entities=marks_of(level, line)), f"tools/levels/{name}.py"))


def main_line_only(level: Part) -> Part:
    placed = tuple(entity for entity in level.entities if entity.classname not in MARKS)
    return replace(level, entities=placed + marks_of(level, MAIN))
