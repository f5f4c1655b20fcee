#!/bin/sh
# Double-click to set up and play. Finder opens this in Terminal.
# Homebrew comes first, because Apple's own python3 is too old and may offer to install Xcode's tools.
PATH="/opt/homebrew/bin:/usr/local/bin:$PATH"
exec sh "$(dirname "$0")/Play-Linux.sh" "$@"
