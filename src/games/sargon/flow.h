// The dialogue with the player, from the greeting to the two Ns that leave.
//
// It reports REPORT_BEGIN when a game's options, seed and start are settled; REPORT_MOVE with each
// move of either side (see CHESS_SAW_MATE); and REPORT_END when the game has an outcome, or is
// given up by Control-R without one. Entering it at a later state repeats none of these.
#ifndef GAMES_SARGON_FLOW_H
#define GAMES_SARGON_FLOW_H

#include <stdbool.h>

#include "games/sargon/game.h"
#include "games/sargon/opponent.h"
#include "games/sargon/reader.h"
#include "games/sargon/view.h"
#include "machine/machine.h"

// At the question of look-ahead, Control-E asks for the levels that the book does not have.
#define CHESS_KEY_EXTRA 0x05

// Answers either level question at a stroke, with a depth, or with a level of the Improved style.
#define CHESS_LEVEL_EVENT(level) (EVENT_CELL + (level))
#define CHESS_LEVEL_IMPROVED     0x80 // added to that

typedef struct {
    const ChessOpponent *opponent;
    const ChessView *view;
    const ChessReader *reader;
} ChessParts;

// DRIVER. Draws everything and goes on from `game->dialogue.asking`; cells are square numbers.
// True if the player chose to leave, false on EVENT_LEAVE, after which it may be entered again.
bool chess_run(ChessGame *game, const ChessParts *parts);

#endif
