#!/bin/sh
# Double-click to set up and play.
here=$(dirname "$0")
tell() {
    echo "$1" >&2
    [ -t 2 ] || zenity --error --no-markup --text "$1" 2>/dev/null || xmessage "$1" 2>/dev/null
}
for python in python3 python3.13 python3.12 python3.11; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || continue
    [ -t 2 ] && exec "$python" "$here/launch.py" "$@"
    # With no terminal to read, say on the desktop what is going on.
    [ -d "$here/.venv" ] || notify-send "Dice Night" "Setting up. This happens once, and takes a minute." 2>/dev/null
    exec 3>&1
    trouble=$("$python" "$here/launch.py" "$@" 2>&1 >&3) && exit 0
    tell "$(echo "$trouble" | tail -n 4)"
    exit 1
done
tell "Dice Night needs Python 3.11 or later."
exit 1
