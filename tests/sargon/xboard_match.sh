#!/usr/bin/env bash
# A real client and a real opponent: under xboard, each style plays a game against Fairy-Max.
# Every game must end by the rules of chess, and never by SARGON's flag, illegal move or crash.
set -euo pipefail
sargon=$1
PATH=$PATH:/usr/games
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# play STYLE FIRST-PLAYS-BLACK
play() {
  HOME=$work xvfb-run -a xboard -noGUI -fcp "$sargon --style $1" -fUCI -scp fairymax \
    -mg 1 -firstPlaysBlack "$2" -tc 0:03 -inc 0.02 -autoCallFlag true -testLegality true \
    -adjudicateDrawMoves 100 -xponder -popupExitMessage false -saveSettingsOnExit false \
    -soundProgram '' -sgf match.pgn
}
play 1978 false
play improved true

endings=$(grep -E '^\{.*\} (1-0|0-1|1/2-1/2)$' match.pgn || true)
echo "$endings"
[[ $(grep -c '^\[\(White\|Black\) "SARGON' match.pgn) == 2 ]]
[[ $(wc -l <<<"$endings") == 2 ]]
[[ -z $(pgn-extract -s -r match.pgn 2>&1) ]]

# A fault of Fairy-Max's own gives SARGON the game. SARGON is White in the first.
not_won=$(sed -e '1{/ 1-0$/d}' -e '2{/ 0-1$/d}' <<<"$endings")
if grep -iE 'time|flag|illegal|forfeit|exit|error|false' <<<"$not_won"; then
  exit 1
fi
