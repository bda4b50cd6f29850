#!/bin/sh
# Onion's importer reads these settings by their names.
# shellcheck disable=SC2034
GameName="Handhold"
GameDir="Handhold"
GameExecutable="launch.sh"
GameDataFile="handhold-fbdev"
Arguments=""
PerformanceMode=1

# Else a 752x560 panel is driven at 640x480, and the picture is enlarged twice.
FullResolution=1

# A static program cannot load Onion's bridge to the audio server, so it needs the device itself.
KillAudioserver=1

"/mnt/SDCARD/Emu/PORTS/launch_standalone.sh" "$GameName" "$GameDir" "$GameExecutable" \
    "$Arguments" "$GameDataFile" "$KillAudioserver" "$PerformanceMode"
