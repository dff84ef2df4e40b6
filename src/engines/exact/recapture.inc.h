// Two plies from the horizon, many moves just put a piece where it can be taken. If the taker could
// then spare all that is attacked, defended or not, the move is refuted with neither move made.
// Pins only take attackers away, so they and POSQ play no part.
#ifndef ENGINES_EXACT_RECAPTURE_INC_H
#define ENGINES_EXACT_RECAPTURE_INC_H

#include "engines/exact/node.h"

// With fewer half pawns to spare than this, the proof would seldom come off.
enum { LEAST_SPARE = 2 };

// `move` is legal, and of a piece of `kind`.
static bool recapture_refutes(const ExactNode *node, Move move, int kind, int alpha)
{
    const Position *position = &node->position;
    int side = position->side, to = MOVE_TO(move);
    int gain = node->gain + 2 * (worth_of(kind_at(position, to)) - worth_of(kind));
    int spare = most_material_within(alpha) - gain;
    if (spare < LEAST_SPARE || !bounds_hold(gain) || MOVE_PROMOTION(move) ||
        to == position->en_passant)
        return false;

    Bitboard occupied = (occupied_squares(position) ^ BIT(MOVE_FROM(move))) | BIT(to);
    Bitboard takers = attackers_of(position, !side, to, occupied);
    if (!takers)
        return false;
    int taker_kind = cheapest_kind(position, takers);
    Bitboard taker = BIT(first_square(takers & position->kinds[taker_kind]));
    occupied ^= taker;

    // The taker goes on being counted on the square that it left.
    Bitboard bystanders = position->sides[!side] & ~taker & ~BIT(to);
    Bitboard attacked =
        attacked_by(position, side, position->sides[side] ^ BIT(MOVE_FROM(move)), occupied);
    Bitboard exposed = (attacked & bystanders) | (attacked & BIT(to) ? taker : 0);
    if ((exposed & position->kinds[KING]) || most_lost_after_moving(position, exposed) > spare)
        return false;

    // A check would earn the mover another ply, and a promotion is no plain capture.
    int king = king_square(position, side);
    if (taker_kind == PAWN ? (BIT(to) & own_rank(side, 0)) || (OUTLOOKS.pawn[!side][to] & BIT(king))
                           : (piece_attacks(taker_kind, to, occupied) & BIT(king)) != 0)
        return false;
    return !(attackers_of(position, !side, king, occupied) & bystanders);
}

#endif
