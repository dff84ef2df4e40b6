// One position on the line being searched, with all that the search has worked out about it.
#ifndef ENGINES_IMPROVED_NODE_H
#define ENGINES_IMPROVED_NODE_H

#include "engines/board/position.h"
#include "engines/board/search.h"
#include "engines/improved/order.h"

typedef struct {
    Position position;
    uint64_t key;
    Place place;
    int real_plies; // since the last pass
    bool in_check;

    int judgement;  // -UNBOUNDED in check
    bool improving; // the judgement is better than at this side's last turn

    Queue queue;
    Line line; // the best play from here, where the window is open
} Node;

#endif
