// How pieces move, in inline pieces that the searches put together as they need. A *candidate* is a
// move that is legal unless it leaves the mover's own king in check.
#ifndef ENGINES_BOARD_MOVES_H
#define ENGINES_BOARD_MOVES_H

#include "engines/board/position.h"

INLINE Bitboard occupied_squares(const Position *position)
{
    return position->sides[WHITE] | position->sides[BLACK];
}

INLINE Bitboard pieces_of(const Position *position, int side, int kind)
{
    return position->sides[side] & position->kinds[kind];
}

INLINE int king_square(const Position *position, int side)
{
    return first_square(pieces_of(position, side, KING));
}

INLINE Bitboard diagonal_sliders(const Position *position)
{
    return position->kinds[BISHOP] | position->kinds[QUEEN];
}

INLINE Bitboard straight_sliders(const Position *position)
{
    return position->kinds[ROOK] | position->kinds[QUEEN];
}

// Each bit of the kind's number is looked up in the union of the kinds that have it.
INLINE int kind_at(const Position *position, int square)
{
    const Bitboard *kinds = position->kinds;
    return (int)((kinds[PAWN] | kinds[BISHOP] | kinds[QUEEN]) >> square & 1) |
           (int)((kinds[KNIGHT] | kinds[BISHOP] | kinds[KING]) >> square & 1) << 1 |
           (int)((kinds[ROOK] | kinds[QUEEN] | kinds[KING]) >> square & 1) << 2;
}

// `pieces` is not empty.
INLINE int cheapest_kind(const Position *position, Bitboard pieces)
{
    int kind = PAWN;
    while (!(pieces & position->kinds[kind]))
        kind++;
    return kind;
}

INLINE Bitboard attackers_of(const Position *position, int side, int square, Bitboard occupied)
{
    return position->sides[side] &
           ((OUTLOOKS.pawn[!side][square] & position->kinds[PAWN]) |
            (OUTLOOKS.knight[square] & position->kinds[KNIGHT]) |
            (OUTLOOKS.king[square] & position->kinds[KING]) |
            (bishop_attacks(square, occupied) & diagonal_sliders(position)) |
            (rook_attacks(square, occupied) & straight_sliders(position)));
}

// The pieces that give check to `side`.
INLINE Bitboard checkers_of(const Position *position, int side)
{
    return attackers_of(position, !side, king_square(position, side), occupied_squares(position));
}

// The squares from which a piece of the side to move would attack the other king.
INLINE Bitboard checking_squares(const Position *position, int kind)
{
    int king = king_square(position, !position->side);
    return kind == PAWN ? OUTLOOKS.pawn[!position->side][king]
                        : piece_attacks(kind, king, occupied_squares(position));
}

// The sliders of `side` that would attack `square` on an empty board.
INLINE Bitboard snipers_of(const Position *position, int side, int square)
{
    return position->sides[side] & ((OUTLOOKS.diagonals[square] & diagonal_sliders(position)) |
                                    (OUTLOOKS.straights[square] & straight_sliders(position)));
}

// The pieces, of either side, that stand alone between `square` and a slider of `side`.
INLINE Bitboard lone_screens(const Position *position, int side, int square)
{
    Bitboard screens = 0;
    for (Bitboard snipers = snipers_of(position, side, square); snipers;) {
        Bitboard between =
            squares_between(square, pop_square(&snipers)) & occupied_squares(position);
        screens |= several(between) ? 0 : between;
    }
    return screens;
}

static inline bool passage_is_safe(const Position *position, int king, int step)
{
    int side = position->side;
    Bitboard occupied = occupied_squares(position);
    for (int steps = 0; steps <= 2; steps++)
        if (attackers_of(position, !side, king + steps * step, occupied))
            return false;
    return true;
}

INLINE bool may_castle(const Position *position, int king, int rook, int step)
{
    return !(squares_between(king, rook) & occupied_squares(position)) &&
           (position->unmoved & pieces_of(position, position->side, ROOK) & BIT(rook)) &&
           passage_is_safe(position, king, step);
}

// Where the king of the side to move may castle to.
INLINE Bitboard castling_targets(const Position *position)
{
    int home = position->side == WHITE ? SQUARE(4, 0) : SQUARE(4, 7);
    if (!(position->unmoved & pieces_of(position, position->side, KING) & BIT(home)))
        return 0;
    return (may_castle(position, home, home + 3, 1) ? BIT(home + 2) : 0) |
           (may_castle(position, home, home - 4, -1) ? BIT(home - 2) : 0);
}

INLINE Bitboard pawn_targets(const Position *position, int from)
{
    int side = position->side;
    Bitboard empty = ~occupied_squares(position);
    Bitboard single = step_forward(side, BIT(from)) & empty;
    Bitboard fresh = step_forward(side, BIT(from) & position->unmoved & own_rank(side, 1));
    Bitboard prey = position->sides[!side] | square_set(position->en_passant);
    return single | (step_forward(side, single & fresh) & empty) |
           (OUTLOOKS.pawn[side][from] & prey);
}

