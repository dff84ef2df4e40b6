#!/usr/bin/env bash
# Installs libsargon from the build folder given, moves it, and builds its example there: with
# pkg-config and with CMake, shared and static.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --component library --prefix "$work/installed" >/dev/null
cd "$work"
mv installed moved
libraries=$(dirname "$(find "$work/moved" -name libsargon.a)")
example=$work/moved/share/doc/zedcade/example
export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries

# Both libraries show exactly the functions of the header, and hold no variable of their own.
declared=$(grep -oE '^SARGON_API.*\(' moved/include/sargon.h | grep -oE 'sargon_[a-z_]+' | sort)
diff <(echo "$declared") <(nm -gj --defined-only "$libraries/libsargon.a" | grep -vE '^$|:$' | sort)
diff <(echo "$declared") <(nm -Dj --defined-only "$libraries/libsargon.so" | sort)
size -A "$libraries/libsargon.a" | awk '$1 ~ /^\.(data|bss)$/ && $2 > 0 { exit 1 }'

read -ra shared < <(pkg-config --cflags --libs sargon)
read -ra static < <(pkg-config --static --cflags --libs sargon)
cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$example/self_play.c" "${shared[@]}" -o shared
cc -static "$example/self_play.c" "${static[@]}" -o static
cmake -S "$example" -B cmake -DCMAKE_PREFIX_PATH="$work/moved" >/dev/null
cmake --build cmake >/dev/null

for program in ./shared ./static cmake/self_play cmake/self_play_static; do
  diff <("$program" '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1') <(printf 'a1a8\ncheckmate\n')
  [[ $("$program" | wc -l) == 20 ]]
done
