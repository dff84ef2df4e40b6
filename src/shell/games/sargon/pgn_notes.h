// A game's tags, comments, marks, clocks and variations, in words for a screen or for the ear.
#ifndef SHELL_GAMES_SARGON_PGN_NOTES_H
#define SHELL_GAMES_SARGON_PGN_NOTES_H

#include "notation/pgn.h"

// Of the main line's move that makes `moves`; or with 0, the tags and whatever precedes the moves.
void pgn_tell_notes(const PgnGame *game, int moves, Buffer *out);

#endif
