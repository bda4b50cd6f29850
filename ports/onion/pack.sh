#!/bin/sh
# A zip to unpack on the card of a Miyoo Mini that runs Onion.
. tools/dist/stage.sh

empty_stage
ports=$stage/Roms/PORTS
put_fbdev_game "$ports/Games/Handhold" armv7
put_launcher "$ports/Games/Handhold" miyoo-mini
install -D ports/onion/shortcut.sh "$ports/Shortcuts/Platform/Handhold.port"
mkdir "$ports/Imgs"
build/handhold-sim --replay data/runs/yard.run --ticks 60 --size 250x250 --no-hud \
    --shot "60:$ports/Imgs/Handhold.png" >/dev/null
pack_zip "handhold-$version-onion.zip"
