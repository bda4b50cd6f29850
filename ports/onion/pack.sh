#!/bin/sh
# A zip to unpack on the card of a Miyoo Mini that runs Onion.
. tools/dist/stage.sh

ports=$stage/Roms/PORTS
put_fbdev_game "$ports/Games/Handhold" armv7 miyoo-mini
put_launcher ports/onion/launch.sh "$ports/Games/Handhold/launch.sh"
install -D ports/onion/shortcut.sh "$ports/Shortcuts/Platform/Handhold.port"
put_picture "$ports/Imgs/Handhold.png" 250x250
pack_zip "handhold-$version-onion.zip"
