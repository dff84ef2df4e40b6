#!/usr/bin/env bash
# desktop_entry.sh BUILD: a desktop starts the program from any prefix, whatever its PATH.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"
build=$1
entry=share/applications/zedcade.desktop

# starts PREFIX: GLib, as in GNOME, runs what stands in the place of that prefix's zedcade.
starts() {
    check_desktop "$1"
    rm -f started "$1/bin/zedcade"
    printf '#!/bin/sh\necho "$*" >"%s/started"\n' "$work" >"$1/bin/zedcade"
    chmod +x "$1/bin/zedcade"
    sed 's/^Terminal=true/Terminal=false/' "$1/$entry" >launched.desktop
    # The pipe stays open until what was launched has ended.
    gio launch launched.desktop | cat
    says '^--(window|terminal)$' cat started
}

# shellcheck disable=SC2016 # the name has a dollar in it
for prefix in "$HOME/.local" "$work/my games" "$work/"'Zoë'\''s "$5" `games` (#1)'; do
    quietly cmake --install "$build" --prefix "$prefix"
    starts "$prefix"
done

quietly cmake --install "$build" --prefix relative
starts "$work/relative"

DESTDIR="$work/a stage" quietly cmake --install "$build" --prefix "$work/staged games"
mv "$work/a stage$work/staged games" "$work"
starts "$work/staged games"
