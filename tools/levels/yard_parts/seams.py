"""The compiler cuts a face round whatever touches it, and every piece costs as much to draw as the
whole face would. A gap too thin to see or to feel keeps the face whole."""
from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from mapkit import Part
from mapkit.solid import FLAT, Face, Solid

GAP = 1 / 256  # four times what the compiler takes for touching


def covers(solid: Solid, seat: Face, face: Face) -> bool:
    """Whether `face` lies against `seat`, which is one of the solid's, and within its edges."""
    if not -FLAT < (face.corners[0] - seat.corners[0]).dot(seat.normal) < GAP + FLAT:
        return False
    return all((corner - side.corners[0]).dot(side.normal) < GAP
               for side in solid if side is not seat for corner in face.corners)


def parted(level: Part) -> Part:
    """Each face that is wholly against a larger one is hidden, and drawn back from it."""
    def direction(face: Face, sign: int) -> tuple[int, ...]:
        return tuple(round(sign * value * 1e4) for value in face.normal)

    facing: dict[tuple[int, ...], list[tuple[Solid, Face]]] = defaultdict(list)
    for solid in level.solids:
        for face in solid:
            facing[direction(face, 1)].append((solid, face))

    def eased(own: Solid, face: Face) -> Face:
        for solid, seat in facing[direction(face, -1)]:
            if covers(solid, seat, face) and not covers(own, face, seat):
                lift = GAP - (face.corners[0] - seat.corners[0]).dot(seat.normal)
                return replace(face, texture="skip", corners=tuple(
                    corner + seat.normal * lift for corner in face.corners))
        return face

    return replace(level, solids=tuple(tuple(eased(solid, face) for face in solid)
                                       for solid in level.solids))
