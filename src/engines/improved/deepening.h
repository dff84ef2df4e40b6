// One thread's iterative deepening, in an aspiration window around the score of the depth before. A
// root line is replaced only by a move that was searched to the end, so a stop at any node leaves a
// sound one.
#ifndef ENGINES_IMPROVED_DEEPENING_H
#define ENGINES_IMPROVED_DEEPENING_H

#include "engines/improved/improved.h"
#include "engines/improved/tree.h"

typedef struct {
    Tree tree;
    const MoveList *choices; // not empty
    int lines;               // 1 to the number of choices
    MoveList unranked;       // the choices that have no line yet at this depth
    ImprovedResult root_lines[MAX_MOVES];

    int best_share;    // the percentage of the last depth's work that went into the best move
    int steady_depths; // for which that move has stayed the same
    int difficulty;    // as in ImprovedResult
} Deepening;

// The tree's root is set apart from this.
void deepening_start(Deepening *deepening, const MoveList *choices, int lines);

// Brings the root lines to `depth`, best first. False if it was stopped.
bool deepening_search(Deepening *deepening, int depth);

// Every line is a mate that no more depth could shorten.
bool deepening_is_over(const Deepening *deepening);

#endif
