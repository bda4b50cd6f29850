"""An outwork: four spans that leave a corner of the tower, turn right at three piers, and come back
to the same corner higher up. It stands on a great bracket, so a fall costs only the outwork.

It is in the frame of the side that it leads to: the way leaves along -Y, and returns along +X."""
from __future__ import annotations

import math
from dataclasses import replace
from typing import Callable, Sequence

import mapkit as m
from mapkit import Paint, Part, Skin, Vec
from observatory import finishes as f
from observatory import ornaments as o
from trial_parts.lines import rejoin, shortcut

from .side import CORNER, MIDDLE, Side
from .styles import Style

PIER = 120  # half of its width
SUNKEN = 170  # the bracket's floor, below the way out
RING_IN_REACH = 690  # along the first span
EDDY, EDDY_BEGINS, EDDY_ENDS = 460, 230, 800
MARGIN = 300  # of that floor, beyond the piers' middles


class Span(Side):
    """It lies along +X from a pier's edge, with its middle line at Y = 0."""

    def __init__(self, style: Style, z: float, floor_z: float) -> None:
        super().__init__(style, 0, z, False)
        self.x, self.start, self.floor_z = 0, z, floor_z
        self.ends_in_flight = False  # so its pier needs walls to catch the runner

    @property
    def depth(self) -> float:
        """The floor beneath, counted from the end of what has been laid."""
        return self.floor_z - self.z

    @property
    def pitch(self) -> float:
        """From the middle of one pier to the next."""
        return self.x + 2 * PIER

    def hop(self, gap: float, rise: float, half: float, body: Part) -> Span:
        """A jump to something whose top is at its own origin, and the run across it."""
        self.gap(gap + half, rise).put(body).land(0, 0, max(half * 0.8, 60)).gap(half)
        return self

    def stem(self, radius: float, top: float, surface: m.Surface) -> Part:
        """It holds up what is about to be laid."""
        return m.cylinder(radius, self.depth - 80, top, surface, 4)


Lay = Callable[[Span], object]


def heading(start: Vec, end: Vec) -> float:
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def pier(span: Span, ornament: Part) -> Part:
    """About its middle. A parapet stops an overshoot."""
    style, high = span.style, 150 if span.ends_in_flight else 28
    glass = Skin(f.GLAZE, f.BRONZE, f.BRONZE) if span.ends_in_flight else f.ASHLAR
    parapet = m.box((PIER - 14, -PIER + 40, 0), (PIER, PIER, high), glass)
    if span.ends_in_flight:
        parapet += m.box((-PIER - 60, PIER, -32), (PIER, PIER + 14, high), glass)
    return (m.block(2 * PIER, 2 * PIER, -32, 0, Skin(f.FRIEZE, style.floor))
            + m.block(2 * PIER, 2 * PIER, span.depth, -32, Skin(style.front, "skip", "skip"))
            + parapet + ornament.moved(PIER - 24, PIER - 24)
            + m.light((-60, 0, 150), 260, style.lamp))


def laid(span: Span, start: Vec, end: Vec, ornament: Part | None, outside: int = 1) -> Part:
    """A span in its place, with a pier at its end unless there is no `ornament` for one.
    The way turns right there, or left if `outside` is -1."""
    span.land(PIER - 30, 0, 76)
    if ornament:
        span.put(m.sided(pier(span, ornament), outside).moved(PIER))
    return (span.part.moved(PIER) + o.arrow().moved(50, 0, span.start)).at(
        (start.x, start.y, 0), heading(start, end))


def eddies(spans: Sequence[Span], places: Sequence[Vec]) -> Part:
    """A wind outside each span, which brings a fall back over the bracket. Each reaches past the
    next corner, and none comes near the tower."""
    low, high = spans[0].floor_z + 40, max(span.z for span in spans) + 300
    wind = Part()
    for span, start, end in zip(spans, places, places[1:]):
        west = EDDY_BEGINS if span is spans[0] else -EDDY_BEGINS
        east = span.pitch + (-EDDY_BEGINS if span is spans[-1] else EDDY_ENDS)
        wind += m.trigger("trigger_wind", (west, EDDY_BEGINS, low), (east, EDDY_ENDS, high), -90,
                          speed=EDDY).at(start, heading(start, end))
    return wind


def piers(spans: Sequence[Span]) -> list[Vec]:
    """The middle one goes wherever the lengths of the spans put it."""
    home = Vec(MIDDLE, MIDDLE, 0)
    out, across, back, last = (span.pitch for span in spans)
    first, third = home - Vec(0, out, 0), home - Vec(last, 0, 0)
    chord = (third - first).length()
    spread = math.degrees(math.acos((across ** 2 + chord ** 2 - back ** 2) / (2 * across * chord)))
    return [home, first, first + m.polar(across, heading(first, third) + spread), third, home]


def landing(style: Style) -> Part:
    edge = MIDDLE - PIER
    outline = [(x, y) for x in (edge, CORNER) for y in (edge, CORNER)]
    return (m.prism(outline, -32, 0, Skin(f.FRIEZE, style.floor))
            + m.hull([(x, y, -32) for x, y in outline] + [(20, 20, -150)], style.wall)
            + m.light((-130, -130, 130), 220, style.lamp))


def bracket(style: Style, places: Sequence[Vec], z: float) -> Part:
    """With a ramp from its floor up to the way out."""
    middle = (places[1] + places[3] + places[2] + places[0]) * 0.25
    rim = [place + m.polar(MARGIN * 1.1, heading(middle, place) + turn)
           for place in places[:4] for turn in (-28, 28)]
    floor, edge = z - SUNKEN, MIDDLE - PIER
    return (m.prism([(p.x, p.y) for p in rim], floor - 64, floor,
                    Skin(f.GREAT_FRIEZE, style.court))
            + m.hull([(p.x, p.y, floor - 64) for p in rim] + [(0, 0, max(floor - 700, 0))],
                     Paint(style.wall, 6))
            + m.ramp((edge - 320, edge, floor), (edge, edge + 110, z), "+x", style.masonry)
            + o.arrow(96).moved(edge - 390, edge + 55, floor))


def outwork(style: Style, z: float, lays: Sequence[Lay]) -> tuple[Part, float]:
    """Also gives the height at which it comes back."""
    spans: list[Span] = []
    for lay in lays:
        spans.append(Span(style, spans[-1].z if spans else z, z - SUNKEN))
        lay(spans[-1])
    places, top = piers(spans), spans[-1].z
    ornaments = (o.flagpole(170, 90), style.ornament, o.flagpole(170), None)
    first, *others = map(laid, spans, places, places[1:], ornaments)
    # The hidden line: a small ring that is seen only by looking back from the first span.
    far = tuple(mark for mark in first.entities if mark.classname == "waypoint" and mark.origin
                and mark.origin.y < MIDDLE - RING_IN_REACH)
    near = replace(first, entities=tuple(thing for thing in first.entities if thing not in far))
    edge = MIDDLE - PIER
    ring = o.ring_plate(48).at((MIDDLE, edge, top), 90)
    hooked = shortcut(m.waypoint((MIDDLE, MIDDLE, top), "radius=100", (MIDDLE, edge - 2, top - 24)))
    return (landing(style).moved(z=z) + m.waypoint((MIDDLE, MIDDLE, z), "radius=70")
            + bracket(style, places, z) + near + ring + hooked + Part(entities=far)
            + m.join(others) + rejoin() + eddies(spans, places)
            + (landing(style) + o.arrow().moved(-20, MIDDLE)).moved(z=top)), top
