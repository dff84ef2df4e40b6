#!/usr/bin/env bash
# from_archive.sh BUILD: the source archive builds and installs with neither git nor SDL2.
# It builds from nothing, so only in the full run.
[[ -v ZEDCADE_TEST_FULL ]] || exit 77
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"

quietly cpack --config "$1/CPackSourceConfig.cmake" -B out
mkdir source stubs
tar -xzf out/*.tar.gz -C source --strip-components 1
printf '#!/bin/sh\ntouch "%s/git-was-run"\nexit 127\n' "$work" >stubs/git
chmod +x stubs/git
PATH=$work/stubs:$PATH PKG_CONFIG_LIBDIR=$work/stubs quietly make -C source install PREFIX="$work/prefix"
[[ ! -e git-was-run ]] || fail "the build ran git"

rm -rf source
check_prefix "$work/prefix"
says "^Exec=$work/prefix/bin/zedcade --terminal\$" cat prefix/share/applications/zedcade.desktop
