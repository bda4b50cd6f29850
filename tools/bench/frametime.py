#!/usr/bin/python3
"""Estimates a program's milliseconds a frame on a small device, under qemu-user.

    make TARGET=armv6 && make build/frametime.so
    tools/bench/frametime.py --top 20 pi-zero build/armv6/handhold-sim \\
        --replay data/runs/yard.run --draw

A frame runs from one entry of a function to the next, so it holds all that the program does. The
model is of a core that runs in order:

    time = instructions x cycles an instruction / clock + cache and TLB misses x their latency

docs/performance.md says what it cannot see. The program must be static and unstripped.
"""
from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parents[2]
PLUGIN = ROOT / "build/frametime.so"
LOADING_FRAMES = 2
STALLS = ("code", "read", "write", "TLB")


@dataclass(frozen=True)
class Core:
    mhz: int
    cycles: float  # an instruction, from the core's Dhrystone rating
    first_kib: int  # for code, and as much for data
    second_kib: int
    line: int
    tlb: int
    second_ns: float
    memory_ns: float
    tlb_ns: float
    byte_ns: float  # of a write, or of a read that was prefetched
    is_modern: int = 0  # its caches allocate on a write, and it prefetches by itself
    hint_mask: int = 0  # these two pick out its prefetch instruction
    hint: int = 0

    def ms(self, instructions: float, stall_ns: float = 0) -> float:
        return instructions * self.cycles / self.mhz / 1e3 + stall_ns / 1e6


@dataclass(frozen=True)
class Device:
    target: str
    size: str
    core: Core


# Latencies and bandwidths are tinymembench's, from the results of the sbc-bench project that are
# named here.
DEVICES = {
    # An ARM926, which ignores a prefetch. Its memory is assumed to be as slow as the Pi Zero's.
    "v90": Device("armv5", "320x240", Core(650, 1.7, 16, 0, 32, 64, 0, 190, 190, 2.4)),
    # 3Njz.txt
    "pi-zero": Device("armv6", "320x240", Core(1000, 1.5, 16, 128, 32, 64, 45, 190, 45, 1.2,
                                               hint_mask=0xFD70F000, hint=0xF550F000)),
    # A JZ4770, whose TLB is refilled by software. Its memory is assumed to be the Pi Zero's.
    "rg350": Device("mipsel", "320x240", Core(1000, 1.5, 16, 256, 32, 64, 45, 190, 90, 1.2,
                                              hint_mask=0xFC000000, hint=0xCC000000)),
    # 3N1U.txt, an SSD202D, with the second level scaled to the stock clock
    "miyoo-mini": Device("armv7", "640x480",
                         Core(1200, 1.1, 32, 256, 64, 256, 11, 115, 20, 0.65, 1)),
    # 3E85.txt. It is the slowest of the 64-bit devices, and stands for the R36S too.
    "pi-zero-2": Device("aarch64", "640x480",
                        Core(1000, 0.9, 32, 512, 64, 512, 14, 145, 20, 0.39, 1)),
}


@dataclass
class Estimate:
    output: str
    loading_instructions: int = 0  # from the launch to the end of the first frame
    times: list[float] = field(default_factory=list)  # of each frame after those that load
    instructions: list[int] = field(default_factory=list)
    stalled: float = 0  # in the mean frame
    # For each function: its instructions, then its nanoseconds in each of STALLS.
    functions: dict[str, list[float]] = field(default_factory=dict)

    @property
    def mean(self) -> float:
        return sum(self.times) / len(self.times)

    @property
    def worst(self) -> float:
        return max(self.times)

    def instructions_in(self, parts: Sequence[str]) -> float:
        return sum(costs[0] for name, costs in self.functions.items()
                   if any(part in name for part in parts))


def program(device: str, name: str) -> str:
    return str(ROOT / "build" / DEVICES[device].target / name)


def estimate(device: str, command: Sequence[str], mark: str = "play_tick") -> Estimate:
    if not PLUGIN.exists():
        sys.exit(f"{PLUGIN}: it is missing; run `make build/frametime.so`")
    core = DEVICES[device].core
    with tempfile.NamedTemporaryFile("r") as out:
        settings = {**asdict(core), "out": out.name, "mark": mark, "skip": LOADING_FRAMES}
        plugin = ",".join([str(PLUGIN).replace(",", ",,"),
                           *(f"{key}={value}" for key, value in settings.items())])
        # QEMU reads the symbol table only when some logging is on.
        run = subprocess.run([str(ROOT / "tools/bench/emulate.sh"), DEVICES[device].target,
                              "-plugin", plugin, "-d", "plugin", "-D", "/dev/null", *command],
                             capture_output=True, text=True)
        lines = [line.split() for line in out]
    if run.returncode != 0:
        sys.exit(f"{run.stderr}{command[0]}: it ended with status {run.returncode}")
    frames = [(int(words[1]), float(words[2])) for words in lines if words[0] == "frame"]
    played = frames[1 + LOADING_FRAMES:]
    if not played:
        sys.exit(f"{command[0]}: too few frames were seen; is {mark} one of its functions?")
    result = Estimate(run.stdout, frames[0][0] + frames[1][0],
                      [core.ms(*frame) for frame in played], [frame[0] for frame in played],
                      core.ms(0, sum(frame[1] for frame in played) / len(played)))
    for words in lines:
        if words[0] == "block":
            sums = result.functions.setdefault(words[-1], [0] * (1 + len(STALLS)))
            sums[:] = [old + float(new) for old, new in zip(sums, words[1:-1])]
    return result


def print_profile(result: Estimate, core: Core, count: int) -> None:
    def row(costs: list[float]) -> list[float]:
        parts = [core.ms(costs[0]), *(core.ms(0, stall) for stall in costs[1:])]
        return [part / len(result.times) for part in (sum(parts), *parts)]

    print("".join(f"{title:>7}" for title in ("ms", "busy", *STALLS)))
    rows = sorted(((row(costs), name) for name, costs in result.functions.items()), reverse=True)
    for parts, name in rows[:count]:
        print("".join(f"{part:7.2f}" for part in parts), "", name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--top", type=int, default=0, metavar="N",
                        help="list the N dearest functions, and what they waited for")
    parser.add_argument("--frames", action="store_true", help="list each frame's time")
    parser.add_argument("--mark", default="play_tick", metavar="FUNCTION",
                        help="what starts a frame; renderer_draw for a fixed view")
    parser.add_argument("device", choices=list(DEVICES))
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.command:
        parser.error("give a program to run")
    result = estimate(options.device, options.command, options.mark)
    if options.frames:
        for number, time in enumerate(result.times, 1 + LOADING_FRAMES):
            print(f"frame {number} {time:.2f}")
    if options.top:
        print_profile(result, DEVICES[options.device].core, options.top)
    print(f"device={options.device} frames={len(result.times)} mean={result.mean:.2f}",
          f"worst={result.worst:.2f} stalled={result.stalled:.2f}",
          f"instructions={sum(result.instructions) / len(result.times) / 1e6:.2f}")


if __name__ == "__main__":
    main()
