// The most board control that a quiet move can leave, judged without making it. Between level
// moves it is control that decides, and a side that has wasted its last turns is far short of it.
//
// The invariant: after a move that is not loud (see prospects.inc.h), the mover's BRDC less BC0 is
// at most control_on_leaving() plus control_on_arriving(). The mover's own pins are ignored, and an
// enemy piece that might be pinned is taken to attack nothing.
#ifndef ENGINES_EXACT_CONTROL_INC_H
#define ENGINES_EXACT_CONTROL_INC_H

#include "engines/exact/prospects.inc.h"

// Blocking a ray takes at most six squares from it. Where rays cross, no bound is worth having.
enum { LONGEST_BLOCKED = 6, UNBOUNDED_CONTROL = 1000, DEVELOPING_GAIN = 2 };

typedef struct {
    int now;
    Bitboard screens; // own pieces that stand in their sliders' way
    Bitboard enemy_rays;
    Bitboard crossed_rays;
    int8_t on_leaving[SQUARE_COUNT]; // what lifting each piece off the board changes
} ControlProspects;

// A queen counts once as a BISHOP and once as a ROOK.
INLINE void count_own_sliders(const Position *position, Bitboard sliders, int kind,
                              const Walls *walls, ControlProspects *control)
{
    int side = position->side;
    Bitboard own = position->sides[side];
    for (sliders &= own; sliders;) {
        int from = pop_square(&sliders);
        Bitboard attacks = attacks_from(walls, side, kind, from);
        int count = count_squares(attacks);
        control->now += count;
        control->on_leaving[from] = (int8_t)(control->on_leaving[from] - count);
        Bitboard screens = attacks & own & walls_of(walls, kind);
        for (control->screens |= screens; screens;) {
            int screen = pop_square(&screens);
            Walls opened = {walls->diagonal ^ BIT(screen), walls->straight ^ BIT(screen),
                            walls->pawns};
            int uncovered = count_squares(attacks_from(&opened, side, kind, from)) - count;
            control->on_leaving[screen] = (int8_t)(control->on_leaving[screen] + uncovered);
        }
    }
}

INLINE void count_enemy_sliders(const Position *position, Bitboard sliders, int kind,
                                Bitboard guards, ControlProspects *control)
{
    int side = !position->side;
    Walls walls = walls_for(position, side);
    for (sliders &= guards; sliders;) {
        Bitboard attacks = attacks_from(&walls, side, kind, pop_square(&sliders));
        control->now -= count_squares(attacks);
        control->crossed_rays |= control->enemy_rays & attacks;
        control->enemy_rays |= attacks;
    }
}

// Of pawns, knights and kings.
INLINE int count_short_attacks(const Position *position, int side, Bitboard pieces)
{
    Bitboard ahead = step_forward(side, pieces & position->kinds[PAWN]);
    int count = count_squares(step_east(ahead)) + count_squares(step_west(ahead));
    for (Bitboard knights = pieces & position->kinds[KNIGHT]; knights;)
        count += count_squares(OUTLOOKS.knight[pop_square(&knights)]);
    return count + (pieces & position->kinds[KING]
                        ? count_squares(OUTLOOKS.king[king_square(position, side)])
                        : 0);
}

// The book takes the difference in eight bits, so far enough behind it wraps round to a lead.
// `counted` leaves out the mover's attacks, those of pieces that are no `guards`, and what the move
// uncovers.
INLINE bool may_wrap(const Position *position, Bitboard guards, int counted)
{
    enum { MOST_ATTACKS = 14 }; // of a queen, twice as many
    Bitboard enemies = position->sides[!position->side], left_out = enemies & ~guards;
    Bitboard sliders = guards & (diagonal_sliders(position) | straight_sliders(position));
    return counted - DEVELOPING_GAIN - LONGEST_BLOCKED * count_squares(sliders) -
               MOST_ATTACKS *
                   (count_squares(left_out) + count_squares(left_out & position->kinds[QUEEN])) <
           INT8_MIN;
}

// `opening` is as it will be in the leaf. False if no bound holds.
static bool survey_control(const Position *position, const Prospects *prospects, int root_control,
                           bool opening, ControlProspects *control)
{
    int side = position->side;
    int base = for_side(side, development(position, opening) - root_control);
    *control =
        (ControlProspects){.now = base - count_short_attacks(position, !side, prospects->guards)};
    count_enemy_sliders(position, diagonal_sliders(position), BISHOP, prospects->guards, control);
    count_enemy_sliders(position, straight_sliders(position), ROOK, prospects->guards, control);
    if (may_wrap(position, prospects->guards, control->now))
        return false;
    control->now += count_short_attacks(position, side, position->sides[side]);
    count_own_sliders(position, diagonal_sliders(position), BISHOP, &prospects->reach.walls,
                      control);
    count_own_sliders(position, straight_sliders(position), ROOK, &prospects->reach.walls, control);
    return true;
}

INLINE int control_on_leaving(const Position *position, const ControlProspects *control, int kind,
                              int from)
{
    int lost = kind == KNIGHT ? count_squares(OUTLOOKS.knight[from])
               : kind == KING ? count_squares(OUTLOOKS.king[from])
                              : 0;
    bool develops = (kind == KNIGHT || kind == BISHOP) && (position->unmoved & BIT(from));
    return control->now + control->on_leaving[from] - lost + DEVELOPING_GAIN * develops;
}

// `attacks` are attacked_on_arriving(). A pawn has as many as it had.
INLINE int control_on_arriving(const Position *position, const ControlProspects *control, int kind,
                               int to, Bitboard attacks)
{
    Bitboard seen_through =
        attacks & OUTLOOKS.diagonals[to] & pieces_of(position, position->side, PAWN);
    int blocked = control->crossed_rays & BIT(to) ? UNBOUNDED_CONTROL
                  : control->enemy_rays & BIT(to) ? LONGEST_BLOCKED
                                                  : 0;
    return blocked + (kind == PAWN ? 0 : count_squares(attacks) + count_squares(seen_through));
}

#endif
