// The order in which an inner node tries its moves. Any order gives the same value, so the aim is
// the smallest tree: not only a move that refutes, but one that leaves few answers (a check) or
// hopeless ones (a capture).
#ifndef ENGINES_EXACT_ORDERING_INC_H
#define ENGINES_EXACT_ORDERING_INC_H

#include "engines/exact/sharing.h"

// A move and its piece's kind under its merit, so that the greatest is the one to try first.
typedef int32_t RankedMove;

enum { KIND_SHIFT = 16, MERIT_UNIT = 1 << 19 };
enum { HISTORY_LIMIT = 512, MERIT_KILLER = 1000, MERIT_CAPTURE = 2000, MERIT_CHECK = 2600 };

// Ranked moves are taken from the front of the array, and leave room there for those put off.
// Unranked ones fill it from the end, and come after all that have a rank.
typedef struct {
    int next;
    int ranked_end;
    int unranked;
    int put_off;
    RankedMove moves[MAX_MOVES];
} MoveOrder;

// What the merit of every move in a node depends on.
typedef struct {
    const int16_t *history;
    Move killers[2];
    int surplus; // the material that can be given up, in half pawns, without falling below beta
    Bitboard guarded; // by the enemy
    Bitboard checks[KING + 1];
} Merits;

INLINE void survey_merits(Worker *worker, const ExactNode *node, int depth, int beta,
                          Merits *merits)
{
    const Position *position = &node->position;
    int side = position->side;
    merits->history = worker->history[side];
    merits->killers[0] = READ(killers_for(worker, depth)->newer);
    merits->killers[1] = READ(killers_for(worker, depth)->older);
    merits->surplus = node->gain - beta / MATERIAL_WEIGHT;

    Pins none;
    none.pinned = 0;
    merits->guarded = map_attacks(position, &none, !side).once;
    int king = king_square(position, !side);
    merits->checks[PAWN] = OUTLOOKS[king].pawn[!side];
    merits->checks[KNIGHT] = OUTLOOKS[king].knight;
    merits->checks[BISHOP] = bishop_attacks(king, occupied_squares(position));
    merits->checks[ROOK] = rook_attacks(king, occupied_squares(position));
    merits->checks[QUEEN] = merits->checks[BISHOP] | merits->checks[ROOK];
    merits->checks[KING] = 0;
}

INLINE int merit_of(const Position *position, const Merits *merits, Move move, int kind)
{
    Bitboard to = BIT(MOVE_TO(move));
    int risked = merits->guarded & to ? 2 * worth_of(kind) : 0;
    int won = material_won(kind_at(position, MOVE_TO(move)), move);
    if ((merits->checks[kind] & to) && merits->surplus + won - risked >= -1)
        return MERIT_CHECK + 8 * (won - risked);
    if (won && won >= risked)
        return MERIT_CAPTURE + 16 * won - 8 * risked - kind;
    for (int i = 0; i < 2; i++)
        if (move == merits->killers[i])
            return MERIT_KILLER - i;
    return merits->history[from_and_to(move)] + 16 * (won - risked);
}

// Near the horizon, a quiet move that nothing speaks for is not worth ranking.
INLINE Bitboard notable_targets(const Position *position, const Merits *merits, int kind, int from)
{
    Bitboard notable = position->sides[!position->side] | merits->checks[kind];
    for (int i = 0; i < 2; i++)
        notable |= (Bitboard)(MOVE_FROM(merits->killers[i]) == from) << MOVE_TO(merits->killers[i]);
    return kind == PAWN ? notable | own_rank(position->side, 7) : notable;
}

// Every legal move of the book's, which has no under-promotions.
static void order_moves(Worker *worker, const ExactNode *node, int depth, int beta,
                        const Guard *guard, MoveOrder *order)
{
    const Position *position = &node->position;
    Merits merits;
    survey_merits(worker, node, depth, beta, &merits);
    RankedMove *ranked = order->moves;
    RankedMove *unranked = order->moves + MAX_MOVES;
#pragma GCC unroll 6
    for (int kind = PAWN; kind <= KING; kind++) {
        for (Bitboard pieces = pieces_of(position, position->side, kind); pieces;) {
            int from = pop_square(&pieces);
            Bitboard targets = candidate_targets(position, kind, from);
            if (kind == KING)
                targets &= ~merits.guarded;
            if (kind != KING || guard->checkers)
                targets = safe_targets(position, guard, kind, from, targets);
            Bitboard notable =
                depth > 2 ? targets : targets & notable_targets(position, &merits, kind, from);
            for (targets ^= notable; targets;)
                *--unranked = kind << KIND_SHIFT | MOVE(from, pop_square(&targets), NO_PIECE);
            while (notable) {
                Move move = plain_move(kind, from, pop_square(&notable));
                *ranked++ = merit_of(position, &merits, move, kind) * MERIT_UNIT +
                            (kind << KIND_SHIFT | move);
            }
        }
    }
    order->next = order->put_off = 0;
    order->ranked_end = (int)(ranked - order->moves);
    order->unranked = (int)(order->moves + MAX_MOVES - unranked);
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

// Passes over the move that was `tried` already. 0 when there are no more.
INLINE RankedMove next_in_order(MoveOrder *order, Move tried)
{
    while (order->next < order->ranked_end || order->unranked > 0) {
        RankedMove next = order->next < order->ranked_end
                              ? take_best(order)
                              : order->moves[MAX_MOVES - order->unranked--];
        if ((Move)next != tried)
            return next;
    }
    return 0;
}

// For a ranked move that has just been taken.
INLINE void put_off(MoveOrder *order, RankedMove move)
{
    order->moves[order->put_off++] = move;
}

INLINE void take_up_again(MoveOrder *order)
{
    order->next = 0;
    order->ranked_end = order->put_off;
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
