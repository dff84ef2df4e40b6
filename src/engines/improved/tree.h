// One thread's search of the tree to one depth: FNDMOV's alpha-beta, as a principal variation
// search, with a quiescence search where the depth ends.
#ifndef ENGINES_IMPROVED_TREE_H
#define ENGINES_IMPROVED_TREE_H

#include "engines/improved/draws.h"
#include "engines/improved/move_order.h"
#include "engines/improved/oversight.h"

// A window that asks only about mates within this many plies is searched in full, with no pruning.
enum { SHORT_MATE_PLIES = 7 };

// Blank nodes before the root, so that any node may look back at its side's last evaluation.
enum { NODES_BEFORE_ROOT = 2 };

typedef struct Tree Tree;

// Is asked each time that `nodes` reaches `next_poll`, which it must move on, whether to stop.
typedef bool TreePoll(Tree *tree);

struct Tree {
    const ImprovedTable *table;
    const MoveList *root_moves;
    Oversight oversight;
    TreePoll *poll;

    uint64_t nodes;
    uint64_t next_poll;
    uint64_t best_move_nodes; // those that the last best root move took
    int full_depth;           // beyond twice this, no move is extended for being singular
    int deepest;
    bool stopped; // from then on scores mean nothing, and nothing is learnt

    KeyStack keys;
    ImprovedNode path[NODES_BEFORE_ROOT + MAX_PLY + 1];
    MovePicker pickers[MAX_PLY];
    History history;
};

// Sets the root, and starts the counts anew.
void tree_set_root(Tree *tree, const Position *root, const uint64_t *keys, int key_count);

// The score of the best of `moves`, which are legal and not none, with `first_move` tried first.
// At or below `alpha` it is only an upper bound, and at or above `beta` a lower one. `line` gets
// the best play, or stays empty if no move was found to be above `alpha`, or none before a stop.
int tree_search(Tree *tree, const MoveList *moves, Move first_move, int depth, int alpha, int beta,
                Line *line);

#endif
