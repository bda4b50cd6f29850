#!/bin/sh
# The route finder, as a mapper would use it.
. tests/support/check.sh
route=$build/handhold-route
sim=$build/handhold-sim

# box X0 Y0 Z0 X1 Y1 Z1 TEXTURE
box() {
    echo '{'
    for points in "$1 0 0 ) ( $1 1 0 ) ( $1 0 1" "$4 0 0 ) ( $4 0 1 ) ( $4 1 0" \
        "0 $2 0 ) ( 0 $2 1 ) ( 1 $2 0" "0 $5 0 ) ( 1 $5 0 ) ( 0 $5 1" \
        "0 0 $3 ) ( 1 0 $3 ) ( 0 1 $3" "0 0 $6 ) ( 0 1 $6 ) ( 1 0 $6"; do
        echo "( $points ) $7 0 0 0 1 1"
    done
    echo '}'
}

# course GAP: a gap that long, then a wall that must be climbed, with a collectable on the way.
course() {
    {
        printf '{\n"classname" "worldspawn"\n'
        box -500 -64 -32 0 64 0 slick
        box "$1" -64 -32 700 64 0 slick
        box 700 -64 -32 1000 64 300 climb
        printf '}\n{\n"classname" "info_player_start"\n"origin" "-450 0 24"\n}\n'
        printf '{\n"classname" "item_collectable"\n"origin" "520 40 100"\n}\n'
        printf '{\n"classname" "trigger_finish"\n'
        box 900 -64 300 950 64 400 trigger
        echo '}'
    } >"$scratch/course.map"
    printf 'version 1\n# the gap\nto 380 0 0\ncollect 520 40 100\nto 780 0 300 by=climb\nfinish\n' \
        >"$scratch/course.route"
}

find_route() {
    "$route" "$scratch/course.map" "$scratch/course.route" "$@"
}

test_it_writes_a_run_that_finishes_and_the_same_one_each_time() {
    course 160
    find_route --blur -o "$scratch/a.run" >"$scratch/legs"
    grep -qE '^leg +3 +line +5 .* climb' "$scratch/legs"
    "$sim" --replay "$scratch/a.run" | grep -q ' finished=1 '
    find_route --blur --quiet -o "$scratch/b.run" | grep -qE '^legs=4 .* finished=1$'
    cmp "$scratch/a.run" "$scratch/b.run"
}

test_it_can_use_sticks() {
    course 160
    find_route --analog -o "$scratch/a.run" >/dev/null
    "$sim" --replay "$scratch/a.run" | grep -q ' finished=1 '
}

test_it_names_the_leg_that_needs_a_move_that_is_left_out() {
    course 160
    exits 1 'course.route:5: leg 3 was not made: the nearest try came within [0-9]+ units' \
        find_route --without climb --from 3
}

test_blur_refuses_a_gap_that_only_perfect_timing_clears() {
    course 260
    set -- --to 1 --without slide
    find_route "$@" >/dev/null
    exits 1 'route:3: leg 1 was not made: [0-9]+ ways get there, but none when blurred' \
        find_route "$@" --blur-ticks 6
}

test_it_goes_on_after_a_leg_that_fails_if_asked() {
    course 360
    exits 1 'leg 1 was not made' find_route --keep-going --set flow.enabled=0 -o "$scratch/none.run"
    grep -qE '^leg +4 ' "$scratch/out"
    [ ! -e "$scratch/none.run" ]
}

test_a_fault_in_a_route_is_named_with_its_line() {
    course 160
    while IFS='|' read -r line message; do
        printf 'version 1\r\n\r\n%s\r\n' "$line" >"$scratch/course.route"
        exits 1 "course.route:3: .*$message" find_route
    done <<EOF
to 1 2|expected X Y Z
to 1 2 nan|expected X Y Z
to 1 2 99999|expected X Y Z
go 1 2 3|not a waypoint
to 1 2 3 radius=0|radius of 1
to 1 2 3 in=kick|or states
to 1 2 3 by=fly|give moves
to 1 2 3 hook=1,2|X,Y,Z
to 1 2 3 hook=1,2,3,5|X,Y,Z
to 1 2 3 radius=9 rest radius=8|given twice
to 1,500 2 3|expected X Y Z
version 1x|routes of version 1
to 1 2 3 quickly|the options are
collect 0 0 0|no collectable
version 2|routes of version 1
EOF
    : >"$scratch/course.route"
    exits 1 'no waypoints' find_route
    head -c 1048577 /dev/zero | tr '\0' '\n' >"$scratch/course.route"
    exits 1 'larger than the limit of 1 MiB' find_route
}

test_a_route_reads_the_same_however_it_is_saved() {
    course 160
    printf 'version 1\nto -299.5 0 0 radius=40 in=ground\n' >"$scratch/course.route"
    line=$(find_route)
    printf '\357\273\277VERSION 1 ; one\r\nTo\t-299,5 .0 0 Radius=4e1 IN=Ground // there' \
        >"$scratch/course.route"
    same "$(find_route)" "$line"
}

test_bad_usage_is_status_2() {
    course 160
    exits 2 'give a level and a route' "$route" gym
    exits 2 'not a list of moves' find_route --without flying
    exits 2 'air cannot be switched off' find_route --without air
    exits 2 'cannot go with --from' find_route --from 2 -o "$scratch/a.run"
}

run_cases test_it_writes_a_run_that_finishes_and_the_same_one_each_time test_it_can_use_sticks \
    test_it_names_the_leg_that_needs_a_move_that_is_left_out \
    test_blur_refuses_a_gap_that_only_perfect_timing_clears \
    test_it_goes_on_after_a_leg_that_fails_if_asked test_a_fault_in_a_route_is_named_with_its_line \
    test_a_route_reads_the_same_however_it_is_saved test_bad_usage_is_status_2
