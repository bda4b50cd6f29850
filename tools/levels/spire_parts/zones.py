"""The way up: three sides, a hall and an outwork for each zone. Each zone asks one question."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

from observatory import finishes as f
from observatory import ornaments as o

from . import day_spans as day
from . import machines as go
from . import night_spans as night
from . import obstacles as do
from . import set_pieces, styles
from .side import MIDDLE
from .way import Way


def gatehouse(way: Way) -> None:
    """Can you keep your speed?"""
    s = way.begin().stairs(200, 80).deck(160).portal().gap(130).deck(150).edge(o.stump(60, 40))
    s.gap(0, 36, "mantle").deck(160).ruin(150, 24, 80).gap(150).deck(150).gap(0, 84).deck(120)
    do.pillar(do.pillar(s, 100, 24, -100), 110, 32, -150).gap(110, 16)
    set_pieces.winch_room(way.go_in())

    s = do.low_door(way.come_out().deck(140), 64).deck(80).ramp(260, -80).floor(40)
    s.gap(170, -16).deck(140).gap(130, -220, "roll").deck(300, 240).edge(o.stump(90, 200), 120)
    do.run_up(s, 128).deck(150).gap(140, 24)

    s = way.go_round(day.drawbridge, day.quintain, day.battering_ram, day.battlements)
    s.deck(100, 150).gap(120, 16).deck(160, 130).gap(130, 16).deck(150).ruin(130, 40, 150)
    do.low_door(s, 130, 34, "crouch").deck(100)
    do.wall_run(go.crumbling(s, 3, 24).deck(200), 280).deck(200)
    do.giants_stair(s, 4, way.left).close()


def gardens(way: Way) -> None:
    """How far will your strength go?"""
    s = do.cliff(way.begin().gap(120), [(50, 190)]).deck(160).edge(o.stump(50), 100)
    do.vine(s, [(110, 60), (230, 60), (320, 30)]).deck(200).gap(130).deck(160)
    do.drum(s.gap(110).deck(140), 60)
    set_pieces.hothouse(way.go_in())

    s = do.vine(way.come_out().deck(60), [(50, 110), (180, 110), (300, 20), (400, 0)], star=2)
    go.basket(go.trampoline(s.deck(200).ruin(170, 110, 30), 70).deck(220), 48)

    s = way.go_round(day.sunflowers, day.mill_wheel, day.water_slide, day.fountains)
    do.pillar(do.pillar(s.deck(100), 120, 24, -110, 64), 130, 24, -90, 64)
    do.joist(s.gap(120, 24).deck(240).portal(), 110, 32, width=130).gap(110, 32).deck(200)
    s.gap(150).deck(300)
    top = way.left
    do.cliff(s, [(0, 110), (-50, 210), (0, top - 60), (0, top)]).close()


def library(way: Way) -> None:
    """Will you trust a wall?"""
    s = do.run_up(way.begin().gap(150), 132).deck(140).gap(0, 80).deck(200).portal()
    do.wall_run(s, 340).deck(200).ruin(150, 30, 130)
    do.joist(do.joist(s, 110, 32), 110, 40, 260).gap(110, 32)
    set_pieces.stacks(way.go_in())

    s = way.come_out().deck(120).hint("Run on one wall, then jump to the other", "jump")
    s = do.crossover(s, 580).deck(200)
    go.seesaw(do.run_up(s, 136).deck(110), 380)

    s = way.go_round(day.book_pile, day.flying_books, day.scroll, day.rolling_ladder)
    do.crossover(s.deck(150), 560, 24, outer_first=True).deck(240)
    do.run_up(s, 140).deck(140).gap(120).deck(130)
    go.drawers(s, 4, way.left - 90).deck(90).gap(0, 90).close()


def belfry(way: Way) -> None:
    """Can you keep a rhythm?"""
    s = way.begin().gap(160).hint("Run up, then jump from wall to wall", "jump")
    do.shaft(s, 236, styles.BELLCOTE).deck(160)
    go.bars(s.hint("Jump to the bar. Jump again on the upswing", "jump"), 3, 0).deck(170).gap(0, 84)
    set_pieces.bell_chamber(way.go_in())

    s = do.great_bell(way.come_out().deck(60), 120, 0, -150, 72)
    do.great_bell(s, 130, 24, -240).star(-56, -240, 110)
    do.chute(s.gap(120, 16).deck(140), 240).floor(60).gap(130, 24)

    s = way.go_round(night.organ, night.pendulum, night.great_clock, night.weathercock)
    do.ring(s.deck(120), 760, 300).deck(220).edge(o.obelisk(), 150)
    do.run_up(s, 130).deck(150).gap(130).deck(130)
    go.weights(s, way.left).close()


def foundry(way: Way) -> None:
    """Can you commit to a leap?"""
    s = do.run_up(way.begin().gap(160), 130).deck(200)
    do.leaps(s, 2, 24).deck(200).portal().gap(120, 24)
    set_pieces.casting_floor(way.go_in())

    s = way.come_out().deck(80).hint("Cling, then hold duck and jump to dive", "duck")
    s = do.leaps(s, 1, 0, dive=170).deck(300, 320)
    do.screen(do.leaps(s.deck(60), 2, 36, outer_first=True), -110, 150, 0)

    s = way.go_round(night.steam_rams, night.rolling_mill, night.smokestacks, night.ore_skips)
    go.cogs(s.deck(100), 2, 32).deck(160).ruin(140, 100, 30)
    s.gap(0, 84).deck(200).hint("Run on to the embers. Hot air lifts you", "move")
    s.gap(130).deck(100)
    go.flue(s, way.left).close()


def orrery(way: Way) -> None:
    """Can you aim with nothing under you?"""
    s = go.rocket(way.begin().gap(20), 220).deck(150)
    do.planet(do.planet(s, 90, 24, -130, 76, f.COPPER), 100, 24, -150, 84,
              "stone_brick").gap(100, 24)
    set_pieces.great_orrery(way.go_in())

    s = do.relay(way.come_out().hint("From the drone, aim again", "aim"), 520, 260)
    do.ring(s, 480, 200)

    s = way.go_round(night.saturn, night.comet, night.crescent, night.constellation)
    do.planet(s.deck(120), 110, 16, -170, 88, f.WATER).star(-88, -170, 84)
    s.hint("Hook, then hold this to catch the wall", "grab")
    top = way.left
    do.cliff(s, [(0, 220), (-44, 320), (-20, top)], start=760, ring=True).close()


def lantern(way: Way) -> None:
    """Can you do it all, on glass?"""
    s = do.cliff(way.begin().gap(110), [(-50, 130), (-50, 220)]).deck(160)
    do.leaps(s, 2, 30).deck(100)
    set_pieces.lamp_room(way.go_in())

    go.rope(way.come_out().deck(100), 520, 130).deck(160).gap(0, 84)

    s = way.go_round(night.sky_lanterns, night.mirrors, night.kite_line, night.crystals)
    do.relay(s.deck(80), 430, 160, MIDDLE - 60)
    do.shaft(do.ring(s, 400, way.left - 236).deck(220), 236, styles.CRYSTAL).close()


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
