#!/bin/sh
# Starts Handhold under GarlicOS. This script is beside the game's folder.
. tools/dist/launcher.sh

cd handhold || exit
keep_log .
play --profile rg35xx --home saves "$@"
