// The board, and the making and unmaking of moves. Unmaking restores everything but POSQ.
#include "games/sargon/compact_board.h"

#include "games/sargon/compact.h"

const uint8_t compact_steps[DIRECTION_COUNT] = {
    STEP_NW, STEP_NE, STEP_SW, STEP_SE, STEP_N, STEP_S, STEP_E, STEP_W,
    0xDF,    0xEE,    0x0E,    0x1F,    0x21,   0x12,   0xF2,   0xE1,
};

// The view from the middle of a 15x15 board, south first.
// clang-format off
#define K BEARING_KNIGHT
#define o BEARING_NONE
const uint8_t compact_bearings[256] = {
    2, o, o, o, o, o, o, 5, o, o, o, o, o, o, 3, o,
    o, 2, o, o, o, o, o, 5, o, o, o, o, o, 3, o, o,
    o, o, 2, o, o, o, o, 5, o, o, o, o, 3, o, o, o,
    o, o, o, 2, o, o, o, 5, o, o, o, 3, o, o, o, o,
    o, o, o, o, 2, o, o, 5, o, o, 3, o, o, o, o, o,
    o, o, o, o, o, 2, K, 5, K, 3, o, o, o, o, o, o,
    o, o, o, o, o, K, 2, 5, 3, K, o, o, o, o, o, o,
    7, 7, 7, 7, 7, 7, 7, o, 6, 6, 6, 6, 6, 6, 6, o,
    o, o, o, o, o, K, 0, 4, 1, K, o, o, o, o, o, o,
    o, o, o, o, o, 0, K, 4, K, 1, o, o, o, o, o, o,
    o, o, o, o, 0, o, o, 4, o, o, 1, o, o, o, o, o,
    o, o, o, 0, o, o, o, 4, o, o, o, 1, o, o, o, o,
    o, o, 0, o, o, o, o, 4, o, o, o, o, 1, o, o, o,
    o, 0, o, o, o, o, o, 4, o, o, o, o, o, 1, o, o,
    0, o, o, o, o, o, o, 4, o, o, o, o, o, o, 1,
};
#undef K
#undef o
// clang-format on

const uint8_t compact_lines[BEARING_NONE + 1] = {LINE_NW, LINE_NE, LINE_SW, LINE_SE,
                                                 LINE_N,  LINE_S,  LINE_E,  LINE_W};

const uint8_t compact_slides[PIECE_KIND + 1] = {
    [BISHOP] = LINES_DIAGONAL, [ROOK] = LINES_STRAIGHT, [QUEEN] = LINES_ALL};

const uint8_t compact_worths[PIECE_KIND + 1] = {0, 2, 6, 6, 10, 18, 20};

uint8_t compact_board[SPOT_COUNT];
Spot compact_kings[2];
Spot compact_queens[2];
Spot compact_passed;
uint8_t compact_side;
uint8_t compact_friends;
uint8_t compact_move_count;
uint8_t compact_material;
Spot *compact_men[2];
uint8_t compact_slider_counts[2];
CompactUndo compact_last;

static Spot roster[SQUARE_COUNT + 2]; // both sides' men
static uint8_t roster_length;
static uint8_t roster_places[SPOT_COUNT]; // of the man on each spot
static uint8_t man_counts[2];

// The moves before the last, which is kept apart to be quicker to reach.
static CompactUndo earlier[COMPACT_MAX_DEPTH + 1];
static CompactUndo *earlier_end;

Spot compact_next_man(Spot spot, uint8_t step)
{
    do
        spot += step;
    while (compact_board[spot] == NO_PIECE);
    return spot;
}

// Adds to the material of the side that a man, or a MAN_ bit, belongs to.
static void count_material(uint8_t man, uint8_t worth)
{
    if (man & MAN_WHITE)
        compact_material += worth;
    else
        compact_material -= worth;
}

