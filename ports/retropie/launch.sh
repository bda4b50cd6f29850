#!/bin/sh
# Starts Handhold under RetroPie. This script is beside the game's folder.
. tools/dist/launcher.sh

retropie=/opt/retropie
runcommand=$retropie/supplementary/runcommand/runcommand.sh
commands=$retropie/configs/ports/handhold/emulators.cfg

# runcommand sets the video mode and the pad's mapping, and then runs this script again.
if [ $# -eq 0 ] && [ -x "$runcommand" ]; then
    mkdir -p "${commands%/*}"
    printf 'handhold = "sh \047%s\047 --fullscreen"\ndefault = "handhold"\n' "$PWD/${0##*/}" >"$commands"
    exec "$runcommand" 0 _PORT_ handhold ""
fi

cd handhold || exit
program=handhold.$(dpkg --print-architecture)
keep_log .
play --profile retropie --fullscreen --home saves "$@"
