#!/bin/sh
# Usage: fetch-libraries.sh ARCHITECTURE FOLDER
# Unpacks Debian's SDL2 for that architecture in FOLDER, with all that it needs, for qemu's -L.
set -eu
. tools/make/private-apt.sh

architecture=$1
folder=$PWD/$2
rm -rf "$folder.new"
mkdir -p "$folder.new"
cd "$folder.new"
start_private_apt deb

echo "Fetching Debian's SDL2 for $architecture"
set -- -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
private_apt "$@" update
private_apt "$@" -y --download-only --no-install-recommends install libsdl2-2.0-0 >/dev/null
for package in apt/cache/archives/*.deb; do
    dpkg-deb -x "$package" .
done
rm -rf apt usr/share

# Debian has no hard-float libraries for ARMv6, so its soft-float ones stand in. The two differ only
# in how they pass floating-point values, and a run passes none.
if [ "$architecture" = armel ]; then
    ln -s ld-linux.so.3 lib/ld-linux-armhf.so.3
    # A program names its loader as a library too, and that must not bring in a second copy.
    echo 'GLIBC_2.4 {};' >versions
    arm-linux-gnueabi-gcc -shared -nostdlib -Wl,--version-script=versions -x c /dev/null \
        -o lib/arm-linux-gnueabi/ld-linux-armhf.so.3
fi
mv "$folder.new" "$folder"
