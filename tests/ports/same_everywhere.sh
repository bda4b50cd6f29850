#!/bin/sh
# Usage: same_everywhere.sh TARGET|COMPILER-LEVEL
# That build must match the host's bit for bit. RUNS names the run to draw and mix, or is `all`.
. tests/support/check.sh
target=$1

other() {
    program=$build/$target/$1
    shift
    case $target in
    *-O?) "$program" "$@" ;;
    *) tools/bench/emulate.sh "$target" "$program" "$@" ;;
    esac
}

test_runs_give_the_same_states_pictures_and_sound() {
    if [ "$RUNS" = all ]; then other handhold-sim --check; else other handhold-sim --check "$RUNS"; fi
}

test_every_run_gives_the_same_states() {
    for run in data/runs/*.run; do
        line=$("$build/handhold-sim" --replay "$run")
        others=$(other handhold-sim --replay "$run")
        agree "$others" "$line"
    done
}

test_seeded_courses_are_built_alike() {
    agree "$(other handhold-sim --replay tests/seeded/daily.run)" \
        "$("$build/handhold-sim" --replay tests/seeded/daily.run)"
    echo '20 move=0,1' >"$scratch/script"
    for course in race:MOLAK tower:MOLAK; do
        set -- $course --script "$scratch/script" --draw --frame-hash
        agree "$(other handhold-sim "$@")" "$("$build/handhold-sim" "$@")"
    done
}

test_a_level_compiles_to_the_same_bytes_at_any_number_of_threads() {
    for threads in 1 3; do
        other handhold-mapc --threads $threads tools/editor/Handhold/starter.map \
            -o "$scratch/target.lvl" >/dev/null
        "$build/handhold-mapc" tools/editor/Handhold/starter.map -o "$scratch/host.lvl" >/dev/null
        cmp "$scratch/host.lvl" "$scratch/target.lvl"
    done
    other handhold-mapc --fast data/levels/yard.map -o "$scratch/target.lvl" >/dev/null
    "$build/handhold-mapc" --fast data/levels/yard.map -o "$scratch/host.lvl" >/dev/null
    cmp "$scratch/host.lvl" "$scratch/target.lvl"
}

shown() {
    : >"$scratch/screen"
    "$@" --benchmark --ticks 2 --size "$size" --display "$scratch/screen" --threads 1 \
        --profile "$scratch/panel.ini" --home "$scratch/home" >/dev/null 2>&1
    cksum <"$scratch/screen"
}

test_a_picture_is_turned_and_widened_alike() {
    [ -e "$build/$target/handhold-fbdev" ] || return 0
    for way in 0:70x70 90:70x70 180:35x35 270:35x35 180:70x70; do
        size=${way#*:}
        printf '[screen]\nwidth = 70\nheight = 70\nbits = 32\nrotation = %s\n' "${way%:*}" \
            >"$scratch/panel.ini"
        printf '[input]\nfolder = %s\n[rumble]\nfile = none\n' "$scratch" >>"$scratch/panel.ini"
        agree "$(shown other handhold-fbdev)" "$(shown "$build/handhold-fbdev")"
    done
}

run_cases test_a_picture_is_turned_and_widened_alike \
    test_runs_give_the_same_states_pictures_and_sound \
    test_every_run_gives_the_same_states \
    test_seeded_courses_are_built_alike \
    test_a_level_compiles_to_the_same_bytes_at_any_number_of_threads >"$scratch/log" 2>&1
status=$?
if [ "$status" -eq 0 ]; then
    echo "  ok     $target: $(grep ' runs give ' "$scratch/log")"
else
    echo "  FAILED $target"
    cat "$scratch/log"
    exit 1
fi
