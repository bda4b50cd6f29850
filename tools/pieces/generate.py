"""Writes the pieces' maps and routes, and their index."""
from __future__ import annotations

import math
from dataclasses import replace
from typing import Iterator

import mapkit as m
from mapkit import Part
from mapkit.part import Entity, Value
from mapkit.route import MARKS
from mapkit.writer import ROOT, map_text, route_text, write_if_changed

import beacon
import cascade
import clock_town
import ends
import harbour
import orchard
import sights
import tower
import windmills
from piece import FAST, SAFE, Piece, lowest_floor

FOLDER = ROOT / "data/pieces/1"
SOURCE = "tools/pieces"
# Far apart in hue, so that the game can take the mix apart, and light it for another sky.
LIGHT: dict[str, Value] = {"sun_colour": (255, 240, 150), "shade_colour": (110, 130, 220),
                           "light_spacing": 24}
SUN_HEIGHT = 40
UNSAVED = (*MARKS, "glance")


def all_pieces() -> Iterator[Piece]:
    """A code's course depends on this order."""
    for module in (ends, cascade, clock_town, beacon, windmills, orchard, harbour, tower, sights):
        yield from (make() for make in module.PIECES)


def camera_way(piece: Piece) -> Part:
    return m.join(m.entity("info_way", tuple(map(round, mark.origin)))
                  for mark in piece.part.entities
                  if mark.classname in UNSAVED and mark.origin
                  and mark.keys.get("line", SAFE) == SAFE)


def aimed(entity: Entity) -> Entity:
    """A catapult's pitch joins its heading, now that it has been turned into place."""
    if "pitch" not in entity.keys or not entity.facing:
        return entity
    keys = dict(entity.keys)
    yaw = math.degrees(math.atan2(entity.facing.y, entity.facing.x))
    keys["angles"] = (-float(str(keys.pop("pitch"))), yaw, 0)
    return replace(entity, keys=keys, facing=None)


def write_piece(piece: Piece) -> None:
    placed = tuple(aimed(entity) for entity in piece.part.entities
                   if entity.classname not in UNSAVED)
    text = map_text(replace(piece.part, entities=placed) + camera_way(piece), SOURCE,
                    {"sun_angle": (piece.sun_yaw, SUN_HEIGHT), **LIGHT})
    write_if_changed(FOLDER / f"{piece.name}.map", text.replace("make levels", "make pieces"))
    for line, ending in ((SAFE, ""), (FAST, "-fast")):
        if piece.marks() and (line == SAFE or piece.forks()):
            route = route_text(Part(entities=piece.marks(line)), SOURCE).removesuffix("finish\n")
            write_if_changed(FOLDER / f"{piece.name}{ending}.route", route)


def index_entry(piece: Piece) -> str:
    low, high = piece.box()
    lengths = zip("end_x end_y end_z west south bottom east north top floor".split(),
                  (*piece.end, *low, *high, lowest_floor(piece.part)))
    keys = {"role": piece.role, "region": piece.region, "difficulty": piece.difficulty,
            "entry": piece.entry, "exit": piece.exit, "turns": int(piece.turns),
            "moves": int(piece.moves()),
            **{key: round(length) for key, length in lengths}}
    return f"\n[{piece.name}]\n" + "".join(f"{key} = {value}\n" for key, value in keys.items()
                                           if value not in (0, "road"))


def main() -> None:
    pieces = list(all_pieces())
    for piece in pieces:
        write_piece(piece)
    write_if_changed(FOLDER / "pieces.ini",
                     f"; Written by {SOURCE}. A key that is left out is 0, or `road`.\n"
                     + "".join(map(index_entry, pieces)))
    print(f"{FOLDER.relative_to(ROOT)}: {len(pieces)} pieces")


if __name__ == "__main__":
    main()
