#!/bin/sh
# A zip to unpack on a MinUI or NextUI card. Each device looks only at its own platform's pak.
. tools/dist/stage.sh

pak=$stage/Tools/tg5040/Handhold.pak
put_sdl_program "$pak/handhold" aarch64
put_game_files "$pak" glibc trimui
put_launcher ports/minui/launch-tg5040.sh "$pak/launch.sh"

pak=$stage/Tools/miyoomini/Handhold.pak
put_fbdev_game "$pak" armv7 miyoo-mini
put_launcher ports/minui/launch-miyoomini.sh "$pak/launch.sh"
pack_zip "handhold-$version-minui.zip"
