#!/bin/sh
# Usage: no-floating-point.sh NM OBJECT...
# The objects are built for a CPU with no FPU, so each floating-point operation is a call by name.
set -eu

nm=$1
shift
calls=$("$nm" -A -u "$@")
if echo "$calls" | grep -E '__aeabi_(c?[df](add|sub|rsub|mul|div|r?cmp|2)|u?[il]2[df])' >&2; then
    echo "Only src/compile may use floating point." >&2
    exit 1
fi
