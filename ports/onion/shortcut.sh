#!/bin/sh
# Onion's importer reads these settings by their names.
GameName="Handhold"
GameDir="Handhold"
GameExecutable="launch.sh"
GameDataFile="handhold-fbdev"
Arguments=""
PerformanceMode=1

# A static program cannot load Onion's bridge to the audio server, so it needs the device itself.
KillAudioserver=1

"/mnt/SDCARD/Emu/PORTS/launch_standalone.sh" "$GameName" "$GameDir" "$GameExecutable" \
    "$Arguments" "$GameDataFile" "$KillAudioserver" "$PerformanceMode"
