#!/bin/sh
# Usage: play.sh BUILD_FOLDER [LEVEL]
# Starts the game. Where there is no display, it plays a recorded run and saves pictures of it.
set -eu

build=$1
shift

# With no desktop, SDL2 drives a connected screen directly.
has_display() {
    [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}" ] ||
        grep -qsx connected /sys/class/drm/*/status
}

if has_display; then
    exec "$build/handhold" "$@"
fi

pictures=$build/pictures
mkdir -p "$pictures"
echo "There is no display, so here is a tool-made run of the Yard, played without one."
set --
for tick in 1 150 300 450 600 750 900; do
    set -- "$@" --shot "$tick:$pictures/yard-$(printf %04d "$tick").png"
done
"$build/handhold-sim" --replay data/runs/yard.run "$@"
echo "Its pictures are in $pictures/."
