#!/bin/sh
# Checks who includes what: that a folder of src/ uses only those before it, and that no two modules
# include each other, even through others. A module is a header with the files of the same name.
set -eu

order='base math config level compile move camera anim render audio ui
    sim content input save show play screens game'
folders=$(find src ports tools -mindepth 1 -maxdepth 1 -type d | sed 's|.*/||' | tr '\n' ' ')
uses=$(mktemp)
trap 'rm -f "$uses"' EXIT

# shellcheck disable=SC2016,SC2086
find src ports tools \( -name '*.[chS]' -o -name '*.cpp' \) -exec awk -v order="$(printf '%s ' $order)" -v folders="$folders" '
    function fault(text) {
        print FILENAME ":" FNR ": " text >"/dev/stderr"
        status = 1
    }
    function module_of(file) {
        sub(/\.[A-Za-z]*$/, "", file)
        return file
    }
    BEGIN {
        for (i = split(order, names); i > 0; i--) place[names[i]] = i
        for (i = split(folders, names); i > 0; i--) is_ours[names[i]] = 1
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        in_src = path[1] == "src"
        own = path[2]
        if (in_src && !(own in place))
            fault("give src/" own " a place in tools/lint/folder-order.sh")
    }
    /^[ \t]*#[ \t]*include/ {
        split($0, words, /["<>]/)
        header = words[2]
        used = header
        sub(/\/.*/, "", used)
        if (header ~ /^SDL/ && own != "sdl2")
            fault("only ports/sdl2 may include " header)
        else if (!(used in is_ours) && $0 ~ /include[ \t]*</ && header !~ /\.\./)
            next
        else if (!(used in is_ours) || header ~ /\.\./)
            fault("write " header " as FOLDER/NAME.h")
        else if (in_src && (own in place) && !((used in place) && place[used] <= place[own]))
            fault("src/" own " may include only the folders before it, not " header)
        else if (!in_src && !(used in place) && used != own && used != "common")
            fault("ports and tools share only src and ports/common, not " header)
        else if (!in_src && header ~ /^(game\/owners\.h$|screens\/)/)
            fault(header " is private to the game")
        else
            print module_of(substr(FILENAME, length(path[1]) + 2)), module_of(header)
    }
    END { exit status }' {} + >"$uses"

if ! tsort "$uses" >/dev/null; then
    echo "Those modules include each other. Give what they share a header of its own." >&2
    exit 1
fi
