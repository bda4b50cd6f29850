#!/bin/bash
# PORTMASTER: handhold.zip, Handhold.sh
# PortMaster's files set the variables and functions that this script does not.
# shellcheck disable=SC1090,SC1091,SC2154

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "$XDG_DATA_HOME/PortMaster" /roms/ports/PortMaster; do
    [ -d "$controlfolder" ] && break
done
source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_$CFW_NAME.txt" ] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls

# Some firmware keeps this script apart from the port's folder.
GAMEDIR=/$directory/ports/handhold
[ -d "$GAMEDIR" ] || GAMEDIR=$(dirname "$0")/handhold
cd "$GAMEDIR" || exit
# A full or locked card must not stop the game.
(: >log.txt) && exec >log.txt 2>&1
echo "firmware: $CFW_NAME"

program=handhold.$DEVICE_ARCH
[ -x "$program" ] || $ESUDO chmod +x "$program"
export SDL_GAMECONTROLLERCONFIG=$sdl_controllerconfig

# With no map of keys, gptokeyb only watches for Select+Start. The game reads the pad itself.
$GPTOKEYB "$program" &
pm_platform_helper "$PWD/$program"
"./$program" --describe --profile portmaster --fullscreen --home saves "$@"
status=$?
pm_finish
exit "$status"
