#!/bin/sh
# Usage: play.sh MAKE BUILD_FOLDER [LEVEL]
# Starts the game, and builds the other levels and programs behind it.
# Where there is no display, it plays a recorded run and saves pictures of it.
set -eu

make=$1
build=$2
shift 2

echo "The other levels are built behind the game, and appear as they are ready. See $build/behind.log."
# shellcheck disable=SC2086
nice $make data all >"$build/behind.log" 2>&1 &
behind=$!

finish_building() {
    wait "$behind" || { cat "$build/behind.log" >&2 && exit 1; }
}
trap finish_building EXIT

# With no desktop, SDL2 drives a connected screen directly.
has_display() {
    [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}" ] ||
        grep -qsx connected /sys/class/drm/*/status
}

if has_display; then
    "$build/handhold" "$@"
    exit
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