// Where the piece on `from`, which is of the side to move, has candidates to.
INLINE Bitboard candidate_targets(const Position *position, int kind, int from)
{
    if (kind == PAWN)
        return pawn_targets(position, from);
    Bitboard targets =
        piece_attacks(kind, from, occupied_squares(position)) & ~position->sides[position->side];
    return kind == KING ? targets | castling_targets(position) : targets;
}

// A pawn that reaches the last rank becomes a queen.
INLINE Move plain_move(int kind, int from, int to)
{
    bool promotes = kind == PAWN && (BIT(to) & (RANK_SQUARES(0) | RANK_SQUARES(7)));
    return MOVE(from, to, promotes ? QUEEN : NO_PIECE);
}

// What keeps the king of the side to move safe.
typedef struct {
    int king;
    Bitboard checkers;
    Bitboard pinned;
    Bitboard remedies; // where other pieces than the king must go: anywhere, unless in check
} Guard;

INLINE Guard guard_of(const Position *position, Bitboard checkers)
{
    int side = position->side;
    Guard guard = {king_square(position, side), checkers, 0, ALL_SQUARES};
    guard.pinned = lone_screens(position, !side, guard.king) & position->sides[side];
    if (several(checkers))
        guard.remedies = 0;
    else if (checkers)
        guard.remedies = checkers | squares_between(guard.king, first_square(checkers));
    return guard;
}

// Two pawns leave their squares, so the king's lines are looked at afresh.
static inline bool en_passant_is_safe(const Position *position, int from)
{
    int side = position->side;
    Bitboard to = square_set(position->en_passant);
    Bitboard victim = step_forward(!side, to);
    Bitboard occupied = occupied_squares(position) ^ BIT(from) ^ to ^ victim;
    return !(attackers_of(position, !side, king_square(position, side), occupied) & ~victim);
}

// Those of a piece's candidate `targets` that are legal.
INLINE Bitboard safe_targets(const Position *position, const Guard *guard, int kind, int from,
                             Bitboard targets)
{
    if (kind == KING) {
        Bitboard occupied = occupied_squares(position) ^ BIT(from);
        for (Bitboard left = targets; left;) {
            int to = pop_square(&left);
            targets ^= attackers_of(position, !position->side, to, occupied) ? BIT(to) : 0;
        }
        return targets;
    }
    Bitboard safe = targets & guard->remedies;
    if (guard->pinned & BIT(from))
        safe &= line_through(guard->king, from);
    Bitboard en_passant = kind == PAWN ? targets & square_set(position->en_passant) : 0;
    if (en_passant)
        safe = en_passant_is_safe(position, from) ? safe | en_passant : safe & ~en_passant;
    return safe;
}

INLINE void shift_piece(Position *position, int side, int kind, int from, int to)
{
    position->kinds[kind] ^= BIT(from) | BIT(to);
    position->sides[side] ^= BIT(from) | BIT(to);
    position->unmoved &= ~BIT(from);
}

// As in the book, taking any queen leaves her side with none in POSQ.
INLINE int take_piece(Position *position, int side, int square)
{
    int kind = kind_at(position, square);
    position->kinds[kind] ^= BIT(square);
    position->sides[side] ^= BIT(square);
    position->unmoved &= ~BIT(square);
    position->royal_queen[side] = kind == QUEEN ? NO_SQUARE : position->royal_queen[side];
    return kind;
}

// MOVE, for a candidate of a piece of `kind`; the counters are the caller's. A queen that moves
// becomes the one in POSQ, but a promotion does not. Returns the kind that was taken.
INLINE int play_candidate(Position *position, Move move, int kind)
{
    int side = position->side;
    int from = MOVE_FROM(move);
    int to = MOVE_TO(move);
    int passed = position->en_passant;
    int taken = position->sides[!side] & BIT(to) ? take_piece(position, !side, to) : NO_PIECE;
    shift_piece(position, side, kind, from, to);
    position->side = (uint8_t)!side;
    position->en_passant = NO_SQUARE;

    if (kind == PAWN) {
        position->en_passant = (from ^ to) == 16 ? (uint8_t)(to ^ 8) : NO_SQUARE;
        if (to == passed) {
            taken = take_piece(position, !side, to ^ 8);
        } else if (MOVE_PROMOTION(move) != NO_PIECE) {
            position->kinds[PAWN] ^= BIT(to);
            position->kinds[MOVE_PROMOTION(move)] |= BIT(to);
        }
    } else if (kind == QUEEN) {
        position->royal_queen[side] = (uint8_t)to;
    } else if (kind == KING && !(OUTLOOKS.king[from] & BIT(to))) {
        shift_piece(position, side, ROOK, to > from ? from + 3 : from - 4, (from + to) / 2);
        position->castled[side] = true;
    }
    return taken;
}

#endif
