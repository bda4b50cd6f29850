#!/bin/sh
# The reach chart, and the presets.
. tests/support/check.sh
reach=$build/handhold-reach

# figure FEAT FILE
figure() {
    sed -n "s/^| $1 | [a-z]* | \([0-9]*\) .*/\1/p" "$2"
}

test_the_manual_shows_what_the_shipped_tuning_gives() {
    "$reach" -o "$scratch/reach.svg" >"$scratch/table"
    cmp "$scratch/reach.svg" docs/reach.svg || fail "run 'make reach'"
    same "$(grep -vxFf docs/tuning.md "$scratch/table" || true)" ""
    same "$(grep -c ' | 0 |' "$scratch/table" || true)" 0
}

test_the_figures_follow_the_tuning() {
    "$reach" --set jump.height=80 --set wall_run.enabled=0 --set climb.enabled=0 >"$scratch/table"
    same "$(figure 'Jump and catch' "$scratch/table")" $((80 + 56 + 12))
    [ "$(figure 'Wall run' "$scratch/table")" -lt 300 ]
    [ "$(figure 'Climb, with no rest' "$scratch/table")" -lt 40 ]
}

test_each_preset_has_a_reach_of_its_own() {
    for preset in data/presets/*.ini; do
        "$reach" --tuning "$preset" >"$scratch/table"
        figure 'Sprinting jump' "$scratch/table"
    done >"$scratch/gaps"
    same "$(sort -u "$scratch/gaps" | grep -c '^[1-9]')" 3
}

test_bad_input_is_named() {
    exits 1 'jump.height' "$reach" --set jump.height=1000
    exits 2 'not an option' "$reach" yard
}

run_cases test_the_manual_shows_what_the_shipped_tuning_gives test_the_figures_follow_the_tuning \
    test_each_preset_has_a_reach_of_its_own test_bad_input_is_named
