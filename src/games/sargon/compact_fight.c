// Pins, attack lists and exchanges. The order in which attackers are met matters, since a list is
// only roughly sorted: it is the book's, outward from the square in each direction of DIRECT.
#include "games/sargon/compact_fight.h"

#define MAX_PINS 32 // four royal pieces, eight directions

const uint8_t compact_worths[PIECE_KIND + 1] = {0, 1, 3, 3, 5, 9, 10};

uint8_t compact_barred[SPOT_COUNT];
uint8_t compact_pin_count;
static Spot pinned_spots[MAX_PINS];

// ATKLST, for one colour: a count, then a slot for each kind of piece. A slot holds two worths of
// four bits, the first in the low half. What the king's slot cannot hold goes into a spare one.
#define ATTACKER_COUNT 0
#define SPARE_SLOT     (KING + 1)

static struct {
    uint8_t white[SPARE_SLOT + 1];
    uint8_t black[SPARE_SLOT + 1];
} lists;

static Spot target;       // M3
static uint8_t line;      // from the target to the attacker
static bool behind_queen; // bit 7 of ATTACK's register D

// ATKSAV, with PNCK.
static void save_attacker(Spot spot, uint8_t man)
{
    if (compact_pin_count != 0) {
        if (compact_barred[spot] & line)
            return;
        // Quirk: PNCK overwrites the mark with the direction, whose sign bit it then reads.
        behind_queen = spot < target;
    }
    uint8_t worth = compact_worths[KIND_OF(man)];
    uint8_t *slot = man & MAN_WHITE ? lists.white : lists.black;
    slot[ATTACKER_COUNT]++;
    slot += behind_queen ? QUEEN : KIND_OF(man);

    if (*slot == 0) {
        *slot = worth;
    } else if (*slot < 0x10) {
        *slot |= (uint8_t)(worth << 4);
    } else {
        // Quirk: a third goes to the front of the next slot, and may push a worth out of that.
        slot++;
        *slot = (uint8_t)(*slot << 4 | worth);
    }
}

// AT10. Quirk: men of one colour who attack along the same line count through each other.
static void list_along(uint8_t step)
{
    uint8_t colours = MAN_ANY;
    Spot spot = (Spot)(target + step);
    uint8_t man = compact_board[spot];
    behind_queen = false;
    if (KIND_OF(man) == PAWN || KIND_OF(man) == KING) {
        if (!compact_attacks_beside(man, line))
            return;
        save_attacker(spot, man);
        if (KIND_OF(man) == KING)
            return;
        colours &= man;
        spot += step;
    }
    for (;; spot += step) {
        man = compact_board[spot];
        if (man == NO_PIECE)
            continue;
        colours &= man;
        if (!colours || !(compact_slides[KIND_OF(man)] & line))
            return;
        if (KIND_OF(man) == QUEEN)
            behind_queen = true;
        save_attacker(spot, man);
    }
}

// AT25. A pin along any line stops a knight.
static void list_knights(void)
{
    line = LINES_ALL;
    behind_queen = false;
    for (uint8_t direction = LINE_COUNT; direction != DIRECTION_COUNT; direction++) {
        Spot spot = (Spot)(target + compact_steps[direction]);
        uint8_t man = compact_board[spot];
        if (KIND_OF(man) == KNIGHT)
            save_attacker(spot, man);
    }
}

void compact_list_attackers(Spot spot, uint8_t lines, bool knights)
{
    target = spot;
    for (uint8_t slot = 0; slot <= SPARE_SLOT; slot++)
        lists.white[slot] = lists.black[slot] = 0;
    for (uint8_t direction = 0; lines != 0; direction++, lines >>= 1) {
        if (lines & 1) {
            line = compact_lines[direction];
            list_along(compact_steps[direction]);
        }
    }
    if (knights)
        list_knights();
}

// The two lists as the exchange goes on: the one whose turn it is, and the other.
static uint8_t *to_play;
static uint8_t *waiting;

// NEXTAD: takes the next worth, in half pawns, from each list in turn. Zero when there is none.
static uint8_t next_worth(void)
{
    uint8_t *slot = to_play;
    to_play = waiting;
    waiting = slot;
    if (slot[ATTACKER_COUNT] == 0)
        return 0;
    slot[ATTACKER_COUNT]--;
    for (uint8_t left = SPARE_SLOT; left != 0; left--) {
        uint8_t worths = *++slot;
        if (worths != 0) {
            *slot = worths >> 4;
            return (uint8_t)((worths & 0x0F) << 1);
        }
    }
    return 0;
}

