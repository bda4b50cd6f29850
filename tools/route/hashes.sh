#!/bin/sh
# Usage: hashes.sh HANDHOLD_SIM
# Prints what `handhold-sim --check` expects of each shipped run.
set -eu

echo '# What each run gives on every CPU, for handhold-sim --check. Remake it with: make hashes'
for run in data/runs/*.run data/runs/*/*.run; do
    name=${run#data/runs/}
    summary=$("$1" --replay "$run" --draw --frame-hash --sound-hash)
    echo "${name%.run} $summary"
done
