#!/bin/sh
# A .deb for the host, and two for the Raspberry Pi. The 32-bit one is ARMv6, as Raspberry Pi OS is.
. tools/dist/stage.sh

maintainer=${MAINTAINER:-$(git log -1 --format='%an <%ae>' 2>/dev/null || true)}
maintainer=${maintainer:-The Handhold contributors <handhold@example.org>}
docs=$stage/usr/share/doc/handhold

install_build() {
    empty_stage
    mkdir "$stage/DEBIAN"
    make_in_build install DESTDIR="$stage" PREFIX=/usr STRIP=
    "${tools}strip" -R .comment -R .note "$stage"/usr/bin/*
}

put_copyright() {
    put_licences "$stage/licences" "$1"
    # Debian keeps one copy of the Apache licence for all packages.
    cp build/sources/libminini/NOTICE "$stage/licences/minIni.txt"
    echo "The licence's text is in /usr/share/common-licenses/Apache-2.0." >>"$stage/licences/minIni.txt"
    (cd "$stage/licences" && tail -n +1 -- *) | tr -d '\r' | sed 's/^==> \(.*\).txt <==$/== \1 ==/' \
        >"$docs/copyright"
    rm -r "$stage/licences"
}

# pack_deb ARCHITECTURE LIBC DEPENDS FILE_ENDING
pack_deb() {
    mkdir -p "$docs"
    cp -R README.md docs "$docs"
    put_copyright "$2"
    printf 'handhold (%s) unstable; urgency=medium\n\n  * Handhold %s.\n\n -- %s  %s\n' "$version" \
        "$version" "$maintainer" "$(date -uRd "@$SOURCE_DATE_EPOCH")" >"$docs/changelog"
    gzip -9n "$docs/changelog" "$stage"/usr/share/man/man6/*
    overrides=$stage/usr/share/lintian/overrides/handhold
    install -D -m 644 ports/debian/lintian-overrides "$overrides"
    [ "$4" != pi-armhf ] || cat ports/debian/lintian-overrides-armv6 >>"$overrides"
    sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$1/; s|@MAINTAINER@|$maintainer|" \
        -e "s/@SIZE@/$(du -sk "$stage/usr" | cut -f 1)/; s/@DEPENDS@/$3/" \
        ports/debian/control >"$stage/DEBIAN/control"
    (cd "$stage" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
    settle_stage
    dpkg-deb --root-owner-group -Zxz --build "$stage" "dist/handhold_${version}_$4.deb" >/dev/null
    packed "handhold_${version}_$4.deb"
}

# dpkg-shlibdeps will work only in what looks like a source package.
host_depends() (
    mkdir -p build/shlibdeps/debian
    cd build/shlibdeps
    echo 'Source: handhold' >debian/control
    dpkg-shlibdeps -O "$stage"/usr/bin/* | sed 's/^shlibs:Depends=//'
)

flags='' tools=''
install_build
host=$(dpkg --print-architecture)
depends=$(host_depends)
pack_deb "$host" host "$depends" "host-$host"

for pair in armv6:armhf aarch64:arm64; do
    choose_build "${pair%:*}" glibc
    install_build
    check_span_loop "$build/handhold"
    pack_deb "${pair#*:}" glibc 'libc6 (>= 2.17), libsdl2-2.0-0 (>= 2.0.9)' "pi-${pair#*:}"
done
