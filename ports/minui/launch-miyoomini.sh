#!/bin/sh
# Starts Handhold under MinUI on a Miyoo Mini.
. tools/dist/launcher.sh

# A static program cannot reach the audio server, so it needs the device itself. MinUI starts the
# server only at boot, so it is started again here: the Plus's own, or else MinUI's.
keep_log .
unset LD_PRELOAD
server=
killall -q audioserver && server=plus
killall -q audioserver.mod && server=minui

play_and_return --profile miyoo-mini --home saves "$@"

case $server in
plus) /customer/app/audioserver -60 >/dev/null 2>&1 & ;;
minui) LD_PRELOAD=as_preload.so audioserver.mod >/dev/null 2>&1 & ;;
esac
exit "$status"
