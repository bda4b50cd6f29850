"""Takes each shipped level's picture for the chart, data/cards/NAME.png, from its run."""
from __future__ import annotations

import subprocess

from PIL import Image  # type: ignore[import]

from gallery import replay, trace_of
from paint import ROOT

WIDTH, HEIGHT, FINER = 96, 54, 6  # it is drawn that many times larger, and then scaled down

# How far through its run a level's picture is taken. Any other level's is near its start.
SHARES = {"trial1": 0.84, "trial2": 0.44, "trial3": 0.74, "trial4": 0.74, "trial5": 0.34,
          "trial6": 0.44}
USUAL_SHARE = 0.006
VIEWS = {"spire": "-2500,-3300,4300,53,14"}  # for what is best seen from outside


def main() -> None:
    for card in sorted((ROOT / "data/cards").glob("*.ini")):
        if card.stem == "gym":
            continue
        name, picture = card.stem, card.with_suffix(".png")
        tick = int(len(trace_of(name)) * SHARES.get(name, USUAL_SHARE))
        command = [replay(name)[0], name, "--view", VIEWS[name]] if name in VIEWS else replay(name)
        subprocess.run([*command, "--size", f"{WIDTH * FINER}x{HEIGHT * FINER}", "--no-hud",
                        "--shot", f"{tick}:{picture}"], check=True, capture_output=True)
        small = Image.open(picture).convert("RGB").resize((WIDTH, HEIGHT), Image.LANCZOS)
        small.save(picture, optimize=True)


if __name__ == "__main__":
    main()
