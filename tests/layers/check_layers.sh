#!/usr/bin/env bash
# The layer check passes the source as it is, and refuses each kind of fault put into a copy.
set -euo pipefail
project=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# refuses FILE ADDED-LINE COMPLAINT
refuses() {
    rm -rf "$work/src"
    cp -r "$project/src" "$work"
    echo "$2" >>"$work/src/$1"
    if "$project/tools/check-layers" "$work/src" 2>"$work/said" || ! grep -q "$3" "$work/said"; then
        echo "no complaint of '$3' for '$2' in $1" >&2
        exit 1
    fi
}

"$project/tools/check-layers" "$project/src"
refuses games/cube/rules.c '#include "notation/say.h"' 'games lies below notation'
refuses analysis/search.h '#include <stdio.h>' 'analysis has no C library'
refuses shell/archive/settings.c '#include "shell/session/host.h"' 'archive lies below shell/session'
refuses shell/session/menus.c '#include "shell/session/actions.h"' 'in a circle'
refuses shell/games/cube/rulebook.c '#include "shell/games/sargon/record.h"' 'only by its descriptor'
refuses shell/session/play.c 'int best = GAME_INVADERS;' 'a game is named'
refuses hosts/web/page/stage.css '#cube { color: red; }' 'a game is named'
refuses games/cube/rules.c '#include "../sargon/game.h"' 'not from \.\.'
refuses stray.c '#include <stdint.h>' 'stray is no layer'
