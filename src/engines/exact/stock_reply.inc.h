// Two plies from the horizon, a side that is behind has most of its quiet moves refuted by one and
// the same reply. So that reply is made first, once, and a sieve on the position after it tells
// which moves it refutes, without either being made again.
//
// The invariant: for a move that is refuted here, the two moves give the same leaf in either order,
// neither king is in check in it, and the replier's worst case there still reaches its beta.
#ifndef ENGINES_EXACT_STOCK_REPLY_INC_H
#define ENGINES_EXACT_STOCK_REPLY_INC_H

#include "engines/exact/sieve.inc.h"

typedef struct {
    Move reply;      // NO_MOVE while there is none
    Move offered;    // the last that was considered
    ExactNode after; // with the same side still to move
    Bitboard taken;  // squares that are occupied before the reply, or that it crosses
    Bitboard fixed;  // pieces that the reply takes or pins
    Sieve sieve;
} StockReply;

// Takes `reply` on if it is legal and plain here, and leaves more room than the one in stock. The
// side to move must not be in check.
static void stock_reply(StockReply *stock, const ExactNode *node, Move reply, int alpha,
                        int root_control)
{
    int side = node->position.side;
    int from = MOVE_FROM(reply);
    int to = MOVE_TO(reply);
    int room = room_below(alpha, node->gain - material_won(kind_at(&node->position, to), reply));
    if (room < -CONTROL_LIMIT || (stock->reply && room <= stock->sieve.room) ||
        !(node->position.sides[!side] & BIT(from)) || reply == NO_MOVE)
        return;

    ExactNode passed = *node;
    passed.position.side = (uint8_t)!side;
    passed.position.en_passant = NO_SQUARE;
    int kind = kind_at(&passed.position, from);
    Bitboard targets = candidate_targets(&passed.position, kind, from);
    if (!(targets & (kind == KING ? OUTLOOKS.king[from] : ALL_SQUARES) & BIT(to)) ||
        reply != plain_move(kind, from, to))
        return;
    ExactNode after;
    descend(&passed, reply, kind, &after);
    if (checkers_of(&after.position, WHITE) || checkers_of(&after.position, BLACK))
        return;

    stock->reply = reply;
    stock->after = after;
    stock->taken = squares_between(from, to) | BIT(to) | occupied_squares(&node->position) |
                   square_set(node->position.en_passant);
    stock->fixed = BIT(to) | guard_of(&after.position, 0).pinned;
    stock->sieve.position = &stock->after.position;
    stock->sieve.reply = BIT(to);
    stock->sieve.room = room;
    survey_reach(&stock->after.position, &stock->sieve.prospects.reach);
    sieve_prepare(&stock->sieve, &stock->after, root_control);
}

// Those of the bundle's moves that the reply would get in the way of.
INLINE Bitboard hindered_moves(const StockReply *stock, const Bundle *bundle)
{
    const Position *after = &stock->after.position;
    Bitboard hindered = stock->taken | targets_from(bundle, stock->fixed);
    if (bundle->kind == PAWN)
        return hindered | step_forward(after->side, stock->sieve.reply);
    if (bundle->kind != KING)
        return hindered | ~piece_attacks(bundle->kind, bundle->origin, occupied_squares(after));
    Bitboard occupied = occupied_squares(after) ^ BIT(bundle->origin);
    for (Bitboard left = bundle->targets & ~hindered; left;) {
        int to = pop_square(&left);
        hindered |= attackers_of(after, !after->side, to, occupied) ? BIT(to) : 0;
    }
    return hindered;
}

// Those of the bundle's moves that the reply does not refute. They are legal in the node that it
// was stocked for.
static Bitboard stock_sift(const StockReply *stock, const Bundle *bundle)
{
    Bitboard hindered = bundle->targets & hindered_moves(stock, bundle);
    return hindered | sift_bundle(&stock->sieve, true, bundle, bundle->targets ^ hindered);
}

#endif
