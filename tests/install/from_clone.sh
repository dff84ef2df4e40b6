#!/usr/bin/env bash
# Installs from a clone of the last commit, deletes the clone, and uses what was installed.
# It builds from nothing, so only in the full run.
[[ -v ZEDCADE_TEST_FULL && -e $(dirname "$0")/../../.git ]] || exit 77
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"

quietly git clone "file://$root" clone
quietly make -C clone install PREFIX="$work/prefix"
quietly make -C clone install DESTDIR="$work/stage" PREFIX=/opt/games
diff -r --exclude zedcade.desktop prefix stage/opt/games
diff <(sed "s|^Exec=$work/prefix/|Exec=/opt/games/|" prefix/share/applications/zedcade.desktop) \
    stage/opt/games/share/applications/zedcade.desktop
quietly make -C clone uninstall DESTDIR="$work/stage" PREFIX=/opt/games
[[ -z $(find stage ! -type d) ]] || fail "uninstalling left $(find stage ! -type d)"

# What was installed is the commit's, which the working tree may have moved on from.
cp -r clone/docs docs
root=$work
rm -rf clone
check_prefix "$work/prefix"
