#!/bin/sh
# handhold-fbdev on a file that stands in for the screen, with none of the machine's devices.
. tests/support/check.sh

fbdev() {
    mkdir -p "$scratch/home"
    printf '[input]\nfolder = %s\n[sound]\ndevice = none\n[rumble]\nfile = none\n' "$scratch" >"$scratch/home/device.ini"
    : >"$scratch/screen"
    "$build/handhold-fbdev" --home "$scratch/home" --display "$scratch/screen" "$@"
}

test_a_profile_gives_the_screen_and_a_run_plays_on_it() {
    printf '[screen]\nwidth = 640\nheight = 480\nbits = 32\nrotation = 180\n' >"$scratch/mine.ini"
    fbdev --profile "$scratch/mine.ini" --replay data/runs/trial1.run --ticks 20
    same "$(wc -c <"$scratch/screen")" $((640 * 480 * 4))
    [ "$(od -An -v -tx4 -w4 "$scratch/screen" | sort -u | wc -l)" -gt 500 ]
}

test_a_picture_drawn_on_the_screen_is_the_one_that_a_copy_gives() {
    printf '[screen]\nflip_pages = off\n' >"$scratch/mine.ini"
    for ticks in 3 120 390; do
        fbdev --benchmark --ticks $ticks --profile "$scratch/mine.ini"
        cp "$scratch/screen" "$scratch/copied"
        fbdev --benchmark --ticks $ticks --threads 2
        cmp "$scratch/screen" "$scratch/copied"
    done
}

test_the_benchmark_plays_all_of_a_run_that_is_named() {
    ticks=$("$build/handhold-sim" --replay data/runs/trial1.run | sed 's/^ticks=\([0-9]*\).*/\1/')
    fbdev --benchmark --replay data/runs/trial1.run --size 64x48 >"$scratch/report"
    frames=$(sed -n 's/^frame:.* of \([0-9]*\) took.*/\1/p' "$scratch/report")
    [ "$frames" -ge "$ticks" ] && [ "$frames" -lt $((ticks + 300)) ]
}

test_the_probe_tells_what_it_found_even_with_no_screen() {
    fbdev --profile v90 --probe --ticks 2 >"$scratch/found"
    grep -q '^profile: PowKiddy V90' "$scratch/found"
    grep -q '^display: a file, 320x240, 16 bits' "$scratch/found"
    exits 1 'cannot open the frame buffer' fbdev --probe --display "$scratch/none"
    grep -q '^cpu: .*span loop' "$scratch/out"
}

test_a_fault_in_a_profile_is_shown_and_the_game_goes_on() {
    printf '[buttons]\nsouth = KEY_SPCE\n' >"$scratch/mine.ini"
    fbdev gym --ticks 2
    cp "$scratch/screen" "$scratch/clean"
    exits 0 'mine.ini:2: .*KEY_SPACE' fbdev gym --ticks 2 --profile "$scratch/mine.ini"
    [ "$(cmp -l "$scratch/screen" "$scratch/clean" | wc -l)" -gt 10000 ]
    exits 1 'no such profile' fbdev --profile toaster
}

test_missing_data_is_told_on_the_screen() {
    exits 1 'no such folder' fbdev --data "$scratch/none" --ticks 2
    [ "$(od -An -v -tx2 -w2 "$scratch/screen" | sort -u | wc -l)" -ge 4 ]
}

test_a_file_with_contents_is_not_taken_for_a_screen() {
    echo precious >"$scratch/notes"
    exits 1 'must be empty' fbdev --display "$scratch/notes"
    same "$(cat "$scratch/notes")" precious
}

run_cases test_a_picture_drawn_on_the_screen_is_the_one_that_a_copy_gives \
    test_the_benchmark_plays_all_of_a_run_that_is_named \
    test_a_profile_gives_the_screen_and_a_run_plays_on_it \
    test_the_probe_tells_what_it_found_even_with_no_screen \
    test_a_fault_in_a_profile_is_shown_and_the_game_goes_on \
    test_missing_data_is_told_on_the_screen test_a_file_with_contents_is_not_taken_for_a_screen
