#!/bin/sh
# PortMaster's zip. Its installer knows a port by the zip's name, so that has no version.
. tools/dist/stage.sh

empty_stage
game=$stage/handhold
for pair in armv7:armhf aarch64:aarch64; do
    choose_build "${pair%:*}" glibc
    put_program handhold "$game/handhold.${pair#*:}"
done
put_data "$game/data"
put_licences "$game/licenses" glibc
cp ports/portmaster/port.json ports/portmaster/gameinfo.xml ports/portmaster/README.md "$game"
cp docs/pictures/yard.png "$game/screenshot.png"
install ports/portmaster/Handhold.sh "$stage"
pack_zip handhold.zip