static void load_man(Spot spot, uint8_t man)
{
    if (!(man & PIECE_BLACK))
        man |= MAN_WHITE;
    compact_board[spot] = man;
    count_material(man, compact_worths[KIND_OF(man)]);
    if (KIND_OF(man) == KING)
        compact_kings[man & MAN_WHITE ? WHITE : BLACK] = spot;
}

static void load_men(const uint8_t *squares)
{
    for (Spot spot = 0; spot != SPOT_COUNT; spot++)
        compact_board[spot] = MAN_BORDER;
    compact_material = 0;
    for (Spot spot = SPOT_A1; spot <= SPOT_H8; spot += 8)
        for (uint8_t file = 0; file != 8; file++, spot++, squares++)
            if (*squares == NO_PIECE)
                compact_board[spot] = NO_PIECE;
            else
                load_man(spot, *squares);
}

// A slider changes places with the first man who is none.
static void enrol(Spot spot, uint8_t side)
{
    Spot *place = &roster[roster_length++];
    if (compact_slides[KIND_OF(compact_board[spot])] != 0) {
        Spot *front = compact_men[side] + compact_slider_counts[side]++;
        *place = *front;
        place = front;
    }
    *place = spot;
    man_counts[side]++;
}

static void load_roster(void)
{
    roster_length = 0;
    for (uint8_t side = 0; side < 2; side++) {
        uint8_t colour = side == WHITE ? MAN_WHITE : MAN_BLACK;
        compact_men[side] = &roster[roster_length];
        compact_slider_counts[side] = man_counts[side] = 0;
        for (Spot spot = SPOT_A1; spot <= SPOT_H8; spot++)
            if (compact_board[spot] & colour)
                enrol(spot, side);
        roster[roster_length++] = END_OF_MEN;
    }
    for (uint8_t place = 0; place != roster_length; place++)
        if (roster[place] != END_OF_MEN)
            roster_places[roster[place]] = place;
}

static Spot spot_or_none(uint8_t square)
{
    return square == NO_SQUARE ? NO_SPOT : SPOT_OF(square);
}

void compact_load(const Diagram *diagram)
{
    load_men(diagram->squares);
    load_roster();
    compact_queens[WHITE] = spot_or_none(diagram->royal_queen[WHITE]);
    compact_queens[BLACK] = spot_or_none(diagram->royal_queen[BLACK]);
    compact_passed = spot_or_none(diagram->en_passant);
    compact_side = diagram->side;
    compact_friends = compact_side == WHITE ? MAN_WHITE : MAN_BLACK;
    compact_move_count = diagram->move_number < COMPACT_DEVELOPED_BY ? (uint8_t)diagram->move_number
                                                                     : COMPACT_DEVELOPED_BY;
    earlier_end = earlier;
}

// Carries a man to an empty spot.
static void carry(Spot from, Spot to)
{
    uint8_t place = roster_places[from];
    roster_places[to] = place;
    roster[place] = to;
    compact_board[to] = compact_board[from];
    compact_board[from] = NO_PIECE;
}

static void capture(void)
{
    compact_last.victim_place = roster_places[compact_last.victim_spot];
    roster[compact_last.victim_place] = NO_SPOT;
    compact_board[compact_last.victim_spot] = NO_PIECE;
    count_material(compact_friends, compact_worths[KIND_OF(compact_last.victim)]);
    if (KIND_OF(compact_last.victim) == QUEEN)
        compact_queens[compact_side ^ 1] = NO_SPOT; // quirk: whichever queen it named
}

static void release(void)
{
    roster_places[compact_last.victim_spot] = compact_last.victim_place;
    roster[compact_last.victim_place] = compact_last.victim_spot;
    compact_board[compact_last.victim_spot] = compact_last.victim;
    if (KIND_OF(compact_last.victim) == QUEEN)
        compact_queens[compact_side ^ 1] = compact_last.victim_spot; // quirk: POSQ drift
}

