#!/bin/sh
# RetroPie's zip, through its script and a stand-in for runcommand.
. tests/packages/support.sh

# plays_on DEBIAN_ARCHITECTURE QEMU [LIBRARIES]
plays_on() {
    ports=$outside/$1/roms/ports
    retropie=$scratch/retropie-$1
    unpack_on_card "handhold-$version-retropie.zip" "$outside/$1/roms"
    has_licences "$ports/handhold/licenses" zig
    same "$(cd "$ports" && find . -name '*.sh')" ./Handhold.sh
    fits_old_firmware "$ports/handhold/handhold.$1"
    emulate_in_place "$ports/handhold/handhold.$1" "$2" "${3:-}"
    stand_in_commands dpkg
    echo "echo $1" >>"$commands/dpkg"

    # It looks up the port's default command, and runs it.
    mkdir -p "$retropie/supplementary/runcommand"
    cat >"$retropie/supplementary/runcommand/runcommand.sh" <<END
#!/bin/sh
set -e
[ "\$1 \$2" = "0 _PORT_" ]
value_of() { sed -n "s/^\$1 = \"\(.*\)\"/\1/p" "$retropie/configs/ports/handhold/emulators.cfg"; }
cd /
eval "\$(value_of "\$(value_of default)") --replay data/$run"
END
    chmod +x "$retropie/supplementary/runcommand/runcommand.sh"
    sed -i "s|/opt/retropie|$retropie|" "$ports/Handhold.sh"
    bash "$ports/Handhold.sh" || fail "$(cat "$ports/handhold/log.txt")"
    log_names "$ports/handhold/log.txt" RetroPie
    ends_cleanly_on TERM "$ports/handhold/saves" bash "$ports/Handhold.sh"
}

test_retropie_plays_a_run_on_an_arm1176() {
    plays_on armhf 'qemu-arm -cpu arm1176' armel
}

test_retropie_plays_a_run_on_a_cortex_a53() {
    plays_on arm64 'qemu-aarch64 -cpu cortex-a53' arm64
}

test_retropie_plays_a_run_on_a_pc() {
    [ "$(uname -m)" = x86_64 ] || skip "it runs with the host's SDL2"
    plays_on amd64 'qemu-x86_64 -cpu qemu64'
}

run_cases test_retropie_plays_a_run_on_an_arm1176 test_retropie_plays_a_run_on_a_cortex_a53 \
    test_retropie_plays_a_run_on_a_pc
