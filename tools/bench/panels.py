"""The screen that each device is measured with, and its budgets."""
from __future__ import annotations

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from frametime import DEVICES


@dataclass(frozen=True)
class Panel:
    bits: int
    rotation: int
    mean: float  # milliseconds a frame, on the Yard's run
    worst: float
    ceiling: float  # for any frame of any level


PANELS = {
    "v90": Panel(16, 0, 9.0, 13.0, 15.0),
    "pi-zero": Panel(16, 0, 5.2, 7.5, 9.0),
    "rg350": Panel(16, 0, 6.0, 8.5, 10.0),
    "miyoo-mini": Panel(32, 180, 7.5, 9.0, 11.0),
    "pi-zero-2": Panel(32, 0, 6.3, 7.5, 10.0),
}


@dataclass(frozen=True)
class StandIn:
    home: str
    profile: str
    screen: str


@contextmanager
def stand_in(device: str, flips: bool = True) -> Iterator[StandIn]:
    """A new home, and a file for a screen. None of this machine's own devices is opened."""
    width, height = DEVICES[device].size.split("x")
    panel = PANELS[device]
    with tempfile.TemporaryDirectory() as folder:
        profile, screen = Path(folder, "panel.ini"), Path(folder, "screen")
        profile.write_text(f"[screen]\nwidth = {width}\nheight = {height}\nbits = {panel.bits}\n"
                           f"rotation = {panel.rotation}\nflip_pages = {'on' if flips else 'off'}\n"
                           f"[input]\nfolder = {folder}\n[sound]\ndevice = none\n"
                           "[rumble]\nfile = none\n")
        screen.touch()
        yield StandIn(str(Path(folder, "home")), str(profile), str(screen))
