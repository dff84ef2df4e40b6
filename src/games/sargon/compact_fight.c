// Pins, attack lists and exchanges. The order in which attackers are met matters, since a list is
// only roughly sorted: it is the book's, outward from the square in each direction of DIRECT.
#include "games/sargon/compact_fight.h"

#include "games/sargon/compact_check.h"

#define MAX_PINS 32 // four royal pieces, eight directions

uint8_t compact_barred[SPOT_COUNT];
uint8_t compact_pin_count;
static Spot pinned_spots[MAX_PINS];

// ATKLST, for one colour: a count, then a slot for each kind of piece. A slot holds two worths, in
// pawns, of four bits each, the first in the low half. What the king's slot cannot hold goes into a
// spare one.
#define ATTACKER_COUNT 0
#define SPARE_SLOT     (KING + 1)

typedef struct {
    uint8_t white[SPARE_SLOT + 1];
    uint8_t black[SPARE_SLOT + 1];
} AttackLists;

static AttackLists lists;

static Spot target;       // M3
static Spot beside;       // the first spot along the line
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
    uint8_t worth = compact_worths[KIND_OF(man)] >> 1;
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

// AT14 to AT21.
static bool attacks_target(Spot spot, uint8_t man)
{
    if (compact_slides[KIND_OF(man)] & line)
        return true;
    return spot == beside && (compact_near_lines(man) & line);
}

// AT10. Quirk: men of one colour who attack along the same line count through each other.
static void list_along(uint8_t step)
{
    static uint8_t colours;
    static Spot spot;

    colours = MAN_ANY;
    behind_queen = false;
    beside = (Spot)(target + step);
    for (spot = compact_next_man(target, step);; spot = compact_next_man(spot, step)) {
        uint8_t man = compact_board[spot];
        colours &= man;
        if (colours == 0 || !attacks_target(spot, man))
            return;
        if (KIND_OF(man) == QUEEN)
            behind_queen = true;
        save_attacker(spot, man);
        if (KIND_OF(man) == KING)
            return;
    }
}

// AT25.
static void list_knight(uint8_t step)
{
    Spot spot = (Spot)(target + step);
    uint8_t man = compact_board[spot];
    if (KIND_OF(man) == KNIGHT)
        save_attacker(spot, man);
}

// ATTACK, as POINTS and PINFND use it.
static void list_attackers(Spot spot)
{
    static const AttackLists empty = {{0}, {0}};

    target = spot;
    lists = empty;
    const uint8_t *step = compact_steps;
    for (line = 1; line != 0; line <<= 1)
        list_along(*step++);

    line = LINES_ALL; // any pin stops a knight
    behind_queen = false;
    for (uint8_t left = DIRECTION_COUNT - LINE_COUNT; left != 0; left--)
        list_knight(*step++);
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

uint8_t compact_exchange(Spot spot)
{
    list_attackers(spot);
    uint8_t man = compact_board[target];
    to_play = man & MAN_WHITE ? lists.black : lists.white;
    waiting = man & MAN_WHITE ? lists.white : lists.black;

    uint8_t loss = 0;
    uint8_t stake = compact_worths[KIND_OF(man)]; // quirk: a king too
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
static uint8_t royal_colour;

// PF19. Quirk: a queen pins against a queen only if the latter has no more defenders than
// attackers, counted with just the pins found so far.
static bool royal_queen_is_safe(void)
{
    list_attackers(royal);
    if (compact_board[royal] & MAN_BLACK)
        return lists.black[ATTACKER_COUNT] > lists.white[ATTACKER_COUNT];
    return lists.white[ATTACKER_COUNT] > lists.black[ATTACKER_COUNT];
}

// PF2 to PF20.
static void find_pin_along(uint8_t direction)
{
    static const uint8_t both_ways[LINE_COUNT] = {
        LINE_NW | LINE_SE, LINE_NE | LINE_SW, LINE_NE | LINE_SW, LINE_NW | LINE_SE,
        LINE_N | LINE_S,   LINE_N | LINE_S,   LINE_E | LINE_W,   LINE_E | LINE_W};

    Spot shield = compact_next_man(royal, compact_steps[direction]);
    if (!(compact_board[shield] & royal_colour))
        return;
    uint8_t pinner = compact_board[compact_next_man(shield, compact_steps[direction])];
    if ((pinner & royal_colour) || !(compact_slides[KIND_OF(pinner)] & compact_lines[direction]))
        return;
    if (KIND_OF(pinner) == QUEEN && KIND_OF(compact_board[royal]) == QUEEN && royal_queen_is_safe())
        return;

    // Quirk: a man who is listed twice attacks nothing at all.
    compact_barred[shield] = compact_barred[shield] ? LINES_ALL : (uint8_t)~both_ways[direction];
    pinned_spots[compact_pin_count++] = shield;
}

static uint8_t suspect_lines;

// Notes the line from the royal spot to each man who slides along it, however hidden he is.
static void suspect_sliders(uint8_t side)
{
    const Spot *man = compact_men[side];
    for (uint8_t left = compact_slider_counts[side]; left != 0; left--, man++) {
        uint8_t bearing = BEARING(royal, *man);
        if (bearing < LINE_COUNT)
            suspect_lines |= compact_lines[bearing] & compact_slides[KIND_OF(compact_board[*man])];
    }
}

// PF1. Quirk: after a drift POSQ may name any man, or an empty square, which counts as White.
static void find_pins_against(Spot spot)
{
    if (spot == NO_SPOT)
        return;
    royal = spot;
    suspect_lines = 0;
    if (compact_board[royal] & MAN_BLACK) {
        royal_colour = MAN_BLACK;
        suspect_sliders(WHITE);
    } else {
        royal_colour = MAN_WHITE;
        suspect_sliders(BLACK);
    }
    for (uint8_t direction = 0; suspect_lines != 0; direction++, suspect_lines >>= 1)
        if (suspect_lines & 1)
            find_pin_along(direction);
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
