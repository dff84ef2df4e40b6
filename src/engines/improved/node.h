// One position on the line being searched, with all that the search has worked out about it. Nodes
// lie in an array, so node[-1] is the parent.
#ifndef ENGINES_IMPROVED_NODE_H
#define ENGINES_IMPROVED_NODE_H

#include "engines/board/position.h"
#include "engines/board/search.h"
#include "engines/improved/table.h"

typedef struct {
    Position position;
    uint64_t key;
    int ply;
    int plies_since_null;
    bool in_check;
    Move previous; // NO_MOVE at the root and after a null move

    ImprovedEntryData stored;
    int evaluation; // corrected; -INFINITE_SCORE in check
    bool improving; // the evaluation is better than at this side's last turn

    Move excluded;   // while the others are searched to see whether it is singular
    Move killers[2]; // the latest quiet moves to cut off at this ply
    Line line;       // the principal variation from here, in a PV node
} ImprovedNode;

#endif
