#!/bin/sh
# The .opk, started by its desktop entry's command.
. tests/packages/support.sh

test_the_opk_plays_a_run_on_mips32() {
    mount_opk "handhold-$version.opk" gcw0
    has_static_game "$mount" 'qemu-mipsel -cpu 24Kf'
    [ -s "$mount/$(sed -n 's/^X-OD-Manual=//p' "$entry")" ]
    stand_in_devices "$HOME/.config/handhold"
    before=$(find "$mount")

    plays_a_run "$HOME/.local/share/handhold/log.txt" RG350 "$launcher"
    screen_shows_a_picture
    ends_cleanly_on HUP "$HOME/.local/share/handhold" "$launcher"
    same "$(find "$mount")" "$before"
}

run_cases test_the_opk_plays_a_run_on_mips32
