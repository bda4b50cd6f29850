#!/bin/sh
# What docs/porting.md gives a porter: the example port, and the check of a build.
. tests/support/check.sh

# Types each key when the game has mixed another half second of sound, however slow the machine is.
type_in_time() {
    until [ -f "$scratch/data/handhold/records.sav" ] || [ -f "$scratch/over" ]; do sleep 0.1; done
    for key in "$@"; do
        goal=$(($(wc -c <"$scratch/sound") + 24000))
        until [ "$(wc -c <"$scratch/sound")" -ge "$goal" ] || [ -f "$scratch/over" ]; do sleep 0.1; done
        printf %s "$key"
    done
    until [ -f "$scratch/over" ]; do sleep 0.1; done
}

test_the_example_is_short_and_plays_to_quit_in_the_menu() {
    [ "$(cat ports/example/* | wc -l)" -lt 150 ]
    export XDG_DATA_HOME="$scratch/data" XDG_CONFIG_HOME="$scratch/config" XDG_CACHE_HOME="$scratch"
    : >"$scratch/sound"
    type_in_time w p w ' ' | {
        status=0
        timeout 100 "$build/handhold-example" gym >"$scratch/screen" 3>"$scratch/sound" || status=$?
        echo "$status" >"$scratch/over"
    }
    same "$(cat "$scratch/over")" 0
    [ "$(tail -c 99999 "$scratch/screen" | tr '\033' '\n' | sort -u | wc -l)" -gt 100 ]
    [ "$(od -An -v -td2 -w2 "$scratch/sound" | sort -u | wc -l)" -gt 100 ]
}

test_every_shipped_run_has_its_hashes() {
    of_courses=$((3 * $(grep -vc '^#' tools/levels/courses.txt)))
    same $(($(grep -vc '^#' data/runs/hashes.txt) + of_courses)) "$(find data/runs -name '*.run' | wc -l)"
    "$build/handhold-sim" --check || fail "if the change was meant, run: make hashes"
}

test_the_check_notices_another_picture_or_sound() {
    cp -RL "$build/data" "$scratch/other"
    for hash in frames sound; do
        sed "s/ $hash=......../ $hash=00000000/" data/runs/hashes.txt >"$scratch/other/runs/hashes.txt"
        status=0
        "$build/handhold-sim" --check trial6 --data "$scratch/other" >"$scratch/out" || status=$?
        same "$status" 1
        grep -q '^DIFFERS trial6' "$scratch/out"
    done
    exits 1 'no such run' "$build/handhold-sim" --check nowhere
}

run_cases test_the_example_is_short_and_plays_to_quit_in_the_menu \
    test_every_shipped_run_has_its_hashes \
    test_the_check_notices_another_picture_or_sound
