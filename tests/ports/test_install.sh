#!/bin/sh
# The installed game, and `make run` where there is no display.
. tests/support/check.sh

test_the_installed_game_finds_its_data_and_is_at_most_8_mib() {
    [ "${BUILD_FOLDER:-build}" = build ] || skip "only the plain build is installed"
    make -s -o all install DESTDIR="$scratch" PREFIX=/usr
    same "$(cd / && "$scratch/usr/bin/handhold-sim" yard --ticks 9 --draw --frame-hash)" \
        "$("$build/handhold-sim" yard --ticks 9 --draw --frame-hash)"
    bytes=$(find "$scratch/usr" -type f -exec cat {} + | wc -c)
    echo "installed: $bytes bytes"
    [ "$bytes" -le $((8 * 1024 * 1024)) ]
}

test_with_no_display_a_run_is_played_to_pictures() {
    ! grep -qsx connected /sys/class/drm/*/status || skip "this machine has a screen"
    ln -s "$build/handhold-sim" "$scratch/handhold-sim"
    env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER tools/make/play.sh "$scratch" >"$scratch/out"
    grep -q ' finished=1 ' "$scratch/out"
    [ -s "$scratch/pictures/yard-0001.png" ]
}

run_cases test_the_installed_game_finds_its_data_and_is_at_most_8_mib \
    test_with_no_display_a_run_is_played_to_pictures
