#!/bin/sh
# A zip to unpack on the main partition of a MiyooCFW card: PowKiddy V90 and Q90, and PocketGo.
. tools/dist/stage.sh

empty_stage
game=$stage/games/handhold
put_fbdev_game "$game" armv5
put_launcher "$game" v90
cp "$icon" "$game/handhold.png"
install -D -m 644 ports/v90/link.txt "$stage/gmenu2x/sections/games/handhold"
pack_zip "handhold-$version-v90.zip"
