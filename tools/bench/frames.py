"""The time of a whole frame over the shipped runs: estimated for each device, and measured on this
machine. It ends with status 1 if the Yard's run passes a budget, or any run a ceiling."""
from __future__ import annotations

import argparse
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from frametime import DEVICES, ROOT, estimate, program
from panels import PANELS, StandIn, stand_in

BUDGET_RUN = Path("data/runs/yard.run")
BUDGET_TICKS = 900
HOST_TRIES = 3


def name_of(run: Path) -> str:
    return str(run.with_suffix("")).removeprefix("data/runs/")


def benchmark(device: str, files: StandIn, run: Path) -> list[str]:
    return ["--benchmark", "--replay", str(run), "--threads", "1", "--size", DEVICES[device].size,
            "--display", files.screen, "--profile", files.profile, "--home", files.home]


def budget_row(device: str) -> tuple[str, bool]:
    """Only a panel that takes our pixels as they are gains by being drawn on."""
    panel = PANELS[device]
    results = []
    for flips in (True, False) if panel.bits == 16 else (True,):
        with stand_in(device, flips) as files:
            results.append(estimate(device, [program(device, "handhold-fbdev"), "--ticks",
                                             str(BUDGET_TICKS),
                                             *benchmark(device, files, BUDGET_RUN)]))
    best, copied = results[0], results[-1]
    return (f"| {device} | {DEVICES[device].size} | {panel.mean} / {panel.worst} "
            f"| {best.mean:.2f} / {best.worst:.2f} | {best.stalled:.2f} "
            f"| {copied.mean:.2f} / {copied.worst:.2f} |",
            best.mean <= panel.mean and best.worst <= panel.worst)


def run_row(device: str, run: Path) -> tuple[str, bool]:
    with stand_in(device) as files:
        whole = estimate(device, [program(device, "handhold-fbdev"),
                                  *benchmark(device, files, run)])
    ticks = estimate(device, [program(device, "handhold-sim"), "--replay", str(run)]).instructions
    return (f"| {name_of(run)} | {device} | {whole.mean:.2f} | {whole.worst:.2f} "
            f"| {PANELS[device].ceiling} | {sum(ticks) / len(ticks):,.0f} | {max(ticks):,} |",
            whole.worst <= PANELS[device].ceiling)


def host_mean(device: str, run: Path) -> float:
    with stand_in(device) as files:
        report = subprocess.run([ROOT / "build/handhold-fbdev", *benchmark(device, files, run)],
                                check=True, capture_output=True, text=True).stdout
    return float(re.findall(r"^frame: +mean (\S+)", report, re.MULTILINE)[0])


def print_table(title: str, *columns: str) -> None:
    print(f"{title}\n\n| {' | '.join(columns)} |\n" + "|---" * len(columns) + "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--devices", nargs="+", choices=list(DEVICES), default=list(DEVICES))
    parser.add_argument("--runs", nargs="*", type=Path, default=[])
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    verdicts = []
    with ThreadPoolExecutor(options.jobs) as pool:
        print_table(f"The Yard's first {BUDGET_TICKS} frames, in estimated milliseconds.", "Device",
                    "Picture", "Budget", "Mean / worst", "Stalled", "With one page")
        for text, holds in pool.map(budget_row, options.devices):
            print(text, flush=True)
            verdicts.append(holds)
        print_table("\nWhole runs, in estimated milliseconds, and a tick alone in instructions.",
                    "Run", "Device", "Mean", "Worst", "Ceiling", "Mean tick", "Worst tick")
        for job in [pool.submit(run_row, device, run)
                    for run in options.runs for device in options.devices]:
            print(job.result()[0], flush=True)
            verdicts.append(job.result()[1])

    print_table(f"\nMilliseconds on this machine, on one thread, the best of {HOST_TRIES}.", "Run",
                "320x240, 16 bits", "640x480, 32 bits")
    for run in options.runs:
        means = [min(host_mean(device, run) for _ in range(HOST_TRIES))
                 for device in ("v90", "pi-zero-2")]
        print(f"| {name_of(run)} | {means[0]:.2f} | {means[1]:.2f} |", flush=True)
    if not all(verdicts):
        sys.exit("Some frames pass their budget or their ceiling.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
