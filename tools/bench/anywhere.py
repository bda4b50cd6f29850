"""The dearest frame from any view of a level, against each device's ceiling.

This machine turns the camera at many places, and counts the work. The places with the most are then
played on each device's model. It ends with status 1 if any frame passes a ceiling."""
from __future__ import annotations

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from frametime import DEVICES, LOADING_FRAMES, ROOT, estimate, program
from panels import PANELS, StandIn, stand_in

PARTS = ("looking", "turning", "aiming")


def arguments(level: str, files: StandIn) -> list[str]:
    return [str(ROOT / "build/data"), files.home, level, files.profile, files.screen]


def dearest_stops(level: str, tried: int, kept: int) -> list[str]:
    with stand_in("v90") as files:
        rated = subprocess.run([str(ROOT / "build/tour"), *arguments(level, files), str(tried)],
                               check=True, stdout=subprocess.PIPE, text=True).stdout
    stops = sorted((line.split() for line in rated.splitlines()), key=lambda stop: -int(stop[1]))
    return [stop[0] for stop in stops[:kept]]


def row(level: str, device: str, stops: list[str]) -> tuple[str, bool]:
    with stand_in(device) as files:
        result = estimate(device, [program(device, "tour"), *arguments(level, files), *stops])
    frames = list(zip(result.times, map(str.split, result.output.splitlines()[LOADING_FRAMES:])))
    worst = [max((time, stop) for time, (stop, name) in frames if name == part) for part in PARTS]
    ceiling = PANELS[device].ceiling
    late = sum(time > ceiling for time, (_, name) in frames if name in PARTS)
    return (f"| {Path(level).stem} | {device} | {ceiling} "
            + "".join(f"| {time:.1f} " for time, _ in worst)
            + f"| {late} | {max(worst)[1]} |", late == 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", help="names, or .lvl files")
    parser.add_argument("--devices", nargs="+", choices=list(DEVICES), default=list(DEVICES))
    parser.add_argument("--places", type=int, default=600, help="tried in each level")
    parser.add_argument("--dearest", type=int, default=2, help="played on each device")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    print(f"The dearest frame at {options.places} places, in estimated milliseconds.\n")
    print("| Level | Device | Ceiling | Looking | Turning | Aiming | Frames over "
          "| At x,y,z,pitch,yaw |\n" + "|---" * 8 + "|", flush=True)
    holds = True
    with ThreadPoolExecutor(options.jobs) as pool:
        surveys = [pool.submit(dearest_stops, level, options.places, options.dearest)
                   for level in options.levels]
        for job in [pool.submit(row, level, device, survey.result())
                    for level, survey in zip(options.levels, surveys)
                    for device in options.devices]:
            text, is_under = job.result()
            print(text, flush=True)
            holds &= is_under
    if not holds:
        sys.exit("Some frames pass their ceiling.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
