#!/bin/sh
# The camera shows the way in every main run, with no help from the player.
. tests/support/check.sh

# within FIGURES NAME LIMIT
within() {
    value=$(echo " $1" | sed -n "s/.* $2=\([0-9.]*\).*/\1/p")
    awk -v value="$value" -v limit="$3" 'BEGIN { exit !(value != "" && value + 0 <= limit) }' ||
        fail "$2 is over $3: $1"
}

test_each_main_run_is_within_the_limits() {
    for run in data/runs/*.run; do
        figures="$run $("$build/handhold-sightlines" "$run")"
        within "$figures" blind 5
        within "$figures" longest 0.75
        within "$figures" cramped 0.5
        within "$figures" spinning 4
        within "$figures" runner_hidden 0.5
    done
}

test_the_measure_sees_a_camera_that_looks_away() {
    printf '10 move=0,1\n28 move=0,1 look=1,0\n240 move=-1,0\n' |
        "$build/handhold-sim" yard --script - --set follow.enabled=0 --record "$scratch/away.run" >/dev/null
    "$build/handhold-sightlines" --list "$scratch/away.run" >"$scratch/out"
    grep -q '^blind from tick' "$scratch/out"
    grep -q '^spinning from tick' "$scratch/out"
}

test_a_run_that_is_too_short_is_refused() {
    echo 30 | "$build/handhold-sim" gym --script - --record "$scratch/short.run" >/dev/null
    exits 1 'short.run: .*longer than a second' "$build/handhold-sightlines" "$scratch/short.run"
}

run_cases test_each_main_run_is_within_the_limits test_the_measure_sees_a_camera_that_looks_away \
    test_a_run_that_is_too_short_is_refused
