#!/bin/sh
# A sample of `make prove`, and seeded courses on the command line.
. tests/support/check.sh
route=$build/handhold-route
sim=$build/handhold-sim

figure() {
    sed -n "s/.*\b$1=\([0-9a-f]*\).*/\1/p" "$scratch/out"
}

test_courses_are_finished_near_their_par_with_no_route_file() {
    for course in race:A race:MOLAK race:7X daily:2027-01-31 tower:A; do
        "$route" --quiet --no-look $course -o "$scratch/run" >"$scratch/out"
        same "$(figure finished)" 1
        share=$(($(figure ticks) * 100 / $(figure par)))
        if [ $share -lt 85 ] || [ $share -gt 115 ]; then fail "$course took $share% of its par"; fi
        "$sim" --replay "$scratch/run" >"$scratch/out"
        same "$(figure finished)" 1
    done
}

test_a_piece_is_proven_with_blur_at_a_sprint_and_at_speed() {
    "$route" --quiet --no-look --blur --speed 290 piece:canal >"$scratch/out"
    plain=$(figure ticks)
    "$route" --quiet --no-look --blur --speed 450 piece:canal >"$scratch/out"
    [ "$(figure ticks)" -lt "$plain" ] || fail "speed saves no time"
}

test_a_leg_that_fails_names_its_piece() {
    exits 1 'piece:quay: pieces/1/quay.route:4: leg 2' \
        "$route" --quiet --without hook --set hook.range=100 piece:quay
}

test_a_day_has_one_race_and_a_week_one_tower() {
    shown() {
        echo '30 move=0,1' | "$sim" "$1" --script - --draw --frame-hash
    }
    agree "$(shown daily:2027-01-31)" "$(shown RACE:20270131)"
    differ "$(shown daily:2027-01-31)" "$(shown daily:2027-02-01)"
    agree "$(shown weekly:2027-01-25)" "$(shown weekly:2027-01-31)"
    differ "$(shown weekly:2027-01-31)" "$(shown weekly:2027-02-01)"
}

test_a_bad_course_is_refused_by_each_program() {
    exits 1 '^race:TOOLONG123: a code is 1 to 8' "$sim" race:TOOLONG123 --ticks 1
    exits 1 '^daily:2027-02-30: there is no day 30' "$route" daily:2027-02-30
    exits 1 'has a piece .nothing' "$sim" piece:nothing --ticks 1
    exits 1 'all of a race or all of a tower' "$sim" piece:canal,locks --ticks 1
    exits 2 'give a level and a route' "$route" yard
}

test_damaged_pieces_are_named() {
    mkdir "$scratch/data"
    ln -s "$build"/data/* "$scratch/data"
    rm "$scratch/data/pieces"
    exits 1 'pieces/1/pieces.ini' "$sim" --data "$scratch/data" race:A --ticks 1
    cp -RL "$build/data/pieces" "$scratch/data"
    echo damaged >"$scratch/data/pieces/1/start.lvl"
    exits 1 'pieces/1/start.lvl' "$sim" --data "$scratch/data" race:A --ticks 1
    : >"$scratch/data/pieces/1/times.ini"
    exits 1 'race:A: its pieces make no such course' "$sim" --data "$scratch/data" race:A --ticks 1
}

run_cases test_courses_are_finished_near_their_par_with_no_route_file \
    test_a_piece_is_proven_with_blur_at_a_sprint_and_at_speed \
    test_a_leg_that_fails_names_its_piece \
    test_a_day_has_one_race_and_a_week_one_tower \
    test_a_bad_course_is_refused_by_each_program \
    test_damaged_pieces_are_named
