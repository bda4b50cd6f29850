#!/bin/sh
# Usage: find-zig.sh ZIG
# Makes sure of the packages' compiler, which Debian 12 lacks. Where there is none but there is
# micromamba, it installs one under build/.
set -eu

version=0.13
if ! command -v "$1" >/dev/null; then
    if [ "$1" != build/zig/bin/zig ] || ! command -v micromamba >/dev/null; then
        echo "$1: no such program. The packages need zig $version, for old glibc, musl and ARMv6." >&2
        echo "Put zig on PATH, name it with ZIG=, or install micromamba and try again." >&2
        exit 1
    fi
    echo "Installing zig $version from conda-forge in build/zig"
    micromamba create -q -y -p "$PWD/build/zig" -c conda-forge "zig=$version" >/dev/null
fi
case $("$1" version) in
"$version".*) ;;
*) echo "$1: warning: the packages have been tried only with zig $version" >&2 ;;
esac
