#!/bin/sh
# Usage: run-tests.sh BUILD_FOLDER JOBS TEST...
# Runs the tests side by side, shows the output of those that fail, and ends with the totals.
# A test prints cmocka's "[       OK ]", "[  SKIPPED ]" or "[  FAILED  ]" for each case.
set -eu

export BUILD_FOLDER="$1"
jobs=$2
shift 2
if [ $# -eq 0 ]; then
    echo "$0: no test has that name" >&2
    exit 2
fi
logs=$BUILD_FOLDER/test-logs
rm -rf "$logs"
mkdir -p "$logs"

# shellcheck disable=SC2016
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 sh -c '
    name=tests/${2##*tests/}
    log=$1/$(echo "$name" | tr / -)
    if "$2" >"$log.log" 2>&1; then
        echo "  ok     $name"
    else
        cp "$log.log" "$log.failed"
        echo "  FAILED $name"
    fi' run "$logs"

count() {
    cat "$logs"/*.log | grep -a "^\[ *$1 *\] [^0-9]" | sort -u | wc -l
}

failed=0
for log in "$logs"/*.failed; do
    [ -f "$log" ] || continue
    echo "--- $log"
    grep -av -e '^\[ RUN' -e '^\[ *OK' "$log" || true
    failed=$((failed + 1))
done
failed_cases=$(count FAILED)
[ "$failed" -ge "$failed_cases" ] || failed=$failed_cases
echo "$(count OK) passed, $failed failed, $(count SKIPPED) skipped"
[ "$failed" -eq 0 ]
