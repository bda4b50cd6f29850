"""Takes each shipped level's picture for the chart, data/cards/NAME.png, from its run.
With names as arguments, it takes only those."""
from __future__ import annotations

import subprocess
import sys

from PIL import Image  # type: ignore[import]

from gallery import replay, trace_of
from paint import ROOT

WIDTH, HEIGHT, FINER = 96, 54, 6  # it is drawn that many times larger, and then scaled down

# How far through its run a level's picture is taken. Any other level's is near its start.
SHARES = {"trial1": 0.84, "trial2": 0.44, "trial3": 0.74, "trial4": 0.74, "trial5": 0.34,
          "trial6": 0.44, "spillway": 0.49, "fountains": 0.08, "millrace": 0.07, "crescents": 0.19,
          "cogs": 0.42, "pendulums": 0.17, "flues": 0.33, "breakwater": 0.21,
          "sails": 0.52, "hayricks": 0.43, "winnow": 0.06, "presses": 0.27, "boughs": 0.08,
          "cableway": 0.18, "cranes": 0.25, "convoy": 0.17, "ropewalk": 0.42}
USUAL_SHARE = 0.006
# For what is best seen from outside.
VIEWS = {"spire": "-3000,1100,2950,16,-8", "lighthouse": "-350,-1050,750,60,-8"}


def main() -> None:
    for card in sorted((ROOT / "data/cards").glob("*.ini")):
        if card.stem == "gym" or card.stem not in (sys.argv[1:] or [card.stem]):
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
