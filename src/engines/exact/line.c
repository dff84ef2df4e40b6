// The search keeps no lines. They are found afterwards, a ply at a time, mostly from the table.
#include "engines/exact/line.h"

#include "engines/exact/drift.h"
#include "engines/exact/faithful.h"
#include "engines/exact/root.h"

// Any depth at which the book sorts: the likeliest moves come first, and only legal ones.
enum { SORTED_DEPTH = 2 };

// The first move that does as well as `expected`, or else the best.
static Move likely_move(Worker *worker, ExactNode *node, int depth, int expected)
{
    const Kernel *kernel = worker->engine->kernel;
    MoveList moves;
    faithful_moves(worker, node, SORTED_DEPTH, &moves);
    allow_for_drift(node, depth);
    for (int bar = expected - 1; moves.count > 0 && bar >= -VALUE_MATE && !worker->stopped; bar--) {
        for (int i = 0; i < moves.count; i++) {
            Move move = moves.moves[i];
            ExactNode child;
            descend(node, move, moving_kind(&node->position, move), &child);
            bool goes_on = depth > 1 || (depth == 1 && position_in_check(&child.position));
            if ((goes_on ? -kernel->search(worker, &child, depth - 1, -bar - 1, -bar)
                         : kernel->evaluate(worker, node, move, bar, bar + 1)) > bar)
                return move;
        }
    }
    return moves.count > 0 ? moves.moves[0] : NO_MOVE;
}

void line_find(Worker *worker, Line *line)
{
    ExactNode node;
    root_node(worker->engine, &node);
    int depth = worker->full_depth;
    int value = worker->value;
    worker->favoured = !node.position.side;
    allow_for_drift(&node, depth);
    line->length = 0;
    for (Move move = worker->best; move != NO_MOVE && !worker->stopped;) {
        line->moves[line->length++] = move;
        ExactNode parent = node;
        descend(&parent, move, moving_kind(&parent.position, move), &node);
        value = -value;
        if (--depth < 0 || (depth == 0 && !position_in_check(&node.position)))
            break;
        move = likely_move(worker, &node, depth, value);
    }
}
