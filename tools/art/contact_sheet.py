"""Takes a picture of each movement state from the gym's run, as a player sees it at 320x240."""
from __future__ import annotations

import csv
import itertools
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw  # type: ignore[import]

from paint import ROOT

REPLAY = [str(ROOT / "build/handhold-sim"), "--replay", str(ROOT / "data/runs/gym.run")]
WIDTH, HEIGHT, GAP, COLUMNS = 320, 240, 4, 4

# How far through the state's longest spell its picture is taken.
MOMENTS = {
    "ground": 0.3, "crouch": 0.6, "slide": 0.35, "roll": 0.3, "air": 0.15, "run_up": 0.4,
    "wall_run": 0.5, "wall_slide": 0.9, "cling": 0.9, "climb": 0.2, "hang": 0.3, "ledge_up": 0.5,
    "aim": 0.9, "hook": 0.4, "swing": 0.6, "zip": 0.5}


def longest_spells() -> dict[str, list[int]]:
    trace = subprocess.run(REPLAY + ["--trace", "-"], check=True, capture_output=True, text=True)
    spells: dict[str, list[int]] = {}
    for state, rows in itertools.groupby(csv.DictReader(trace.stdout.splitlines()),
                                         lambda row: row["state"]):
        spells[state] = max(spells.get(state, []), [int(row["tick"]) for row in rows], key=len)
    return spells


def main() -> None:
    spells = longest_spells()
    ticks = {state: spells[state][int(len(spells[state]) * at)] for state, at in MOMENTS.items()}
    rows = -(-len(ticks) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP), "white")
    pen = ImageDraw.Draw(sheet)
    with tempfile.TemporaryDirectory() as folder:
        shots = [word for state, tick in ticks.items()
                 for word in ("--shot", f"{tick}:{folder}/{state}.png")]
        subprocess.run([*REPLAY, *shots, "--no-hud"], check=True, stdout=subprocess.DEVNULL)
        for index, state in enumerate(ticks):
            x, y = index % COLUMNS * (WIDTH + GAP), index // COLUMNS * (HEIGHT + GAP)
            sheet.paste(Image.open(Path(folder, f"{state}.png")), (x, y))
            pen.rectangle((x, y, x + 6 * len(state) + 8, y + 15), "#1c2440")
            pen.text((x + 4, y + 2), state, "white")
    sheet.save(ROOT / "docs/pictures/states.png", optimize=True)


if __name__ == "__main__":
    main()
