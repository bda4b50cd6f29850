"""What each level needs beside its frames: the launch, memory, and allocation in play."""
from __future__ import annotations

import argparse
import subprocess
from pathlib import Path

from frames import benchmark, name_of
from frametime import ROOT, estimate, program
from panels import stand_in

ALLOCATORS = ("malloc", "calloc", "realloc")
HOUR_LEVEL = "spire"


def resident(command: list[str]) -> str:
    timed = subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True,
                           text=True)
    return f"{int(timed.stderr.split()[-1]) / 1024:.1f} MiB"


def row(run: Path) -> str:
    brief, played = (estimate("pi-zero", [program("pi-zero", "handhold-sim"), "--replay", str(run),
                                          "--draw", "--ticks", ticks]) for ticks in ("4", "600"))
    with stand_in("pi-zero") as files:
        memory = resident([str(ROOT / "build/handhold-fbdev"), *benchmark("pi-zero", files, run)])
    return (f"| {name_of(run)} | {played.loading_instructions / 1e6:.0f} M | {memory} "
            f"| {played.instructions_in(ALLOCATORS) - brief.instructions_in(ALLOCATORS):.0f} |")


def after_an_hour() -> str:
    with stand_in("pi-zero") as files:
        return resident([str(ROOT / "build/tour"), str(ROOT / "build/data"), files.home,
                         HOUR_LEVEL, files.profile, files.screen, "hour"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    print("| Run | To the first frame, armv6 | Resident at 320x240, host "
          "| Instructions in the allocator in 10 s of play |\n" + "|---" * 4 + "|")
    for run in parser.parse_args().runs:
        print(row(run), flush=True)
    print(f"\nAfter an hour all over the {HOUR_LEVEL}: {after_an_hour()}.")


if __name__ == "__main__":
    main()
