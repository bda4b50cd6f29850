"""A course is laid from its start to its finish. The trail keeps the place and the heading that it
has come to, and every part is drawn from there: +X is onward, +Y is to the left."""
from __future__ import annotations

import math
from dataclasses import dataclass

import mapkit as m
from mapkit import Part, Skin, Vec
from mapkit.vector import ORIGIN, UP, vec
from observatory import finishes as f
from observatory import ornaments as o

from .region import Region

LEFT, RIGHT = 1, -1
FOOTING = 380  # of masonry under a floor that stands on a rock of its own


@dataclass(frozen=True)
class Step:
    """A line of a route file."""
    place: Vec
    options: str = ""
    hook: Vec | None = None
    verb: str = "to"


@dataclass(frozen=True)
class Branch:
    """It takes the place of the main route's steps from `leaves` up to `rejoins`."""
    steps: tuple[Step, ...] = ()
    leaves: int = 0
    rejoins: int = 0

    def taken_from(self, main: list[Step]) -> list[Step]:
        return [*main[:self.leaves], *self.steps, *main[self.rejoins:]]


def crag(radius: float) -> Part:
    """A rock out of the clouds, with its top at the origin."""
    rock = Skin(m.Paint("stone_rock", scale=12), m.Paint("stone_leaves", scale=4), "skip")
    return m.cone(radius * 0.7, -2000, 0, rock, 5, top_radius=radius)


