// The last ply (depth 1), and the one more that a check there earns (depth 0). Nearly all the time
// goes here, so one or two likely moves are tried before any others are looked for, and quiet moves
// whose prospects fall short of alpha are never made.
#ifndef ENGINES_EXACT_FRONTIER_INC_H
#define ENGINES_EXACT_FRONTIER_INC_H

#include "engines/exact/drift.h"
#include "engines/exact/leaf.inc.h"
#include "engines/exact/sieve.inc.h"

typedef struct {
    Worker *worker;
    const ExactNode *node;
    int depth;
    int alpha;
    int beta;
    int best; // -VALUE_BEYOND until a legal move is found
    Move best_move;
    uint64_t tried; // the last four, side by side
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

// Whether a move to `to` would need a real threat, beside what it takes.
INLINE bool is_unlikely(const Frontier *frontier, int to)
{
    int beyond_hope = shortfall(frontier) - HOPELESS_SHORTFALL;
    return beyond_hope > 0 && beyond_hope > 2 * worth_of(kind_at(&frontier->node->position, to));
}

INLINE bool was_tried(const Frontier *frontier, Move move)
{
    const uint64_t each = 0x0001000100010001;
    uint64_t differences = frontier->tried ^ move * each;
    return (differences - each) & ~differences & each << 15;
}

INLINE bool try_early(Frontier *frontier, Move move, int kind)
{
    if (was_tried(frontier, move))
        return false;
    frontier->tried = frontier->tried << 16 | move;
    return try_candidate(frontier, move, kind);
}

// A move from elsewhere in the tree, which may be no candidate here.
static bool try_guess(Frontier *frontier, Move guess)
{
    const Position *position = &frontier->node->position;
    int from = MOVE_FROM(guess), to = MOVE_TO(guess);
    if (!(position->sides[position->side] & BIT(from)) || is_unlikely(frontier, to))
        return false;
    int kind = kind_at(position, from);
    return (candidate_targets(position, kind, from) & BIT(to)) &&
           try_early(frontier, plain_move(kind, from, to), kind);
}

// The cheapest way to take the piece that has just moved, unless it would lose material.
INLINE bool try_recapture(Frontier *frontier)
{
    const Position *position = &frontier->node->position;
    int side = position->side, to = MOVE_TO(frontier->node->last_move);
    if (is_unlikely(frontier, to))
        return false;
    Bitboard takers = attackers_of(position, side, to, occupied_squares(position));
    if (!takers)
        return false;
    int kind = cheapest_kind(position, takers);
    if (worth_of(kind) > worth_of(kind_at(position, to)) &&
        attackers_of(position, !side, to, occupied_squares(position)))
        return false;
    return try_early(frontier, plain_move(kind, first_square(takers & position->kinds[kind]), to),
                     kind);
}

INLINE bool try_targets(Frontier *frontier, const Bundle *bundle, Bitboard targets)
{
    while (targets) {
        Move move = move_in(bundle, pop_square(&targets));
        if (!was_tried(frontier, move) && try_candidate(frontier, move, bundle->kind))
            return true;
    }
    return false;
}

static bool try_moves_to(Frontier *frontier, const Bundles *bundles, Bitboard squares)
{
    for (const Bundle *bundle = bundles->all; bundle < bundles->end; bundle++)
        if (try_targets(frontier, bundle, bundle->targets & squares))
            return true;
    return false;
}

// Out of check, a pawn off its king's lines may always step forward, so there is no stalemate.
INLINE bool plainly_has_a_move(const Position *position)
{
    int king = king_square(position, position->side);
    Bitboard pawns = pieces_of(position, position->side, PAWN) &
                     ~(OUTLOOKS.diagonals[king] | OUTLOOKS.straights[king]);
    return step_forward(position->side, pawns) & ~occupied_squares(position);
}

// The moves left untried are taken to be worth as much as they might be. That covers a mate too,
// but not a stalemate.
INLINE bool may_leave_out(Frontier *frontier, int ceiling, bool in_check)
{
    if (!in_check && frontier->best == -VALUE_BEYOND &&
        !plainly_has_a_move(&frontier->node->position))
        return false;
    frontier->best = ceiling > frontier->best ? ceiling : frontier->best;
    return true;
}

// The most that a move can be worth if it wins or threatens less than `needed`.
INLINE int points_short_of(const Frontier *frontier, int needed)
{
    return (frontier->node->gain + needed - 1) * MATERIAL_WEIGHT + CONTROL_LIMIT;
}

// `reach_is_known` says that the sieve has that much already.
static bool try_quiet_moves(Frontier *frontier, const Bundles *bundles, Sieve *sieve,
                            bool reach_is_known)
{
    const ExactNode *node = frontier->node;
    const Position *position = &node->position;
    Bitboard empty = ~occupied_squares(position);
    int room = room_below(frontier->alpha, node->gain), needed = shortfall(frontier);
    int ceiling = room < ROOM_FOR_CONTROL ? frontier->alpha : points_short_of(frontier, needed);
    if (room < -CONTROL_LIMIT || !may_leave_out(frontier, ceiling, false))
        return try_moves_to(frontier, bundles, empty);

    if (!reach_is_known)
        survey_reach(position, &sieve->prospects.reach);
    sieve->position = position;
    sieve->reply = 0;
    sieve->room = room;
    sieve_prepare(sieve, node, frontier->worker->engine->root_appraisal.control);
    for (const Bundle *bundle = bundles->all; bundle < bundles->end; bundle++) {
        Bitboard hopeful = sift_bundle(sieve, false, bundle, bundle->targets & empty);
        if (reach_is_known && hopeful)
            hopeful ^= out_of_reach(position, &sieve->prospects.reach, bundle, hopeful, needed);
        if (try_targets(frontier, bundle, hopeful))
            return true;
    }
    return false;
}

static bool try_the_rest(Frontier *frontier)
{
    const Position *position = &frontier->node->position;
    int king = king_square(position, position->side);
    Bitboard checkers = checkers_of(position, position->side);
    Bitboard remedies = !checkers ? ALL_SQUARES
                        : several(checkers)
                            ? 0
                            : checkers | squares_between(king, first_square(checkers)) |
                                  square_set(position->en_passant);
    Bundles bundles;
    bundles.end = add_candidates(bundles.all, position, position->sides[position->side], remedies);
    bundles.end = add_piece(bundles.end, KING, king, candidate_targets(position, KING, king));

    Sieve sieve;
    Bitboard first = checkers ? ALL_SQUARES : occupied_squares(position);
    int needed = shortfall(frontier);
    bool is_far = needed > HOPELESS_SHORTFALL &&
                  may_leave_out(frontier, points_short_of(frontier, needed), checkers);
    if (is_far) {
        survey_reach(position, &sieve.prospects.reach);
        for (Bundle *bundle = bundles.all; bundle < bundles.end; bundle++)
            if (bundle->targets & first)
                bundle->targets ^= out_of_reach(position, &sieve.prospects.reach, bundle,
                                                bundle->targets & first, needed);
    }
    return try_moves_to(frontier, &bundles, occupied_squares(position)) ||
           (checkers ? try_moves_to(frontier, &bundles, ~occupied_squares(position))
                     : try_quiet_moves(frontier, &bundles, &sieve, is_far));
}

static int search_frontier(Worker *worker, ExactNode *node, int depth, int alpha, int beta,
                           Move *hint)
{
    if (may_drift_at_once(&node->position))
        allow_for_drift(node, depth);
    const Position *position = &node->position;
    Frontier frontier = {worker, node, depth, alpha, beta, -VALUE_BEYOND, NO_MOVE, 0};
    Killers *killers = &worker->killers[depth];
    Move *reply = &worker->replies[position->side][from_and_to(node->last_move)];
    bool cut_at_once = (*hint && try_guess(&frontier, *hint)) || try_recapture(&frontier) ||
                       (*reply && try_guess(&frontier, *reply)) ||
                       try_guess(&frontier, READ(killers->newer));
    if (!cut_at_once && (try_guess(&frontier, READ(killers->older)) || try_the_rest(&frontier))) {
        add_killer(killers, frontier.best_move);
        *reply = frontier.best_move;
    }
    if (frontier.best == -VALUE_BEYOND)
        return checkers_of(position, position->side) ? -VALUE_MATE : VALUE_STALEMATE;
    if (frontier.best > alpha)
        *hint = frontier.best_move;
    return frontier.best;
}

#endif
