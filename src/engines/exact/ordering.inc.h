// The order in which an inner node tries its moves. Any order gives the same value, so the aim is
// the smallest tree: not only a move that refutes, but one that leaves few answers (a check) or
// hopeless ones (a capture).
#ifndef ENGINES_EXACT_ORDERING_INC_H
#define ENGINES_EXACT_ORDERING_INC_H

#include "engines/exact/bundles.inc.h"
#include "engines/exact/sharing.h"

// A move and its piece's kind under its merit, so that the greatest is the one to try first.
typedef int32_t RankedMove;

enum { KIND_SHIFT = 16, MERIT_UNIT = 1 << 19 };
enum { HISTORY_LIMIT = 512, MERIT_KILLER = 1000, MERIT_CAPTURE = 2000, MERIT_CHECK = 2600 };

// What the merit of every move in a node depends on.
typedef struct {
    const int16_t *history;
    Move killers[2];
    int surplus; // the material that can be given up, in half pawns, without falling below beta
    Bitboard guarded; // by the enemy
    Bitboard checks[KING + 1];
    Bitboard notable[KING + 1]; // where a move may be a check, a capture, a promotion or a killer
} Merits;

// Most nodes need only their first move or two, so the notable ones are ranked first and the rest
// stay in their bundles. Ranked moves are taken from the front of the array, and leave room there
// for those put off.
typedef struct {
    const Position *position;
    Merits merits;
    bool ranks_all; // near the horizon, a quiet move that nothing speaks for is not worth ranking
    int next;
    int ranked_end;
    int put_off;
    Bundles rest;
    RankedMove moves[MAX_MOVES];
} MoveOrder;

INLINE void survey_merits(Worker *worker, const ExactNode *node, int depth, int beta,
                          Merits *merits)
{
    const Position *position = &node->position;
    int side = position->side;
    merits->history = worker->history[side];
    merits->killers[0] = READ(killers_for(worker, depth)->newer);
    merits->killers[1] = READ(killers_for(worker, depth)->older);
    merits->surplus = node->gain - beta / MATERIAL_WEIGHT;

    merits->guarded = attacked_by_all(position, !side);
    merits->checks[PAWN] = checking_squares(position, PAWN);
    merits->checks[KNIGHT] = checking_squares(position, KNIGHT);
    merits->checks[BISHOP] = checking_squares(position, BISHOP);
    merits->checks[ROOK] = checking_squares(position, ROOK);
    merits->checks[QUEEN] = merits->checks[BISHOP] | merits->checks[ROOK];
    merits->checks[NO_PIECE] = merits->checks[KING] = 0;

    for (int kind = NO_PIECE; kind <= KING; kind++)
        merits->notable[kind] = merits->checks[kind] | position->sides[!side];
    merits->notable[PAWN] |= own_rank(side, 7);
    for (int i = 0; i < 2; i++)
        merits->notable[moving_kind(position, merits->killers[i])] |=
            BIT(MOVE_TO(merits->killers[i]));
}

INLINE int merit_of(const Position *position, const Merits *merits, Move move, int kind)
{
    Bitboard to = BIT(MOVE_TO(move));
    int risked = merits->guarded & to ? 2 * worth_of(kind) : 0;
    int taken = occupied_squares(position) & to ? kind_at(position, MOVE_TO(move)) : NO_PIECE;
    int won = material_won(taken, move);
    if ((merits->checks[kind] & to) && merits->surplus + won - risked >= -1)
        return MERIT_CHECK + 8 * (won - risked);
    if (won && won >= risked)
        return MERIT_CAPTURE + 16 * won - 8 * risked - kind;
    for (int i = 0; i < 2; i++)
        if (move == merits->killers[i])
            return MERIT_KILLER - i;
    bool flees = (merits->guarded & BIT(MOVE_FROM(move))) && !risked;
    return merits->history[from_and_to(move)] + 16 * (won - risked) + 30 * flees * worth_of(kind);
}

INLINE void rank_moves(MoveOrder *order, bool only_notable)
{
    RankedMove *ranked = order->moves + order->ranked_end;
    for (Bundle *bundle = order->rest.all; bundle < order->rest.end; bundle++) {
        Bitboard targets = bundle->targets;
        if (only_notable)
            targets &= order->merits.notable[bundle->kind];
        bundle->targets ^= targets;
        while (targets) {
            Move move = move_in(bundle, pop_square(&targets));
            *ranked++ = merit_of(order->position, &order->merits, move, bundle->kind) * MERIT_UNIT +
                        (bundle->kind << KIND_SHIFT | move);
        }
    }
    order->ranked_end = (int)(ranked - order->moves);
}

static void order_moves(Worker *worker, const ExactNode *node, int depth, int beta,
                        const Guard *guard, MoveOrder *order)
{
    order->position = &node->position;
    order->ranks_all = depth > 2;
    order->next = order->ranked_end = order->put_off = 0;
    survey_merits(worker, node, depth, beta, &order->merits);
    bundle_legal_moves(order->position, guard, order->merits.guarded, &order->rest);
    rank_moves(order, true);
}

INLINE RankedMove take_best(MoveOrder *order)
{
    RankedMove best = order->moves[order->next++];
    for (int i = order->next; i < order->ranked_end; i++) {
        RankedMove other = order->moves[i];
        order->moves[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return best;
}

// Once no move is left that stands out, the quiet ones compete with the bad captures.
static RankedMove take_ranked(MoveOrder *order)
{
    RankedMove best = order->next < order->ranked_end ? take_best(order) : 0;
    if (!order->ranks_all || best >= (MERIT_KILLER - 1) * MERIT_UNIT)
        return best;
    if (best)
        order->moves[--order->next] = best;
    rank_moves(order, false);
    order->rest.end = order->rest.all;
    order->ranks_all = false;
    return take_ranked(order);
}

INLINE RankedMove take_unranked(Bundles *rest)
{
    for (; rest->end > rest->all; rest->end--) {
        Bundle *bundle = rest->end - 1;
        if (bundle->targets) {
            int to = pop_square(&bundle->targets);
            return bundle->kind << KIND_SHIFT | MOVE(origin_of(bundle, to), to, NO_PIECE);
        }
    }
    return 0;
}

// Passes over the move that was `tried` already. 0 when there are no more.
INLINE RankedMove next_in_order(MoveOrder *order, Move tried)
{
    RankedMove next;
    do {
        next = order->next < order->ranked_end || order->ranks_all ? take_ranked(order)
                                                                   : take_unranked(&order->rest);
    } while (next && (Move)next == tried);
    return next;
}

// For a ranked move that has just been taken.
INLINE void put_off(MoveOrder *order, RankedMove move)
{
    order->moves[order->put_off++] = move;
}

INLINE RankedMove take_up(MoveOrder *order, int index)
{
    RankedMove move = order->moves[index];
    order->moves[index] = order->moves[--order->put_off];
    return move;
}

INLINE void take_up_all(MoveOrder *order)
{
    order->next = 0;
    order->ranked_end = order->put_off;
    order->put_off = 0;
}

INLINE int ranked_kind(RankedMove move)
{
    return (int)((uint32_t)move >> KIND_SHIFT & 7);
}

INLINE void remember_cutoff(Worker *worker, const ExactNode *node, int depth, Move move)
{
    if (occupied_squares(&node->position) & BIT(MOVE_TO(move)))
        return;
    add_killer(killers_for(worker, depth), move);
    int16_t *history = &worker->history[node->position.side][from_and_to(move)];
    *history = (int16_t)(*history + (HISTORY_LIMIT - *history) / 32);
}

#endif