static Spot rook_corner(void)
{
    return (Spot)(compact_last.to > compact_last.from ? compact_last.from + 3
                                                      : compact_last.from - 4);
}

// What a pawn's double step passes over, and where a castling king's rook goes.
static Spot midway(void)
{
    return (Spot)((compact_last.from + compact_last.to) / 2);
}

static void finish_pawn_move(void)
{
    uint8_t row = ROW_OF(compact_last.to);
    if (row == ROW_OF_RANK(0) || row == ROW_OF_RANK(7)) {
        // Quirk: POSQ does not learn of the new queen.
        compact_board[compact_last.to] += QUEEN - PAWN;
        count_material(compact_friends, (uint8_t)(compact_worths[QUEEN] - compact_worths[PAWN]));
        compact_slider_counts[compact_side] = man_counts[compact_side];
    } else if ((uint8_t)(compact_last.from ^ compact_last.to) % 32 == 0) {
        compact_passed = midway();
    }
}

static void finish_king_move(void)
{
    compact_kings[compact_side] = compact_last.to;
    compact_last.castles = compact_last.to == (Spot)(compact_last.from + 2) ||
                           compact_last.from == (Spot)(compact_last.to + 2);
    if (compact_last.castles) {
        Spot rook = midway();
        carry(rook_corner(), rook);
        compact_board[rook] |= PIECE_MOVED;
        compact_board[compact_last.to] |= PIECE_CASTLED;
    }
}

void compact_make(Spot from, Spot to)
{
    compact_last.from = from;
    compact_last.to = to;
    compact_last.victim_spot = to;
    compact_last.man = compact_board[from];
    compact_last.passed = compact_passed;
    compact_last.material = compact_material;
    compact_last.castles = false;
    compact_last.slider_count = compact_slider_counts[compact_side];
    if (compact_last.to == compact_passed && KIND_OF(compact_last.man) == PAWN)
        compact_last.victim_spot =
            (Spot)(compact_last.to + (compact_side == WHITE ? STEP_S : STEP_N));
    compact_last.victim = compact_board[compact_last.victim_spot];
    if (compact_last.victim != NO_PIECE)
        capture();

    compact_board[compact_last.from] = compact_last.man | PIECE_MOVED;
    carry(compact_last.from, compact_last.to);
    compact_passed = NO_SPOT;
    if (KIND_OF(compact_last.man) == PAWN)
        finish_pawn_move();
    else if (KIND_OF(compact_last.man) == QUEEN)
        compact_queens[compact_side] = compact_last.to;
    else if (KIND_OF(compact_last.man) == KING)
        finish_king_move();
}

void compact_unmake(void)
{
    compact_board[compact_last.to] = compact_last.man;
    carry(compact_last.to, compact_last.from);
    if (compact_last.victim != NO_PIECE)
        release();
    compact_passed = compact_last.passed;
    compact_material = compact_last.material;
    compact_slider_counts[compact_side] = compact_last.slider_count;

    if (KIND_OF(compact_last.man) == QUEEN) {
        compact_queens[compact_side] = compact_last.from; // quirk: POSQ drift
    } else if (KIND_OF(compact_last.man) == KING) {
        compact_kings[compact_side] = compact_last.from;
        if (compact_last.castles) {
            Spot rook = midway();
            compact_board[rook] ^= PIECE_MOVED;
            carry(rook, rook_corner());
        }
    }
}

void compact_descend(void)
{
    *earlier_end = compact_last;
    earlier_end++;
    compact_move_count += compact_side; // quirk: MOVENO rises inside the tree, after Black's moves
    compact_side ^= 1;
    compact_friends ^= MAN_ANY;
}

void compact_ascend(void)
{
    compact_friends ^= MAN_ANY;
    compact_side ^= 1;
    compact_move_count -= compact_side;
    earlier_end--;
    compact_last = *earlier_end;
}
