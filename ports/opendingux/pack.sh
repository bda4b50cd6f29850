#!/bin/sh
# An .opk for OpenDingux.
. tools/dist/stage.sh

put_fbdev_game "$stage" mipsel rg350
put_launcher ports/opendingux/launch.sh "$stage/launch.sh"
cp ports/opendingux/default.gcw0.desktop ports/opendingux/manual.txt "$stage"
pack_opk "handhold-$version.opk"
