#!/bin/sh
# Starts Handhold from an .opk on a FunKey.
. tools/dist/launcher.sh

# The firmware warns the process that it has on record, and cuts the power a moment later unless
# that process takes the job over. So the game has time to save.
power_is_going=
trap 'power_is_going=yes; powerdown handle; kill -USR1 "$game"' USR1

keep_log "$HOME/.handhold"
pid record $$
play_and_return --profile funkey --home "$HOME/.handhold" "$@"
[ -z "$power_is_going" ] || powerdown now
exit "$status"
