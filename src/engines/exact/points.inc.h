// POINTS, from two attack maps. Most pieces are plainly safe or plainly lost; only the rest go
// through an exchange, and not even those once the value is known to lie outside the window.
#ifndef ENGINES_EXACT_POINTS_INC_H
#define ENGINES_EXACT_POINTS_INC_H

#include "engines/exact/exchange.inc.h"
#include "engines/exact/pins.inc.h"

enum { MATERIAL_LIMIT = 30, CONTROL_LIMIT = 6, MATERIAL_WEIGHT = 4, LAST_OPENING_MOVE = 6 };

// White's less Black's, in half pawns.
INLINE int material_on(const Position *position)
{
    int material = 0;
    for (int kind = PAWN; kind <= QUEEN; kind++)
        material += 2 * worth_of(kind) *
                    (count_squares(pieces_of(position, WHITE, kind)) -
                     count_squares(pieces_of(position, BLACK, kind)));
    return material;
}

INLINE int for_side(int side, int whites_view)
{
    return side == WHITE ? whites_view : -whites_view;
}

// White's less Black's. `opening` says that MOVENO is under 7.
INLINE int development(const Position *position, bool opening)
{
    const Bitboard *kinds = position->kinds;
    Bitboard should_stay = kinds[KING] | (opening ? kinds[ROOK] | kinds[QUEEN] : 0);
    Bitboard faults =
        ((kinds[KNIGHT] | kinds[BISHOP]) & position->unmoved) | (should_stay & ~position->unmoved);
    // Castling is worth 6, and forgives the king's having moved.
    return 2 * (count_squares(faults & position->sides[BLACK]) -
                count_squares(faults & position->sides[WHITE])) +
           8 * (position->castled[WHITE] - position->castled[BLACK]);
}

// The pieces of `side` that may stand to lose something. A defended piece is safe from a lone
// attacker that is worth as much; and, pins apart, a pawn that a pawn defends from all but a pawn.
INLINE Bitboard threatened_pieces(const Position *position, const Pins *pins, int side,
                                  const AttackMap *own, const AttackMap *enemy)
{
    const Bitboard *kinds = position->kinds;
    Bitboard by_cheaper = (enemy->by_pawns & ~kinds[PAWN]) | (enemy->up_to_minors & kinds[ROOK]) |
                          (enemy->up_to_rooks & kinds[QUEEN]) | kinds[KING];
    Bitboard chained = pins->pinned ? 0 : kinds[PAWN] & own->by_pawns & ~enemy->by_pawns;
    return position->sides[side] & enemy->once & (~own->once | enemy->twice | by_cheaper) &
           ~chained;
}

INLINE int loss_at(const Position *position, const Pins *pins, int side, int square,
                   const AttackMap *own, const AttackMap *enemy)
{
    int victim = worth_of(kind_at(position, square));
    if (!(own->once & BIT(square)))
        return 2 * victim;
    if (enemy->twice & BIT(square))
        return exchange_loss(position, pins, side, square);
    int taker = worth_of(QUEEN) - 4 * (int)(enemy->up_to_rooks >> square & 1) -
                2 * (int)(enemy->up_to_minors >> square & 1) -
                2 * (int)(enemy->by_pawns >> square & 1);
    return 2 * (victim - taker);
}

typedef struct {
    int count; // pieces that stand to lose anything
    int worst;
    int second;
    bool includes_newcomer; // PTSCK
} Risks;

INLINE void add_risk(Risks *risks, int loss)
{
    int lesser = loss < risks->worst ? loss : risks->worst;
    risks->count += loss > 0;
    risks->worst += loss - lesser;
    risks->second = lesser > risks->second ? lesser : risks->second;
}

// `newcomer` is where a piece has just moved to. It counts if no loss on a lower square is worse.
INLINE Risks weigh_risks(const Position *position, const Pins *pins, int side, Bitboard threatened,
                         int newcomer, const AttackMap *own, const AttackMap *enemy)
{
    Risks risks = {0};
    while (threatened) {
        int square = pop_square(&threatened);
        int loss = loss_at(position, pins, side, square, own, enemy);
        risks.includes_newcomer |= (square == newcomer) & (loss > 0) & (loss >= risks.worst);
        add_risk(&risks, loss);
    }
    return risks;
}

// What the mover's worst loss takes from its material, and what a second threat adds.
INLINE int cost_of_loss(int worst_loss)
{
    return worst_loss - (worst_loss > 0);
}

INLINE int reward_for_fork(int second_gain)
{
    return (second_gain - (second_gain > 0)) / 2;
}

INLINE int clamped(int value, int limit)
{
    return value > limit ? limit : value < -limit ? -limit : value;
}

// LIMIT, on a difference from the root, which the book takes in 8 bits and from White's side.
INLINE int limited(int mover, int difference, int limit)
{
    return clamped(for_side(mover, (int8_t)for_side(mover, difference)), limit);
}

INLINE int material_points(int mover, int gain)
{
    return MATERIAL_WEIGHT * limited(mover, gain, MATERIAL_LIMIT);
}

