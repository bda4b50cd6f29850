#!/bin/sh
# A zip to unpack in RetroPie's `roms` folder. The programs go by Debian's names for the CPUs.
. tools/dist/stage.sh

game=$stage/ports/handhold
put_sdl_program "$game/handhold.armhf" armv6
put_sdl_program "$game/handhold.arm64" aarch64
put_sdl_program "$game/handhold.amd64" x86_64
put_game_files "$game" glibc retropie
put_launcher ports/retropie/launch.sh "$stage/ports/Handhold.sh"
pack_zip "handhold-$version-retropie.zip"
