"""The cost of a frame and of a tick over the shipped runs: instructions on each emulated target,
and time on this machine."""
from __future__ import annotations

import argparse
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from icount import ROOT, count

HOST_TRIES = 3


@dataclass(frozen=True)
class Budget:
    size: str
    mean: float  # millions of instructions a frame
    worst: float


BUDGETS = {
    "armv5": Budget("320x240", 2.2, 3.3),
    "armv6": Budget("320x240", 2.0, 3.0),
    "mipsel": Budget("320x240", 2.6, 3.9),
    "armv7": Budget("640x480", 4.5, 6.5),
    "aarch64": Budget("640x480", 4.0, 6.0),
}


def name_of(run: Path) -> str:
    return str(run.with_suffix("")).removeprefix("data/runs/")


def ticks_of(output: str) -> int:
    return int(output.split()[0].removeprefix("ticks="))


def measure(target: str, command: list[str]) -> tuple[float, list[int]]:
    """The mean of all ticks, start-up taken off, and the cost of each but the last."""
    idle = count(target, command + ["--ticks", "0"], "play_tick")
    whole = count(target, command, "play_tick")
    return (whole.total - idle.total) / ticks_of(whole.output), whole.intervals


def target_row(target: str, run: Path) -> str:
    budget = BUDGETS[target]
    replay = [str(ROOT / "build" / target / "handhold-sim"), "--replay", str(run)]
    mean, frames = measure(target, replay + ["--draw", "--size", budget.size])
    tick_mean, ticks = measure(target, replay)
    # The first picture fills every cache. It is part of loading, and has a column of its own.
    worst = max(frames[1:])
    late = sum(cost > budget.worst * 1e6 for cost in frames[1:])
    return (f"| {name_of(run)} | {target} | {budget.size} | {mean / 1e6:.2f} M ({budget.mean}) "
            f"| {worst / 1e6:.2f} M ({budget.worst}) at {frames.index(worst, 1) + 1} "
            f"| {late} of {len(frames) - 1} | {frames[0] / 1e6:.1f} M "
            f"| {tick_mean:,.0f} | {max(ticks):,} |")


def cpu_seconds(command: list[str]) -> tuple[float, str]:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return used() - before, output


def host_row(run: Path, size: str) -> str:
    command = [str(ROOT / "build/handhold-sim"), "--replay", str(run), "--draw", "--size", size]
    idle, _ = min(cpu_seconds(command + ["--ticks", "0"]) for _ in range(HOST_TRIES))
    whole, output = min(cpu_seconds(command) for _ in range(HOST_TRIES))
    return f"| {name_of(run)} | {size} | {(whole - idle) / ticks_of(output) * 1000:.3f} ms |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--targets", nargs="*", choices=list(BUDGETS), default=list(BUDGETS))
    parser.add_argument("--runs", nargs="+", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    print("Instructions, counted under emulation; budgets are in brackets.\n")
    print("| Run | Target | Size | Mean frame | Worst frame, at tick | Over budget | First frame "
          "| Mean tick | Worst tick |\n" + "|---" * 9 + "|", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        for row in [pool.submit(target_row, target, run)
                    for run in options.runs for target in options.targets]:
            print(row.result(), flush=True)

    print(f"\nProcessor time on this machine, one thread, the best of {HOST_TRIES}.\n")
    print("| Run | Size | A frame |\n|---|---|---|")
    for run in options.runs:
        for size in ("320x240", "640x480"):
            print(host_row(run, size), flush=True)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