// The same where bounds_hold().
INLINE int unwrapped_points(int gain)
{
    return MATERIAL_WEIGHT * clamped(gain, MATERIAL_LIMIT);
}

// The most material that, with all the control that counts, is worth no more than `points`. It is
// far below any real figure if no material is little enough.
INLINE int most_material_within(int points)
{
    int above_floor = points - CONTROL_LIMIT + MATERIAL_WEIGHT * MATERIAL_LIMIT;
    return above_floor < 0 ? INT8_MIN : above_floor / MATERIAL_WEIGHT - MATERIAL_LIMIT;
}

// While the pieces themselves differ from the root's by no more than this, no sum can wrap, so more
// material never means fewer points and bounds hold.
enum { UNWRAPPED_GAIN = 40 };

INLINE bool bounds_hold(int gain)
{
    return gain >= -UNWRAPPED_GAIN && gain <= UNWRAPPED_GAIN;
}

// The move that led to a leaf.
typedef struct {
    int destination;
    int gain;         // the mover's material, less MV0
    int root_control; // BC0
    bool opening;
} Arrival;

// The most that these pieces could lose their owner: when it has just moved, and when it is to
// move.
INLINE int most_lost_after_moving(const Position *position, Bitboard pieces)
{
    const Bitboard *kinds = position->kinds;
    int dearest = (pieces != 0) + 2 * ((pieces & ~kinds[PAWN]) != 0) +
                  2 * ((pieces & straight_sliders(position)) != 0) +
                  4 * ((pieces & kinds[QUEEN]) != 0);
    return count_squares(pieces) + cost_of_loss(2 * dearest);
}

INLINE int most_lost_before_moving(const Position *position, Bitboard pieces)
{
    const Bitboard *kinds = position->kinds;
    Bitboard royal = kinds[QUEEN] | kinds[KING];
    return count_squares(pieces) + 2 * several(pieces & ~kinds[PAWN]) +
           2 * several(pieces & (kinds[ROOK] | royal)) + 4 * several(pieces & royal);
}

enum { WELL_AHEAD = 6, WELL_BEHIND = 2 };

// Whether `bound` will do for the leaf's value: the mover is so far behind that all it attacks is
// too little, or so far ahead that it can spare all that is attacked. Pins only take attackers
// away, so they need not be known.
INLINE bool is_lopsided(const Position *position, int mover, int gain, int alpha, int beta,
                        int *bound)
{
    bool behind = unwrapped_points(gain + WELL_BEHIND) + CONTROL_LIMIT <= alpha;
    if (!bounds_hold(gain) || (!behind && unwrapped_points(gain - WELL_AHEAD) < beta))
        return false;
    int attacker = behind ? mover : !mover;
    Bitboard attacked = position->sides[!attacker] & attacked_by_all(position, attacker);
    *bound =
        behind
            ? unwrapped_points(gain + most_lost_before_moving(position, attacked)) + CONTROL_LIMIT
            : unwrapped_points(gain - most_lost_after_moving(position, attacked)) - CONTROL_LIMIT;
    return behind ? *bound <= alpha : *bound >= beta;
}

// The leaf's value for `mover`, 0 being level with the root. Outside the window it may be a bound.
INLINE int leaf_points(const Position *position, const Pins *pins, int mover,
                       const Arrival *arrival, int alpha, int beta)
{
    int gain = arrival->gain;
    if (!bounds_hold(gain)) {
        alpha = -INT8_MAX;
        beta = INT8_MAX;
    }
    AttackMap enemy = map_attacks(position, pins, !mover);
    AttackMap own = map_attacks(position, pins, mover);
    Bitboard exposed = threatened_pieces(position, pins, mover, &own, &enemy);
    Bitboard targets = threatened_pieces(position, pins, !mover, &enemy, &own);
    int control = own.count - enemy.count +
                  for_side(mover, development(position, arrival->opening) - arrival->root_control);
    control = limited(mover, control, CONTROL_LIMIT);

    // PTSCK would put the control to 0.
    int hoped_for = most_lost_before_moving(position, targets);
    int most = unwrapped_points(gain + hoped_for) + (control > 0 || !exposed ? control : 0);
    if (most <= alpha)
        return most;
    int least = unwrapped_points(gain - most_lost_after_moving(position, exposed)) +
                (control < 0 || !exposed ? control : 0);
    if (least >= beta)
        return least;

    Risks losses = weigh_risks(position, pins, mover, exposed, arrival->destination, &own, &enemy);
    gain -= losses.count + cost_of_loss(losses.worst);
    if (losses.includes_newcomer)
        control = 0;
    most = unwrapped_points(gain + hoped_for) + control;
    if (most <= alpha)
        return most;
    least = unwrapped_points(gain) + control;
    if (least >= beta)
        return least;

    Risks threats = weigh_risks(position, pins, !mover, targets, NO_SQUARE, &enemy, &own);
    gain += threats.count + (losses.includes_newcomer ? 0 : reward_for_fork(threats.second));
    return material_points(mover, gain) + control;
}

#endif
