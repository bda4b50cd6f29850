#!/bin/sh
# Starts Handhold under spruceOS. This script is beside the game's folder.
. tools/dist/launcher.sh

cd handhold || exit
keep_log .
play --profile a30 --home saves "$@"
