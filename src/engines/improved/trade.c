// The exchange that a move starts, played out on the set of occupied squares alone.
#include "engines/improved/trade.h"

#include "engines/board/moves.h"

int trade_worth(int kind)
{
    static const int worth[KING + 1] = {0, 100, 300, 300, 500, 900, 1000};
    return worth[kind];
}

static bool is_en_passant(const Position *position, Move move)
{
    return MOVE_TO(move) == position->en_passant && position->kinds[PAWN] & BIT(MOVE_FROM(move));
}

int trade_spoils(const Position *position, Move move)
{
    if (is_en_passant(position, move))
        return trade_worth(PAWN);
    int spoils = 0;
    if (position->sides[!position->side] & BIT(MOVE_TO(move)))
        spoils = trade_worth(kind_at(position, MOVE_TO(move)));
    if (MOVE_PROMOTION(move) != NO_PIECE)
        spoils += trade_worth(MOVE_PROMOTION(move)) - trade_worth(PAWN);
    return spoils;
}

static int cheapest_kind(const Position *position, Bitboard pieces)
{
    int kind = PAWN;
    while (!(pieces & position->kinds[kind]))
        kind++;
    return kind;
}

bool trade_nets(const Position *position, Move move, int least)
{
    int from = MOVE_FROM(move);
    int to = MOVE_TO(move);
    int exposed = MOVE_PROMOTION(move) ? MOVE_PROMOTION(move) : kind_at(position, from);
    Bitboard occupied = occupied_squares(position) ^ BIT(from);
    if (is_en_passant(position, move))
        occupied ^= BIT(SQUARE(FILE_OF(to), RANK_OF(from)));

    // `lead` is how far `taker`, who captured last, is past what it needs. The mover needs `least`,
    // and the other side needs to hold it to less.
    int taker = position->side;
    int lead = trade_spoils(position, move) - least;
    while (lead >= 0) {
        if (lead >= trade_worth(exposed))
            return taker == position->side;
        Bitboard attackers = position_attackers(position, to, occupied) & occupied;
        Bitboard replies = attackers & position->sides[!taker];
        if (!replies)
            return taker == position->side;
        int kind = cheapest_kind(position, replies);
        if (kind == KING && attackers & position->sides[taker])
            return taker == position->side;

        lead = trade_worth(exposed) - lead - 1;
        exposed = kind;
        occupied ^= BIT(first_square(replies & position->kinds[kind]));
        taker = !taker;
    }
    return taker != position->side;
}
