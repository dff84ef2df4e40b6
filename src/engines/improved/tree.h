// The search of one tree to one depth: FNDMOV's alpha-beta, as a principal variation search, with a
// quiescence search where the depth ends.
#ifndef ENGINES_IMPROVED_TREE_H
#define ENGINES_IMPROVED_TREE_H

#include "engines/improved/draws.h"
#include "engines/improved/node.h"
#include "engines/improved/oversight.h"
#include "engines/improved/table.h"

// A window that asks only about mates within this many plies is searched in full, with no pruning.
enum { SHORT_MATE_PLIES = 7 };

typedef struct {
    ImprovedTable table;
    MoveHistory history;
    KeyStack keys;
    ImprovedNode path[MAX_PLY + 1];

    SearchHooks hooks;
    Oversight oversight;
    uint64_t node_limit;
    uint64_t nodes;
    int deepest;
    bool stopped; // from then on scores mean nothing, and nothing is learnt
} Tree;

// Sets the root, and starts the counts anew.
void tree_set_root(Tree *tree, const Position *root, const uint64_t *keys, int key_count);

// The score of the best of `moves`, which are legal and not none, with `table_move` tried first.
// At or below `alpha` it is only an upper bound, and at or above `beta` a lower one. `line` gets
// the best play, or stays empty if no move was found to be above `alpha`, or none before a stop.
int tree_search(Tree *tree, const MoveList *moves, Move table_move, int depth, int alpha, int beta,
                Line *line);

#endif
