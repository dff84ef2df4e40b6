// The order in which moves are tried. SORTM evaluated every move for this; here the search learns
// it as it goes. Most nodes cut off after a move or two, so moves are made in stages, as needed.
#ifndef ENGINES_IMPROVED_MOVE_ORDER_H
#define ENGINES_IMPROVED_MOVE_ORDER_H

#include "engines/improved/history.h"

// An under-promotion counts as a bad capture. Among quiet moves, killers and the counter move lead.
typedef enum {
    STAGE_TABLE_MOVE,
    STAGE_LIST_CAPTURES,
    STAGE_GOOD_CAPTURES,
    STAGE_QUIET_MOVES,
    STAGE_BAD_CAPTURES,
} Stage;

typedef struct {
    const ImprovedNode *node;
    const History *history;
    Move table_move;
    bool forcing_only;
    bool checks_only; // among the quiet moves

    Stage stage;      // that the last move came from, once past the table move
    int next;         // in the list
    int bad_captures; // put aside at the head of the list
    MoveList list;
    int scores[MAX_MOVES];
} MovePicker;

// With `forcing_only`, it gives the good captures and promotions alone.
void move_order_start(MovePicker *picker, const History *history, const ImprovedNode *node,
                      Move table_move, bool forcing_only);

// From now on it passes over the quiet moves that give no check.
void move_order_skip_quiet_moves(MovePicker *picker);

// Without making it, and so missing discovered checks.
bool gives_direct_check(const Position *position, Move move);

// The next legal move, or NO_MOVE.
Move move_order_next(MovePicker *picker);

#endif
