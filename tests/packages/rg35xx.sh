#!/bin/sh
# The first RG35XX's zip. qemu's Cortex-A9 has no divide instruction, as the device's has none.
. tests/packages/support.sh

test_the_rg35xx_plays_a_run_on_a_cortex_a9() {
    unpack_on_card "handhold-$version-rg35xx.zip" "$outside/ROMS"
    ports=$outside/ROMS/Roms/PORTS
    same "$(readelf -A "$ports/handhold/handhold-fbdev" | grep 'Tag_DIV_use: Allowed\|VFPv4')" ""
    has_static_game "$ports/handhold" 'qemu-arm -cpu cortex-a9'
    stand_in_devices "$ports/handhold/saves" 640 480

    plays_a_run "$ports/handhold/log.txt" RG35XX sh "$ports/Handhold.sh"
    screen_shows_a_picture
    ends_cleanly_on TERM "$ports/handhold/saves" sh "$ports/Handhold.sh"
}

run_cases test_the_rg35xx_plays_a_run_on_a_cortex_a9
