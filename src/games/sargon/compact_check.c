// The book looks all 16 ways from a king after every move. Most moves can change what he sees only
// by way of the two spots that they touch, so only those ways are looked at here.
#include "games/sargon/compact_check.h"

// The question being answered.
static Spot target;
static uint8_t attacking_colour;

uint8_t compact_near_lines(uint8_t man)
{
    if (KIND_OF(man) == KING)
        return LINES_ALL;
    if (KIND_OF(man) != PAWN)
        return compact_slides[KIND_OF(man)];
    if (man & MAN_WHITE)
        return LINE_SW | LINE_SE;
    return LINE_NW | LINE_NE;
}

static bool is_attacked_along(uint8_t direction)
{
    Spot spot = compact_next_man(target, compact_steps[direction]);
    uint8_t man = compact_board[spot];
    if (!(man & attacking_colour))
        return false;
    if ((Spot)(spot - target) == compact_steps[direction])
        return compact_near_lines(man) & compact_lines[direction];
    return compact_slides[KIND_OF(man)] & compact_lines[direction];
}

static bool is_knight_on(Spot spot)
{
    uint8_t man = compact_board[spot];
    if (KIND_OF(man) != KNIGHT)
        return false;
    return man & attacking_colour;
}

// Whether an attack comes from the spot, or through it.
static bool is_attacked_by_way_of(Spot spot)
{
    uint8_t bearing = BEARING(target, spot);
    if (bearing == BEARING_NONE)
        return false;
    if (bearing == BEARING_KNIGHT)
        return is_knight_on(spot);
    return is_attacked_along(bearing);
}

bool compact_is_attacked(Spot spot, uint8_t colour)
{
    static Spot lead; // the way that the last attack came: a check outlasts most replies to it

    target = spot;
    attacking_colour = colour;
    if (is_attacked_by_way_of(lead))
        return true;
    for (uint8_t direction = 0; direction != DIRECTION_COUNT; direction++) {
        lead = (Spot)(target + compact_steps[direction]);
        if (direction < LINE_COUNT ? is_attacked_along(direction) : is_knight_on(lead))
            return true;
    }
    return false;
}

bool compact_in_check(void)
{
    return compact_is_attacked(compact_kings[compact_side], compact_friends ^ MAN_ANY);
}

bool compact_left_in_check(bool was_in_check)
{
    if (was_in_check || KIND_OF(compact_last.man) == KING ||
        compact_last.victim_spot != compact_last.to)
        return compact_in_check();
    target = compact_kings[compact_side];
    attacking_colour = compact_friends ^ MAN_ANY;
    return is_attacked_by_way_of(compact_last.from);
}

bool compact_gave_check(void)
{
    target = compact_kings[(uint8_t)(compact_side ^ 1)];
    attacking_colour = compact_friends;
    if (compact_last.castles || compact_last.victim_spot != compact_last.to)
        return compact_is_attacked(target, attacking_colour);
    return is_attacked_by_way_of(compact_last.to) || is_attacked_by_way_of(compact_last.from);
}
