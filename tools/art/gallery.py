"""Takes the README's pictures from the Yard's run. Moments go by place, not by tick, so that they
stay the same when the run is remade."""
from __future__ import annotations

import csv
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Sequence

from PIL import Image  # type: ignore[import]

from paint import ROOT

REPLAY = [str(ROOT / "build/handhold-sim"), "--replay", str(ROOT / "data/runs/yard.run")]
WIDTH, HEIGHT, GAP = 320, 240, 4

Moment = tuple[str, tuple[float, float, float]]  # a state, and a place to be nearest to
HERO: Moment = ("hook", (-1010, -1020, 500))
GALLERY: tuple[Moment, ...] = (
    ("ground", (0, -3800, 0)), ("wall_run", (1966, -740, -100)), ("ground", (2048, 2300, 192)),
    ("climb", (-300, -80, 1150)), ("air", (-2048, 1370, 400)), ("ground", (-2048, -400, 152)))
FILM_START: Moment = ("ground", (-1900, -1900, 352))
FILM_FRAMES, FILM_STEP = 56, 4


def ticks_of(moments: Sequence[Moment]) -> list[int]:
    trace = subprocess.run(REPLAY + ["--trace", "-"], check=True, capture_output=True, text=True)
    rows = list(csv.DictReader(trace.stdout.splitlines()))

    def nearest(state: str, place: Sequence[float]) -> int:
        return min((math.dist(place, [float(row[axis]) for axis in "xyz"]), int(row["tick"]))
                   for row in rows if row["state"] == state)[1]

    return [nearest(*moment) for moment in moments]


def pictures(ticks: Sequence[int], *options: str) -> list[Any]:
    with tempfile.TemporaryDirectory() as folder:
        shots = [word for tick in ticks for word in ("--shot", f"{tick}:{folder}/{tick}.png")]
        subprocess.run([*REPLAY, *shots, *options], check=True, stdout=subprocess.DEVNULL)
        return [Image.open(Path(folder, f"{tick}.png")).convert("RGB") for tick in ticks]


def main() -> None:
    folder = ROOT / "docs/pictures"
    folder.mkdir(parents=True, exist_ok=True)
    hero, film_start, *gallery = ticks_of((HERO, FILM_START) + GALLERY)
    pictures([hero], "--size", "640x480", "--no-hud")[0].save(folder / "yard.png", optimize=True)

    sheet = Image.new("RGB", (3 * WIDTH + 2 * GAP, 2 * HEIGHT + GAP), "white")
    for index, picture in enumerate(pictures(gallery)):
        sheet.paste(picture, (index % 3 * (WIDTH + GAP), index // 3 * (HEIGHT + GAP)))
    sheet.save(folder / "gallery.png", optimize=True)

    first, *rest = pictures(range(film_start, film_start + FILM_FRAMES * FILM_STEP, FILM_STEP))
    first.save(folder / "hookshot.webp", save_all=True, append_images=rest, loop=0, quality=55,
               duration=round(FILM_STEP * 1000 / 60))


if __name__ == "__main__":
    main()
