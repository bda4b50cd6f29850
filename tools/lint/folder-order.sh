#!/bin/sh
# A folder of src/ may include only itself and the folders before it in this list.
set -eu

order="base math config level compile move camera anim render ui audio game"

status=0
for folder in src/*/; do
    folder=$(basename "$folder")
    case " $order " in
    *" $folder "*) ;;
    *)
        echo "src/$folder: give this folder a place in $0" >&2
        status=1
        continue
        ;;
    esac
    allowed=$(echo "${order%%"$folder"*}$folder" | tr ' ' '|')
    if grep -Hn '^#include "' "src/$folder"/* | grep -vE "#include \"($allowed)/" |
        sed "s/\$/: $folder may include only $allowed/" | grep . >&2; then
        status=1
    fi
done
exit $status
