#!/bin/sh
# A zip to unpack on the card of a Miyoo A30 that runs spruceOS.
. tools/dist/stage.sh

ports=$stage/Roms/A30PORTS
put_fbdev_game "$ports/handhold" armv7 a30
put_launcher ports/a30/launch.sh "$ports/Handhold.sh"
put_picture "$ports/Imgs/Handhold.png" 250x250
pack_zip "handhold-$version-a30.zip"
