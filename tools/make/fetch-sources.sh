#!/bin/sh
# Usage: fetch-sources.sh FOLDER
# Unpacks the distribution's source packages of the game's libraries in FOLDER, for cross builds.
set -eu
. tools/make/private-apt.sh

packages="libfixmath libminini utf8proc zlib"

if ! command -v apt-get >/dev/null; then
    echo "$0: no apt here; unpack each of $packages minizip in its own folder in $1" >&2
    exit 1
fi

rm -rf "$1"
mkdir -p "$1"
cd "$1"
start_private_apt deb-src

echo "Fetching the source packages of $packages"
private_apt update
for package in $packages; do
    private_apt source --download-only "$package" >/dev/null
    dpkg-source -q --no-check -x "$package"_*.dsc "$package" >/dev/null
done
# minizip is a source package of its own in Debian 12, and a part of zlib's in later releases.
mkdir minizip-package
(cd minizip-package && ln -s ../apt apt && private_apt source --download-only libminizip-dev >/dev/null)
dpkg-source -q --no-check -x minizip-package/*.dsc minizip-package/source >/dev/null
mv "$(dirname "$(find minizip-package/source -name unzip.c -not -path '*/.pc/*')")" minizip
rm -rf apt minizip-package
