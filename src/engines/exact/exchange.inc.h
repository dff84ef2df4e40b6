// ATKSAV and XCHNG: what a piece stands to lose. An attack list is one word, with a byte for each
// kind's slot and a nibble for each value, so the next attacker is the lowest nibble that is set.
#ifndef ENGINES_EXACT_EXCHANGE_INC_H
#define ENGINES_EXACT_EXCHANGE_INC_H

#include "engines/exact/attacks.inc.h"
#include "engines/exact/scan.h"

typedef uint64_t AttackList;

// PVALUE, in pawns.
INLINE int worth_of(int kind)
{
    return 0xA953310 >> 4 * kind & 15;
}

// A third value is pushed in at the front of the next slot, whose second value is then lost.
INLINE AttackList file_attacker(AttackList list, int slot, int worth)
{
    int shift = 8 * slot;
    AttackList held = list >> shift & 0xFF;
    if (held < 0x10)
        return list | (AttackList)worth << (held ? shift + 4 : shift);
    shift += 8;
    held = list >> shift & 0xFF;
    return list ^ (held ^ ((held << 4 & 0xFF) | (AttackList)worth)) << shift;
}

// What stands behind a queen goes in her slot. While any pin exists, PNCK spoils that mark: it is
// then whatever attacks from a lower square that goes there.
static inline AttackList list_attackers(const Position *position, const Pins *pins, int side,
                                        int square)
{
    Bitboard attackers = listed_attackers(position, pins, side, square);
    Bitboard as_queens = pins->pinned ? BIT(square) - 1 : 0;
    Bitboard knights = attackers & position->kinds[KNIGHT];
    AttackList list = 0;
    int queen_direction = -1;
    for (attackers ^= knights; attackers;) {
        int from = pop_in_scan_order(&attackers, square);
        int kind = kind_at(position, from);
        int direction = scan_direction(scan_place(square, from));
        if (kind == QUEEN && !pins->pinned)
            queen_direction = direction;
        bool as_queen = (as_queens & BIT(from)) || direction == queen_direction;
        list = file_attacker(list, as_queen ? QUEEN : kind, worth_of(kind));
    }
    while (knights)
        list = file_attacker(list, as_queens & BIT(pop_square(&knights)) ? QUEEN : KNIGHT,
                             worth_of(KNIGHT));
    return list;
}

// NEXTAD: 0 when the list has run out.
INLINE int next_attacker(AttackList *list)
{
    if (!*list)
        return 0;
    *list >>= first_square(*list) & ~3;
    int worth = (int)(*list & 15);
    *list >>= 4;
    return worth;
}

// In pawns, and never negative. Nobody takes with a dearer piece unless the defenders run out
// first.
INLINE int play_out(int victim, AttackList takers, AttackList retakers)
{
    int loss = 0;
    int taker = next_attacker(&takers);
    for (int sign = 1; taker; sign = -sign) {
        int retaker = next_attacker(&retakers);
        if (victim < taker) {
            for (; retaker; retaker = next_attacker(&retakers))
                if (retaker < taker || !(taker = next_attacker(&takers)))
                    return loss;
        }
        loss += sign * victim;
        victim = taker;
        taker = retaker;
        AttackList waiting = takers;
        takers = retakers;
        retakers = waiting;
    }
    return loss;
}

// In half pawns, for the piece of `side` on `square`.
static inline int exchange_loss(const Position *position, const Pins *pins, int side, int square)
{
    return 2 * play_out(worth_of(kind_at(position, square)),
                        list_attackers(position, pins, !side, square),
                        list_attackers(position, pins, side, square));
}

#endif
