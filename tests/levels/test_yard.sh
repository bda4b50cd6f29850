#!/bin/sh
# The Yard's design: its run shows every move, and each star can be reached.
. tests/support/check.sh

test_its_run_passes_through_every_state_of_the_main_route() {
    "$build/handhold-sim" --replay data/runs/yard.run --trace "$scratch/yard.csv" >/dev/null
    for state in slide roll run_up wall_run wall_slide cling climb hang ledge_up aim hook swing zip; do
        grep -q ",$state," "$scratch/yard.csv" || fail "the run has no $state"
    done
}

# reach FROM WAYPOINT...
reach() {
    printf 'version 1\nto %s\n' "$1" >"$scratch/star.route"
    shift
    printf '%s\n' "$@" >>"$scratch/star.route"
    "$build/handhold-route" yard "$scratch/star.route" --from 2 --effort 2
}

test_each_star_can_be_reached_from_the_main_route() {
    same "$(grep -c item_collectable data/levels/yard.map)" 4
    reach '1500 -2000 -56' 'to 1370 -1860 16' 'collect 1200 -1860 48'
    reach '-440 6144 1004' 'to -560 6008 1050 in=climb radius=64' 'collect -620 5992 1154'
    reach '-1978 -690 160' 'collect -2018 -820 266'
    reach '480 -20 384' 'to 500 -130 384' 'collect 676 -181 654'
}

run_cases test_its_run_passes_through_every_state_of_the_main_route \
    test_each_star_can_be_reached_from_the_main_route
