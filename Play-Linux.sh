#!/bin/sh
# Double-click to set up and play.
here=$(dirname "$0")

give_up() {
    echo "$1" >&2
    [ -t 2 ] || zenity --error --no-markup --text "$1" 2>/dev/null || xmessage "$1" 2>/dev/null
    exit 1
}

first_new_enough() {
    for python; do
        case $python in *-config) continue ;; esac
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    return 1
}

find_python() {
    first_new_enough python3 && return
    IFS=:
    for folder in $PATH; do
        first_new_enough "$folder"/python3 "$folder"/python3.[0-9]* "$folder"/python && return
    done
    # Homebrew and python.org's installer keep these off the path.
    for brew in "${HOMEBREW_PREFIX:-/opt/homebrew}" /usr/local /home/linuxbrew/.linuxbrew; do
        first_new_enough "$brew"/opt/python@3*/bin/python3* && return
    done
    first_new_enough /Library/Frameworks/Python.framework/Versions/3*/bin/python3
}

find_python || give_up "Dice Night needs Python 3.11 or later. Get it from python.org."
if [ ! -t 2 ]; then
    # With no terminal to read, say on the desktop what is going on.
    [ -d "$here/.venv" ] || notify-send "Dice Night" "Setting up. This happens once, and takes a minute." 2>/dev/null
    trouble=$("$python" "$here/launch.py" --set-up 2>&1) || give_up "$(echo "$trouble" | tail -n 4)"
fi
exec "$python" "$here/launch.py" "$@"
