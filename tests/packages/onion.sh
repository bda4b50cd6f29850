#!/bin/sh
# The Miyoo Mini's zip, through its shortcut and a stand-in for Onion's launcher.
. tests/packages/support.sh

test_onion_plays_a_run_on_a_cortex_a7() {
    card=$outside/SDCARD
    game=$card/Roms/PORTS/Games/Handhold
    unpack_on_card "handhold-$version-onion.zip" "$card"
    has_licences "$game/licenses" zig musl
    is_static "$game/handhold-fbdev"
    [ -s "$card/Roms/PORTS/Imgs/Handhold.png" ]
    emulate_in_place "$game/handhold-fbdev" 'qemu-arm -cpu cortex-a7'

    # Its arguments are a name, a folder, a program, the program's arguments, a file that must be
    # there, and whether to stop the audio server.
    mkdir -p "$card/Emu/PORTS"
    cat >"$card/Emu/PORTS/launch_standalone.sh" <<'END'
#!/bin/sh
cd "$(dirname "$0")/../../Roms/PORTS/Games/$2" && [ -f "$5" ] && [ "$6" = 1 ] && eval "sh $3 $4"
END
    chmod +x "$card/Emu/PORTS/launch_standalone.sh"
    blank_screen
    sed -e "s|/mnt/SDCARD|$card|" -e "/^Arguments=/s|\"\"|\"--display '$screen' --replay data/$run\"|" \
        "$card/Roms/PORTS/Shortcuts/Platform/Handhold.port" | sh || fail "$(cat "$game/log.txt")"
    screen_shows_a_picture

    blank_screen
    sh "$game/launch.sh" --display "$screen" gym --ticks 5
    [ -s "$game/saves/records.sav" ]
}

run_cases test_onion_plays_a_run_on_a_cortex_a7
