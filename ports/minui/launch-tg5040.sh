#!/bin/sh
# Starts Handhold under MinUI or NextUI on a TrimUI, with the firmware's own SDL2.
. tools/dist/launcher.sh

program=handhold
keep_log .
play --profile trimui --fullscreen --home saves "$@"
