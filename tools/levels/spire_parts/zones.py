"""The way up: four sides for each zone. Each zone asks one question, and also needs two of
climbing, wall jumps and the hookshot, so that none of them is enough alone."""
from __future__ import annotations

from typing import Callable, Iterator

from observatory import finishes as f
from observatory import ornaments as o

from . import obstacles as do
from . import styles
from .side import MIDDLE
from .way import Bridge, Way


def gatehouse(way: Way) -> None:
    """Can you keep your speed?"""
    s = way.turn().stairs(280, 112).deck(240).portal().gap(110).deck(260).edge(o.stump(60, 40))
    s.gap(0, 36, "mantle").deck(220).ruin(190, 24, 80).gap(140).deck(220).edge(o.column(150))
    s.gap(0, 84).deck(200)
    s.gap(120, 24).deck(150).ramp(240, 72).close()

    s = do.low_door(way.turn().deck(240).ruin(200, 24, 120), 64).deck(140).ramp(300, -90).floor(60)
    s.gap(170, -16)
    do.run_up(s.deck(300).edge(o.obelisk()), 128).deck(160)
    do.pillar(do.pillar(do.pillar(s, 100, 24, -100), 110, 32, -170), 110, 32, -90)
    s.gap(110, 24).close()

    s = do.run_up(way.turn().deck(220), 136).deck(180).portal().stairs(200, 80).deck(120)
    s.gap(150, -220, "roll").deck(420, 240).edge(o.stump(90, 200), 120)
    do.shaft(s.gap(130).deck(220), 112, 240).deck(200).gap(0, 72).close()

    s = way.turn().deck(160, 96).gap(120, 16).deck(200, 72)
    s.gap(130, 16).deck(260).ruin(180, 40, 150)
    do.low_door(s, 200, 34, "crouch").deck(200).ramp(260, 90).deck(140).gap(130).deck(200)
    do.cliff(s, [(0, 440)]).close()


def dovecote(way: Way) -> None:
    do.cliff(way.turn().deck(200), [(30, 110), (30, 190)]).close()
    do.vine(way.turn().deck(110), [(70, 90), (230, 130)]).close()
    do.run_up(way.turn().deck(130).gap(0, 36, "mantle").deck(220), 124).close()


def gardens(way: Way) -> None:
    """How far will your strength go?"""
    s = do.cliff(way.turn().gap(120), [(50, 190)]).deck(260).edge(o.cypress(), 100)
    do.vine(s, [(120, 70), (330, 70), (440, 30)]).deck(300).edge(o.blossom(4, 0.9), 90)
    do.drum(s.gap(140).deck(200), 60).deck(200).gap(110, 24).close()

    s = do.cliff(way.turn().deck(140), [(0, 90), (-56, 200), (-56, 240)]).deck(260).portal()
    do.pillar(do.pillar(s, 120, -40, -150, 64), 130, -40, -90, 64)
    s.gap(130, -40).deck(240).ruin(150, 90, 24)
    do.cliff(s, [(0, 200)], start=110).deck(200).edge(o.cypress(140)).gap(150).close()

    s = way.detour(dovecote, Bridge(160, 130), Bridge(96))
    do.vine(s, [(50, 110), (180, 110), (300, 20), (400, 0)], star=2).deck(260).ruin(190, 110, 30)
    do.shaft(s.gap(130).deck(240).hint("Kick up to the ivy, and take hold", "grab"), 112, 200,
             climb=170).close()

    s = do.drum(way.turn().deck(200), 130).deck(220).gap(150).deck(240).portal()
    s.gap(120, 30).deck(240, 110).gap(120).deck(200)
    do.cliff(s, [(0, 130), (-50, 240), (10, 420), (-40, 540), (-40, 580)]).close()


def reading_room(way: Way) -> None:
    do.run_up(way.turn().deck(120).stairs(120, 48).deck(130), 130).close()
    do.rail(way.turn().deck(180), 190).close()
    do.shaft(way.turn().deck(200), 116, 250).close()


def library(way: Way) -> None:
    """Will you trust a wall?"""
    s = do.run_up(way.turn().gap(150), 132).deck(200).gap(0, 80).deck(240).portal()
    do.wall_run(s, 340).deck(220).ruin(150, 30, 130)
    s.way(-70, -130, 0, "radius=44")  # lines the runner up with the first joist
    do.joist(do.joist(s, 110, 32), 110, 40, 260).gap(110, 32).close()

    s = way.detour(reading_room, Bridge(72), Bridge(144, 160), roofless=True).floor(100)
    do.run_up(do.crossover(s, 580).deck(300), 136).close()

    s = do.wall_run(way.turn().deck(180).ruin(160, 140, 40), 300, 40).deck(200, 110)
    do.low_door(do.wall_run(s, 380).deck(300), 80).deck(220)
    do.run_up(s, 140).deck(110).gap(0, 88).close()

    s = do.crossover(way.turn().deck(240), 560, 24, outer_first=True).deck(280)
    do.joist(s, 110, 40, 180).gap(110, 40).deck(220)
    do.cliff(s, [(0, 260), (-40, 360), (-40, 480)], start=100).close()


def campanile(way: Way) -> None:
    do.shaft(way.turn().deck(190), 152, 190).close()
    do.great_bell(way.turn().deck(110), 100, 24, -150, 56).gap(100, 32).close()
    do.cliff(way.turn().deck(160), [(-60, 120), (-60, 250)]).close()


