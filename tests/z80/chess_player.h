// A player for the tests of SARGON's images, who hurries to be mated and then leaves.
#ifndef Z80_CHESS_PLAYER_H
#define Z80_CHESS_PLAYER_H

#include "games/sargon/game.h"

// As Black at level 1, with a slip corrected and an invalid move.
#define CHESS_GAME_KEYS "yb1f8\b7-f5a8-a1"

// Empties the board but for two kings and a pawn about to queen, with a step back on the way; then
// as White at level 6 promotes to a rook, and gives up after the reply.
// clang-format off
#define CHESS_SET_UP_KEYS                                                                          \
    "ny" "K,w,1\r\b0000000" "00000000"                                                             \
    "\r\r\r\r\r\r\r\r" "\r\r\r\r\r\r\r\r" "\r\r\r\r\r\r\r\r" "\r\r\r\r\r\r\r\r"                    \
    "p,w,10000000" "0000000k,b,1" "\x1B" "yw6w" "a7-a8r" "\x12"
// clang-format on

// The keys that answer the question that the game is at. Good until the next call.
const char *chess_player_keys(const ChessGame *game);

#endif
