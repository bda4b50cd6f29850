# shellcheck shell=sh
# What shell tests share. Each case is a function; `run_cases` runs them and reports as cmocka does.

build=$PWD/${BUILD_FOLDER:-build}
scratch=$(mktemp -d "$build/test-XXXXXX")
trap 'rm -rf "$scratch"' EXIT
SKIPPED=77

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit "$SKIPPED"
}

same() {
    [ "$1" = "$2" ] || fail "'$1' is not '$2'"
}

# agree and differ compare two programs' output. Their statuses are lost there, so none may be empty.
agree() {
    [ -n "$1" ] || fail "there is nothing to compare"
    same "$1" "$2"
}

differ() {
    { [ -n "$1" ] && [ -n "$2" ]; } || fail "there is nothing to compare"
    [ "$1" != "$2" ] || fail "both are '$1'"
}

# exits STATUS PATTERN COMMAND...: the command ends so, with the pattern on standard error.
exits() {
    wanted=$1
    pattern=$2
    shift 2
    got=0
    "$@" >"$scratch/out" 2>"$scratch/err" || got=$?
    [ "$got" = "$wanted" ] || fail "$*: status $got, not $wanted: $(cat "$scratch/err")"
    grep -qE -- "$pattern" "$scratch/err" || fail "$*: no '$pattern' in: $(cat "$scratch/err")"
}

run_cases() {
    # Under `if`, `!`, `&&` or `||`, the shell ignores set -e, in subshells too.
    (
        set -e
        false
        exit 0
    )
    status_of_false=$?
    [ "$status_of_false" -ne 0 ] || fail "run_cases is called where its cases cannot fail"
    failures=0
    for name in "$@"; do
        (
            set -eu
            "$name"
        )
        case $? in
        0) echo "[       OK ] $name" ;;
        "$SKIPPED") echo "[  SKIPPED ] $name" ;;
        *)
            echo "[  FAILED  ] $name"
            failures=$((failures + 1))
            ;;
        esac
    done
    [ "$failures" -eq 0 ]
}
