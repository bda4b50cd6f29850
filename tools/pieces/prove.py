"""Has the route finder play pieces, pairs of pieces and whole courses."""
from __future__ import annotations

import argparse
import configparser
import random
import statistics
import string
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Iterable, Sequence, TypeVar

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "data/pieces/1"
STANDING, SPRINTING, FLOWING = "0", "290", "450"
TOLERANCE = 0.15  # of a course's time, from its par
SOCKET_TICKS = 6  # from where a piece's last waypoint is met to where the next is timed from
END_TICKS = {"start": 75, "finish": 45, "foot": 270, "summit": 250}

Item = TypeVar("Item")
Result = TypeVar("Result")


class Prover:
    def __init__(self, program: Path, jobs: int) -> None:
        self.program, self.jobs, self.failures = program, jobs, 0
        index = configparser.ConfigParser(defaults={"entry": "road", "exit": "road"})
        index.read(FOLDER / "pieces.ini")
        self.pieces = {name: keys for name, keys in index.items()
                       if keys.get("role") in ("race", "tower")}

    def fail(self, message: str) -> None:
        self.failures += 1
        print(message, file=sys.stderr, flush=True)

    def play(self, level: str, *options: str) -> dict[str, int]:
        """The figures of the finder's last line, or none if it fails."""
        done = subprocess.run([str(self.program), "--quiet", "--no-look", level, *options],
                              capture_output=True, text=True, check=False)
        if done.returncode != 0:
            self.fail(f"{' '.join(options)} {done.stderr.strip()}".strip())
            return {}
        pairs = (word.split("=") for word in done.stdout.split())
        return {key: int(value) for key, value in pairs if value.isdigit()}

    def each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, items))


def prove_pieces(prover: Prover, names: Sequence[str]) -> None:
    def prove(name: str) -> None:
        for speed in (STANDING, SPRINTING, FLOWING):
            prover.play(f"piece:{name}", "--blur", "--speed", speed)
        if (FOLDER / f"{name}-fast.route").exists():
            prover.play(f"piece:{name}", "--fast", "--speed", SPRINTING)

    prover.each(prove, names)
    print(f"{len(names)} pieces, with blur at three speeds: {prover.failures} failed")


def time_pieces(prover: Prover, names: Sequence[str]) -> None:
    def usual_ticks(name: str, *options: str) -> int:
        return SOCKET_TICKS + round(statistics.median(
            prover.play(f"piece:{name}", *options, "--speed", speed, "--seed", speed)
            .get("ticks", 0) for speed in ("280", "290", "300", "320")))

    def entry(name: str) -> str:
        par = usual_ticks(name)
        return f"\n[{name}]\npar = {par}\nbest = {min(par, usual_ticks(name, '--fast'))}\n"

    ends = (f"\n[{name}]\npar = {ticks}\nbest = {ticks}\n" for name, ticks in END_TICKS.items())
    text = "".join((*ends, *prover.each(entry, names)))
    if not prover.failures:
        (FOLDER / "times.ini").write_text(
            "; In ticks, as tools/pieces/prove.py measured them. Courses depend on them.\n" + text)


def prove_pairs(prover: Prover, names: Sequence[str]) -> None:
    pieces = prover.pieces
    pairs = [f"piece:{a},{b}" for a in names for b in pieces
             if a != b and pieces[a]["exit"] == pieces[b]["entry"]]
    prover.each(lambda pair: prover.play(pair, "--speed", SPRINTING), pairs)
    print(f"{len(pairs)} pairs: {prover.failures} failed")


def prove_courses(prover: Prover, kind: str, count: int, seed: int, *options: str) -> None:
    def share_of_par(level: str) -> float:
        figures = prover.play(level, *options)
        share = figures["ticks"] / figures["par"] if figures else 1
        if abs(share - 1) > TOLERANCE or not figures.get("finished", 1):
            prover.fail(f"{level}: it took {share:.0%} of its par")
        return share

    chance = random.Random(seed)
    codes = ("".join(chance.choices(string.ascii_uppercase + string.digits, k=chance.randint(3, 8)))
             for _ in range(count))
    shares = prover.each(share_of_par, [f"{kind}:{code}" for code in codes])
    print(f"{count} {kind}s: {prover.failures} failed; from {min(shares):.1%} to {max(shares):.1%} "
          f"of par, and {statistics.mean(shares):.1%} in the mean")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("pieces", "pairs", "races", "towers", "times"),
                        help="`times` measures every piece again, and so changes every course")
    parser.add_argument("names", nargs="*", help="only these pieces")
    parser.add_argument("--count", type=int, default=100, help="of races or towers")
    parser.add_argument("--seed", type=int, default=1, help="for their codes")
    parser.add_argument("--fast", action="store_true", help="race them against their gold times")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--program", type=Path, default=ROOT / "build/handhold-route")
    arguments = parser.parse_args()
    prover = Prover(arguments.program, arguments.jobs)
    if arguments.what in ("races", "towers"):
        prove_courses(prover, arguments.what[:-1], arguments.count, arguments.seed,
                      *["--fast"] * arguments.fast)
    elif arguments.what == "times":
        time_pieces(prover, list(prover.pieces))
    else:
        {"pieces": prove_pieces, "pairs": prove_pairs}[arguments.what](
            prover, arguments.names or list(prover.pieces))
    sys.exit(prover.failures > 0)


if __name__ == "__main__":
    main()
