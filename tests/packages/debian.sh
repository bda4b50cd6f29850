#!/bin/sh
# The three .deb files.
. tests/packages/support.sh

# unpack ENDING
unpack() {
    root=$outside/$1
    package=$dist/handhold_${version}_$1.deb
    dpkg-deb -x "$package" "$root"
    lintian --allow-root --fail-on error,warning "$package"
    desktop-file-validate "$root/usr/share/applications/handhold.desktop"
    for name in handhold libfixmath minIni stb; do
        grep -q "^== $name ==" "$root/usr/share/doc/handhold/copyright"
    done
}

play_from_the_desktop_entry() {
    program=$(sed -n 's/^Exec=//p' "$root/usr/share/applications/handhold.desktop")
    (cd / && PATH=$root/usr/bin:$PATH "$program" --replay "$root/usr/share/handhold/$run")
}

# compiles_as_the_host_does QEMU DEBIAN_ARCHITECTURE
compiles_as_the_host_does() {
    emulate_in_place "$root/usr/bin/handhold-mapc" "$1" "$2"
    "$root/usr/bin/handhold-mapc" tools/editor/Handhold/starter.map -o "$scratch/pi.lvl"
    "$build/handhold-mapc" tools/editor/Handhold/starter.map -o "$scratch/host.lvl"
    cmp "$scratch/pi.lvl" "$scratch/host.lvl"
}

test_the_hosts_deb_plays_a_run() {
    unpack "host-$(dpkg --print-architecture)"
    dpkg-deb -f "$package" Depends | grep -q libsdl2
    play_from_the_desktop_entry
}

test_the_arm64_deb_plays_a_run_on_a_cortex_a53() {
    unpack pi-arm64
    fits_old_firmware "$root/usr/bin/handhold"
    emulate_in_place "$root/usr/bin/handhold" 'qemu-aarch64 -cpu cortex-a53' arm64
    play_from_the_desktop_entry
    compiles_as_the_host_does 'qemu-aarch64 -cpu cortex-a53' arm64
}

# The map compiler has floating point, so it needs the hard-float libraries, which are ARMv7.
test_the_32_bit_deb_plays_a_run_on_an_arm1176() {
    unpack pi-armhf
    for program in "$root"/usr/bin/*; do
        fits_old_firmware "$program"
        same "$(readelf -A "$program" | sed -n 's/ *Tag_\(CPU_arch\|FP_arch\|Advanced_SIMD_arch\): //p' | xargs)" \
            'v6 VFPv2'
        readelf -h "$program" | grep -q hard-float
    done
    emulate_in_place "$root/usr/bin/handhold" 'qemu-arm -cpu arm1176' armel
    play_from_the_desktop_entry
    compiles_as_the_host_does 'qemu-arm -cpu cortex-a7' armhf
}

run_cases test_the_hosts_deb_plays_a_run test_the_arm64_deb_plays_a_run_on_a_cortex_a53 \
    test_the_32_bit_deb_plays_a_run_on_an_arm1176
