// The board of the 64-bit engines: the whole laws of chess on bitboards, plus what SARGON remembers
// besides (which pieces have moved, who has castled, POSQ). A position is small and has no
// pointers, so a move is taken back by keeping the copy from before it.
#ifndef ENGINES_BOARD_POSITION_H
#define ENGINES_BOARD_POSITION_H

#include <stdbool.h>
#include <stdint.h>

#include "engines/board/bitboard.h"
#include "games/sargon/chess.h"

typedef struct {
    Bitboard kinds[KING + 1]; // of both sides; kinds[NO_PIECE] stays empty
    Bitboard sides[2];
    Bitboard unmoved; // an unmoved king and rook on their home squares may castle
    uint8_t side;     // to move
    uint8_t en_passant;
    uint8_t royal_queen[2];
    bool castled[2];
    uint16_t quiet_plies;
    uint16_t move_number;
} Position;

// More than any board allows: a square is reached along 8 lines and by 8 knights, and a pawn's 3
// ways onto the last rank count four times each.
enum { MAX_MOVES = 1024 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

bool move_list_has(const MoveList *list, Move move);
// The order of the moves that are left changes.
void move_list_remove(MoveList *list, Move move);

void position_start(Position *position);
void position_from_diagram(Position *position, const Diagram *diagram);
void position_to_diagram(const Position *position, Diagram *diagram);

// Why the position cannot be played from, in words, or NULL if it can. Everything below takes it
// that it can.
const char *position_fault(const Position *position);

int position_kind_at(const Position *position, int square);
Bitboard position_attackers(const Position *position, int square, Bitboard occupied);
bool position_in_check(const Position *position);

// Every legal move, under-promotions included, in no particular order.
void position_legal_moves(const Position *position, MoveList *list);
// Only the captures and promotions among them.
void position_forcing_moves(const Position *position, MoveList *list);
// Adds all the others to the list.
void position_add_quiet_moves(const Position *position, MoveList *list);

bool position_is_legal(const Position *position, Move move);
void position_play(Position *position, Move move);

// Equal for positions that the repetition rule counts as the same.
uint64_t position_key(const Position *position);

// Neither side has the pieces to mate by any series of moves.
bool position_is_dead(const Position *position);

uint64_t position_perft(const Position *position, int depth);

#endif
