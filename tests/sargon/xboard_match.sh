#!/usr/bin/env bash
# A real client and a real opponent: under xboard, each style plays a game against Glaurung.
# Every game must end by the rules of chess, and never by either side's flag, illegal move or crash.
set -euo pipefail
sargon=$1
PATH=$PATH:/usr/games
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cat >glaurung.ini <<'SETTINGS'
[PolyGlot]
EngineCommand = glaurung
[Engine]
Threads = 1
SETTINGS

# play STYLE FIRST-PLAYS-BLACK
play() {
  HOME=$work xvfb-run -a xboard -noGUI -fcp "$sargon --style $1" -fUCI -scp 'polyglot glaurung.ini' \
    -mg 1 -firstPlaysBlack "$2" -tc 0:03 -inc 0.02 -autoCallFlag true -testLegality true \
    -adjudicateDrawMoves 100 -xponder -popupExitMessage false -saveSettingsOnExit false \
    -soundProgram '' -sgf match.pgn
}
play 1978 false
play improved true

endings=$(grep -E '^\{.*\} (1-0|0-1|1/2-1/2)$' match.pgn || true)
echo "$endings"
[[ $(grep -c '^\[\(White\|Black\) "SARGON' match.pgn) == 2 ]]
[[ $(grep -c '^\[\(White\|Black\) "Glaurung' match.pgn) == 2 ]]
[[ $(wc -l <<<"$endings") == 2 ]]
[[ -z $(pgn-extract -s -r match.pgn 2>&1) ]]

# The fair endings are listed too, so that a fault in words not foreseen here cannot pass.
fair='checkmate|(white|black) mates|stalemate|repetition|(fifty|50)[ -]move|insufficient|long game'
if grep -iE 'time|flag|illegal|forfeit|exit|error|false' <<<"$endings" ||
  grep -viE "$fair" <<<"$endings"; then
  exit 1
fi
