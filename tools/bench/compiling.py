"""The map compiler's time and memory, and how its time grows with ten times the brushes."""
from __future__ import annotations

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from frametime import ROOT

COPIES = 10
BAKES: list[tuple[list[str], int]] = [(["--fast"], 3), ([], 1)]  # flags, and tries
EXTENT = 16384
POINT = re.compile(r"\(\s*(\S+)\s+(\S+)\s+(\S+)\s*\)")
ORIGIN = re.compile(r'"origin"\s+"(\S+) (\S+) (\S+)"')


@dataclass(frozen=True)
class Cost:
    brushes: int
    seconds: float
    mebibytes: float


def compile_once(path: Path, flags: list[str]) -> Cost:
    """GNU time measures the memory: a direct child would be charged with this program's too."""
    start = time.monotonic()
    run = subprocess.run(["time", "-f", "%M", str(ROOT / "build/handhold-mapc"), str(path),
                          "-o", os.devnull, *flags], capture_output=True, errors="replace")
    brushes = re.search(r"brushes=(\d+)", run.stdout)
    if run.returncode != 0 or not brushes:
        sys.exit(run.stderr)
    return Cost(int(brushes[1]), time.monotonic() - start, int(run.stderr.split()[-1]) / 1024)


def compile_cost(path: Path, flags: list[str], tries: int) -> Cost:
    return min((compile_once(path, flags) for _ in range(tries)), key=lambda cost: cost.seconds)


def places_for_copies(text: str) -> list[tuple[int, int, int]]:
    """Moves that put the copies side by side, and then in layers, without touching."""
    points = [[float(value) for value in point] for point in POINT.findall(text)]
    steps = []
    for values in zip(*points):
        low, size = int(min(values)), int(max(values) - min(values)) + 256
        fit = min((2 * EXTENT - 256) // size, 4)
        steps.append([size * index - size * fit // 2 - low for index in range(fit)])
    return [(x, y, z) for z in steps[2] for y in steps[1] for x in steps[0]][:COPIES]


def moved(text: str, offset: tuple[int, ...]) -> str:
    def shift(match: re.Match[str]) -> str:
        return " ".join(repr(float(value) + by) for value, by in zip(match.groups(), offset))

    text = POINT.sub(lambda match: f"( {shift(match)} )", text)
    return ORIGIN.sub(lambda match: f'"origin" "{shift(match)}"', text)


def tenfold(path: Path, folder: Path) -> Path | None:
    text = path.read_text(encoding="latin-1")
    places = places_for_copies(text)
    if len(places) < COPIES:
        return None
    copies = [moved(text, place) for place in places]
    copies[1:] = [copy.replace('"worldspawn"', '"func_group"') for copy in copies[1:]]
    large = folder / path.name
    large.write_text("\n".join(copies), encoding="latin-1")
    return large


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="+", type=Path)
    print(f"Compiling on {os.cpu_count()} cores, by the clock.\n")
    print("| Map | Light | Brushes | Time | Memory | Ten times the brushes |\n" + "|---" * 6 + "|")
    for path in parser.parse_args().maps:
        with tempfile.TemporaryDirectory() as folder:
            large = tenfold(path, Path(folder))
            for flags, tries in BAKES:
                cost = compile_cost(path, flags, tries)
                growth = "ten copies do not fit"
                if large:
                    more = compile_cost(large, flags, tries)
                    growth = (f"{more.seconds:.1f} s, {more.seconds / cost.seconds:.1f} times; "
                              f"{more.mebibytes:.0f} MiB")
                print(f"| {path.stem} | {'none' if flags else 'baked'} | {cost.brushes} "
                      f"| {cost.seconds:.2f} s | {cost.mebibytes:.0f} MiB | {growth} |", flush=True)


if __name__ == "__main__":
    main()
