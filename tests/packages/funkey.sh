#!/bin/sh
# The FunKey's .opk, started by its desktop entry's command.
. tests/packages/support.sh

test_the_funkey_plays_a_run_and_saves_before_the_power_goes() {
    mount_opk "handhold-$version-funkey.opk" funkey-s
    has_static_game "$mount" 'qemu-arm -cpu cortex-a7'
    stand_in_devices "$HOME/.handhold" 240 240
    stand_in_commands pid powerdown
    before=$(find "$mount")

    plays_a_run "$HOME/.handhold/log.txt" 'FunKey S' "$launcher"
    screen_shows_a_picture
    same "$(grep -c powerdown "$calls")" 0

    : >"$calls"
    echo "[ \$1 != now ] || [ -s '$scratch/last.run' ] || echo 'too soon' >>'$calls'" >>"$commands/powerdown"
    ends_cleanly_on USR1 "$HOME/.handhold" "$launcher"
    same "$(xargs <"$calls")" "pid record $launched powerdown handle powerdown now"
    same "$(find "$mount")" "$before"
}

run_cases test_the_funkey_plays_a_run_and_saves_before_the_power_goes
