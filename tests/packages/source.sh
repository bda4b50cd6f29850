#!/bin/sh
# `make install` from the tarball and from a clone, with the source then deleted.
. tests/packages/support.sh

MOST_KIB=$((256 * 1024))

# A Pi Zero has one core, so it runs one job. `time` gives the largest process.
install_and_play() {
    prefix="$outside/installed from $1"
    env -u MAKEFLAGS time -f %M -o "$scratch/kib" make -s -C "$2" install PREFIX="$prefix" >/dev/null
    echo "largest process of a cold build: $(cat "$scratch/kib") KiB"
    [ "$(cat "$scratch/kib")" -le $MOST_KIB ]
    rm -rf "$2"
    (cd / && "$prefix/bin/handhold" --replay "$prefix/share/handhold/$run")
}

test_the_tarball_installs_a_game_that_needs_no_source() {
    tar -C "$outside" -xzf "$dist/handhold-$version.tar.gz"
    install_and_play tarball "$outside/handhold-$version"
}

test_a_clone_installs_a_game_that_needs_no_source() {
    [ -e .git ] || skip "this is not a git checkout"
    git clone -q "file://$PWD" "$outside/clone"
    install_and_play clone "$outside/clone"
}

run_cases test_the_tarball_installs_a_game_that_needs_no_source \
    test_a_clone_installs_a_game_that_needs_no_source
