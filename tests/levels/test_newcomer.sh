#!/bin/sh
# The tool that plays a route loosely.
. tests/support/check.sh

newcomer() {
    "$build/handhold-newcomer" "$@"
}

test_a_try_can_be_played_again_from_its_script() {
    newcomer convoy tools/levels/convoy.route --script 1 >"$scratch/try"
    "$build/handhold-sim" convoy --script "$scratch/try" | grep -q ' finished=1 '
}

test_a_leg_over_the_void_is_missed_on_every_try() {
    printf 'version 1\nto 0 -900 0\nfinish\n' >"$scratch/void.route"
    newcomer convoy "$scratch/void.route" --tries 3 --list >"$scratch/out"
    [ "$(grep -c '^line 2: try . fell' "$scratch/out")" = 3 ]
    grep -q ' clean=0$' "$scratch/out"
}

test_a_path_begins_at_the_start() {
    newcomer convoy tools/levels/convoy.route --tries 1 --paths >"$scratch/out"
    grep -q '^1 3 0 0 0 ground$' "$scratch/out"
}

test_a_missing_route_is_refused() {
    exits 1 'none.route' newcomer convoy "$scratch/none.route"
}

run_cases test_a_try_can_be_played_again_from_its_script \
    test_a_leg_over_the_void_is_missed_on_every_try test_a_path_begins_at_the_start \
    test_a_missing_route_is_refused
