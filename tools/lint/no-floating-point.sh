#!/bin/sh
# Usage: no-floating-point.sh NM WITNESS OBJECT...
# The objects are built for a CPU with no FPU, so each floating-point operation is a call by name.
# WITNESS is an object that does use floating point, which shows that the check can see it.
set -eu

nm=$1
witness=$2
shift 2

arithmetic='__aeabi_(c?[df](add|sub|rsub|mul|div|neg|r?cmp|2)|u?[il]2[df]).*'
library='(a?(sin|cos|tan)|atan2|sqrt|hypot|pow|exp2?|log(2|10)?|floor|ceil|l*round|fmod|fmin|fmax)f?'
floating=" U ($arithmetic|$library|strto(d|f|ld)|atof)\$"

if ! "$nm" -u "$witness" | grep -qE "$floating"; then
    echo "$witness: no floating point was found in it, so this check is blind" >&2
    exit 1
fi
calls=$("$nm" -A -u "$@")
if echo "$calls" | grep -E "$floating" >&2; then
    echo "In the game and its ports, only src/compile may use floating point." >&2
    exit 1
fi
