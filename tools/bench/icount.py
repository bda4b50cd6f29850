#!/usr/bin/python3
"""Counts the instructions that a program of `make TARGET=t` executes, under qemu-user.

Counts are exact and repeatable, but they are not cycles: a cache miss, a divide and an instruction
whose condition fails each count as one. The program must keep to one thread.

    make build/icount.so
    tools/bench/icount.py --top 20 armv6 build/armv6/handhold-sim --replay data/runs/yard.run --draw
"""
from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parents[2]
PLUGIN = ROOT / "build/icount.so"


@dataclass
class Count:
    output: str
    by_function: Counter[str] = field(default_factory=Counter)
    marks: list[int] = field(default_factory=list)

    @property
    def total(self) -> int:
        return sum(self.by_function.values())

    @property
    def intervals(self) -> list[int]:
        """From each call of the marked function to the next."""
        return [after - before for before, after in zip(self.marks, self.marks[1:])]


def count(target: str, command: Sequence[str], mark: str = "") -> Count:
    """With `mark`, it notes the count at each call of that function, and gives no profile."""
    if not PLUGIN.exists():
        sys.exit(f"{PLUGIN}: it is missing; run `make build/icount.so`")
    with tempfile.NamedTemporaryFile("r") as counts:
        plugin = str(PLUGIN).replace(",", ",,") + f",out={counts.name}" + (mark and f",mark={mark}")
        # QEMU reads the symbol table only when some logging is on.
        run = subprocess.run([str(ROOT / "tools/bench/emulate.sh"), target, "-plugin", plugin,
                              "-d", "plugin", "-D", "/dev/null", *command],
                             stdout=subprocess.PIPE, text=True)
        lines = [line.split() for line in counts]
    if run.returncode != 0:
        sys.exit(f"{command[0]}: it ended with status {run.returncode}, so there is no count")
    if sum(words[0] == "thread" for words in lines) > 1:
        sys.exit(f"{command[0]}: it started threads, which cannot be counted")
    result = Count(run.stdout, marks=[int(words[1]) for words in lines if words[0] == "mark"])
    for words in lines:
        if words[0] == "block":
            result.by_function[words[2]] += int(words[1])
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--top", type=int, default=0, metavar="N",
                        help="list the N functions that executed the most")
    choice.add_argument("--frames", action="store_true", help="list the cost of each frame")
    parser.add_argument("target")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not options.command:
        parser.error("give a program to run")
    result = count(options.target, options.command, "play_tick" if options.frames else "")
    print(result.output, end="")
    for tick, cost in enumerate(result.intervals, 1):
        print(tick, cost)
    for function, cost in result.by_function.most_common(options.top):
        print(f"{cost:14} {cost / result.total:6.1%}  {function}")
    print(result.total)


if __name__ == "__main__":
    main()
