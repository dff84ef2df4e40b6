// ATTACK, for one square and for the whole board at once. A piece attacks through those of its own
// side that attack along the same line, and one step through its own pawn. A pinned piece attacks
// only along its pin, but stays transparent.
#ifndef ENGINES_EXACT_ATTACKS_INC_H
#define ENGINES_EXACT_ATTACKS_INC_H

#include "engines/board/moves.h"

typedef struct {
    Bitboard pinned;
    Bitboard reach[SQUARE_COUNT]; // of a pinned piece: the line, or nothing if it is pinned twice
} Pins;

typedef struct {
    Bitboard once;  // attacked at all
    Bitboard twice; // by two pieces or more
    Bitboard by_pawns;
    Bitboard up_to_minors;
    Bitboard up_to_rooks;
    int count; // this side's part of BRDC
} AttackMap;

// All that the king and `pieces` of `side` attack, pins apart. Batteries add no square to that.
INLINE Bitboard attacked_by(const Position *position, int side, Bitboard pieces, Bitboard occupied)
{
    Bitboard attacked = pawn_attacks(side, pieces & position->kinds[PAWN]) |
                        OUTLOOKS.king[king_square(position, side)];
    for (Bitboard left = pieces & position->kinds[KNIGHT]; left;)
        attacked |= OUTLOOKS.knight[pop_square(&left)];
    for (Bitboard left = pieces & diagonal_sliders(position); left;)
        attacked |= bishop_attacks(pop_square(&left), occupied);
    for (Bitboard left = pieces & straight_sliders(position); left;)
        attacked |= rook_attacks(pop_square(&left), occupied);
    return attacked;
}

INLINE Bitboard attacked_by_all(const Position *position, int side)
{
    return attacked_by(position, side, position->sides[side], occupied_squares(position));
}

INLINE Bitboard listed_attackers(const Position *position, const Pins *pins, int side, int square)
{
    Bitboard own = position->sides[side];
    Bitboard occupied = occupied_squares(position);
    Bitboard pawns = OUTLOOKS.pawn[!side][square] & position->kinds[PAWN] & own;
    Bitboard diagonal = diagonal_sliders(position) & own;
    Bitboard straight = straight_sliders(position) & own;
    Bitboard attackers = pawns | (OUTLOOKS.knight[square] & position->kinds[KNIGHT] & own) |
                         (OUTLOOKS.king[square] & position->kinds[KING] & own) |
                         (bishop_attacks(square, occupied ^ diagonal ^ pawns) & diagonal) |
                         (rook_attacks(square, occupied ^ straight) & straight);
    for (Bitboard pinned = attackers & pins->pinned; pinned;) {
        int from = pop_square(&pinned);
        attackers ^= pins->reach[from] & BIT(square) ? 0 : BIT(from);
    }
    return attackers;
}

INLINE void add_attacks(AttackMap *map, Bitboard attacks)
{
    map->twice |= map->once & attacks;
    map->once |= attacks;
    map->count += count_squares(attacks);
}

INLINE Bitboard within_pin(const Pins *pins, int from, Bitboard attacks)
{
    return pins->pinned & BIT(from) ? attacks & pins->reach[from] : attacks;
}

// A step that wraps round the board's edge changes colour, and so falls off the diagonals.
INLINE Bitboard diagonal_attacks(int side, int from, Bitboard opaque, Bitboard own_pawns)
{
    Bitboard attacks = bishop_attacks(from, opaque);
    Bitboard met = attacks & own_pawns;
    Bitboard beyond = side == WHITE ? met << 7 | met << 9 : met >> 7 | met >> 9;
    return attacks | (beyond & OUTLOOKS.diagonals[from]);
}

// What stops one side's sliders.
typedef struct {
    Bitboard diagonal;
    Bitboard straight;
    Bitboard pawns; // its own, which do so one step late
} Walls;

INLINE Walls walls_for(const Position *position, int side)
{
    Bitboard own = position->sides[side], occupied = occupied_squares(position);
    return (Walls){occupied ^ (diagonal_sliders(position) & own),
                   occupied ^ (straight_sliders(position) & own), position->kinds[PAWN] & own};
}

INLINE Bitboard walls_of(const Walls *walls, int kind)
{
    return kind == BISHOP ? walls->diagonal : walls->straight;
}

// For a knight, bishop, rook or queen, pins apart.
INLINE Bitboard attacks_from(const Walls *walls, int side, int kind, int from)
{
    Bitboard attacks = kind == KNIGHT ? OUTLOOKS.knight[from] : 0;
    if (kind == BISHOP || kind == QUEEN)
        attacks |= diagonal_attacks(side, from, walls->diagonal, walls->pawns);
    if (kind == ROOK || kind == QUEEN)
        attacks |= rook_attacks(from, walls->straight);
    return attacks;
}

INLINE AttackMap map_pawn_attacks(const Position *position, const Pins *pins, int side)
{
    Bitboard pawns = pieces_of(position, side, PAWN);
    Bitboard ahead = step_forward(side, pawns & ~pins->pinned);
    AttackMap map = {0};
    add_attacks(&map, step_east(ahead));
    add_attacks(&map, step_west(ahead));
    for (Bitboard left = pawns & pins->pinned; left;) {
        int from = pop_square(&left);
        add_attacks(&map, OUTLOOKS.pawn[side][from] & pins->reach[from]);
    }
    map.by_pawns = map.once;
    return map;
}

INLINE void map_sliders(const Walls *walls, const Pins *pins, int side, int kind, Bitboard sliders,
                        AttackMap *map)
{
    while (sliders) {
        int from = pop_square(&sliders);
        add_attacks(map, within_pin(pins, from, attacks_from(walls, side, kind, from)));
    }
}

INLINE AttackMap map_attacks(const Position *position, const Pins *pins, int side)
{
    Walls walls = walls_for(position, side);
    AttackMap map = map_pawn_attacks(position, pins, side);
    for (Bitboard left = pieces_of(position, side, KNIGHT) & ~pins->pinned; left;)
        add_attacks(&map, OUTLOOKS.knight[pop_square(&left)]);
    map_sliders(&walls, pins, side, BISHOP, pieces_of(position, side, BISHOP), &map);
    map.up_to_minors = map.once;
    map_sliders(&walls, pins, side, ROOK, pieces_of(position, side, ROOK), &map);
    map.up_to_rooks = map.once;
    map_sliders(&walls, pins, side, QUEEN, pieces_of(position, side, QUEEN), &map);
    int king = king_square(position, side);
    add_attacks(&map, within_pin(pins, king, OUTLOOKS.king[king]));
    return map;
}

#endif
