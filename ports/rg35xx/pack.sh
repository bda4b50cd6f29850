#!/bin/sh
# A zip to unpack on the card of the first RG35XX, with GarlicOS.
. tools/dist/stage.sh

ports=$stage/Roms/PORTS
put_fbdev_game "$ports/handhold" cortex-a9 rg35xx
put_launcher ports/rg35xx/launch.sh "$ports/Handhold.sh"
pack_zip "handhold-$version-rg35xx.zip"
