// Two plies from the horizon, a side that is well behind has most of its quiet moves refuted by one
// and the same reply. So that reply is made first, once, and the prospects of the position after it
// tell which moves it refutes, without either being made again.
//
// The invariant: for a move that is refuted here, the two moves give the same leaf in either order,
// neither king is in check in it, and the replier's worst case there still reaches its beta.
#ifndef ENGINES_EXACT_STOCK_REPLY_INC_H
#define ENGINES_EXACT_STOCK_REPLY_INC_H

#include "engines/exact/prospects.inc.h"

typedef struct {
    Move reply;      // NO_MOVE while there is none
    int spare;       // the half pawns that the replier can stand to lose
    ExactNode after; // with the same side still to move
    Bitboard path;
    Bitboard fixed; // pieces that the reply takes or pins
    Prospects prospects;
} StockReply;

// Takes `reply` on if it is legal and plain here, and can spare more than the one in stock. The
// side to move must not be in check.
static void stock_reply(StockReply *stock, const ExactNode *node, Move reply, int alpha)
{
    int side = node->position.side;
    int from = MOVE_FROM(reply);
    int to = MOVE_TO(reply);
    int won = material_won(kind_at(&node->position, to), reply);
    int spare = most_material_within(alpha) - node->gain + won;
    if (spare < 0 || (stock->reply && spare <= stock->spare) || !bounds_hold(node->gain - won) ||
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
    stock->spare = spare;
    stock->after = after;
    stock->path = squares_between(from, to) | BIT(to);
    stock->fixed = BIT(to) | guard_of(&after.position, 0).pinned;
    survey_prospects(&after, &stock->prospects);
}

// `move` is legal in the node that the reply was stocked for.
INLINE bool stock_refutes(const StockReply *stock, const ExactNode *node, Move move, int kind)
{
    const Position *after = &stock->after.position;
    int from = MOVE_FROM(move);
    int to = MOVE_TO(move);
    if (!stock->reply || (stock->fixed & BIT(from)))
        return false;
    Bitboard special = loud_targets(&stock->prospects, kind, from) | stock->path |
                       occupied_squares(&node->position) | square_set(node->position.en_passant);
    if ((special & BIT(to)) || (squares_between(from, to) & BIT(MOVE_TO(stock->reply))))
        return false;
    if (kind == KING && attackers_of(after, !after->side, to, occupied_squares(after) ^ BIT(from)))
        return false;
    Bitboard threats = threats_on_leaving(&stock->prospects, from) |
                       threats_on_arriving(&stock->prospects, after->side, kind, to);
    return most_lost_after_moving(after, threats) <= stock->spare;
}

#endif
