// The exchange that a move starts, played out on the set of occupied squares alone.
#include "engines/improved/static_exchange.h"

int piece_value(int kind)
{
    static const int values[KING + 1] = {0, 100, 300, 300, 500, 900, 1000};
    return values[kind];
}

int material_gain(const Position *position, Move move)
{
    if (is_en_passant(position, move))
        return piece_value(PAWN);
    int gain = 0;
    if (position->sides[!position->side] & BIT(MOVE_TO(move)))
        gain = piece_value(kind_at(position, MOVE_TO(move)));
    if (MOVE_PROMOTION(move) != NO_PIECE)
        gain += piece_value(MOVE_PROMOTION(move)) - piece_value(PAWN);
    return gain;
}

bool static_exchange_at_least(const Position *position, Move move, int least)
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
    int lead = material_gain(position, move) - least;
    while (lead >= 0) {
        if (lead >= piece_value(exposed))
            return taker == position->side;
        Bitboard recapturers = attackers_of(position, !taker, to, occupied) & occupied;
        if (!recapturers)
            return taker == position->side;
        int kind = cheapest_kind(position, recapturers);
        if (kind == KING && attackers_of(position, taker, to, occupied) & occupied)
            return taker == position->side;

        lead = piece_value(exposed) - lead - 1;
        exposed = kind;
        occupied ^= BIT(first_square(recapturers & position->kinds[kind]));
        taker = !taker;
    }
    return taker != position->side;
}
