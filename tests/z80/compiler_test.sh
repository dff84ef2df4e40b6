#!/usr/bin/env bash
# Configures the project with stand-ins for SDCC and clang. One that will not do is named when
# configuring and stops its own build before it compiles anything, but holds up nothing else.
set -euo pipefail

source_dir=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin"
export PATH=$work/bin:$PATH

fail() {
    cat "$work/log"
    echo "$1"
    exit 1
}

# stand_in NAME WORDS: a program that says the words, and leaves a trace if it is asked to compile.
stand_in() {
    printf '#!/bin/sh\necho "%s"\n[ $# = 1 ] || touch "%s"\n' "$2" "$work/compiled" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

build() {
    cmake --build "$work/build" --target "$1" >"$work/log" 2>&1
}

# refused TARGET CAUSE
refused() {
    ! build "$1" || fail "$1 was built"
    grep -qF "$2" "$work/log" || fail "building $1 does not say: $2"
    [[ ! -e $work/compiled ]] || fail "something was compiled all the same"
}

old_sdcc="need SDCC 4.2 or later, and this is 4.1.14"
no_wasm="needs a clang with the wasm32 target"
stand_in sdcc "SDCC : mcs51/z80/z180 4.1.14 #12000 (Linux)"
stand_in clang "    x86-64 - 64-bit X86"

"$source_dir/tools/configure" "$work/build" -DCMAKE_C_COMPILER=cc >"$work/log" 2>&1 ||
    fail "configuring fails"
for cause in "$old_sdcc" "$no_wasm"; do
    grep -qF "$cause" "$work/log" || fail "configuring does not say: $cause"
done
build machine || fail "the native build is held up"
refused z80_lib_machine "$old_sdcc"
refused z80_invaders_trs80 "$old_sdcc"
refused web "$no_wasm"

stand_in sdcc ""
refused z80_lib_machine "'sdcc' does not run"

for version in 4.2.0 4.10.1 5.0.0; do
    stand_in sdcc "SDCC : mcs51/z80/z180 $version #13081 (Linux)"
    build check_sdcc || fail "SDCC $version is refused"
done
stand_in clang "    wasm32 - WebAssembly 32-bit"
build check_clang || fail "a clang with wasm32 is refused"
