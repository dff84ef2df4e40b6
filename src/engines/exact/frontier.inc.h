// The last ply (depth 1), and the one more that a check there earns (depth 0). Nearly all the time
// goes here, so no list is made: one or two likely moves are tried before any others are looked
// for, and quiet moves whose prospects fall short of alpha are never made.
#ifndef ENGINES_EXACT_FRONTIER_INC_H
#define ENGINES_EXACT_FRONTIER_INC_H

#include "engines/exact/drift.h"
#include "engines/exact/leaf.inc.h"
#include "engines/exact/prospects.inc.h"

typedef struct {
    Worker *worker;
    const ExactNode *node;
    int depth;
    int alpha;
    int beta;
    int best; // -VALUE_BEYOND until a legal move is found
    Move best_move;
    int tried_count;
    Move tried[4];
} Frontier;

static int search_frontier(Worker *worker, ExactNode *node, int depth, int alpha, int beta,
                           Move *hint);

// Like all that try moves here, returns whether the node is cut off.
static bool try_candidate(Frontier *frontier, Move move, int kind)
{
    Worker *worker = frontier->worker;
    int mover = frontier->node->position.side;
    ExactNode child;
    descend(frontier->node, move, kind, &child);
    Pins pins;
    pins.pinned = 0;
    if (find_king_pins(&child.position, mover, &pins, NULL))
        return false;
    worker->nodes++;
    bool check = find_king_pins(&child.position, !mover, &pins, NULL);
    Move hint = NO_MOVE;
    int value = check && frontier->depth > 0
                    ? -search_frontier(worker, &child, 0, -frontier->beta, -frontier->alpha, &hint)
                    : leaf_value(worker, &child, &pins, frontier->alpha, frontier->beta);
    if (value > frontier->best) {
        frontier->best = value;
        frontier->best_move = move;
        frontier->alpha = value > frontier->alpha ? value : frontier->alpha;
    }
    return value >= frontier->beta;
}

// The half pawns that a move must win or threaten to have any chance of passing alpha.
INLINE int shortfall(const Frontier *frontier)
{
    int gain = frontier->node->gain;
    return bounds_hold(gain) ? most_material_within(frontier->alpha) + 1 - gain : 0;
}

enum { HOPELESS_SHORTFALL = 2 };

// A move from elsewhere in the tree, which may be no candidate here. A quiet one is left for later
// when it would need a real threat.
static bool try_guess(Frontier *frontier, Move guess)
{
    const Position *position = &frontier->node->position;
    int from = MOVE_FROM(guess);
    if (guess == NO_MOVE || !(position->sides[position->side] & BIT(from)))
        return false;
    if (shortfall(frontier) > HOPELESS_SHORTFALL &&
        !(occupied_squares(position) & BIT(MOVE_TO(guess))))
        return false;
    int kind = kind_at(position, from);
    if (!(candidate_targets(position, kind, from) & BIT(MOVE_TO(guess))))
        return false;
    Move move = plain_move(kind, from, MOVE_TO(guess));
    for (int i = 0; i < frontier->tried_count; i++)
        if (frontier->tried[i] == move)
            return false;
    frontier->tried[frontier->tried_count++] = move;
    return try_candidate(frontier, move, kind);
}

// The cheapest way to take on `to`, unless it would lose material.
INLINE Move sound_capture(const Position *position, int to)
{
    int side = position->side;
    Bitboard takers = attackers_of(position, side, to, occupied_squares(position));
    if (!takers)
        return NO_MOVE;
    int kind = PAWN;
    while (!(takers & position->kinds[kind]))
        kind++;
    if (worth_of(kind) > worth_of(kind_at(position, to)) &&
        attackers_of(position, !side, to, occupied_squares(position)))
        return NO_MOVE;
    return MOVE(first_square(takers & position->kinds[kind]), to, NO_PIECE);
}

INLINE Bitboard untried_targets(const Frontier *frontier, int kind, int from)
{
    Bitboard targets = candidate_targets(&frontier->node->position, kind, from);
    for (int i = 0; i < frontier->tried_count; i++)
        targets &=
            ~((Bitboard)(MOVE_FROM(frontier->tried[i]) == from) << MOVE_TO(frontier->tried[i]));
    return targets;
}

INLINE bool try_targets(Frontier *frontier, int kind, int from, Bitboard targets)
{
    while (targets)
        if (try_candidate(frontier, plain_move(kind, from, pop_square(&targets)), kind))
            return true;
    return false;
}

