// The order in which moves are tried. SORTM evaluated every move for this; here the search learns
// it as it goes. The order also tells the search which moves deserve less of its time.
#ifndef ENGINES_IMPROVED_ORDER_H
#define ENGINES_IMPROVED_ORDER_H

#include "engines/board/position.h"
#include "engines/improved/score.h"

enum { MOST_MERIT = 16384 };

// What the search has learnt about quiet moves.
typedef struct {
    int16_t merit[2][SQUARE_COUNT][SQUARE_COUNT]; // by side, from and to; within MOST_MERIT
    Move answers[2][SQUARE_COUNT][SQUARE_COUNT];  // what last refuted that move of the other side
    Move killers[MAX_PLY][2];                     // the latest to cut off at each ply
} Experience;

// The moves of one position. Those before `tried` are in the order in which they were given out.
typedef struct {
    MoveList list;
    int promise[MAX_MOVES];
    int tried;
} Queue;

// Where in the tree a position is.
typedef struct {
    int ply;
    Move previous; // NO_MOVE at the root and after a pass
} Place;

// Ranks the moves in queue->list: `favourite`, then captures that do not lose, killers, the answer
// to the previous move, other quiet moves by merit, and last losing captures and under-promotions.
void order_rank(Queue *queue, const Experience *experience, const Position *position, Place place,
                Move favourite);

// The most promising move not yet tried, or NO_MOVE.
Move order_next(Queue *queue);

// What the move last given out was ranked as.
bool order_gave_afterthought(const Queue *queue); // a losing capture or an under-promotion
int order_gave_merit(const Queue *queue);         // MOST_MERIT for any above the plain quiet moves

// The move last given out has cut off: if it is quiet, it gains on the quiet moves before it.
void order_learn(Experience *experience, const Queue *queue, const Position *position, Place place,
                 int depth);

#endif
