#!/bin/sh
# A zip a CPU, whose folders have the names of RetroArch's own.
. tools/dist/stage.sh

core=$stage/cores/handhold_libretro.so

# pack_core CPU LIBC
pack_core() {
    put_text ports/libretro/handhold_libretro.info "$stage/info/handhold_libretro.info"
    put_data "$stage/system/handhold"
    put_licences "$stage/system/handhold/licenses" "$2"
    pack_zip "handhold-$version-libretro-$1.zip"
}

flags=
make_in_build libretro
install -D -s build/pic/handhold_libretro.so "$core"
pack_core "host-$(uname -m)" host

for pair in armv7:armhf aarch64:aarch64; do
    empty_stage
    choose_build "${pair%:*}" glibc
    put_program handhold_libretro.so "$core"
    pack_core "${pair#*:}" glibc
done
