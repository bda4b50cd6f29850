# shellcheck shell=sh
# What the packages' scripts share. Each fills the folder $stage, and then packs it into dist/.
set -eu
umask 022

version=$(sed -n 's/.*HANDHOLD_VERSION "\(.*\)"/\1/p' src/base/version.h)
stage=$PWD/build/stage
icon=tools/editor/Handhold/Icon.png

# The last commit's time goes on every file, so that the same source gives the same packages.
: "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || stat -c %Y Makefile)}"
export SOURCE_DATE_EPOCH

empty_stage() {
    rm -rf "$stage"
    mkdir -p "$stage" dist
}
empty_stage

# choose_build TARGET LIBC: sets $build, $flags and $tools for that build.
choose_build() {
    build=build/$1-$2
    flags="TARGET=$1 LIBC=$2"
    tools=$(sed -n "s/^TOOLCHAIN_$1 := \\(.*\\)/\\1-/p" tools/make/cross.mk)
    # These two serve the core as well as the programs.
    case $1-$2 in
    armv7-glibc | aarch64-glibc) build=$build/pic flags="$flags PIC=1" ;;
    esac
}

make_in_build() {
    # shellcheck disable=SC2086
    $MAKE_COMMAND_LINE $flags "$@" >build/stage.log
}

# A wrong CPU flag would leave the span loop out with no other sign than a slower game. Every
# x86-64 CPU has what its loop needs.
check_span_loop() {
    [ "${build%-glibc}" != build/x86_64 ] || return 0
    "${tools}nm" "$1" | grep -q ' fill_spans_tuned$' && return
    echo "$1: it was built without its CPU's span loop" >&2
    exit 1
}

# put_program NAME TO: builds a program or the core of the chosen build, and strips it.
put_program() {
    make_in_build "$build/$1"
    check_span_loop "$build/$1"
    install -D -s --strip-program="${tools}strip" "$build/$1" "$2"
}

put_data() {
    mkdir -p "$1"
    cp -RL build/data/. "$1"
    # Cards have no links, so the kit's textures are left to be copied from beside it.
    mkdir -p "$1/editor"
    cp -R tools/editor/Handhold docs/mapping.md "$1/editor"
}

# put_text FROM TO, with the version filled in.
put_text() {
    mkdir -p "$(dirname "$2")"
    sed "s/@VERSION@/$version/" "$1" >"$2"
}

# put_licences FOLDER LIBC: LIBC is that of the build, or `host`, or `web`.
put_licences() {
    mkdir -p "$1"
    cp LICENSE "$1/handhold.txt"
    cp build/sources/libfixmath/LICENSE "$1/libfixmath.txt"
    cat build/sources/libminini/NOTICE build/sources/libminini/LICENSE >"$1/minIni.txt"
    cp build/sources/utf8proc/LICENSE.md "$1/utf8proc.txt"
    cp build/sources/zlib/LICENSE "$1/zlib.txt"
    sed -n '2,/may not be removed or altered/p' build/sources/minizip/unzip.h >"$1/minizip.txt"
    sed -n '/^ALTERNATIVE A - MIT/,/^SOFTWARE\./p' build/sources/include/stb/stb_image.h >"$1/stb.txt"
    grep -q Copyright "$1/stb.txt"
    # zig links in its own routines for division and the like, under the same licence as ours.
    [ "$2" != web ] || cp /usr/share/doc/emscripten/copyright "$1/emscripten.txt"
    [ "$2" = host ] || [ "$2" = web ] || sed 's/^Copyright .*/Copyright (c) Zig contributors/' LICENSE >"$1/zig.txt"
    [ "$2" != musl ] ||
        cp "$("$ZIG" env | sed -n 's/.*lib_dir"* *[:=] "\(.*\)",/\1/p')/libc/musl/COPYRIGHT" "$1/musl.txt"
}

# put_game_files FOLDER LIBC PROFILE: all but the program. With its profile beside it, the game
# can still use the screen and the buttons to say that its data is missing.
put_game_files() {
    put_data "$1/data"
    # Only the route finder and the tests read these.
    find "$1/data/pieces" -name '*.route' -delete
    find "$1/data/runs/stars" -type f ! -name 'trial*' -delete
    put_licences "$1/licenses" "$2"
    cp "data/devices/$3.ini" "$1"
}

# put_fbdev_game FOLDER TARGET PROFILE: the static game for a bare frame buffer, with all that it needs.
put_fbdev_game() {
    choose_build "$2" musl
    put_program handhold-fbdev "$1/handhold-fbdev"
    put_game_files "$1" musl "$3"
}

# put_sdl_program TO TARGET: for the device's own SDL2 and glibc.
put_sdl_program() {
    choose_build "$2" glibc
    put_program handhold "$1"
}

# put_launcher FROM TO, as one file with what the launchers share.
put_launcher() {
    sed -e '\|^\. tools/dist/launcher.sh$|{' -e 'r tools/dist/launcher.sh' -e d -e '}' "$1" |
        grep -v '^# shellcheck\|put_launcher' >"$2"
    chmod 755 "$2"
}

# put_picture TO SIZE: for a firmware's list of games.
put_picture() {
    mkdir -p "$(dirname "$1")"
    build/handhold-sim --replay data/runs/yard.run --ticks 60 --size "$2" --no-hud --shot "60:$1" >/dev/null
}

settle_stage() {
    chmod -R u=rwX,go=rX "$stage"
    find "$stage" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
}

# pack_zip NAME
pack_zip() {
    settle_stage
    rm -f "dist/$1"
    (cd "$stage" && find . -type f | LC_ALL=C sort | TZ=UTC zip -qX -@ "$OLDPWD/dist/$1")
    packed "$1"
}

# pack_opk NAME
pack_opk() {
    cp "$icon" "$stage/handhold.png"
    settle_stage
    mksquashfs "$stage" "dist/$1" -comp gzip -all-root -no-xattrs -noappend -no-exports -quiet \
        -no-progress
    packed "$1"
}

packed() {
    echo "  pack dist/$1"
}
