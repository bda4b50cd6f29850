#!/bin/sh
# Starts Handhold under MiyooCFW.
. tools/dist/launcher.sh

keep_log .
# The firmware loads this only in USB host mode. Where it has none, the game reads the console's keys.
modprobe evdev 2>/dev/null
play --profile v90 --home saves "$@"
