#!/bin/sh
# An .opk for the FunKey S and the RG Nano.
. tools/dist/stage.sh

put_fbdev_game "$stage" armv7 funkey
put_launcher ports/funkey/launch.sh "$stage/launch.sh"
cp ports/funkey/handhold.funkey-s.desktop "$stage"
pack_opk "handhold-$version-funkey.opk"
