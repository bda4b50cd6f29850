#!/bin/sh
# The cores' zips: each in a small front end, and the host's in RetroArch.
if [ -z "${IN_XVFB:-}" ]; then
    IN_XVFB=1 exec xvfb-run -a -s '-screen 0 800x600x24' "$0"
fi
. tests/packages/support.sh

# unpack CPU
unpack() {
    root=$outside/$1
    core=$root/cores/handhold_libretro.so
    unpack_on_card "handhold-$version-libretro-$1.zip" "$root"
    has_licences "$root/system/handhold/licenses"
    grep -q "^display_version = \"$version\"" "$root/info/handhold_libretro.info"
    same "$(readelf -W --dyn-syms "$core" | awk '$4 ~ /FUNC|OBJECT/ && $7 != "UND" && $8 !~ /^retro_/')" ""
    same "$(readelf -d "$core" | grep 'TEXTREL\|minIni')" ""
}

play() {
    "$@" "$core" "$root/system" "$root/saves" "$root/system/handhold/$run"
}

test_every_core_plays_a_run_to_the_same_pictures() {
    unpack "host-$(uname -m)"
    line=$(play "$build/play-core")
    echo "$line" | grep -E '^pictures=[0-9]{4} '
    unpack armhf
    fits_old_firmware "$core"
    other=$(play qemu-arm -cpu cortex-a9 -L "$build/libraries/armhf" "$build/armv7-glibc/pic/play-core")
    same "$other" "$line"
    unpack aarch64
    fits_old_firmware "$core"
    other=$(play qemu-aarch64 -cpu cortex-a53 -L "$build/libraries/arm64" "$build/aarch64-glibc/pic/play-core")
    same "$other" "$line"
}

start_retroarch() {
    cat >"$root/retroarch.cfg" <<END
system_directory = "$root/system"
libretro_directory = "$root/cores"
libretro_info_path = "$root/info"
savefile_directory = "$root/saves"
savestate_directory = "$root/states"
screenshot_directory = "$root/states"
video_driver = "sdl2"
input_driver = "sdl2"
audio_driver = "null"
menu_driver = "rgui"
video_scale = "2"
video_gpu_screenshot = "false"
pause_nonactive = "false"
config_save_on_exit = "false"
savestate_file_compression = "false"
rewind_enable = "true"
rewind_granularity = "20"
quit_press_twice = "false"
vrr_runloop_enable = "true"
END
    SDL_VIDEODRIVER=x11 timeout 200 retroarch -v -c "$root/retroarch.cfg" -L "$core" >"$root/log" 2>&1 &
    retroarch=$!
    trap 'kill "$retroarch" 2>/dev/null || true' EXIT
    xdotool windowfocus --sync "$(timeout 60 xdotool search --sync --onlyvisible --name RetroArch)"
}

press() {
    xdotool keydown "$1" sleep "${2:-0.3}" keyup "$1" sleep 0.5
}

# save_state NAME
save_state() {
    press F2
    sleep 1
    cp "$root"/states/*.state "$root/$1"
}

# With RetroArch's keys, Z is the pad's bottom button, Return is Start, and F4 loads the state. The
# game is paused in each, so that it stands still.
test_retroarch_plays_loads_a_state_after_a_restart_and_rewinds() {
    unpack "host-$(uname -m)"
    mkdir -p "$root/saves" "$root/states"
    start_retroarch
    until [ -n "$(find "$root/saves" -name records.sav)" ]; do
        kill -0 "$retroarch"
        press z
    done
    press Up 2
    press Return
    save_state first
    grep -qa yard "$root/first"
    press Escape
    wait "$retroarch"

    start_retroarch
    sleep 2
    press F4
    sleep 1
    rm "$root"/states/*.state
    save_state second
    cmp "$root/first" "$root/second"
    press Return
    press F8

    # R rewinds, here to before the state was loaded, when no level was in play.
    xdotool keydown r sleep 4
    save_state rewound
    xdotool keyup r
    same "$(grep -ca yard "$root/rewound")" 0
    press Escape
    wait "$retroarch"
    cp "$root"/states/*.png "$build/test-logs/retroarch.png"
    # A blank picture packs into next to nothing.
    [ "$(wc -c <"$build/test-logs/retroarch.png")" -gt 10000 ]
}

run_cases test_every_core_plays_a_run_to_the_same_pictures \
    test_retroarch_plays_loads_a_state_after_a_restart_and_rewinds
