#!/bin/sh
# Double-click to set up and play. Finder opens this in Terminal.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"
exec sh "$(dirname "$0")/Play-Linux.sh" "$@"
