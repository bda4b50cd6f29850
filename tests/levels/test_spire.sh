#!/bin/sh
# The Spire's design: one tall climb through many zones, which needs every move.
. tests/support/check.sh
route=tools/levels/spire.route

test_its_run_rises_8000_units_through_every_state() {
    "$build/handhold-sim" --replay data/runs/spire.run --trace "$scratch/spire.csv" >/dev/null
    same "$(tail -n +2 "$scratch/spire.csv" | cut -d, -f2 | sort -u | wc -l)" 16
    awk -F, 'NR == 2 { foot = $5 } END { exit $5 - foot < 8000 }' "$scratch/spire.csv"
}

test_it_has_six_zones_and_no_checkpoints() {
    zones=$(grep -A8 '"trigger_zone"' data/levels/spire.map | grep '^"message"' | sort -u | wc -l)
    [ "$zones" -ge 6 ] || fail "it has $zones zones"
    ! grep -q trigger_checkpoint data/levels/spire.map || fail "it has a checkpoint"
}

# The camera has little room in a shaft, so the other zones are climbed in other ways.
test_it_has_at_most_three_shafts() {
    shafts=$(grep -c by=kick "$route")
    [ "$shafts" -le 3 ] || fail "it has $shafts"
}

# From the first waypoint that matches a pattern, three legs can be made, but not without some moves.
needs() {
    leg=$(grep -E '^(to|collect|finish)' "$route" | grep -n -- "$1" | head -n 1 | cut -d: -f1)
    set -- "$2" spire "$route" --from "$leg" --to $((leg + 2)) --quiet
    without=$1
    shift
    "$build/handhold-route" "$@"
    exits 1 "$route" "$build/handhold-route" "$@" --without "$without"
}

test_it_needs_climbing_the_hookshot_and_wall_jumps() {
    needs 'in=climb rest' climb
    needs 'in=air.*hook=' hook
    needs 'by=kick' kick,boost,leap,dive
}

run_cases test_its_run_rises_8000_units_through_every_state test_it_has_six_zones_and_no_checkpoints \
    test_it_has_at_most_three_shafts test_it_needs_climbing_the_hookshot_and_wall_jumps
