// PINFND. The royal pieces are taken in the book's order (White's king, Black's king, White's
// queen, Black's queen), because a queen's pin on a queen is judged with the pins found so far.
#ifndef ENGINES_EXACT_PINS_INC_H
#define ENGINES_EXACT_PINS_INC_H

#include <stddef.h>

#include "engines/exact/appraisal.h"
#include "engines/exact/attacks.inc.h"
#include "engines/exact/scan.h"

// `list` is for those who want to see the pins, and is NULL in a search.
INLINE void add_pin(Pins *pins, PinList *list, int pinned, int pinner, int royal)
{
    pins->reach[pinned] = pins->pinned & BIT(pinned) ? 0 : line_through(royal, pinned) | BIT(royal);
    pins->pinned |= BIT(pinned);
    if (list)
        list->pins[list->count++] = (Pin){(uint8_t)pinned, (uint8_t)pinner, (uint8_t)royal};
}

// Returns whether the king of `side` is in check, which the same look along its lines shows.
INLINE bool find_king_pins(const Position *position, int side, Pins *pins, PinList *list)
{
    int king = king_square(position, side);
    bool checked = (position->sides[!side] & ((OUTLOOKS.pawn[side][king] & position->kinds[PAWN]) |
                                              (OUTLOOKS.knight[king] & position->kinds[KNIGHT]) |
                                              (OUTLOOKS.king[king] & position->kinds[KING]))) != 0;
    for (Bitboard snipers = snipers_of(position, !side, king); snipers;) {
        int sniper = pop_square(&snipers);
        Bitboard between = squares_between(king, sniper) & occupied_squares(position);
        checked |= !between;
        if (!several(between) & ((between & position->sides[side]) != 0))
            add_pin(pins, list, first_square(between), sniper, king);
    }
    return checked;
}

INLINE void find_both_kings_pins(const Position *position, Pins *pins, PinList *list)
{
    pins->pinned = 0;
    find_king_pins(position, WHITE, pins, list);
    find_king_pins(position, BLACK, pins, list);
}

// POSQ may have drifted to any square. An empty one counts as White's.
INLINE int owner_of(const Position *position, int royal)
{
    return (int)(position->sides[BLACK] >> royal & 1);
}

// The sliders that have just one piece, their enemy's, between them and `royal`.
INLINE Bitboard pinners_of(const Position *position, int royal)
{
    int side = owner_of(position, royal);
    Bitboard pinners = 0;
    for (Bitboard snipers = snipers_of(position, !side, royal); snipers;) {
        int sniper = pop_square(&snipers);
        Bitboard between = squares_between(royal, sniper) & occupied_squares(position);
        pinners |= (Bitboard)(!several(between) & ((between & position->sides[side]) != 0))
                   << sniper;
    }
    return pinners;
}

static inline void add_queen_pins(const Position *position, int royal, Bitboard pinners, Pins *pins,
                                  PinList *list)
{
    int side = owner_of(position, royal);
    while (pinners) {
        int pinner = pop_in_scan_order(&pinners, royal);
        if (!((BIT(royal) | BIT(pinner)) & ~position->kinds[QUEEN]) &&
            count_squares(listed_attackers(position, pins, side, royal)) >
                count_squares(listed_attackers(position, pins, !side, royal)))
            continue;
        int pinned = first_square(squares_between(royal, pinner) & position->sides[side]);
        add_pin(pins, list, pinned, pinner, royal);
    }
}

INLINE void find_queen_pins(const Position *position, int royal, Pins *pins, PinList *list)
{
    Bitboard pinners = royal == NO_SQUARE ? 0 : pinners_of(position, royal);
    if (pinners)
        add_queen_pins(position, royal, pinners, pins, list);
}

INLINE void find_pins(const Position *position, Pins *pins, PinList *list)
{
    find_both_kings_pins(position, pins, list);
    find_queen_pins(position, position->royal_queen[WHITE], pins, list);
    find_queen_pins(position, position->royal_queen[BLACK], pins, list);
}

#endif
