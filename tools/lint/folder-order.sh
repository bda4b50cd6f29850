#!/bin/sh
# Checks who includes what. The order of src/ is that of the table in docs/architecture.md.
set -eu

# shellcheck disable=SC2016
order=$(sed -n 's/^| `src\/\([a-z]*\)`.*/\1/p' docs/architecture.md | tr '\n' ' ')
folders=$(find src ports tools -mindepth 1 -maxdepth 1 -type d | sed 's|.*/||' | tr '\n' ' ')

# shellcheck disable=SC2016
find src ports tools \( -name '*.[chS]' -o -name '*.cpp' \) -exec awk -v order="$order" -v folders="$folders" '
    function fault(text) {
        print FILENAME ":" FNR ": " text >"/dev/stderr"
        status = 1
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
            fault("give src/" own " a row in docs/architecture.md")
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
        else if (!in_src && header ~ /^game\/(game|screens)\.h$/)
            fault(header " is private to src/game")
    }
    END { exit status }' {} +
