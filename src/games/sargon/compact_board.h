// The compact engine's board (BOARD, POSK, POSQ), with MOVE and UNMOVE.
//
// As in the book it is an array with a border, so that a walk stops by reading what it steps on.
// Rows are 16 wide, not 10: the difference of two spots then tells how they lie to each other.
// Everything is a byte in static storage, since that is what a Z80 reaches fastest.
#ifndef GAMES_SARGON_COMPACT_BOARD_H
#define GAMES_SARGON_COMPACT_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "games/sargon/chess.h"

// A place in the array. NO_SPOT lies in the border.
typedef uint8_t Spot;

#define SPOT_COUNT        192
#define NO_SPOT           0
#define SPOT_A1           0x21
#define SPOT_H8           0x98
#define SPOT_OF(square)   ((Spot)(SPOT_A1 + (square) + ((square)&0x38)))
#define SQUARE_AT(spot)   ((uint8_t)(((spot)-SPOT_A1) / 16 * 8 + ((spot)-SPOT_A1) % 16))
#define ROW_OF(spot)      ((uint8_t)((spot)&0xF0))
#define ROW_OF_RANK(rank) (ROW_OF(SPOT_A1) + (rank)*16)

// A man is a piece as chess.h has it, but each colour has a bit, so one test finds friend or foe.
#define MAN_WHITE  0x40
#define MAN_BLACK  0x80
#define MAN_ANY    (MAN_WHITE | MAN_BLACK)
#define MAN_BORDER 0x20

#define KIND_OF(man) ((uint8_t)((man)&PIECE_KIND))

// Steps, to be added to a spot modulo 256.
#define STEP_N  0x10
#define STEP_S  0xF0
#define STEP_E  0x01
#define STEP_W  0xFF
#define STEP_NE 0x11
#define STEP_NW 0x0F
#define STEP_SE 0xF1
#define STEP_SW 0xEF

// Directions are numbered in the order of DIRECT: NW, NE, SW, SE, N, S, E, W, then the knight's.
#define LINE_COUNT      8
#define DIRECTION_COUNT 16
extern const uint8_t compact_steps[DIRECTION_COUNT];

// A set of the first eight has a bit for each.
#define LINE_NW        0x01
#define LINE_NE        0x02
#define LINE_SW        0x04
#define LINE_SE        0x08
#define LINE_N         0x10
#define LINE_S         0x20
#define LINE_E         0x40
#define LINE_W         0x80
#define LINES_DIAGONAL 0x0F
#define LINES_STRAIGHT 0xF0
#define LINES_ALL      0xFF

// How one spot lies from another: a direction below LINE_COUNT, or one of these.
#define BEARING_KNIGHT    8
#define BEARING_NONE      9
#define BEARING(from, to) compact_bearings[(uint8_t)((to) - (from) + (SPOT_H8 - SPOT_A1))]
extern const uint8_t compact_bearings[256];

extern const uint8_t compact_lines[BEARING_NONE + 1]; // the bit of each bearing, if it is a line
extern const uint8_t compact_slides[PIECE_KIND + 1];  // the lines along which each kind slides

// PVALUE, doubled: all reckoning is in half pawns.
extern const uint8_t compact_worths[PIECE_KIND + 1];

extern uint8_t compact_board[SPOT_COUNT];
extern Spot compact_kings[2];      // POSK
extern Spot compact_queens[2];     // POSQ, or NO_SPOT
extern Spot compact_passed;        // what a pawn has just passed over, or NO_SPOT
extern uint8_t compact_side;       // COLOR: WHITE or BLACK
extern uint8_t compact_friends;    // that side's MAN_ bit
extern uint8_t compact_material;   // White's worth less Black's, modulo 256
extern uint8_t compact_move_count; // MOVENO, though it starts no higher than the evaluation cares

// Where each side's men stand, so that nobody need look at empty squares. The sliders come first,
// and END_OF_MEN last. A man who has been captured stands on NO_SPOT.
#define END_OF_MEN 0xFF
extern Spot *compact_men[2];
extern uint8_t compact_slider_counts[2]; // how far into a side's men a slider may be found

// The last move made, with what it takes to unmake it.
typedef struct {
    Spot from;
    Spot to;
    uint8_t man;
    Spot victim_spot; // differs from `to` in a capture en passant
    uint8_t victim;
    uint8_t victim_place;
    Spot passed;
    uint8_t slider_count;
    uint8_t material;
    bool castles;
} CompactUndo;

extern CompactUndo compact_last;

// Moves before this one count as early: see compact_points.c.
#define COMPACT_DEVELOPED_BY 7

void compact_load(const Diagram *diagram);

// MOVE and UNMOVE. A pawn becomes a queen. Neither changes the side to move.
void compact_make(Spot from, Spot to);
void compact_unmake(void);

// Hands the turn on after a move, or back before its unmaking (FM19, ASCEND).
void compact_descend(void);
void compact_ascend(void);

// PATH, repeated: the first spot along a line that is not empty.
Spot compact_next_man(Spot spot, uint8_t step);

#endif
