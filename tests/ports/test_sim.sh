#!/bin/sh
# handhold-sim's command line.
. tests/support/check.sh
sim=$build/handhold-sim
starter=tools/editor/Handhold/starter.map
printf '# run, then jump\n60 move=0,1 sprint\n20 move=0,1 sprint jump\n30 look=1,0\n45\n' >"$scratch/go"

test_it_plays_a_script_to_its_end_from_any_folder() {
    line=$(cd / && "$sim" yard --script "$scratch/go")
    echo "$line" | grep -qxE 'ticks=155 state=[a-z_]+ pos=(-?[0-9]+\.[0-9]{2},?){3} finished=0 hash=[0-9a-f]{8}'
    same "$("$sim" yard --script - <"$scratch/go")" "$line"
    same "$("$sim" yard --script "$scratch/go" --draw)" "$line"
    "$sim" yard --script "$scratch/go" --ticks 0 | grep -q '^ticks=0 '
    "$sim" yard --script "$scratch/go" --ticks 200 | grep -q '^ticks=200 '
}

test_a_trace_has_a_row_a_tick_and_moves_the_last_line_aside() {
    exits 0 '^ticks=155 ' "$sim" yard --script "$scratch/go" --trace -
    same "$(head -n 1 "$scratch/out")" \
        tick,state,x,y,z,vx,vy,vz,yaw,height,energy,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,fov,hash
    same "$(wc -l <"$scratch/out")" 156
    grep -q '^60,ground,' "$scratch/out"
    grep -q '^61,air,' "$scratch/out"
    grep -q "hash=$(tail -n 1 "$scratch/out" | cut -d, -f18)" "$scratch/err"
}

test_a_recording_replays_with_its_own_level_and_tuning() {
    cp "$starter" "$scratch/mine.map"
    line=$("$sim" "$scratch/mine.map" --script "$scratch/go" --set sprint.speed=250 --record "$scratch/a.run")
    replayed=$("$sim" --replay "$scratch/a.run")
    same "$replayed" "$line"
    "$sim" --replay "$scratch/a.run" --ticks 10 >/dev/null
    exits 1 'a.run: .*tuning is not' "$sim" --replay "$scratch/a.run" --set sprint.speed=200
    exits 1 'a.run: .*level or its materials' "$sim" yard --replay "$scratch/a.run"
    head -c 60 "$scratch/a.run" >"$scratch/short.run"
    exits 1 'short.run: ' "$sim" --replay "$scratch/short.run"
}

test_a_run_of_an_earlier_version_is_played_by_its_poses() {
    old=tests/samples/0.1
    exits 0 'old.run: warning: .*version 0 of the physics.* by its poses' \
        "$sim" --replay $old/friends/old.run --home $old
    grep -qE 'pos=[34][0-9]{2}\..* finished=1 ' "$scratch/out"

    cp "$starter" "$scratch/mine.map"
    line=$("$sim" "$scratch/mine.map" --script "$scratch/go" --record "$scratch/a.run")
    sed -i 's/"origin" "0 0 24"/"origin" "0 100 24"/' "$scratch/mine.map"
    exits 1 'a.run: .*the level .* by its poses' "$sim" --replay "$scratch/a.run"
    agree "$(grep -o 'pos=[0-9]*' "$scratch/out")" "$(echo "$line" | grep -o 'pos=[0-9]*')"
    grep -q 'pos=[0-9.]*,0.00,' "$scratch/out"
}

test_ini_text_is_read_with_no_folder_to_write_in() {
    awk 'BEGIN { print "[jump]"; for (i = 0; i < 20000; i++) print "height = 61" }' >"$scratch/long.ini"
    TMPDIR=$scratch/none "$sim" --tuning "$scratch/long.ini" --print-tuning | grep -q '^height = 61'
}

test_every_shipped_run_finishes_within_its_gold_time() {
    levels=$("$sim" --list-levels)
    [ -n "$levels" ]
    for level in $levels; do
        run=data/runs/gold/$level.run
        [ -f "$run" ] || run=data/runs/$level.run
        line=$("$sim" --replay "$run")
        echo "$line" | grep -q ' finished=1 ' || fail "$level: $line"
        gold=$(sed -n 's/^gold = //p' "data/cards/$level.ini")
        ticks=${line%% *}
        [ -z "$gold" ] || [ "${ticks#ticks=}" -le $((gold * 60)) ] || fail "$level: gold is $gold s"
    done
}

test_pictures_are_the_same_at_any_number_of_threads() {
    set -- yard --script "$scratch/go" --draw --frame-hash --size 200x150
    line=$("$sim" "$@")
    same "$("$sim" "$@" --threads 3)" "$line"
    differ "$("$sim" "$@" --no-hud)" "$line"
}

