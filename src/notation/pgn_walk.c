#include "notation/pgn_walk.h"

static void start_branch(PgnWalk *walk, const Position *start)
{
    walk->position = *start;
    walk->branches[walk->nesting] = (PgnBranch){.before = *start};
}

void pgn_walk_start(PgnWalk *walk, const Position *start)
{
    walk->nesting = 0;
    start_branch(walk, start);
}

static void pass(Position *position)
{
    position->move_number = (uint16_t)(position->move_number + (position->side == BLACK));
    position->side = !position->side;
    position->en_passant = NO_SQUARE;
}

static void play_last_move(PgnWalk *walk)
{
    const PgnBranch *branch = &walk->branches[walk->nesting];
    walk->position = branch->before;
    if (branch->last == NO_MOVE)
        pass(&walk->position);
    else
        position_play(&walk->position, branch->last);
}

static const char *step_move(PgnWalk *walk, Move move)
{
    if (move == NO_MOVE && !walk->nesting)
        return "a side may pass only in a variation";
    if (move == NO_MOVE && position_in_check(&walk->position))
        return "a side in check may not pass";
    walk->branches[walk->nesting] = (PgnBranch){walk->position, move, true};
    play_last_move(walk);
    return NULL;
}

static const char *open_variation(PgnWalk *walk)
{
    const PgnBranch *branch = &walk->branches[walk->nesting];
    if (!branch->has_move)
        return "a variation must follow the move that it replaces";
    if (walk->nesting == PGN_MAX_NESTING)
        return "variations are nested more than 255 deep";
    walk->nesting++;
    start_branch(walk, &branch->before);
    return NULL;
}

static const char *close_variation(PgnWalk *walk)
{
    if (!walk->nesting)
        return "no variation is open";
    walk->nesting--;
    play_last_move(walk);
    return NULL;
}

const char *pgn_walk_step(PgnWalk *walk, PgnKind kind, Move move)
{
    switch (kind) {
    case PGN_MOVE:
        return step_move(walk, move);
    case PGN_OPEN:
        return open_variation(walk);
    case PGN_CLOSE:
        return close_variation(walk);
    default:
        return NULL;
    }
}

void pgn_add_move_number(Buffer *out, const Position *position)
{
    buffer_add_number(out, position->move_number);
    buffer_add(out, position->side == WHITE ? "." : "...");
}
