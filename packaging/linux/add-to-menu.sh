#!/bin/sh
# Puts the Dice Night in this folder into the desktop's menu of applications.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/dice-night.desktop"
    printf 'Exec="%s/dice-night"\nIcon=%s/dice-night.png\n' "$here" "$here"
} >"$menu/dice-night.desktop"
echo "Dice Night is now in the menu."