// Every remaining candidate that ends on one of `squares`, and with the king, on `for_king`.
static bool try_moves_to(Frontier *frontier, Bitboard squares, Bitboard for_king)
{
    const Position *position = &frontier->node->position;
#pragma GCC unroll 6
    for (int kind = PAWN; kind <= KING; kind++) {
        for (Bitboard left = pieces_of(position, position->side, kind); left;) {
            int from = pop_square(&left);
            if (try_targets(frontier, kind, from,
                            untried_targets(frontier, kind, from) &
                                (kind == KING ? for_king : squares)))
                return true;
        }
    }
    return false;
}

// The quiet moves that might threaten `needed` half pawns' worth.
INLINE Bitboard hopeful_targets(const Position *position, const Prospects *prospects, int kind,
                                int from, Bitboard targets, int needed)
{
    Bitboard threats = threats_on_leaving(prospects, from);
    if (most_lost_before_moving(position, threats) >= needed)
        return targets;
    Bitboard hopeful = targets & loud_targets(prospects, kind, from);
    for (targets ^= hopeful; targets;) {
        int to = pop_square(&targets);
        Bitboard more = threats_on_arriving(prospects, position->side, kind, to);
        if (more && most_lost_before_moving(position, threats | more) >= needed)
            hopeful |= BIT(to);
    }
    return hopeful;
}

// Out of check, a pawn off its king's lines may always step forward, so there is no stalemate.
INLINE bool plainly_has_a_move(const Position *position)
{
    const Outlook *king = &OUTLOOKS[king_square(position, position->side)];
    Bitboard pawns =
        pieces_of(position, position->side, PAWN) & ~(king->diagonals | king->straights);
    return step_forward(position->side, pawns) & ~occupied_squares(position);
}

static bool try_quiet_moves(Frontier *frontier)
{
    const ExactNode *node = frontier->node;
    const Position *position = &node->position;
    Bitboard empty = ~occupied_squares(position);
    int needed = shortfall(frontier);
    if (needed <= 0 || (frontier->best == -VALUE_BEYOND && !plainly_has_a_move(position)))
        return try_moves_to(frontier, empty, empty);

    Prospects prospects;
    survey_prospects(node, &prospects);
    int ceiling = (node->gain + needed - 1) * MATERIAL_WEIGHT + CONTROL_LIMIT;
    frontier->best = ceiling > frontier->best ? ceiling : frontier->best;
#pragma GCC unroll 6
    for (int kind = PAWN; kind <= KING; kind++) {
        for (Bitboard left = pieces_of(position, position->side, kind); left;) {
            int from = pop_square(&left);
            Bitboard targets = untried_targets(frontier, kind, from) & empty;
            if (try_targets(frontier, kind, from,
                            hopeful_targets(position, &prospects, kind, from, targets, needed)))
                return true;
        }
    }
    return false;
}

static bool try_evasions(Frontier *frontier, Bitboard checkers)
{
    const Position *position = &frontier->node->position;
    Bitboard enemies = position->sides[!position->side];
    int king = king_square(position, position->side);
    if (several(checkers))
        return try_moves_to(frontier, 0, ALL_SQUARES);
    Bitboard blocks =
        squares_between(king, first_square(checkers)) | square_set(position->en_passant);
    return try_moves_to(frontier, checkers, enemies) || try_moves_to(frontier, blocks, ~enemies);
}

static bool try_the_rest(Frontier *frontier)
{
    const Position *position = &frontier->node->position;
    Bitboard checkers = checkers_of(position, position->side);
    Bitboard enemies = position->sides[!position->side];
    if (checkers)
        return try_evasions(frontier, checkers);
    return try_moves_to(frontier, enemies, enemies) || try_quiet_moves(frontier);
}

static int search_frontier(Worker *worker, ExactNode *node, int depth, int alpha, int beta,
                           Move *hint)
{
    allow_for_drift(node, depth);
    const Position *position = &node->position;
    Frontier frontier = {worker, node, depth, alpha, beta, -VALUE_BEYOND, NO_MOVE, 0, {0}};
    Killers *killers = &worker->killers[depth];
    Move recapture = sound_capture(position, MOVE_TO(node->last_move));
    bool cut_at_once = try_guess(&frontier, *hint) || try_guess(&frontier, recapture) ||
                       try_guess(&frontier, READ(killers->newer));
    if (!cut_at_once && (try_guess(&frontier, READ(killers->older)) || try_the_rest(&frontier)))
        add_killer(killers, frontier.best_move);
    if (frontier.best == -VALUE_BEYOND)
        return checkers_of(position, position->side) ? -VALUE_MATE : VALUE_STALEMATE;
    if (frontier.best > alpha)
        *hint = frontier.best_move;
    return frontier.best;
}

#endif
