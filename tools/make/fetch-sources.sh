#!/bin/sh
# Usage: fetch-sources.sh FOLDER
# Unpacks the distribution's source packages of libfixmath and minIni in FOLDER, for cross builds.
set -eu
. tools/make/private-apt.sh

if ! command -v apt-get >/dev/null; then
    echo "$0: no apt here; unpack libfixmath in $1/libfixmath and minIni in $1/libminini" >&2
    exit 1
fi

rm -rf "$1"
mkdir -p "$1"
cd "$1"
start_private_apt deb-src

echo "Fetching the source packages of libfixmath and minIni"
private_apt update
for package in libfixmath libminini; do
    private_apt source --download-only "$package" >/dev/null
    dpkg-source -q --no-check -x "$package"_*.dsc "$package" >/dev/null
done
rm -rf apt
