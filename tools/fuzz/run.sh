#!/bin/sh
# Usage: run.sh SECONDS FUZZER
# Runs one fuzzer, and adds its executions and processor time to build/fuzz/totals.txt. An input
# that it finds is kept in build/fuzz/found; `build/fuzz/FUZZER FILE` tries that one again.
set -eu

folder=build/fuzz
log=$folder/$2.log
case $2 in
fuzz_level) longest=32768 ;;
fuzz_map) longest=8192 ;;
*) longest=2560 ;;
esac
mkdir -p "$folder/corpus/$2" "$folder/found"

status=0
UBSAN_OPTIONS=print_stacktrace=1 "$folder/$2" -max_total_time="$1" -max_len="$longest" \
    -timeout="${FUZZ_TIMEOUT:-10}" -malloc_limit_mb=256 -print_final_stats=1 \
    -artifact_prefix="$folder/found/$2-" "$folder/corpus/$2" "$folder/seeds/$2" \
    >"$log" 2>&1 || status=$?

times >"$log.times"
seconds=$(awk -F '[ms ]' 'NR == 2 { printf "%.0f", $1 * 60 + $2 + $4 * 60 + $5 }' "$log.times")
executions=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")
echo "$2: ${executions:-0} executions, $seconds CPU seconds, status $status" | tee -a "$folder/totals.txt"
[ "$status" -eq 0 ] || grep -av '^#[0-9]' "$log" | cut -c 1-200 | tail -n 60
exit "$status"
