#!/bin/sh
# PortMaster's zip. Its installer knows a port by the zip's name, so that has no version.
. tools/dist/stage.sh

game=$stage/handhold
put_sdl_program "$game/handhold.armhf" armv7
put_sdl_program "$game/handhold.aarch64" aarch64
put_sdl_program "$game/handhold.x86_64" x86_64
put_game_files "$game" glibc portmaster
cp ports/portmaster/port.json ports/portmaster/gameinfo.xml ports/portmaster/README.md "$game"
cp docs/pictures/yard.png "$game/screenshot.png"
install ports/portmaster/Handhold.sh "$stage"
pack_zip handhold.zip
