#!/bin/sh
# Usage: same_everywhere.sh TARGET
# `make test-targets` runs this for each target: under emulation it must match the host bit for bit.
. tests/support/check.sh
target=$1

emulated() {
    program=$1
    shift
    tools/bench/emulate.sh "$target" "$build/$target/$program" "$@"
}

test_the_yard_gives_the_same_states_pictures_and_sound() {
    set -- --replay data/runs/yard.run --draw --frame-hash --wav
    line=$("$build/handhold-sim" "$@" "$scratch/host.wav")
    echo "$line" | grep ' finished=1 '
    same "$(emulated handhold-sim "$@" "$scratch/target.wav")" "$line"
    cmp "$scratch/host.wav" "$scratch/target.wav"
}

test_every_run_gives_the_same_states() {
    for run in data/runs/*.run; do
        line=$("$build/handhold-sim" --replay "$run")
        same "$(emulated handhold-sim --replay "$run")" "$line"
    done
}

test_a_level_compiles_to_the_same_bytes_at_any_number_of_threads() {
    for threads in 1 3; do
        emulated handhold-mapc --threads $threads tools/editor/Handhold/starter.map \
            -o "$scratch/target.lvl" >/dev/null
        "$build/handhold-mapc" tools/editor/Handhold/starter.map -o "$scratch/host.lvl" >/dev/null
        cmp "$scratch/host.lvl" "$scratch/target.lvl"
    done
    emulated handhold-mapc --fast data/levels/yard.map -o "$scratch/target.lvl" >/dev/null
    "$build/handhold-mapc" --fast data/levels/yard.map -o "$scratch/host.lvl" >/dev/null
    cmp "$scratch/host.lvl" "$scratch/target.lvl"
}

if run_cases test_the_yard_gives_the_same_states_pictures_and_sound \
    test_every_run_gives_the_same_states \
    test_a_level_compiles_to_the_same_bytes_at_any_number_of_threads >"$scratch/log" 2>&1; then
    echo "  ok     $target: $(head -n 1 "$scratch/log")"
else
    echo "  FAILED $target"
    cat "$scratch/log"
    exit 1
fi
