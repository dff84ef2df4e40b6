#!/usr/bin/env bash
# Plays in a real window under Xvfb: keys, the mouse at two sizes, a screenshot, and resuming after
# a crash. It judges by the window's title and by the files that the program writes.
set -euo pipefail

zedcade=$(realpath "$1")
scratch=$(mktemp -d)
game='' server=''
trap 'kill -9 $game 2>/dev/null || true; kill $server 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

export HOME=$scratch XDG_RUNTIME_DIR=$scratch XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config
export SDL_AUDIODRIVER=none
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
saves=$XDG_DATA_HOME/zedcade

await() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            echo "gave up waiting for: $*" >&2
            tail -n 20 "$saves"/games/* >&2
            exit 1
        fi
        sleep 0.05
    done
}

titled() { xdotool search --onlyvisible --name "^$1\$"; }
saved() { grep -Erq --exclude='*.tmp' "$1" "$saves/games"; }

# With no window manager, the keyboard goes to the window under the pointer.
launch() {
    local title=$1
    shift
    "$zedcade" --window --seed 1 "$@" &
    game=$!
    await titled "$title"
    window=$(titled "$title")
    xdotool mousemove --window "$window" 2 2
}

# On a square of Today's board, which in these windows is as high as they are, less its margin.
click_square() {
    local WIDTH HEIGHT margin=$1 left=$2 file=$3 rank=$4
    eval "$(xdotool getwindowgeometry --shell "$window" | grep -E 'WIDTH|HEIGHT')"
    local side=$(((HEIGHT - 2 * margin) / 8))
    ((WIDTH > HEIGHT)) || return 1
    xdotool mousemove --window "$window" $((left + file * side - side / 2)) \
        $((margin + (9 - rank) * side - side / 2)) click 1
}

Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 900x600x24 3>display 2>/dev/null &
server=$!
await test -s display
DISPLAY=:$(cat display)
export DISPLAY

echo "keys: from the launcher to a move of chess"
launch Zedcade --size 860x540
xdotool key Return
await titled "SARGON chess - Zedcade"
xdotool key Return
xdotool type e2-e4
await saved '1\. e4 e5'

echo "mouse: g1, then f3"
click_square 20 20 7 1
click_square 20 20 6 3
await saved '2\. Nf3 [A-Za-z]'

echo "a crash loses nothing"
kill -9 "$game"
wait "$game" 2>/dev/null || true
launch Zedcade --size 860x540
xdotool key Return F2
await saved '1\. e4 e5 \*'

echo "the mouse follows a resize: b1, then c3"
xdotool windowsize --sync "$window" 640 280
moved() {
    saved '2\. Nc3' || { click_square 4 4 2 1 && click_square 4 4 3 3 && false; }
}
await moved

echo "a screenshot of each look"
xdotool key F9 F12 sleep 0.1 key F9
await test -s sargon-2.png
[[ $(identify -format '%m %wx%h ' sargon-1.png sargon-2.png) == 'PNG 640x280 PNG 512x384 ' ]]

echo "Invaders is steered by held keys, and stored when the program is told to end"
xdotool key F10 4 Return
await titled "Invaders - Zedcade"
steered() {
    xdotool keydown space keydown Left sleep 0.5 keyup Left keyup space key Tab sleep 0.2 key Tab
    saved 'LF([2-9]|[1-9][0-9])'
}
await steered
kill -TERM "$game"
wait "$game"

echo "a replay's screenshot needs no display, and a dead display is named"
DISPLAY=$DISPLAY.7 # a screen that our server does not have
"$zedcade" replay "$(grep -l '^game invaders' "$saves"/games/*.txt | head -n 1)" --screenshot last.png
[[ $(identify -format '%m %wx%h' last.png) == 'PNG 512x384' ]]
for look in today original; do
    "$zedcade" replay "$(grep -l 'Nc3' "$saves"/games/*.pgn)" --look $look --size 360x640 --screenshot $look.png
done
[[ $(identify -format '%wx%h ' today.png original.png) == '360x640 360x640 ' ]]
if cmp -s today.png original.png || "$zedcade" --size 12 2>complaint; then
    exit 1
fi
grep -q 'such as 1280x720' complaint
if timeout 60 "$zedcade" --window 2>complaint; then
    exit 1
fi
grep -q 'cannot open a window' complaint
