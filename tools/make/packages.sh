#!/bin/sh
# Usage: packages.sh GROUP...
#        packages.sh --list GROUP
# Installs the Debian packages of each group that are missing. Elsewhere it names what is missing.
set -eu

packages_of() {
    case $1 in
    play)
        echo gcc libc6-dev pkgconf libsdl2-dev libfixmath-dev libminini-dev libstb-dev \
            libutf8proc-dev libminizip-dev zlib1g-dev
        ;;
    test) echo libcmocka-dev retroarch-dev ;;
    libretro) echo retroarch-dev ;;
    dist) echo zip squashfs-tools xz-utils dpkg-dev ;;
    test-packages) echo time unzip git lintian desktop-file-utils retroarch xvfb xauth xdotool ;;
    window) echo xvfb xauth xdotool ;;
    web) echo emscripten dpkg-dev zip python3 ;;
    browser) echo chromium chromium-driver python3-selenium ;;
    fuzz) echo clang libclang-rt-dev ;;
    lint)
        echo clang-format clang-tidy shellcheck flake8 mypy python3-numpy python3-pil \
            dpkg-dev gcc-arm-linux-gnueabi libc6-dev-armel-cross
        ;;
    compilers) echo clang ;;
    machine) echo qemu-system-x86 busybox-static cpio kmod ;;
    art) echo python3 python3-numpy python3-pil ;;
    bench) echo python3 time ;;
    peers) echo g++ libosmesa6-dev libbullet-dev ;;
    arm-linux-gnueabi) echo "gcc-$1" libc6-dev-armel-cross ;;
    arm-linux-gnueabihf) echo "gcc-$1" libc6-dev-armhf-cross ;;
    aarch64-linux-gnu) echo "gcc-$1" libc6-dev-arm64-cross ;;
    mipsel-linux-gnu) echo "gcc-$1" libc6-dev-mipsel-cross ;;
    riscv64-linux-gnu) echo "gcc-$1" libc6-dev-riscv64-cross ;;
    x86_64-linux-gnu) echo gcc-x86-64-linux-gnu libc6-dev-amd64-cross ;;
    cross)
        echo qemu-user dpkg-dev
        for toolchain in arm-linux-gnueabi arm-linux-gnueabihf aarch64-linux-gnu \
            mipsel-linux-gnu riscv64-linux-gnu x86_64-linux-gnu; do
            [ "$toolchain" = "$(uname -m)-linux-gnu" ] || packages_of "$toolchain"
        done
        ;;
    *)
        echo "$0: there is no group '$1'" >&2
        exit 2
        ;;
    esac
}

has_header() {
    # shellcheck disable=SC2086
    echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} ${CFLAGS:-} -E - >/dev/null 2>&1
}

has_command() {
    command -v "$1" >/dev/null
}

# Asks for the thing itself where it can, so that a copy from any source will do.
is_present() {
    case $1 in
    gcc) has_command cc ;;
    pkgconf) has_command pkg-config ;;
    libc6-dev) has_header stdio.h ;;
    libsdl2-dev) pkg-config --exists sdl2 2>/dev/null ;;
    libfixmath-dev) has_header libfixmath/fix16.h ;;
    libminini-dev) has_header minIni.h ;;
    libstb-dev) has_header stb/stb_image.h ;;
    libutf8proc-dev) has_header utf8proc.h ;;
    libminizip-dev) has_header minizip/unzip.h ;;
    zlib1g-dev) has_header zlib.h ;;
    retroarch-dev) has_header libretro-common/libretro.h ;;
    libcmocka-dev) has_header cmocka.h ;;
    xvfb) has_command xvfb-run ;;
    xauth | xdotool | clang-format | clang-tidy | shellcheck | flake8 | mypy) has_command "$1" ;;
    *) dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    esac
}

if [ "${1:-}" = --list ]; then
    packages_of "$2"
    exit
fi

missing=
for group in "$@"; do
    packages=$(packages_of "$group")
    for package in $packages; do
        is_present "$package" || missing="$missing $package"
    done
done
[ -n "$missing" ] || exit 0

if ! has_command apt-get; then
    echo "Please install your distribution's equivalents of these Debian packages:$missing" >&2
    exit 1
fi
as_root=
if [ "$(id -u)" -ne 0 ]; then
    as_root=sudo
    if ! has_command sudo; then
        echo "Please run this as root, then try again: apt-get install$missing" >&2
        exit 1
    fi
fi

echo "Installing the missing packages${as_root:+ with sudo}:$missing"
$as_root apt-get -qq update || echo "Some package lists could not be updated; trying anyway." >&2
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends install $missing
