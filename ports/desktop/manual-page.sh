#!/bin/sh
# Usage: manual-page.sh PROGRAM TEXT
# Prints the program's manual page. TEXT's first line is the summary and the rest is the
# description; the synopsis and the options come from --help, so they cannot fall behind.
set -eu

name=$(basename "$1")
help=$("$1" --help)
version=$("$1" --version)

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/`/\\(aq/g'
}

printf '.TH %s 6 "" "Handhold %s"\n' "$(echo "$name" | tr '[:lower:]' '[:upper:]')" "${version##* }"
printf '.SH NAME\n%s \\- %s\n.SH SYNOPSIS\n' "$name" "$(head -n 1 "$2")"
echo "$help" | sed -n "1s/^Usage: $name /.B $name\\n/p" | escape
echo .SH DESCRIPTION
tail -n +2 "$2"
echo .SH OPTIONS
echo "$help" | grep '^  -' | escape | sed -E 's/^  ([^ ]+( [^ ]+)?)  +/.TP\n.B \1\n/'
cat <<'END'
.SH EXIT STATUS
0 for success, 1 for bad input or a failed check, and 2 for bad usage.
.SH SEE ALSO
END
[ "$name" = handhold ] || echo '.BR handhold (6).'
printf '%s\n' 'The whole manual is in' '.I docs' "in Handhold's source, and its Debian package puts it in" \
    '.IR /usr/share/doc/handhold .'
