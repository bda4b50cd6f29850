"""The renderer and the traces on three LibreQuake maps: against Quake's software renderer, against
llvmpipe and Bullet, and with ten times the brushes."""
from __future__ import annotations

import argparse
import subprocess
import tempfile
from pathlib import Path

from compiling import places_for_copies, tenfold
from frametime import DEVICES, LOADING_FRAMES, ROOT, Estimate, estimate, program

FRAMES = 120
EYES = {
    "lqdm2": [(-32, 784, 398), (-96, 224, 46), (-544, -608, 206), (544, -16, 14)],
    "lqdm11": [(640, -800, 462), (704, 1056, 334), (-864, 576, 430), (-736, -512, 238)],
    "lqdm13": [(112, 1136, 174), (224, -544, 238), (512, 64, 430), (512, -512, 430)],
}
YARD_EYES = [(0, -3800, 60), (2048, 2300, 260), (-2048, 1370, 460), (-2048, -400, 210)]

# Milliseconds a frame from the same views and by the same model, of quakegeneric 1305210 (portable
# C, gcc 12 -O3): the world alone, in 8 bits, with full visibility data.
QUAKE = {
    "v90": {"lqdm2": 32.61, "lqdm11": 24.18, "lqdm13": 27.44},
    "pi-zero": {"lqdm2": 6.75, "lqdm11": 4.97, "lqdm13": 5.04},
    "miyoo-mini": {"lqdm2": 8.39, "lqdm11": 7.44, "lqdm13": 7.51},
}
WANDER = "50 move=0,1\n20 move=0,1 jump\n25 move=1,1 look=1,0\n" * 20
TRACING = ("trace_", "sweep_")

Eye = tuple[int, ...]


def spelled(eye: Eye) -> str:
    return ",".join(map(str, eye))


def compiled(source: Path, level: Path) -> Path:
    subprocess.run([ROOT / "build/handhold-mapc", source, "-o", level], check=True,
                   capture_output=True)
    return level


def play(device: str, level: Path, mark: str, *options: str) -> Estimate:
    return estimate(device, [program(device, "handhold-sim"), str(level), *options], mark)


def frame_cost(device: str, level: Path, eyes: list[Eye]) -> float:
    return sum(play(device, level, "renderer_draw", "--view", spelled(eye) + ",0", "--spin", "3",
                    "--draw", "--size", DEVICES[device].size,
                    "--ticks", str(FRAMES + LOADING_FRAMES + 1)).mean for eye in eyes) / len(eyes)


def tracing_cost(level: Path, script: Path) -> float:
    return play("pi-zero", level, "play_tick", "--script", str(script)).instructions_in(TRACING)


def against_quake(levels: dict[str, Path]) -> None:
    print("Estimated milliseconds a frame, and how many times that Quake takes.\n")
    print("| Device | " + " | ".join(levels) + " |\n" + "|---" * (len(levels) + 1) + "|")
    for device, theirs in QUAKE.items():
        costs = {name: frame_cost(device, path, list(EYES[name])) for name, path in levels.items()}
        cells = [f"{cost:.2f}, {theirs[name] / cost:.2f}x" for name, cost in costs.items()]
        print(f"| {device} {DEVICES[device].size} | " + " | ".join(cells) + " |", flush=True)


def with_ten_copies(source: Path, level: Path, folder: Path) -> None:
    """The map is sealed, so the nine other copies are hidden."""
    large_map = tenfold(source, folder)
    assert large_map
    large = compiled(large_map, folder / "large.lvl")
    moved = places_for_copies(source.read_text(encoding="latin-1"))[0]
    eyes: list[Eye] = list(EYES[source.stem])
    frame = frame_cost("pi-zero", large, [tuple(map(sum, zip(eye, moved))) for eye in eyes])
    script = folder / "wander.txt"
    script.write_text(WANDER)
    print(f"\nWith ten copies of {source.stem}, on pi-zero: a frame costs "
          f"{frame / frame_cost('pi-zero', level, eyes):.2f} times as much, and the same play's "
          f"traces {tracing_cost(large, script) / tracing_cost(level, script):.2f} times.")


def against_peers(levels: dict[str, Path]) -> None:
    print("\nTime on this machine on one thread, and how many times that the peer takes.\n")
    print("| Map | 320x240, llvmpipe | 640x480, llvmpipe | Two threads at 640x480 "
          "| Capsule trace, Bullet | Same hits |\n" + "|---" * 6 + "|")
    for name, level in {**levels, "yard": ROOT / "build/data/levels/yard.lvl"}.items():
        print(f"| {name} ", end="", flush=True)
        subprocess.run([ROOT / "build/peers", ROOT / "data", level,
                        *map(spelled, EYES.get(name, YARD_EYES))], check=True, cwd=ROOT / "build")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds lqdm2.map, lqdm11.map and lqdm13.map")
    sources = [parser.parse_args().folder / f"{name}.map" for name in EYES]
    with tempfile.TemporaryDirectory() as folder:
        levels = {source.stem: compiled(source, Path(folder, source.stem + ".lvl"))
                  for source in sources if source.exists()}
        if len(levels) == len(sources):
            against_quake(levels)
            with_ten_copies(sources[0], levels[sources[0].stem], Path(folder))
        else:
            print("The LibreQuake maps are not in $HANDHOLD_MAPS/librequake; using the Yard.")
        against_peers(levels)


if __name__ == "__main__":
    main()
