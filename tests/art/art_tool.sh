#!/usr/bin/env bash
# art_tool.sh TOOL: the bytes that a sheet gives, and the message for each kind of faulty one.
set -euo pipefail
tool=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$1" >&2
    exit 1
}

refused() {
    printf '%b' "$1" >bad.art
    if "$tool" bad.art bad.h 2>message; then fail "accepted: $1"; fi
    grep -qF "bad.art:$2" message || fail "expected $2, not $(cat message)"
    [[ ! -e bad.h ]] || fail "wrote a header for: $1"
}

cat >two.art <<'SHEET'
; Two planes, and rows of more than a byte.
size 9 2
planes #o o
= left      !
  #o......# .........
  ........o o........
SHEET
"$tool" two.art two.bin
bytes=$(od -An -v -tx1 two.bin | tr -d ' \n')
[[ $bytes == c0800080400000800000800000008000 ]] || fail "wrong bytes: $bytes"
"$tool" two.art two.h
for line in 'TWO_BYTES 8' 'TWO_COUNT 2' 'TWO_LEFT = 0'; do
    grep -qF "$line" two.h || fail "the header lacks $line"
done
! grep -q TWO_BLOCKS two.h || fail "a picture that fills no whole blocks has codes"

cat >blocks.art <<'SHEET'
size 10 3
= one        other
  #...##...# ..........
  ....##.... .#........
  ....##..#. ..........
SHEET
"$tool" blocks.art blocks.h
for codes in '{0x81,0x20,0xBF,0x20,0x92,}' '{0x88,0x20,0x20,0x20,0x20,}'; do
    grep -qF "$codes" blocks.h || fail "the header lacks the blocks $codes"
done

refused '= a\n' '1: the size must come first'
refused 'size 0 1\n' '1: a size is'
refused 'size 2 1\n= a\n#\n' '3: a picture is missing or has the wrong width'
refused 'size 1 1\n= a\n# #\n' '3: there are more pictures than labels'
refused 'size 1 1\n= a\nx\n' '3: a dot is in no plane'
refused 'size 1 2\n= a\n#\n= b\n' '4: the band above has too few rows'
refused 'size 1 1\n= a\n#\n#\n' '4: expected the labels of a band'
refused 'size 1 2\n= a\n#\n' '3: the sheet ends too soon'
refused "screen\n= a\nrg$(printf '%254s' '' | tr ' ' .)\n" '3: two inks share a cell'
