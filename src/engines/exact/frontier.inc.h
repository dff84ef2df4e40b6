// The last ply (depth 1), and the one more that a check there earns (depth 0). Nearly all the time
// goes here, so one or two likely moves are tried before any others are looked for, and quiet moves
// whose prospects fall short of alpha are never made.
#ifndef ENGINES_EXACT_FRONTIER_INC_H
#define ENGINES_EXACT_FRONTIER_INC_H

#include "engines/exact/bundles.inc.h"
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

// A move from elsewhere in the tree, which may be no candidate here. A quiet one is left for later
// when it would need a real threat.
static bool try_guess(Frontier *frontier, Move guess)
{
    const Position *position = &frontier->node->position;
    int from = MOVE_FROM(guess), to = MOVE_TO(guess);
    if (!(position->sides[position->side] & BIT(from)) ||
        (shortfall(frontier) > HOPELESS_SHORTFALL && !(occupied_squares(position) & BIT(to))))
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
    Bitboard takers = attackers_of(position, side, to, occupied_squares(position));
    if (!takers)
        return false;
    int kind = PAWN;
    while (!(takers & position->kinds[kind]))
        kind++;
    if (worth_of(kind) > worth_of(kind_at(position, to)) &&
        attackers_of(position, !side, to, occupied_squares(position)))
        return false;
    return try_early(frontier, plain_move(kind, first_square(takers & position->kinds[kind]), to),
                     kind);
}

INLINE bool try_targets(Frontier *frontier, const Bundle *bundle, Bitboard targets)
{
    while (targets) {
        Move move = move_of(bundle, pop_square(&targets));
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

// Of one piece's quiet moves, those that might threaten `needed` half pawns' worth.
INLINE Bitboard hopeful_moves(const Position *position, const Prospects *prospects, int kind,
                              int from, Bitboard targets, int needed)
{
    Bitboard threats = threats_on_leaving(prospects, from);
    if (threats && most_lost_before_moving(position, threats) >= needed)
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

INLINE Bitboard hopeful_targets(const Position *position, const Prospects *prospects,
                                const Bundle *bundle, int needed)
{
    Bitboard targets = bundle->targets & ~occupied_squares(position), hopeful = 0;
    if (bundle->kind != PAWN)
        return hopeful_moves(position, prospects, bundle->kind, bundle->origin, targets, needed);
    while (targets) {
        int to = pop_square(&targets);
        hopeful |= hopeful_moves(position, prospects, PAWN, origin_of(bundle, to), BIT(to), needed);
    }
    return hopeful;
}

// Out of check, a pawn off its king's lines may always step forward, so there is no stalemate.
INLINE bool plainly_has_a_move(const Position *position)
{
    int king = king_square(position, position->side);
    Bitboard pawns = pieces_of(position, position->side, PAWN) &
                     ~(OUTLOOKS.diagonals[king] | OUTLOOKS.straights[king]);
    return step_forward(position->side, pawns) & ~occupied_squares(position);
}

static bool try_quiet_moves(Frontier *frontier, const Bundles *bundles)
{
    const ExactNode *node = frontier->node;
    const Position *position = &node->position;
    int needed = shortfall(frontier);
    if (needed <= 0 || (frontier->best == -VALUE_BEYOND && !plainly_has_a_move(position)))
        return try_moves_to(frontier, bundles, ~occupied_squares(position));

    Prospects prospects;
    survey_prospects(node, &prospects);
    int ceiling = (node->gain + needed - 1) * MATERIAL_WEIGHT + CONTROL_LIMIT;
    frontier->best = ceiling > frontier->best ? ceiling : frontier->best;
    for (const Bundle *bundle = bundles->all; bundle < bundles->end; bundle++)
        if (try_targets(frontier, bundle, hopeful_targets(position, &prospects, bundle, needed)))
            return true;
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
    return try_moves_to(frontier, &bundles, occupied_squares(position)) ||
           (checkers ? try_moves_to(frontier, &bundles, ~occupied_squares(position))
                     : try_quiet_moves(frontier, &bundles));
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
