#!/bin/sh
# Usage: refusals.sh
# Has the limits' test make a file past each limit, and prints the processor time and the memory in
# which handhold-sim refuses each. It fails if one takes a second or 256 MiB.
set -eu

folder=build/refusals
rm -rf "$folder"
LIMITS=$folder build/tests/game/test_limits >/dev/null 2>&1

for file in "$folder"/*; do
    case $file in
    *.map | *.lvl) set -- "$file" --draw --ticks 1 ;;
    *.run) set -- --replay "$file" ;;
    *.script) set -- gym --script "$file" ;;
    *.ini) set -- gym --tuning "$file" ;;
    *) continue ;;
    esac
    env time -q -f "${file##*/} %x %U %S %M" -a -o "$folder.txt" build/handhold-sim "$@" \
        >/dev/null 2>&1 || true
done
status=0
awk '{ printf "%-22s %5.2f s %4.0f MiB\n", $1, $3 + $4, $5 / 1024 }
    $2 != 1 || $3 + $4 >= 1 || $5 >= 256 * 1024 { print "  not refused in time"; failed = 1 }
    END { exit failed }' "$folder.txt" || status=1
rm -rf "$folder" "$folder.txt"
exit "$status"
