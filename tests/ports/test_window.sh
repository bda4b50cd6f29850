#!/bin/sh
# The SDL2 port in a real window, on an X server of the test's own, with real key presses.
if [ -z "${IN_XVFB:-}" ] && command -v xvfb-run >/dev/null && command -v xdotool >/dev/null; then
    IN_XVFB=1 exec xvfb-run -a -s '-screen 0 800x600x24' "$0"
fi
. tests/support/check.sh
unset WAYLAND_DISPLAY
export SDL_AUDIODRIVER=dummy LSAN_OPTIONS=detect_leaks=0

# Returns when the level has loaded, which is when the game saves it as the last one played.
start_game() {
    [ -n "${IN_XVFB:-}" ] || skip "it needs xvfb and xdotool"
    rm -rf "${scratch:?}/home"
    SDL_VIDEODRIVER=x11 timeout 100 "$build/handhold" yard --home "$scratch/home" \
        --record "$scratch/keys.run" "$@" &
    game=$!
    trap 'kill "$game" 2>/dev/null || true' EXIT
    until [ -f "$scratch/home/records.sav" ]; do
        kill -0 "$game"
        sleep 0.1
    done
    # Only now, since SDL may replace its first window while it starts.
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Handhold$')
    xdotool windowfocus --sync "$window"
}

press() {
    for key in "$@"; do
        xdotool key "$key" sleep 0.4
    done
}

test_keys_and_the_mouse_move_the_runner_and_quit_is_in_the_menu() {
    start_game --windowed
    xdotool keydown w sleep 1.5 key space sleep 1 keyup w
    xdotool mousemove_relative 60 0 sleep 0.3 mousemove_relative 60 0 sleep 0.3
    press Escape Up Return
    wait "$game"
    "$build/handhold-sim" --replay "$scratch/keys.run" --trace "$scratch/keys.csv"
    awk -F, 'NR == 2 { y = $4 } $2 == "air" && $8 > 200 { jumped = 1 }
        END { exit !(jumped && $4 > y + 50 && $15 < 89) }' "$scratch/keys.csv"
}

test_the_window_can_be_resized_and_a_signal_ends_the_game_cleanly() {
    start_game
    xdotool windowsize --sync "$window" 700 300 sleep 0.5 keydown w sleep 0.5 keyup w
    kill "$game"
    wait "$game"
    "$build/handhold-sim" --replay "$scratch/keys.run" | grep -qv 'pos=0.00,-4096.00'
}

# Up and Return choose Quit only if the pause menu is open.
test_losing_the_focus_pauses() {
    start_game --windowed
    xdotool sleep 0.5 windowfocus "$(xdotool search --maxdepth 0 '' | head -n 1)" sleep 1
    xdotool windowfocus --sync "$window" sleep 0.5
    press Up Return
    wait "$game"
}

test_the_probe_names_the_display_and_the_keys() {
    [ -n "${IN_XVFB:-}" ] || skip "it needs xvfb and xdotool"
    SDL_VIDEODRIVER=x11 "$build/handhold" --probe --home "$scratch/home" >"$scratch/found" &
    probe=$!
    until grep -q '^pressed: E = west' "$scratch/found"; do
        kill -0 "$probe"
        timeout 60 xdotool search --sync --onlyvisible --name '^Handhold$' \
            windowfocus --sync || continue
        xdotool key e sleep 0.3
    done
    kill "$probe"
    wait "$probe"
    grep -q '^display: SDL .* x11 with .* 800x600' "$scratch/found"
}

test_it_stops_after_its_ticks_with_no_sound_device() {
    exits 0 'no sound' env SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none "$build/handhold" yard \
        --fullscreen --ticks 20 --home "$scratch/home" --record "$scratch/a.run"
    "$build/handhold-sim" --replay "$scratch/a.run" | grep -q '^ticks=20 '
}

test_the_benchmark_reports_its_size_and_frames() {
    SDL_VIDEODRIVER=dummy "$build/handhold" --benchmark --size 160x120 --ticks 10 \
        --home "$scratch/home" >"$scratch/report"
    grep -q '^picture: 160x120 ' "$scratch/report"
    grep -q '^frame: *mean .* of 10 took' "$scratch/report"
    exits 2 'its own run' "$build/handhold" --benchmark yard
}

test_a_bad_level_or_no_display_ends_it_with_status_1() {
    echo nonsense >"$scratch/bad.map"
    exits 1 'bad.map:1: ' env SDL_VIDEODRIVER=dummy "$build/handhold" "$scratch/bad.map" \
        --home "$scratch/home"
    exits 1 'cannot open the display' env SDL_VIDEODRIVER=none "$build/handhold"
}

run_cases test_keys_and_the_mouse_move_the_runner_and_quit_is_in_the_menu \
    test_the_window_can_be_resized_and_a_signal_ends_the_game_cleanly \
    test_losing_the_focus_pauses \
    test_the_probe_names_the_display_and_the_keys \
    test_it_stops_after_its_ticks_with_no_sound_device \
    test_the_benchmark_reports_its_size_and_frames \
    test_a_bad_level_or_no_display_ends_it_with_status_1
