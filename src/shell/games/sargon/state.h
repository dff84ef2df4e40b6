// The state of a game of chess in the shell, and what can be read from it.
#ifndef SHELL_GAMES_SARGON_STATE_H
#define SHELL_GAMES_SARGON_STATE_H

#include "games/sargon/game.h"
#include "notation/move_text.h"
#include "shell/games/sargon/record.h"

typedef struct {
    ChessGame game; // between two people, its player is whoever is to move
    bool for_two;
} ChessState;

_Static_assert(sizeof(ChessState) <= GAME_STATE_SIZE, "the state fits");

#define CHESS_OF(state)   ((ChessGame *)OWN_STATE(state))
#define IS_FOR_TWO(state) (((ChessState *)OWN_STATE(state))->for_two)

// As a rulebook has them.
void sargon_begin(GameState *state, const Record *record);
bool sargon_play(GameState *state, uint16_t move);
Turn sargon_turn(const GameState *state);
Outcome sargon_outcome(const GameState *state);
void sargon_spell_move(const GameState *state, uint16_t move, Buffer *out);

void sargon_clear(GameState *state);

// As it would be played from, even in the middle of a set-up.
Diagram sargon_diagram(const GameState *state);
Position sargon_position(const GameState *state);
void sargon_write_fen(const GameState *state, Buffer *out);

// Whether its position is the player's own making, and no game has begun from it yet.
bool sargon_is_being_set_up(const GameState *state);
// Where the piece that is picked up may go.
Bitboard sargon_targets(const GameState *state);
uint8_t sargon_checked_king(const GameState *state); // or NO_SQUARE
// The pawn's move that the text would be if it named a piece; or NO_MOVE.
Move sargon_promotion_in(const Diagram *diagram, const char *text);

#endif
