#!/bin/sh
# What the courses, the Yard and the Spire promise, checked on their recorded runs.
. tests/support/check.sh

courses=$(sed -n 's/^\([a-z]*\) .*/\1/p' tools/levels/courses.txt)

# holds FIGURES CONDITION, where the condition is in awk and names the figures
holds() {
    awk "BEGIN { $(echo "$1" | tr ' ' ';'); exit !($2) }" || fail "$course is not $2: $1"
}

medals() {
    sed -n 's/^\(gold\|silver\|bronze\) = /\1=/p' "data/cards/$course.ini" | tr '\n' ' '
}

paced() {
    echo "$(medals)$("$build/handhold-pace" "data/runs/$course.run" --gold "data/runs/gold/$course.run")"
}

gold_is_a_quarter_faster='gold_share <= 75 && gold_time <= gold && gold < time && time <= silver'

test_the_main_route_keeps_moving_and_gold_is_a_quarter_faster() {
    for course in $courses; do
        figures=$(paced)
        holds "$figures" 'time >= 15 && time <= 35 && stars == 0'
        holds "$figures" 'plain <= 33.3 && longest_plain <= 2'
        holds "$figures" "$gold_is_a_quarter_faster"
    done
}

test_the_yard_and_the_spire_keep_moving_and_gold_is_a_quarter_faster() {
    course=yard
    holds "$(paced)" "time >= 100 && plain <= 45 && $gold_is_a_quarter_faster"
    course=spire
    holds "$(paced)" "time >= 280 && plain <= 33.3 && longest_wait <= 2 && $gold_is_a_quarter_faster"
}

test_the_star_can_be_taken_within_the_bronze_time() {
    for course in $courses; do
        holds "$(medals)$("$build/handhold-pace" "data/runs/stars/$course.run")" 'stars == 1 && time <= bronze'
        [ -s "data/cards/$course.png" ] || fail "$course has no picture"
    done
}

test_a_newcomer_misses_less_than_one_leg_in_two_tries() {
    for course in $courses; do
        [ "$course" != cableway ] || continue # the tool does not wait for a hamper
        holds "$("$build/handhold-newcomer" "$course" "tools/levels/$course.route")" 'misses < 0.5'
    done
}

run_cases test_the_main_route_keeps_moving_and_gold_is_a_quarter_faster \
    test_a_newcomer_misses_less_than_one_leg_in_two_tries \
    test_the_yard_and_the_spire_keep_moving_and_gold_is_a_quarter_faster \
    test_the_star_can_be_taken_within_the_bronze_time
