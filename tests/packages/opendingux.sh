#!/bin/sh
# The .opk, started as opkrun does: in its own folder, with the words of its Exec line.
. tests/packages/support.sh

value_of() {
    sed -n "s/^$1=//p" "$mount/default.gcw0.desktop"
}

launch() {
    blank_screen
    # shellcheck disable=SC2046
    (cd "$mount" && ./$(value_of Exec) --display "$screen" "$@")
}

test_the_opk_plays_a_run_on_mips32() {
    mount=$outside/Handhold
    unsquashfs -q -n -d "$mount" "$dist/handhold-$version.opk"
    has_licences "$mount/licenses" zig musl
    is_static "$mount/handhold-fbdev"
    [ -s "$mount/$(value_of X-OD-Manual)" ]
    same "$(od -An -tu1 -j16 -N8 "$mount/$(value_of Icon).png" | xargs)" '0 0 0 32 0 0 0 32'
    emulate_in_place "$mount/handhold-fbdev" 'qemu-mipsel -cpu 24Kf'
    before=$(find "$mount")

    launch --replay "data/$run"
    screen_shows_a_picture
    launch gym --ticks 5
    [ -s "$HOME/.local/share/handhold/records.sav" ]
    same "$(find "$mount")" "$before"
}

run_cases test_the_opk_plays_a_run_on_mips32
