#!/usr/bin/env bash
# fuse_test.sh IMAGES ROM SPECTRUM_SCREENS: loads SARGON's tape in Fuse and is mated in three, with
# the keys of a PC. After each key, Fuse's window must come to show what the rig shows.
set -euo pipefail

images=$1 rom=$2 spectrum_screens=$3
keys='yw1a2-a3f2-f3g2-g4'
screen_bytes=6144

work=$(mktemp -d)
xvfb='' fuse=''
stop_fuse() {
    [[ -z $fuse ]] || { kill -KILL "$fuse" && wait "$fuse"; } 2>/dev/null || true
    fuse=''
}
trap 'stop_fuse; [[ -z $xvfb ]] || kill "$xvfb"; rm -rf "$work"' EXIT

fail() {
    cat "$work/fuse.log" 2>/dev/null || true
    echo "$1"
    exit 1
}

# within SECONDS COMMAND...
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}

window_pixels() {
    import -silent -window root -crop 256x192+32+24 ppm:- |
        convert - -threshold 50% pbm:- | tail -c $screen_bytes
}

shows_screen() {
    cmp -s -n $screen_bytes -i "0:$(($1 * screen_bytes))" <(window_pixels) "$work/expected"
}

# White paper, with the ROM's greeting on it.
has_booted() {
    local lit
    lit=$(window_pixels | tr -d '\0' | wc -c)
    ((lit > 50 && lit < 500))
}

# The ROM repeats a key that is held, so these strokes have to be timed, and may go wrong on a busy
# machine. Control is Symbol Shift.
load_tape() {
    stop_fuse
    HOME=$work XDG_CONFIG_HOME=$work SDL_AUDIODRIVER=dummy fuse-sdl --machine 48 --no-sound \
        --rom-48 "$rom" --no-auto-load --tape "$images/sargon1978.tap" >"$work/fuse.log" 2>&1 &
    fuse=$!
    within 60 has_booted || fail "Fuse did not start"
    xdotool mousemove 100 100 sleep 0.5
    for key in l o a d Control_L+p Control_L+p Return; do
        xdotool keydown "$key" sleep 0.15 keyup "$key" sleep 0.25
    done
    within 20 shows_screen 0
}

for game in tictactoe cube sargon sargon1978 invaders zedcade128; do
    tzxlist "$images/$game.tap" >"$work/blocks"
    grep -q '^--= Block' "$work/blocks" || fail "tzxlist finds no block in $game.tap"
    [[ $(grep -c 'Checksum.*PASS' "$work/blocks") == "$(grep -c '^--= Block' "$work/blocks")" ]] ||
        fail "tzxlist finds a bad block in $game.tap"
done

"$spectrum_screens" sargon1978 "$keys" >"$work/expected"
Xvfb -displayfd 3 -noreset -screen 0 320x240x24 3>"$work/display" 2>/dev/null &
xvfb=$!
within 60 test -s "$work/display" || fail "Xvfb did not start"
DISPLAY=:$(<"$work/display")
export DISPLAY

load_tape || load_tape || load_tape || fail "the tape did not load"
for ((i = 0; i < ${#keys}; i++)); do
    key=${keys:i:1}
    xdotool keydown "${key/-/minus}"
    within 120 shows_screen $((i + 1)) || fail "the wrong screen after ${keys:0:i+1}"
    xdotool keyup "${key/-/minus}"
done
