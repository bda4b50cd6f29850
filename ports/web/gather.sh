#!/bin/sh
# Usage: gather.sh PROGRAM_FOLDER SITE
# Lays out the browser build as static files.
set -eu
program=$1
site=$2

rm -rf "$site"
mkdir -p "$site"
cp ports/web/site/* "$program/handhold.js" "$site"
cp tools/editor/Handhold/Icon.png "$site/icon.png"
gzip -9n <"$program/handhold.wasm" >"$site/program.bin"
cp -RL build/data "$site/data"
rm -r "$site/data/devices"

# The first download has what the title needs, and the INI files, which are too small to fetch alone.
top=$PWD
cd "$site/data"
{
    printf '%s\n' levels/yard.lvl runs/yard.run skies/day.png
    find . -name '*.ini'
    awk '$1 == "(" { print "textures/" $16 ".png" }' "$top/data/levels/yard.map"
} | sed 's|^\./||' | sort -u | zip -q -9 -X -m ../first.zip -@
cd ..
find program.bin first.zip data -type f -printf '%s %p\n' | sort -k 2 >sizes.txt
