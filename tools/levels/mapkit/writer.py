"""Writes a part as Valve 220 .map text."""
from __future__ import annotations

import math
import sys
from pathlib import Path
from typing import Iterable, Iterator, Mapping, cast

from .part import Entity, Part, Value
from .route import MARKS
from .solid import Face, Solid
from .vector import Vec

ROOT = Path(__file__).resolve().parents[3]
AIDS = ("info_target", "trigger_view")
SHAFT_SET_BACK = 130
START_HEIGHT = 24  # of info_player_start, above the feet
LARGEST_TEXTURE = 256  # offsets repeat at this


def number(value: float, places: int = 5) -> str:
    return f"{round(value, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))


def plane_points(face: Face) -> tuple[Vec, Vec, Vec]:
    """Three corners that are far apart, in the order that gives the outward normal."""
    a = face.corners[0]
    b = max(face.corners, key=lambda corner: round((corner - a).length(), 3))
    c = max(face.corners, key=lambda corner: round((b - a).cross(corner - a).length(), 3))
    return (a, b, c) if (a - b).cross(c - b).dot(face.normal) > 0 else (c, b, a)


def face_line(face: Face) -> str:
    def axis(way: Vec) -> str:
        offset = round(-face.anchor.dot(way), 2) % LARGEST_TEXTURE
        return f"[ {numbers(way.unit())} {number(offset, 2)} ]"

    points = " ".join(f"( {numbers(point)} )" for point in plane_points(face))
    scales = numbers((1 / face.right.length(), 1 / face.down.length()))
    return f"{points} {face.texture} {axis(face.right)} {axis(face.down)} 0 {scales}"


def entity_lines(keys: Mapping[str, Value], solids: Iterable[Solid]) -> Iterator[str]:
    yield "{"
    for key, value in keys.items():
        text = value if isinstance(value, str) else \
            numbers(value if isinstance(value, tuple) else (value,))
        if text:
            yield f'"{key}" "{text}"'
    for solid in solids:
        yield from ("{", *map(face_line, solid), "}")
    yield "}"


def keys_of(entity: Entity) -> dict[str, Value]:
    keys: dict[str, Value] = {"classname": entity.classname}
    if entity.origin:
        keys["origin"] = tuple(entity.origin)
    if entity.facing:
        keys["angle"] = round(math.degrees(math.atan2(entity.facing.y, entity.facing.x)), 2) % 360
    if entity.facing and entity.facing.z:
        keys["angles"] = (round(-math.degrees(math.asin(entity.facing.z)), 2),
                          cast(float, keys.pop("angle")), 0)
    if entity.axis:
        keys["axis"] = tuple(entity.axis)
    return {**keys, **entity.keys}


def shaft_points(start: Vec, top: Vec) -> list[Vec]:
    """A leg of kicks goes along to a shaft that is just short of its end, and straight up it."""
    back = Vec(start.x - top.x, start.y - top.y, 0)
    shaft = top + back.unit() * SHAFT_SET_BACK if back.length() > SHAFT_SET_BACK else start
    return [Vec(shaft.x, shaft.y, start.z), Vec(shaft.x, shaft.y, top.z)]


def way_points(level: Part) -> list[Vec]:
    """The route, from the start to the finish, as the camera should look along it."""
    marks: list[Vec] = []
    for mark in level.entities:
        if mark.classname in MARKS and mark.origin:
            if marks and "kick" in str(mark.keys.get("options", "")):
                marks += shaft_points(marks[-1], mark.origin)
            marks.append(mark.origin)
    starts = [entity.origin - Vec(0, 0, START_HEIGHT) for entity in level.entities
              if entity.classname == "info_player_start" and entity.origin]
    corners = [corner for entity in level.entities if entity.classname == "trigger_finish"
               for face in entity.solids[0] for corner in face.corners]
    if not marks or not corners:
        return []
    finish = Vec(sum(corner.x for corner in corners) / len(corners),
                 sum(corner.y for corner in corners) / len(corners),
                 min(corner.z for corner in corners))
    return [*starts, *marks, finish]


def way_lines(level: Part) -> Iterator[str]:
    points = way_points(level)
    for index, point in enumerate(points, 1):
        yield from entity_lines({"classname": "info_way", "origin": tuple(map(round, point)),
                                 "targetname": f"way{index}",
                                 "target": f"way{index + 1}" if index < len(points) else ""}, ())


def map_text(level: Part, source: str, world: Mapping[str, Value]) -> str:
    lines = ["// Game: Handhold", "// Format: Valve",
             f"// Written by {source}, which is its source: edit that, then run `make levels`."]
    lines += entity_lines({"classname": "worldspawn", "mapversion": 220, **world}, level.solids)
    # Saves name checkpoints and zones by number, so the aids must not come between them.
    for entity in sorted(level.entities, key=lambda entity: entity.classname in AIDS):
        if entity.classname not in MARKS:
            lines += entity_lines(keys_of(entity), entity.solids)
    return "\n".join([*lines, *way_lines(level)]) + "\n"


def route_text(level: Part, source: str) -> str:
    lines, hook = [f"# Written by {source}.", "version 1"], ""
    for mark in level.entities:
        place = [number(value, 1) for value in mark.origin or ()]
        if mark.classname == "hook":
            hook = " hook=" + ",".join(place)
        elif mark.classname == "waypoint":
            words = [str(mark.keys.get("verb", "to")), *place, str(mark.keys["options"])]
            lines.append(" ".join(words).rstrip() + hook)
            hook = ""
    return "\n".join(lines + ["finish", ""])


def write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text() != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)


def save(level: Part, path: str, **world: Value) -> None:
    """Writes `path`, counted from the top of the tree. `world` holds the worldspawn keys."""
    script = Path(sys.argv[0]).resolve()
    source = script.relative_to(ROOT) if script.is_relative_to(ROOT) else script.name
    write_if_changed(ROOT / path, map_text(level, str(source), world))
    if any(entity.classname in MARKS for entity in level.entities):
        write_if_changed(script.with_suffix(".route"), route_text(level, str(source)))
    print(f"{path}: {len(level.solids)} brushes, {len(level.entities)} entities")
