#!/bin/sh
# Prints how many compilers to run at once: one a core, but no more than memory holds.
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
room=$(awk '/^MemTotal:/ { print int($2 / 300000) }' /proc/meminfo 2>/dev/null)
room=${room:-$cores}
[ "$room" -ge 1 ] || room=1
echo $((cores < room ? cores : room))
