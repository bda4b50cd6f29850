"""Takes the pictures of the README and of the page on how to play from the shipped runs.

Moments go by state and place, not by tick, so that they stay the same when a run is remade."""
from __future__ import annotations

import csv
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Sequence

from PIL import Image  # type: ignore[import]

from paint import ROOT

WIDTH, HEIGHT, GAP = 320, 240, 4

Moment = tuple[str, tuple[float, float, float]]  # a state, and a place to be nearest to
HERO: Moment = ("hook", (-1010, -1020, 500))
# A level, a state, and how far through the run's ticks in that state.
GALLERY = (("yard", "ground", 0.012), ("millrace", "air", 0.02), ("crescents", "wall_run", 0.3),
           ("pendulums", "air", 0.4), ("breakwater", "air", 0.5), ("sails", "air", 0.85),
           ("trial5", "climb", 0.42), ("ropewalk", "zip", 0.3), ("convoy", "air", 0.4),
           ("spire", "air", 0.2), ("spire", "air", 0.55), ("spire", "hook", 0.5))
TIPS = {"slide": (("trial1", "slide", 0.02), ("trial1", "slide", 0.06), ("trial1", "air", 0.09)),
        "walls": (("crescents", "wall_run", 0.15), ("trial4", "cling", 0.3),
                  ("trial5", "climb", 0.02)),
        "lines": (("yard", "swing", 0.7), ("yard", "zip", 0.4), ("trial6", "hook", 0.05))}
FILM_START: Moment = ("ground", (-1900, -1900, 352))
FILM_FRAMES, FILM_STEP = 56, 4


def replay(level: str) -> list[str]:
    return [str(ROOT / "build/handhold-sim"), "--replay", str(ROOT / f"data/runs/{level}.run")]


def trace_of(level: str) -> list[dict[str, str]]:
    run = subprocess.run(replay(level) + ["--trace", "-"], check=True, capture_output=True,
                         text=True)
    return list(csv.DictReader(run.stdout.splitlines()))


def ticks_of(moments: Sequence[Moment]) -> list[int]:
    rows = trace_of("yard")

    def nearest(state: str, place: Sequence[float]) -> int:
        return min((math.dist(place, [float(row[axis]) for axis in "xyz"]), int(row["tick"]))
                   for row in rows if row["state"] == state)[1]

    return [nearest(*moment) for moment in moments]


def pictures(level: str, ticks: Sequence[int], *options: str) -> list[Any]:
    with tempfile.TemporaryDirectory() as folder:
        shots = [word for tick in ticks for word in ("--shot", f"{tick}:{folder}/{tick}.png")]
        subprocess.run([*replay(level), *shots, *options], check=True, capture_output=True)
        return [Image.open(Path(folder, f"{tick}.png")).convert("RGB") for tick in ticks]


def sheet_of(moments: Sequence[tuple[str, str, float]]) -> Any:
    """Three to a row."""
    rows = len(moments) // 3
    sheet = Image.new("RGB", (3 * WIDTH + 2 * GAP, rows * (HEIGHT + GAP) - GAP), "white")
    for index, (level, state, share) in enumerate(moments):
        ticks = [int(row["tick"]) for row in trace_of(level) if row["state"] == state]
        picture = pictures(level, [ticks[int(len(ticks) * share)]])[0]
        sheet.paste(picture, (index % 3 * (WIDTH + GAP), index // 3 * (HEIGHT + GAP)))
    return sheet


def main() -> None:
    folder = ROOT / "docs/pictures"
    folder.mkdir(parents=True, exist_ok=True)
    hero, film_start = ticks_of((HERO, FILM_START))
    large = pictures("yard", [hero], "--size", "640x480", "--no-hud")[0]
    large.save(folder / "yard.png", optimize=True)

    sheet_of(GALLERY).save(folder / "gallery.png", optimize=True)
    for name, moments in TIPS.items():
        sheet_of(moments).save(folder / f"tip-{name}.png", optimize=True)

    film = range(film_start, film_start + FILM_FRAMES * FILM_STEP, FILM_STEP)
    first, *rest = pictures("yard", film)
    first.save(folder / "hookshot.webp", save_all=True, append_images=rest, loop=0, quality=55,
               duration=round(FILM_STEP * 1000 / 60))


if __name__ == "__main__":
    main()
