#!/bin/sh
# The paks for MinUI and NextUI, each started by its launch.sh.
. tests/packages/support.sh

# unpack PLATFORM
unpack() {
    unpack_on_card "handhold-$version-minui.zip" "$outside/$1"
    pak=$outside/$1/Tools/$1/Handhold.pak
    stand_in_devices "$pak/saves" 640 480
}

test_the_trimuis_pak_plays_a_run_on_a_cortex_a53() {
    unpack tg5040
    has_licences "$pak/licenses" zig
    fits_old_firmware "$pak/handhold"
    emulate_in_place "$pak/handhold" 'qemu-aarch64 -cpu cortex-a53' arm64
    plays_a_run "$pak/log.txt" TrimUI sh "$pak/launch.sh"
    ends_cleanly_on TERM "$pak/saves" sh "$pak/launch.sh"
}

# wait_for_call LINE: the server is started in the background.
wait_for_call() {
    timeout 60 sh -c "until grep -qx '$1' '$calls'; do sleep 0.1; done"
}

test_the_miyoo_minis_pak_plays_a_run_and_starts_the_audio_server_again() {
    unpack miyoomini
    has_static_game "$pak" 'qemu-arm -cpu cortex-a7'
    stand_in_commands killall audioserver audioserver.mod
    echo "[ \$2 = \$RUNNING ]" >>"$commands/killall"
    sed -i "s|/customer/app/||" "$pak/launch.sh"

    plays_a_run "$pak/log.txt" 'Miyoo Mini' env RUNNING=audioserver sh "$pak/launch.sh"
    screen_shows_a_picture
    wait_for_call 'audioserver -60'

    ends_cleanly_on TERM "$pak/saves" env RUNNING=audioserver.mod sh "$pak/launch.sh"
    wait_for_call 'audioserver.mod '
    same "$(grep -c '^audioserver' "$calls")" 2
}

run_cases test_the_trimuis_pak_plays_a_run_on_a_cortex_a53 \
    test_the_miyoo_minis_pak_plays_a_run_and_starts_the_audio_server_again