class Trail:
    def __init__(self, region: Region, ground: float | None, heading: float = 0) -> None:
        """With no height for the `ground`, everything stands on rocks among the clouds."""
        self.region, self.ground = region, ground
        self.here, self.heading = ORIGIN, heading
        self.level = m.start((0, 0, 0), heading)
        self.main: list[Step] = []
        self.shortcut = self.detour = Branch()
        self.middle, self.radius, self.entered = ORIGIN, 0.0, heading  # of the last landing
        self.left = (ORIGIN, 0.0)  # the middle and radius of the landing that a shortcut leaves

    @property
    def depth(self) -> float:
        return FOOTING if self.ground is None else self.here.z - self.ground

    def point(self, local: m.Point) -> Vec:
        return self.here + vec(local).turned(self.heading, UP)

    def put(self, part: Part, x: float = 0, y: float = 0, z: float = 0) -> None:
        self.level += part.at(self.point((x, y, z)), self.heading)

    def go(self, x: float, y: float = 0, z: float = 0, turn: float = 0) -> None:
        self.here = self.point((x, y, z))
        self.heading += turn

    def curve(self, radius: float, turn: float, rise: float = 0) -> None:
        """Goes round an arc."""
        end = m.polar(radius, abs(turn))
        self.go(end.y, (radius - end.x) * (LEFT if turn > 0 else RIGHT), rise, turn)

    def way(self, x: float, y: float, z: float, options: str, hook: m.Point | None = None) -> None:
        self.main.append(Step(self.point((x, y, z)), options, self.point(hook) if hook else None))

    def name(self, stem: str) -> str:
        """One that nothing else in the level has."""
        return f"{stem}{len(self.level.entities)}_"

    def hint(self, message: str, button: str) -> None:
        self.put(m.hint((-240, -130, 0), (40, 130, 160), message, button))

    def pier(self, radius: float, top: float = 0, sides: int = 6) -> Part:
        """From `top` down to whatever the course stands on."""
        shaft = m.cylinder(radius, -self.depth, top, Skin(self.region.wall, bottom="skip"), sides)
        return shaft + (crag(radius * 1.3).moved(z=-FOOTING - 1) if self.ground is None else Part())

    def disc(self, radius: float, floor: m.Surface | None = None, run: float = 0) -> Part:
        """A floor with a rim round it, drawn out backward by `run`."""
        def octagon(half: float, bottom: float, surface: m.Surface) -> Part:
            if not run:
                return m.cylinder(half, bottom, 0, surface)
            corners = [m.polar(half / math.cos(math.pi / 8), 22.5 + 45 * i) for i in range(8)]
            return m.prism([(p.x - run * (p.x < 0), p.y) for p in corners], bottom, 0, surface)

        inlay = octagon(radius - 14, -8, "skip").painted(floor or self.region.floor, "+z")
        return octagon(radius, -24, Skin(f.TRIM, self.region.rim, f.MARBLE)) + inlay

    def corbel(self, radius: float) -> Part:
        return m.cone(radius * 0.55, -90, -24, self.region.wall, top_radius=radius)

    def checkpoint(self, x: float, half: float = 130) -> None:
        """Off the middle, so that the camera does not fly through its marker."""
        self.put(m.checkpoint((-60, -half - 30, 0), (60, half + 30, 300)), x, -28)

    def landing(self, turn: float = 0, by: str = "", radius: float = 104, *, safe: bool = False,
                face: m.Surface | None = None, hook: m.Point | None = None,
                stem: bool = True, run: float = 0) -> None:
        """An eight-sided floor that begins here. It is reached `by` those moves, and left after a
        `turn`. A `safe` one is a checkpoint. With a `face`, it is a sheer tower.
        A `run` makes it that much longer, for a runner who comes fast or from high up."""
        radius = max(radius, 128) if safe else radius
        if face:
            under = self.pier(radius, -24, 8).painted(face, "-x")
        else:
            under = self.corbel(radius)
            under += self.pier(radius * 0.4, -90, 4) if stem else Part()
        top = self.disc(radius, run=run)
        if run:
            self.put(under, radius)
            self.go(run)
        self.put((top.painted(face, "-x") if face else top) + under, radius)
        self.way(radius - 10, 0, 0, f"radius={radius - 14:.0f}" + (by and f" by={by}"), hook)
        self.middle, self.radius, self.entered = self.point((radius, 0, 0)), radius, self.heading
        self.go(radius, turn=turn)
        self.put(self.region.lamp, -radius * 0.36, (radius - 18) * (RIGHT if turn > 0 else LEFT))
        self.put(o.arrow(48), radius - 48)
        if safe:
            self.checkpoint(-48)
        self.go(radius)

    def start(self, radius: float = 150) -> None:
        """A terrace, with a pennant on each side of its far edge."""
        flags = m.both_sides(o.flagpole(150, 90).moved(radius * 0.6, radius * 0.7))
        self.put(self.disc(radius) + self.pier(radius, -24, 8) + flags
                 + self.region.lamp.moved(0, radius - 20) + o.arrow().moved(radius - 56), 40)
        self.middle, self.radius = self.point((40, 0, 0)), radius
        self.go(radius + 40)

    def finish(self, by: str = "", *, face: m.Surface | None = None, hook: m.Point | None = None,
               radius: float = 150, stem: bool = True, run: float = 0) -> None:
        """A chequered floor under a gate with banners."""
        under = self.pier(radius, -24, 8) if stem else self.corbel(radius)
        if run:
            self.put(self.pier(radius * 0.4, -24, 4), radius * 0.7)
            self.go(run)
        self.put(self.disc(radius, m.Paint("stone_chequer", scale=1.5), run)
                 + (under.painted(face, "-x") if face else under), radius)
        self.way(60, 0, 0, "radius=110" + (by and f" by={by}"), hook)
        post = m.block(28, 28, 0, 170, f.ASHLAR) + o.flagpole(110, 120).moved(z=200)
        banner = o.banner(28).moved(-14, 0, 150)
        lintel = m.block(40, 250, 170, 202, Skin(f.FRIEZE, f.MARBLE, f.MARBLE))
        pediment = m.gable(36, 260, 50, Skin(f.MARBLE, f.ROOF)).moved(z=202)
        self.put(m.both_sides((post + banner).moved(y=104)) + lintel + pediment
                 + m.light((-90, 0, 130), 300)
                 + m.finish((-16, -radius - 80, 0), (60, radius + 80, 260)), radius + 30)
        self.go(2 * radius)
