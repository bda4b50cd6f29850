#!/bin/sh
# The Miyoo A30's zip, started as spruceOS starts a port.
. tests/packages/support.sh

test_the_a30_plays_a_run_on_a_panel_that_is_on_its_side() {
    unpack_on_card "handhold-$version-a30.zip" "$outside/SDCARD"
    ports=$outside/SDCARD/Roms/A30PORTS
    has_static_game "$ports/handhold" 'qemu-arm -cpu cortex-a7'
    stand_in_devices "$ports/handhold/saves" 480 640

    plays_a_run "$ports/handhold/log.txt" 'Miyoo A30' sh "$ports/Handhold.sh"
    screen_shows_a_picture
    grep -q '^rumble: ' "$ports/handhold/log.txt"
    ends_cleanly_on TERM "$ports/handhold/saves" sh "$ports/Handhold.sh"
}

run_cases test_the_a30_plays_a_run_on_a_panel_that_is_on_its_side
