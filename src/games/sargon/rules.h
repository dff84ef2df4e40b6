// The laws of chess on a Diagram. The moves come from the compact engine's board, which is static
// storage: call these from one thread, and not from inside a compact search.
#ifndef GAMES_SARGON_RULES_H
#define GAMES_SARGON_RULES_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"

#define CHESS_SIDE_OF(piece)  ((piece)&PIECE_BLACK ? BLACK : WHITE)
#define CHESS_IS_DARK(square) ((FILE_OF(square) + RANK_OF(square)) % 2 == 0)

#define CHESS_FIFTY_MOVE_PLIES 100

// More moves than any board allows, under-promotions included.
#define CHESS_MAX_MOVES 1024

typedef enum {
    CHESS_UNDECIDED,
    CHESS_CHECKMATE, // of the side to move
    CHESS_STALEMATE,
    CHESS_REPETITION,
    CHESS_FIFTY_MOVES,
    CHESS_DEAD_MATERIAL
} ChessOutcome;

typedef enum {
    CHESS_POSSIBLE,
    CHESS_NO_WHITE_KING,
    CHESS_NO_BLACK_KING,
    CHESS_TWO_KINGS, // of one colour
    CHESS_PAWN_ON_END_RANK,
    CHESS_BOTH_IN_CHECK,
    CHESS_WRONG_SIDE_IN_CHECK
} ChessFault;

typedef enum {
    CHESS_ORDINARY,
    CHESS_SHORT_CASTLE,
    CHESS_LONG_CASTLE,
    CHESS_EN_PASSANT
} ChessSpecial;

// INITBD.
void chess_initial_diagram(Diagram *diagram);

// ROYALT: makes a start at move 1 out of a diagram of which only the squares are filled in.
void chess_complete_set_up(Diagram *diagram, uint8_t side);

// Why the diagram cannot be played from. Everything below takes it that it can.
ChessFault chess_fault(const Diagram *diagram);

// The reason in capitals, in at most 40 characters.
const char *chess_fault_text(ChessFault fault);

// Stores at most `room` legal moves, under-promotions included, and returns how many there are.
uint16_t chess_legal_moves(const Diagram *diagram, Move *moves, uint16_t room);

// The legal move at `index` in that list, or NO_MOVE past its end.
Move chess_legal_move_at(const Diagram *diagram, uint16_t index);

// VALMOV.
bool chess_is_legal(const Diagram *diagram, Move move);

bool chess_in_check(const Diagram *diagram);

// The square of a side's king, or NO_SQUARE.
uint8_t chess_king_square(const Diagram *diagram, uint8_t side);

ChessSpecial chess_special(const Diagram *diagram, Move move);

// Makes a legal move, with MOVE's effects on the flags and on POSQ.
void chess_play(Diagram *diagram, Move move);

// Whether the repetition rule counts the two as the same.
bool chess_same_position(const Diagram *one, const Diagram *other);

// Every ending but repetition, which takes a history.
ChessOutcome chess_outcome(const Diagram *diagram);

#endif
