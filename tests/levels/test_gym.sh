#!/bin/sh
# The gym has room for a chain of varied links.
. tests/support/check.sh

test_the_route_finder_links_its_way_past_480() {
    "$build/handhold-route" --fast --quiet gym tools/levels/lines/gym-chain.route -o "$scratch/chain.run" >/dev/null
    "$build/handhold-sim" --replay "$scratch/chain.run" --trace "$scratch/chain.csv" >/dev/null
    awk -F, '$2 == "wall_run" && $6 * $6 + $7 * $7 > 480 * 480 { fast = 1 } END { exit !fast }' "$scratch/chain.csv" ||
        fail "no wall run is faster than 480"
}

run_cases test_the_route_finder_links_its_way_past_480
