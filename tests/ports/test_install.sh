#!/bin/sh
# The installed game, and `make run` where there is no display.
. tests/support/check.sh

test_the_installed_game_finds_its_data_and_is_at_most_20_mb() {
    [ "${BUILD_FOLDER:-build}" = build ] || skip "only the plain build is installed"
    make -s -o all install DESTDIR="$scratch" PREFIX=/usr
    agree "$(cd / && "$scratch/usr/bin/handhold-sim" yard --ticks 9 --draw --frame-hash)" \
        "$("$build/handhold-sim" yard --ticks 9 --draw --frame-hash)"
    cp -RL "$scratch/usr/share/handhold/editor/Handhold" "$scratch/kit"
    [ -s "$scratch/kit/textures/climb.png" ]
    "$scratch/usr/bin/handhold-mapc" --fast "$scratch/kit/starter-valve.map" -o "$scratch/a.lvl"
    bytes=$(find "$scratch/usr" -type f -exec cat {} + | wc -c)
    echo "installed: $bytes bytes"
    [ "$bytes" -le 20000000 ]
}

test_each_program_has_a_manual_page_and_uninstall_leaves_no_file() {
    [ "${BUILD_FOLDER:-build}" = build ] || skip "only the plain build is installed"
    prefix="$scratch/my games"
    make -s -o all install PREFIX="$prefix"
    for program in "$prefix"/bin/*; do
        "$program" --help | grep -q '^ *--help'
        same "$(grep -c '^\.B \\-' "$prefix/share/man/man6/${program##*/}.6")" \
            "$("$program" --help | grep -c '^ *-')"
    done
    icon=$(sed -n 's/^Icon=//p' "$prefix/share/applications/handhold.desktop")
    [ -s "$prefix/share/icons/hicolor/32x32/apps/$icon.png" ]
    make -s uninstall PREFIX="$prefix"
    same "$(find "$prefix" -type f)" ""
}

test_with_no_zig_the_packages_say_what_is_missing() {
    exits 1 'need zig' env PATH="$scratch" tools/dist/find-zig.sh build/no-zig
}

test_with_no_display_a_run_is_played_to_pictures() {
    ! grep -qsx connected /sys/class/drm/*/status || skip "this machine has a screen"
    ln -s "$build/handhold-sim" "$scratch/handhold-sim"
    env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER tools/make/play.sh echo "$scratch" >"$scratch/out"
    same "$(cat "$scratch/behind.log")" "data all"
    grep -q ' finished=1 ' "$scratch/out"
    [ -s "$scratch/pictures/yard-0001.png" ]
}

run_cases test_the_installed_game_finds_its_data_and_is_at_most_20_mb \
    test_each_program_has_a_manual_page_and_uninstall_leaves_no_file \
    test_with_no_zig_the_packages_say_what_is_missing \
    test_with_no_display_a_run_is_played_to_pictures
