"""The way up: three sides and a hall for each zone. Each zone asks one question."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

from observatory import finishes as f
from observatory import ornaments as o

from . import machines as go
from . import obstacles as do
from . import set_pieces, styles
from .side import MIDDLE
from .way import Way


def gatehouse(way: Way) -> None:
    """Can you keep your speed?"""
    s = way.turn().stairs(200, 80).deck(160).portal().gap(130).deck(150).edge(o.stump(60, 40))
    s.gap(0, 36, "mantle").deck(160).ruin(150, 24, 80).gap(150).deck(150).gap(0, 84).deck(120)
    do.pillar(do.pillar(s, 100, 24, -100), 110, 32, -150).gap(110, 16)
    set_pieces.winch_room(way.go_in())

    s = do.low_door(way.come_out().deck(140), 64).deck(80).ramp(260, -80).floor(40)
    s.gap(170, -16).deck(140).gap(130, -220, "roll").deck(300, 240).edge(o.stump(90, 200), 120)
    do.run_up(s, 128).deck(150).gap(140, 24).deck(130).gap(0, 84).close()

    s = way.turn().deck(100, 96).gap(120, 16).deck(160, 72).gap(130, 16).deck(180).ruin(160, 40,
                                                                                        150)
    do.low_door(s, 130, 34, "crouch").deck(100)
    go.crumbling(s, 3, 24).deck(180)
    do.shaft(s, 112, 240).deck(180)
    do.cliff(s.gap(130).deck(140), [(0, way.left)]).close()


def gardens(way: Way) -> None:
    """How far will your strength go?"""
    s = do.cliff(way.turn().gap(120), [(50, 190)]).deck(160).edge(o.cypress(), 100)
    do.vine(s, [(120, 70), (330, 70), (440, 30)]).deck(220).edge(o.blossom(4, 0.9), 90)
    do.drum(s.gap(140).deck(140), 60)
    set_pieces.hothouse(way.go_in())

    s = do.vine(way.come_out().deck(60), [(50, 110), (180, 110), (300, 20), (400, 0)], star=2)
    go.trampoline(s.deck(200).ruin(170, 110, 30), 70).deck(220)
    do.shaft(s.hint("Kick up to the ivy, and take hold", "grab"), 112, 200, climb=170).deck(140)
    s.gap(140).close()

    s = do.pillar(do.pillar(way.turn().deck(100), 120, 24, -130, 64), 130, 24, -90, 64)
    go.trampoline(s.gap(120, 24).deck(180).portal(),
                  70).deck(160).gap(130, 24).deck(140).gap(150).deck(140)
    top = way.left
    do.cliff(s, [(0, 130), (-50, 240), (10, 420), (-40, top - 40), (-40, top)]).close()


def library(way: Way) -> None:
    """Will you trust a wall?"""
    s = do.run_up(way.turn().gap(150), 132).deck(140).gap(0, 80).deck(200).portal()
    do.wall_run(s, 340).deck(200).ruin(150, 30, 130)
    do.joist(do.joist(s, 110, 32), 110, 40, 260).gap(110, 32)
    set_pieces.stacks(way.go_in())

    s = do.crossover(way.come_out().deck(120), 580).deck(260)
    do.rail(do.run_up(s, 136).deck(150), 190).deck(160).gap(0, 88).close()

    s = do.crossover(way.turn().deck(200), 560, 24, outer_first=True).deck(240)
    do.shaft(do.run_up(s, 140).deck(160), 116, 250).deck(140)
    go.lift(s.gap(130).deck(100), way.left).close()


def belfry(way: Way) -> None:
    """Can you keep a rhythm?"""
    s = do.shaft(way.turn().gap(160), 104, 280, styles.BELLCOTE).deck(180)
    go.bars(s.hint("Jump to the bar. Jump again on the upswing", "jump"), 3, 0).deck(170).gap(0, 84)
    set_pieces.bell_chamber(way.go_in())

    s = do.great_bell(way.come_out().deck(60), 120, 0, -150, 72)
    do.great_bell(s, 130, 24, -240).star(-56, -240, 110)
    do.chute(s.gap(120, 16).deck(140), 240).floor(100)
    do.shaft(s, 112, 250).close()

    s = do.ring(way.turn().deck(120), 760, 300).deck(220).edge(o.obelisk(), 150)
    do.run_up(s, 130).deck(170)
    do.shaft(do.shaft(s, 112, 250).deck(150), 96, way.left).close()


def foundry(way: Way) -> None:
    """Can you commit to a leap?"""
    s = do.run_up(way.turn().gap(160), 130).deck(200)
    do.leaps(s, 2, 24).deck(200).portal().gap(120, 24)
    set_pieces.casting_floor(way.go_in())

    s = do.leaps(way.come_out().deck(80), 1, 0, dive=170).deck(300, 320)
    do.leaps(s.deck(60), 2, 36, outer_first=True).close()

    s = go.cogs(way.turn().deck(100), 2, 32).deck(160).ruin(140, 100, 30)
    do.cliff(s, [(0, 120), (-40, 220), (-40, 260)]).deck(160)
    go.flue(s.gap(130).deck(100).hint("The hot air will carry you", "move"), way.left).close()


def orrery(way: Way) -> None:
    """Can you aim with nothing under you?"""
    s = do.shaft(way.turn().gap(140), 136, 220, styles.PLANET).deck(120).ruin(100, 80, 24)
    do.planet(do.planet(s, 100, 24, -130, 76, f.COPPER), 100, 24, -150, 84,
              "stone_brick").gap(100, 24)
    set_pieces.great_orrery(way.go_in())

    s = do.relay(way.come_out().hint("From the drone, aim again", "aim"), 520, 260)
    do.ring(s, 480, 200).close()

    s = do.planet(way.turn().deck(120), 110, 16, -170, 88, f.WATER).star(-88, -170, 84)
    s.hint("Hook, then hold this to catch the wall", "grab")
    top = way.left
    do.cliff(s, [(0, 260), (-44, 370), (10, 560), (-20, top)], start=760, ring=True).close()


def lantern(way: Way) -> None:
    """Can you do it all, on glass?"""
    s = do.cliff(way.turn().gap(110), [(-50, 130), (-50, 220)]).deck(160)
    do.leaps(s, 2, 30).deck(100)
    set_pieces.lamp_room(way.go_in())

    go.rope(way.come_out().deck(100), 520, 130).deck(160).gap(0, 84).close()

    s = do.relay(way.turn().deck(80), 430, 240, MIDDLE - 60)
    do.shaft(do.ring(s, 400, way.left - 260).deck(220), 104, 260, floor=False).close()


@dataclass(frozen=True)
class Zone:
    style: styles.Style
    lay: Callable[[Way], None]
    height: float  # a place that release 0.1 saved finds its zone by this, so it must not change
    music: str
    fallen: tuple[int, ...] = ()  # the sides that have no terrace under them


ZONES = (Zone(styles.GATEHOUSE, gatehouse, 1332, "spire"),
         Zone(styles.GARDENS, gardens, 2214, "gardens"),
         Zone(styles.LIBRARY, library, 1732, "library"),
         Zone(styles.BELFRY, belfry, 2060, "belfry"),
         Zone(styles.FOUNDRY, foundry, 1576, "foundry", (2,)),
         Zone(styles.ORRERY, orrery, 1848, "orrery"),
         Zone(styles.LANTERN, lantern, 1534, "lantern", (2,)))
