#!/bin/sh
# Starts Handhold from an .opk, which cannot be written to.
. tools/dist/launcher.sh

keep_log "${XDG_DATA_HOME:-$HOME/.local/share}/handhold"
play --profile rg350 "$@"
