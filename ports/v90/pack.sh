#!/bin/sh
# A zip for the main partition of a MiyooCFW card: PowKiddy V90 and Q90, and PocketGo.
. tools/dist/stage.sh

game=$stage/games/handhold
put_fbdev_game "$game" armv5 v90
put_launcher ports/v90/launch.sh "$game/launch.sh"
cp "$icon" "$game/handhold.png"
put_text ports/v90/link.txt "$stage/gmenu2x/sections/games/handhold"
pack_zip "handhold-$version-v90.zip"
