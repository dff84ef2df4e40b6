// How a game of PGN ended, from its result, its last position and whatever it says of the reason.
#ifndef SHELL_GAMES_SARGON_PGN_ENDING_H
#define SHELL_GAMES_SARGON_PGN_ENDING_H

#include "notation/pgn.h"
#include "shell/record/facts.h"

// An ending that `facts` has already, from a tag of ours, stands unless the result belies it.
void pgn_read_ending(const PgnGame *game, GameFacts *facts);

#endif
