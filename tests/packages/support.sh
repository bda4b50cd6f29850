# shellcheck shell=sh
# What the packages' tests share. `make test-packages` runs them, on what is in dist/.
. tests/support/check.sh

version=$(sed -n 's/.*HANDHOLD_VERSION "\(.*\)"/\1/p' src/base/version.h)
dist=$PWD/dist
outside=$(mktemp -d "${TMPDIR:-/tmp}/a path with spaces XXXXXX")
trap 'rm -rf "$scratch" "$outside"' EXIT

# It is read from the package's own data. A replay that goes astray ends with status 1.
run=runs/gold/trial1.run

mkdir "$outside/home"
export version dist run HOME="$outside/home" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME

# unpack_on_card ZIP FOLDER: as on FAT, which has no links, no run bits and no letter case.
unpack_on_card() {
    mkdir -p "$2"
    unzip -qo "$dist/$1" -d "$2"
    same "$(find "$2" -type l)" ""
    same "$(unzip -Z1 "$dist/$1" | tr '[:upper:]' '[:lower:]' | sort | uniq -d)" ""
    same "$(unzip -Z1 "$dist/$1" | grep '[^A-Za-z0-9_./-]')" ""
    find "$2" -type f -exec chmod a-x {} +
}

# emulate_in_place PROGRAM 'QEMU -cpu MODEL' [DEBIAN_ARCHITECTURE]: a launcher will now start it so.
emulate_in_place() {
    mv "$1" "$1.real"
    printf '#!/bin/sh\nexec %s -L "%s" "%s" "$@"\n' "$2" "$build/libraries/${3:-none}" "$1.real" >"$1"
    chmod --reference="$1.real" "$1"
    chmod +x "$1.real"
}

# has_licences FOLDER [NAME]...: those of every package, and these too.
has_licences() {
    folder=$1
    shift
    for name in handhold libfixmath minIni stb "$@"; do
        grep -q 'Permission is hereby granted\|Apache License' "$folder/$name.txt"
    done
}

is_static() {
    same "$(readelf -ld "$1" | grep 'INTERP\|NEEDED')" ""
}

# fits_old_firmware FILE: it asks for no library but glibc 2.17 and SDL 2.0.9, and uses their memcpy.
fits_old_firmware() {
    readelf -W --dyn-syms "$1" | grep -q ' UND memcpy@'
    same "$(readelf -W --dyn-syms "$1" | grep 'GLOBAL .* UND ' | grep -v '@GLIBC_\| SDL_')" ""
    same "$(readelf -d "$1" | grep NEEDED |
        grep -vE '\[(lib(c|m|dl|pthread)\.so|ld-linux|libSDL2-2\.0\.so\.0)')" ""
    same "$({
        readelf -V "$1" | grep -o 'GLIBC_[0-9.]*'
        echo GLIBC_2.17
    } | sort -V | tail -n 1)" GLIBC_2.17
    # SDL's headers say when each call came, but for its copies of the C library's, which 2.0.0 had.
    awk '/\\since/ { since = $NF } /^extern .*SDLCALL/ { sub(/.*SDLCALL */, ""); if (!$0) getline
        sub(/\(.*/, ""); if (since ~ /^2\.0\.[0-9]\.?$/) print; since = "" }' /usr/include/SDL2/*.h \
        >"$scratch/old-calls"
    printf 'SDL_%s\n' abs calloc free getenv snprintf strcasecmp strcmp strlcpy strstr \
        >>"$scratch/old-calls"
    same "$(readelf -W --dyn-syms "$1" | grep -o 'SDL_[A-Za-z0-9_]*' | grep -vxFf "$scratch/old-calls")" ""
}

# stand_in_devices FOLDER [WIDTH HEIGHT]: writes the device.ini of a player whose settings are there.
# A file is then the screen, another is the motor, and the game leaves this machine's devices alone.
stand_in_devices() {
    devices=$(mktemp -d "$scratch/dev-XXXXXX")
    screen=$devices/screen
    : >"$screen"
    : >"$devices/motor"
    mkdir -p "$1"
    printf '[screen]\ndevice = %s\nwidth = %s\nheight = %s\n' "$screen" "${2:-320}" "${3:-240}" >"$1/device.ini"
    printf '[input]\nfolder = %s\n[sound]\ndevice = none\n[rumble]\nfile = %s\n' "$devices" \
        "$devices/motor" >>"$1/device.ini"
}

# stand_in_commands NAME...: each only notes in $calls how it was called.
stand_in_commands() {
    commands=$(mktemp -d "$scratch/bin-XXXXXX")
    calls=$commands/calls
    : >"$calls"
    for command in "$@"; do
        printf '#!/bin/sh\necho "%s $*" >>"%s"\n' "$command" "$calls" >"$commands/$command"
        chmod +x "$commands/$command"
    done
    PATH=$commands:$PATH
}

screen_shows_a_picture() {
    [ "$(od -An -v -tx4 -w4 "$screen" | sort -u | wc -l)" -gt 200 ]
}

# has_static_game FOLDER 'QEMU -cpu MODEL': which is from now on started so.
has_static_game() {
    has_licences "$1/licenses" zig musl
    is_static "$1/handhold-fbdev"
    emulate_in_place "$1/handhold-fbdev" "$2"
}

# log_names LOG PROFILE: it has what the probe finds.
log_names() {
    grep -q "^profile: $2" "$1"
    for part in cpu display input sound; do
        grep -q "^$part: " "$1"
    done
}

# plays_a_run LOG PROFILE LAUNCHER...
plays_a_run() {
    log=$1
    profile=$2
    shift 2
    (cd / && "$@" --replay "data/$run") || fail "$(cat "$log")"
    log_names "$log" "$profile"
}

# ends_cleanly_on SIGNAL SAVES LAUNCHER...: the signal goes to the launcher's process, in mid-play.
# Only an orderly end writes the recorded run.
ends_cleanly_on() {
    signal=$1
    saves=$2
    shift 2
    rm -f "$saves/records.sav" "$scratch/last.run"
    "$@" gym --record "$scratch/last.run" &
    launched=$!
    until [ -s "$saves/records.sav" ]; do
        kill -0 "$launched"
        sleep 0.2
    done
    kill "-$signal" "$launched"
    wait "$launched"
    [ -s "$scratch/last.run" ]
}

# mount_opk FILE PLATFORM: sets $mount, and $launcher to what its desktop entry starts.
mount_opk() {
    mount=$outside/opk
    unsquashfs -q -n -d "$mount" "$dist/$1"
    entry=$(echo "$mount"/*".$2.desktop")
    launcher=$mount/$(sed -n 's/^Exec=//p' "$entry")
    [ -x "$launcher" ]
    same "$(od -An -tu1 -j16 -N8 "$mount/$(sed -n 's/^Icon=//p' "$entry").png" | xargs)" '0 0 0 32 0 0 0 32'
}
