#!/bin/sh
# Starts Handhold from a card. The saves and the log stay in its folder.
cd "$(dirname "$0")" || exit
[ -x handhold-fbdev ] || chmod +x handhold-fbdev
exec ./handhold-fbdev --profile @PROFILE@ --home saves "$@" >log.txt 2>&1
