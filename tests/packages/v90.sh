#!/bin/sh
# The V90's zip, started as its menu's link says.
. tests/packages/support.sh

test_the_v90_plays_a_run_on_an_arm926() {
    card=$outside/main
    game=$card/games/handhold
    unpack_on_card "handhold-$version-v90.zip" "$card"
    has_static_game "$game" 'qemu-arm -cpu arm926'
    stand_in_devices "$game/saves"
    stand_in_commands modprobe

    link=$card/gmenu2x/sections/games/handhold
    [ -s "$card/$(sed -n 's|^icon=/mnt/||p' "$link")" ]
    launcher=$card/$(sed -n 's|^exec=/mnt/||p' "$link")
    plays_a_run "$game/log.txt" 'PowKiddy V90' sh "$launcher"
    screen_shows_a_picture
    same "$(cat "$calls")" 'modprobe evdev'
    ends_cleanly_on TERM "$game/saves" sh "$launcher"

    # The game starts even where its log cannot be written.
    rm "$game/log.txt"
    mkdir "$game/log.txt"
    sh "$launcher" gym --ticks 5 --record "$scratch/unlogged.run"
    [ -s "$scratch/unlogged.run" ]

    # With no data it still has its profile, and says on the screen what is wrong.
    rmdir "$game/log.txt"
    rm -r "$game/data"
    stand_in_devices "$game/saves"
    if sh "$launcher" --ticks 5; then
        fail "the game started with no data"
    fi
    log_names "$game/log.txt" 'PowKiddy V90'
    [ "$(tr -d '\0' <"$screen" | wc -c)" -gt 0 ]
}

run_cases test_the_v90_plays_a_run_on_an_arm926
