#!/bin/sh
# Usage: fetch-sources.sh FOLDER
# Unpacks the distribution's source packages of libfixmath and minIni in FOLDER, for cross builds.
# apt gets a private state folder, so this needs no root and changes nothing on the host.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "$0: no apt here; unpack libfixmath in $1/libfixmath and minIni in $1/libminini" >&2
    exit 1
fi

rm -rf "$1"
mkdir -p "$1/apt/lists/partial" "$1/apt/cache/archives/partial" "$1/apt/none"
cd "$1"

# The archives that the host already takes these packages from.
# shellcheck disable=SC2016
apt-get indextargets --format '$(FILENAME) $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    while read -r index archive; do
        if /usr/lib/apt/apt-helper cat-file "$index" 2>/dev/null |
            grep -qxE 'Package: (libfixmath|libminini)-dev'; then
            echo "deb-src $archive"
        fi
    done | sort -u >apt/sources.list
if [ ! -s apt/sources.list ]; then
    echo "$0: apt lists neither libfixmath nor minIni; run 'apt-get update' first" >&2
    exit 1
fi

private_apt() {
    apt-get -qq -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache" \
        -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/none" \
        -o "APT::Sandbox::User=$(id -un)" "$@"
}

echo "Fetching the source packages of libfixmath and minIni"
private_apt update
for package in libfixmath libminini; do
    private_apt source --download-only "$package" >/dev/null
    dpkg-source -q --no-check -x "$package"_*.dsc "$package" >/dev/null
done
rm -rf apt