// XC15: whether a dearer man takes all the same. He does if the defenders run out first, and none
// of them is cheaper than the attacker that he would take.
static bool outlasts(uint8_t attacker, uint8_t defender)
{
    do {
        if (defender < attacker)
            return false;
        attacker = next_worth();
        if (attacker == 0)
            return false;
        defender = next_worth();
    } while (defender != 0);
    return true;
}

uint8_t compact_exchange(void)
{
    uint8_t man = compact_board[target];
    to_play = man & MAN_WHITE ? lists.black : lists.white;
    waiting = man & MAN_WHITE ? lists.white : lists.black;

    uint8_t loss = 0;
    uint8_t stake = (uint8_t)(compact_worths[KIND_OF(man)] << 1); // quirk: a king too
    uint8_t attacker = next_worth();
    for (bool owner_loses = true; attacker != 0; owner_loses = !owner_loses) {
        uint8_t defender = next_worth();
        if (defender != 0 && stake < attacker) {
            if (!outlasts(attacker, defender))
                break;
            defender = 0;
        }
        loss = (uint8_t)(owner_loses ? loss + stake : loss - stake);
        stake = attacker;
        attacker = defender;
    }
    return loss;
}

static Spot royal; // whom the pins are against

// PF19. Quirk: a queen pins against a queen only if the latter has no more defenders than
// attackers, counted with just the pins found so far.
static bool royal_queen_is_safe(void)
{
    compact_list_attackers(royal, LINES_ALL, true);
    if (compact_board[royal] & MAN_BLACK)
        return lists.black[ATTACKER_COUNT] > lists.white[ATTACKER_COUNT];
    return lists.white[ATTACKER_COUNT] > lists.black[ATTACKER_COUNT];
}

static Spot next_man(Spot spot, uint8_t step)
{
    do
        spot += step;
    while (compact_board[spot] == NO_PIECE);
    return spot;
}

// PF2 to PF20.
static void find_pin_along(uint8_t direction, uint8_t colour)
{
    static const uint8_t both_ways[LINE_COUNT] = {
        LINE_NW | LINE_SE, LINE_NE | LINE_SW, LINE_NE | LINE_SW, LINE_NW | LINE_SE,
        LINE_N | LINE_S,   LINE_N | LINE_S,   LINE_E | LINE_W,   LINE_E | LINE_W};

    Spot shield = next_man(royal, compact_steps[direction]);
    if (!(compact_board[shield] & colour))
        return;
    uint8_t pinner = compact_board[next_man(shield, compact_steps[direction])];
    if ((pinner & colour) || !(compact_slides[KIND_OF(pinner)] & compact_lines[direction]))
        return;
    if (KIND_OF(pinner) == QUEEN && KIND_OF(compact_board[royal]) == QUEEN && royal_queen_is_safe())
        return;

    // Quirk: a man who is listed twice attacks nothing at all.
    compact_barred[shield] = compact_barred[shield] ? LINES_ALL : (uint8_t)~both_ways[direction];
    pinned_spots[compact_pin_count++] = shield;
}

// The lines from the royal spot on which a side has a slider of the right kind, however hidden.
static uint8_t lines_to_sliders(uint8_t side)
{
    uint8_t lines = 0;
    const Spot *slider = &compact_roster[compact_roster_start[side]];
    for (uint8_t left = compact_slider_counts[side]; left != 0; left--) {
        Spot spot = *slider++;
        if (spot == NO_SPOT)
            continue;
        uint8_t bearing = BEARING(royal, spot);
        if (bearing < LINE_COUNT)
            lines |= compact_lines[bearing] & compact_slides[KIND_OF(compact_board[spot])];
    }
    return lines;
}

// PF1. Quirk: after a drift POSQ may name any man, or an empty square, which counts as White.
static void find_pins_against(Spot spot)
{
    if (spot == NO_SPOT)
        return;
    royal = spot;
    bool black = compact_board[royal] & MAN_BLACK;
    uint8_t lines = lines_to_sliders(black ? WHITE : BLACK);
    for (uint8_t direction = 0; lines != 0; direction++, lines >>= 1)
        if (lines & 1)
            find_pin_along(direction, black ? MAN_BLACK : MAN_WHITE);
}

void compact_find_pins(void)
{
    while (compact_pin_count != 0)
        compact_barred[pinned_spots[--compact_pin_count]] = 0;
    find_pins_against(compact_kings[WHITE]);
    find_pins_against(compact_kings[BLACK]);
    find_pins_against(compact_queens[WHITE]);
    find_pins_against(compact_queens[BLACK]);
}
