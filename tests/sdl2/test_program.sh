#!/bin/sh
# handhold on SDL's dummy drivers.
. tests/support/check.sh
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

# Only an orderly end writes the recorded run.
test_each_signal_that_ends_the_game_lets_it_save() {
    for signal in TERM HUP USR1; do
        home=$scratch/$signal
        "$build/handhold" gym --home "$home" --record "$home/last.run" &
        until [ -s "$home/records.sav" ]; do
            kill -0 $!
            sleep 0.1
        done
        kill "-$signal" $!
        wait $!
        [ -s "$home/last.run" ]
    done
}

test_describe_prints_what_the_probe_finds_and_then_plays() {
    "$build/handhold" gym --describe --profile portmaster --home "$scratch/home" --ticks 2 >"$scratch/log"
    grep -q '^profile: PortMaster' "$scratch/log"
    grep -q '^display: SDL' "$scratch/log"
    [ -s "$scratch/home/records.sav" ]
}

run_cases test_each_signal_that_ends_the_game_lets_it_save \
    test_describe_prints_what_the_probe_finds_and_then_plays
