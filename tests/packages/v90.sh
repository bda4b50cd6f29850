#!/bin/sh
# The V90's zip, started as its menu's link says.
. tests/packages/support.sh

test_the_v90_plays_a_run_on_an_arm926() {
    card=$outside/main
    game=$card/games/handhold
    unpack_on_card "handhold-$version-v90.zip" "$card"
    has_licences "$game/licenses" zig musl
    is_static "$game/handhold-fbdev"
    emulate_in_place "$game/handhold-fbdev" 'qemu-arm -cpu arm926'

    link=$card/gmenu2x/sections/games/handhold
    [ -s "$card/$(sed -n 's|^icon=/mnt/||p' "$link")" ]
    launcher=$card/$(sed -n 's|^exec=/mnt/||p' "$link")
    blank_screen
    sh "$launcher" --display "$screen" --replay "data/$run" || fail "$(cat "$game/log.txt")"
    screen_shows_a_picture

    blank_screen
    sh "$launcher" --display "$screen" gym --ticks 5
    [ -s "$game/saves/records.sav" ]
}

run_cases test_the_v90_plays_a_run_on_an_arm926
