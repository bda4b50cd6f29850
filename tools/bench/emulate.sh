#!/bin/sh
# Usage: emulate.sh TARGET [QEMU OPTION]... PROGRAM [ARGUMENT]...
# Runs a static program of `make TARGET=t` on an emulation of that target's CPU.
set -eu

target=$1
shift
case $target in
armv5) exec qemu-arm -cpu arm926 "$@" ;;
armv6) exec qemu-arm -cpu arm1176 "$@" ;;
armv7) exec qemu-arm -cpu cortex-a7 "$@" ;;
aarch64) exec qemu-aarch64 -cpu cortex-a53 "$@" ;;
mipsel) exec qemu-mipsel -cpu 24Kf "$@" ;;
riscv64) exec qemu-riscv64 "$@" ;;
*)
    echo "$0: there is no target '$target'" >&2
    exit 2
    ;;
esac
