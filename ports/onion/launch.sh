#!/bin/sh
# Starts Handhold under Onion.
. tools/dist/launcher.sh

keep_log .
play --profile miyoo-mini --home saves "$@"
