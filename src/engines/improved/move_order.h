// The order in which moves are tried. SORTM evaluated every move for this; here the search learns
// it as it goes. The order also tells the search which moves deserve less of its time.
#ifndef ENGINES_IMPROVED_MOVE_ORDER_H
#define ENGINES_IMPROVED_MOVE_ORDER_H

#include "engines/board/position.h"
#include "engines/improved/score.h"

enum { MAX_HISTORY = 16384 };

// Which quiet moves have caused cutoffs.
typedef struct {
    int16_t scores[2][SQUARE_COUNT][SQUARE_COUNT];     // by side, from and to; within MAX_HISTORY
    Move counter_moves[2][SQUARE_COUNT][SQUARE_COUNT]; // what last refuted the other side's move
    Move killers[MAX_PLY][2];                          // the latest to cut off at each ply
} MoveHistory;

// The moves of one position. Those before `tried` are in the order in which they were given out.
typedef struct {
    MoveList list;
    int scores[MAX_MOVES];
    int tried;
} MovePicker;

// Where in the tree a position is.
typedef struct {
    int ply;
    Move previous; // NO_MOVE at the root and after a null move
} Place;

// Scores the moves in picker->list: the table move, then good captures, killers, the counter move,
// other quiet moves by history, and last bad captures and under-promotions.
void move_order_score(MovePicker *picker, const MoveHistory *history, const Position *position,
                      Place place, Move table_move);

// The best-scored move not yet tried, or NO_MOVE.
Move move_order_next(MovePicker *picker);

// These ask about the move last given out. An under-promotion counts as a bad capture, and any move
// above the plain quiet ones has MAX_HISTORY.
bool move_order_last_is_bad_capture(const MovePicker *picker);
int move_order_last_history(const MovePicker *picker);

// That move has caused a cutoff: if it is quiet, it gains on the quiet moves before it.
void move_order_note_cutoff(MoveHistory *history, const MovePicker *picker,
                            const Position *position, Place place, int depth);

#endif