test_shots_and_views_are_saved_as_png() {
    "$sim" yard --view 0,-4096,60,90,-5 --spin 3 --size 100x50 \
        --shot "9:$scratch/b.png" --shot "1:$scratch/a.png" >/dev/null
    same "$(od -An -tu1 -j16 -N8 "$scratch/a.png" | xargs)" '0 0 0 100 0 0 0 50'
    differ "$(cksum <"$scratch/a.png")" "$(cksum <"$scratch/b.png")"
    exits 0 'late.png: .*not taken' "$sim" yard --ticks 5 --shot "6:$scratch/late.png"
}

test_sound_is_saved_as_400_samples_a_tick() {
    "$sim" yard --script "$scratch/go" --wav "$scratch/a.wav" >/dev/null
    same "$(wc -c <"$scratch/a.wav")" $((44 + 155 * 400 * 2))
    "$sim" yard --ticks 155 --wav "$scratch/still.wav" >/dev/null
    differ "$(cksum <"$scratch/a.wav")" "$(cksum <"$scratch/still.wav")"
}

test_the_printed_tuning_reads_back() {
    printf '[jump]\nheight = 61\n' >"$scratch/a.ini"
    "$sim" --tuning "$scratch/a.ini" --set walk.speed=99 --print-tuning >"$scratch/all.ini"
    grep -q '^height = 61' "$scratch/all.ini"
    grep -q '^speed = 99' "$scratch/all.ini"
    "$sim" --tuning "$scratch/all.ini" --print-tuning | cmp - "$scratch/all.ini"
}

test_bad_input_is_named_with_status_1() {
    printf '10 jump\n5 jmup\n' >"$scratch/bad"
    exits 1 'bad:2: .*jmup' "$sim" yard --script "$scratch/bad"
    printf '10 move=0,2\n' >"$scratch/bad"
    exits 1 'bad:1: ' "$sim" yard --script "$scratch/bad"
    printf '[jump]\nheight = tall\n' >"$scratch/bad.ini"
    exits 1 'bad.ini:2: ' "$sim" yard --tuning "$scratch/bad.ini"
    head -c 5000 "$build/data/levels/yard.lvl" >"$scratch/cut.lvl"
    exits 1 'cut.lvl: ' "$sim" "$scratch/cut.lvl"
    exits 1 'nowhere: .*no such level' "$sim" nowhere
    exits 1 'gone.map: ' "$sim" "$scratch/gone.map"
    exits 1 'no such folder' "$sim" yard --data "$scratch/none"
    exits 1 'none/a.csv: ' "$sim" yard --trace "$scratch/none/a.csv"
    exits 1 'none/a.png: ' "$sim" yard --shot "0:$scratch/none/a.png"
    exits 1 '/dev/full: ' "$sim" yard --ticks 500 --trace /dev/full
}

test_no_program_passes_over_a_file_that_is_named_first() {
    for pair in 'handhold --tuning' 'handhold-sim --script' 'handhold-sim --trace' \
        'handhold-sim --wav' 'handhold-mapc -o' 'handhold-route --tuning' 'handhold-route -o' \
        'handhold-reach --tuning' 'handhold-reach --data'; do
        option=${pair#* }
        exits 2 "$option is given twice" "$build/${pair% *}" "$option" a "$option" b
    done
}

test_bad_usage_has_status_2() {
    for words in '' 'yard --nope' 'yard --ticks -1' 'yard --size 0x0' 'yard --shot 5' 'yard gym' \
        'yard --spin 3' 'yard --view 1,2' 'yard --script a --replay b' 'yard --threads'; do
        # shellcheck disable=SC2086
        exits 2 'handhold-sim' "$sim" $words
    done
    for program in handhold handhold-sim handhold-mapc; do
        "$build/$program" --help | grep -q "^Usage: $program"
        "$build/$program" --version | grep -qE '[0-9]+\.[0-9]+'
    done
}

run_cases test_it_plays_a_script_to_its_end_from_any_folder \
    test_a_trace_has_a_row_a_tick_and_moves_the_last_line_aside \
    test_a_recording_replays_with_its_own_level_and_tuning \
    test_a_run_of_an_earlier_version_is_played_by_its_poses \
    test_ini_text_is_read_with_no_folder_to_write_in \
    test_every_shipped_run_finishes_within_its_gold_time \
    test_pictures_are_the_same_at_any_number_of_threads test_shots_and_views_are_saved_as_png \
    test_sound_is_saved_as_400_samples_a_tick test_the_printed_tuning_reads_back \
    test_bad_input_is_named_with_status_1 test_bad_usage_has_status_2 \
    test_no_program_passes_over_a_file_that_is_named_first
