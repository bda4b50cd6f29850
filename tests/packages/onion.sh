#!/bin/sh
# The Miyoo Mini's zip, through its shortcut and a stand-in for Onion's launcher.
. tests/packages/support.sh

test_onion_plays_a_run_on_a_cortex_a7() {
    card=$outside/SDCARD
    game=$card/Roms/PORTS/Games/Handhold
    unpack_on_card "handhold-$version-onion.zip" "$card"
    has_static_game "$game" 'qemu-arm -cpu cortex-a7'
    [ -s "$card/Roms/PORTS/Imgs/Handhold.png" ]
    shortcut=$card/Roms/PORTS/Shortcuts/Platform/Handhold.port
    grep -qF FullResolution=1 "$shortcut"
    stand_in_devices "$game/saves" 752 560

    # Its arguments are a name, a folder, a program, the program's arguments, a file that must be
    # there, and whether to stop the audio server.
    mkdir -p "$card/Emu/PORTS"
    cat >"$card/Emu/PORTS/launch_standalone.sh" <<'END'
#!/bin/sh
cd "$(dirname "$0")/../../Roms/PORTS/Games/$2" && [ -f "$5" ] && [ "$6" = 1 ] && eval "sh $3 $4"
END
    chmod +x "$card/Emu/PORTS/launch_standalone.sh"
    sed -e "s|/mnt/SDCARD|$card|" -e "/^Arguments=/s|\"\"|\"--replay data/$run\"|" "$shortcut" |
        sh || fail "$(cat "$game/log.txt")"
    log_names "$game/log.txt" 'Miyoo Mini'
    screen_shows_a_picture
    ends_cleanly_on TERM "$game/saves" sh "$game/launch.sh"
}

run_cases test_onion_plays_a_run_on_a_cortex_a7
