#!/usr/bin/env bash
# library.sh BUILD VERSION: a program written for libsargon 1.0 finds today's installed library,
# links to it under the same name, and gets the same answers.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --component library --prefix "$work/prefix" >/dev/null
cmake -S "$here/client" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build "$work/build" >/dev/null
client=$work/build/client

grep -qE "libsargon\.so\.1 => $work/prefix/" <<<"$(ldd "$client")"

# The client leaves out no function of the header.
diff <(grep '^SARGON_API' "$here/../data/release-1/sargon.h" | grep -oE 'sargon_[a-z_]+' | sort) \
    <(nm -Dj --undefined-only "$client" | grep '^sargon_' | sort)

"$client" "$2"
