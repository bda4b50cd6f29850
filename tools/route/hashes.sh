#!/bin/sh
# Usage: hashes.sh HANDHOLD_SIM
# Prints what `handhold-sim --check` expects of each shipped run but the short courses'.
set -eu

echo '# What each run gives on every CPU, for handhold-sim --check. Remake it with: make hashes'
for run in data/runs/*.run data/runs/*/*.run; do
    name=${run#data/runs/}
    # Drawing is slow, and the courses show nothing that the other levels do not.
    ! grep -q "^$(basename "$run" .run) " tools/levels/courses.txt || continue
    summary=$("$1" --replay "$run" --draw --frame-hash --sound-hash)
    echo "${name%.run} $summary"
done
