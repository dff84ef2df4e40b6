// Standard algebraic notation, by the rules of games/sargon. src/notation needs 64-bit boards.
#ifndef HOSTS_CPM_FILES_SAN_H
#define HOSTS_CPM_FILES_SAN_H

#include "games/sargon/chess.h"

// The position that a file has come to.
extern Diagram san_position;

// Plays a legal move, and returns its text, which is good until the next call.
const char *san_play(Move move);

// The one legal move that `text_word` means from `san` on. Else it leaves a fault.
Move san_read(const char *san);

// NO_PIECE unless it is a piece's capital.
uint8_t san_kind_of(char letter);

#endif
