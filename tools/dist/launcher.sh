# shellcheck shell=sh
# What the packages' launchers share. put_launcher copies it into each, where that reads this file.

cd "$(dirname "$0")" || exit
program=handhold-fbdev

# keep_log FOLDER: all output goes to its log.txt. A full or locked card must not stop the game.
keep_log() {
    mkdir -p "$1"
    if (: >"$1/log.txt"); then
        exec >"$1/log.txt" 2>&1
    fi
}

# play OPTION...: becomes the game, so that the firmware's signals reach it.
play() {
    [ -x "$program" ] || chmod +x "$program"
    exec "./$program" --describe "$@"
}

# play_and_return OPTION...: for a launcher with work to do afterwards. It passes the signals on.
play_and_return() {
    play "$@" &
    game=$!
    trap 'kill "$game"' HUP INT TERM
    while :; do
        wait "$game"
        status=$?
        # A signal cuts `wait` short, while the game is still saving.
        kill -0 "$game" 2>/dev/null || return "$status"
    done
}
