#!/bin/sh
# An .opk for OpenDingux.
. tools/dist/stage.sh

empty_stage
put_fbdev_game "$stage" mipsel
cp ports/opendingux/default.gcw0.desktop ports/opendingux/manual.txt "$stage"
cp "$icon" "$stage/handhold.png"
settle_stage
mksquashfs "$stage" "dist/handhold-$version.opk" -comp gzip -all-root -no-xattrs -noappend \
    -no-exports -quiet -no-progress
packed "handhold-$version.opk"
