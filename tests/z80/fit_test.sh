#!/usr/bin/env bash
# Builds programs of growing size with the project's own CMake functions. One that fills the memory
# to the last byte gives its file; a byte more of data or stack fails the build and gives none.
set -euo pipefail

source_dir=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

ln -s "$source_dir/src" "$source_dir/tools" "$work"
cat >"$work/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.20)
project(fit C)
include(${SOURCE_DIR}/cmake/Sdcc.cmake)
z80_program(trial MEMORY 0x8000 0xF000 STACK ${STACK} SOURCES trial.c
            FILES ${ZEDCADE_Z80_IMAGES}/trial.tap)
END

# build DATA_BYTES STACK_BYTES
build() {
    echo "char data[$1u]; int main(void) { return data[0]; }" >"$work/trial.c"
    rm -f "$work/build/z80/trial.tap" "$work/build/z80-linked/trial/"*.rel
    cmake -S "$work" -B "$work/build" -DSOURCE_DIR="$source_dir" -DSTACK="$2" >"$work/log" &&
        cmake --build "$work/build" --target z80_trial >"$work/log" 2>&1
}

fail() {
    cat "$work/log"
    echo "$1"
    exit 1
}

# refused DATA_BYTES STACK_BYTES EXCESS
refused() {
    ! build "$1" "$2" || fail "$1 bytes of data and $2 of stack were accepted"
    grep -q "trial does not fit: .* are $3 more than" "$work/log" || fail "not $3 bytes too many"
    [[ ! -e $work/build/z80/trial.tap ]] || fail "a file was written all the same"
}

build 100 256 || fail "a small program does not build"
read -r _ _ data < <(grep '^DEF _data ' "$work/build/z80-linked/trial.noi")
room=$((0xF000 - 256 - data))

build "$room" 256 || fail "a program that just fits does not build"
[[ -s $work/build/z80/trial.tap ]] || fail "no file was written"
refused $((room + 1)) 256 1
refused "$room" 257 1
refused $((room + 10000)) 256 10000 # past the end of the address space
