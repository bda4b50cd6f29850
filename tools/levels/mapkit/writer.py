"""Writes a part as Valve 220 .map text."""
from __future__ import annotations

import math
import sys
from pathlib import Path
from typing import Iterable, Iterator, Mapping

from .part import Entity, Part, Value
from .route import MARKS
from .solid import Face, Solid
from .vector import Vec

ROOT = Path(__file__).resolve().parents[3]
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
    return {**keys, **entity.keys}


def map_text(level: Part, source: str, world: Mapping[str, Value]) -> str:
    lines = ["// Game: Handhold", "// Format: Valve",
             f"// Written by {source}, which is its source: edit that, then run `make levels`."]
    lines += entity_lines({"classname": "worldspawn", "mapversion": 220, **world}, level.solids)
    for entity in level.entities:
        if entity.classname not in MARKS:
            lines += entity_lines(keys_of(entity), entity.solids)
    return "\n".join(lines) + "\n"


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