def belfry(way: Way) -> None:
    """Can you keep a rhythm?"""
    s = do.shaft(way.turn().gap(160), 104, 280, styles.BELLCOTE).deck(200)
    do.great_bell(do.great_bell(s, 110, 16, -130), 120, 24, -190)
    s.gap(120, 16).deck(260).ruin(150, 24, 90)
    do.shaft(s, 144, 200).deck(140).gap(120).close()

    s = do.rail(way.turn().deck(160).ruin(140, 70, 24), 300).deck(240).portal()
    do.chute(s, 280).floor(120)
    do.shaft(do.shaft(s, 112, 250).deck(200), 96, 300).close()

    s = do.great_bell(way.detour(campanile, Bridge(128, 150), Bridge(64)), 120, 0, -170, 72)
    do.great_bell(s, 130, 24, -300).star(-56, -300, 110)
    do.great_bell(s, 120, 24, -190).gap(120).close()

    s = do.ring(way.turn().deck(160), 700, 260).deck(280).edge(o.obelisk(), 150)
    do.shaft(do.run_up(s, 130).deck(220), 100, 320).close()


def furnace(way: Way) -> None:
    do.low_door(way.turn().deck(150), 130, 34, "crouch").deck(100).gap(0, 88).close()
    do.leaps(way.turn().floor(50), 1, 0, outer_first=True).gap(40, 24, "leap").close()
    do.cliff(way.turn().deck(120), [(0, 110), (-40, 200), (-40, 340)], start=120).close()


def foundry(way: Way) -> None:
    """Can you commit to a leap?"""
    s = do.cliff(way.turn().gap(120), [(0, 120), (-40, 220), (-40, 260)]).deck(240)
    do.leaps(s, 2, 24).deck(280).portal()
    do.run_up(s, 130).deck(160).ruin(140, 100, 30).gap(120, 24).close()

    s = way.detour(furnace, Bridge(96, 140), Bridge(96, 110), roofless=True)
    do.leaps(s, 3, 36).close()

    s = do.run_up(way.turn().deck(160), 140).deck(200).ruin(160, 120, 30)
    do.leaps(s, 1, 0, dive=170).deck(340, 320)
    do.leaps(s.deck(100), 3, 24, outer_first=True).close()

    s = do.leaps(way.turn().deck(140), 2, 36, outer_first=True).deck(240, 300)
    do.cliff(s.deck(100), [(0, 150), (60, 330), (20, 440), (20, 560)], start=110).close()


def moon_tower(way: Way) -> None:
    do.drum(way.turn().deck(140), 200).close()
    do.planet(way.turn().deck(90), 90, 32, -190, 72, "stone_dark").gap(90, 32).close()
    do.shaft(way.turn().deck(200), 112, 190, floor=False).close()


def orrery(way: Way) -> None:
    """Can you aim with nothing under you?"""
    s = do.shaft(way.turn().gap(140), 136, 220, styles.PLANET).deck(160).ruin(120, 80, 24)
    do.planet(do.planet(s, 100, 24, -130, 76, f.COPPER), 100, 24, -250, 84, "stone_brick")
    do.ring(s, 490, 170).close()

    do.ferry(way.detour(moon_tower, Bridge(64), Bridge(112, 170)), 560, 130).close()

    s = do.relay(way.turn().deck(120).hint("From the drone, aim again", "aim"), 600, 170)
    do.ring(s, 600, 120).close()

    s = do.planet(way.turn().deck(120), 110, 16, -170, 88, f.WATER).star(-88, -170, 84)
    s.hint("Hook, then take hold", "grab")
    do.cliff(s, [(0, 260), (-44, 370), (-44, 520)], start=620, ring=True).close()


def lantern(way: Way) -> None:
    """Can you do it all, on glass?"""
    s = do.cliff(way.turn().gap(110), [(-50, 130), (-50, 220)]).deck(180)
    do.leaps(s, 2, 30).deck(240)
    do.shaft(s, 128, 230).close()

    s = do.vine(way.turn().deck(140), [(60, 120), (260, 200), (380, 170)]).deck(200, 120)
    do.pillar(do.pillar(s, 110, 24, -150, 48), 110, 24, -230, 48).gap(110, 16).close()

    s = do.screen(way.turn().deck(240), -120, 320, 0).way(130, -164, 50, "in=wall_run radius=90")
    s.gap(300).deck(180)
    do.drum(do.low_door(s.floor(60), 56).deck(180), 170).close()

    s = do.relay(way.turn().deck(80), 430, 240, MIDDLE - 60)
    do.shaft(do.ring(s, 400, 150).deck(220), 104, 260, floor=False).close()


def zones() -> Iterator[tuple[styles.Style, Callable[[Way], None], tuple[int, ...]]]:
    """Each zone's style, its way, and the sides that have no terrace under them."""
    yield styles.GATEHOUSE, gatehouse, ()
    yield styles.GARDENS, gardens, ()
    yield styles.LIBRARY, library, ()
    yield styles.BELFRY, belfry, ()
    yield styles.FOUNDRY, foundry, (1,)
    yield styles.ORRERY, orrery, ()
    yield styles.LANTERN, lantern, (1,)
