"""What each shipped run needs beside its frames: the launch, memory, and allocation in play."""
from __future__ import annotations

import argparse
import subprocess
from pathlib import Path

from frames import name_of
from icount import ROOT, Count, count

ALLOCATORS = ("malloc", "calloc", "realloc")


def allocating(counted: Count) -> int:
    return sum(cost for name, cost in counted.by_function.items()
               if any(part in name for part in ALLOCATORS))


def row(run: Path) -> str:
    replay = ["--replay", str(run), "--draw"]
    emulated = [str(ROOT / "build/armv6/handhold-sim"), *replay]
    launch = count("armv6", emulated + ["--ticks", "1"])
    whole = count("armv6", emulated + ["--ticks", "1800"])
    timed = subprocess.run(["time", "-f", "%M", str(ROOT / "build/handhold-sim"), *replay],
                           check=True, capture_output=True, text=True)
    return (f"| {name_of(run)} | {launch.total / 1e6:.0f} M "
            f"| {int(timed.stderr.split()[-1]) / 1024:.1f} MiB "
            f"| {allocating(whole) - allocating(launch)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    print("| Run | To the first frame, armv6 | Resident at 320x240, host "
          "| Instructions in the allocator in 30 s of play |\n" + "|---" * 4 + "|")
    for run in parser.parse_args().runs:
        print(row(run), flush=True)


if __name__ == "__main__":
    main()
