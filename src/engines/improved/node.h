// One position on the line being searched, with all that the search has worked out about it.
#ifndef ENGINES_IMPROVED_NODE_H
#define ENGINES_IMPROVED_NODE_H

#include "engines/board/position.h"
#include "engines/board/search.h"
#include "engines/improved/move_order.h"

typedef struct {
    Position position;
    uint64_t key;
    Place place;
    int plies_since_null;
    bool in_check;

    int evaluation; // -INFINITE_SCORE in check
    bool improving; // the evaluation is better than at this side's last turn

    MovePicker picker;
    Line line; // the principal variation from here, in a PV node
} ImprovedNode;

#endif
