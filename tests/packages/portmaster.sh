#!/bin/sh
# The PortMaster zip, against a stand-in for the firmware's control files.
. tests/packages/support.sh

ports=$outside/roms/ports

# set_up ARCH
set_up() {
    rm -rf "$ports"
    unpack_on_card handhold.zip "$ports"
    control=$HOME/.local/share/PortMaster
    mkdir -p "$control"
    cat >"$control/control.txt" <<END
directory="${outside#/}/roms" DEVICE_ARCH=$1 CFW_NAME=Pretend ESUDO= GPTOKEYB=pretend_gptokeyb
get_controls() { sdl_controllerconfig="pretend pad"; }
pretend_gptokeyb() { echo "gptokeyb \$*"; }
pm_platform_helper() { wait; [ -x "\$1" ] && echo "helper \$MODIFIED \$SDL_GAMECONTROLLERCONFIG"; }
pm_finish() { echo finished; }
END
    echo MODIFIED=modified >"$control/mod_Pretend.txt"
}

# plays_on ARCH QEMU [DEBIAN_ARCHITECTURE]
plays_on() {
    set_up "$1"
    log=$ports/handhold/log.txt
    fits_old_firmware "$ports/handhold/handhold.$1"
    emulate_in_place "$ports/handhold/handhold.$1" "$2" "${3:-}"
    plays_a_run "$log" PortMaster bash "$ports/Handhold.sh"
    same "$(grep -v '^[a-z]*: \|probe$' "$log" | xargs)" \
        "gptokeyb handhold.$1 helper modified pretend pad finished"

    bash "$ports/Handhold.sh" gym --ticks 5
    [ -s "$ports/handhold/saves/records.sav" ]
    if bash "$ports/Handhold.sh" --replay none.run; then
        fail "a failure was not passed on"
    fi
    grep -q '^none.run: ' "$log"
}

test_portmaster_plays_a_run_on_aarch64() {
    plays_on aarch64 'qemu-aarch64 -cpu cortex-a53' arm64
}

test_portmaster_plays_a_run_on_a_cortex_a9() {
    plays_on armhf 'qemu-arm -cpu cortex-a9' armhf
}

test_portmaster_plays_a_run_on_x86_64() {
    [ "$(uname -m)" = x86_64 ] || skip "it runs with the host's SDL2"
    plays_on x86_64 'qemu-x86_64 -cpu qemu64'
}

test_portmaster_has_what_its_installer_needs() {
    set_up aarch64
    same "$(cd "$ports" && echo *)" "Handhold.sh handhold"
    same "$(find "$ports/handhold" -name '*.sh' -o -name '*.so*')" ""
    for file in port.json gameinfo.xml README.md screenshot.png; do
        [ -s "$ports/handhold/$file" ]
    done
    has_licences "$ports/handhold/licenses" zig
}

run_cases test_portmaster_has_what_its_installer_needs test_portmaster_plays_a_run_on_aarch64 \
    test_portmaster_plays_a_run_on_a_cortex_a9 test_portmaster_plays_a_run_on_x86_64
