#!/usr/bin/env bash
# cross.sh windows|arm64 BUILD-FOLDER TEST...
# Cross-builds `sargon`, and runs the tests on it under Wine or qemu-user. Only in the full run.
set -euo pipefail
[[ -v ZEDCADE_TEST_FULL ]] || exit 77
system=$1 build=$2
shift 2
source=$(cd "$(dirname "$0")/../.." && pwd)
cmake -S "$source" -B "$build" -G Ninja -DZEDCADE_GAMES=OFF -DZEDCADE_WERROR=ON \
  -DCMAKE_TOOLCHAIN_FILE="$source/cmake/toolchain-$system.cmake" >/dev/null
cmake --build "$build" >/dev/null

if [[ $system == windows ]]; then
  diff <(x86_64-w64-mingw32-objdump -p "$build/sargon.exe" | sed -n 's/.*DLL Name: //p') \
    <(printf 'KERNEL32.dll\nmsvcrt.dll\n')
  export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' DISPLAY=
  mkdir -p "$WINEPREFIX"
  # One server for this prefix, started here, so that its helpers hold none of the tests' pipes.
  wineserver --persistent
  trap 'wineserver --kill' EXIT
  wineboot --init >/dev/null 2>&1
  export SARGON_COMMAND="wine $build/sargon.exe"
else
  export SARGON_COMMAND="qemu-aarch64 $build/sargon"
fi

for test in "$@"; do
  "$test"
done

# Files must be read as bytes on every system.
# shellcheck disable=SC2086 # the command is two words
printf '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\r\n' | iconv -t UTF-16 |
  $SARGON_COMMAND analyse --threads 2 - | grep -q 'Solved 1 of 1'
