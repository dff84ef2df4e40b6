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
#define _ BEARING_NONE
const uint8_t compact_bearings[] = {
    2, _, _, _, _, _, _, 5, _, _, _, _, _, _, 3, _,
    _, 2, _, _, _, _, _, 5, _, _, _, _, _, 3, _, _,
    _, _, 2, _, _, _, _, 5, _, _, _, _, 3, _, _, _,
    _, _, _, 2, _, _, _, 5, _, _, _, 3, _, _, _, _,
    _, _, _, _, 2, _, _, 5, _, _, 3, _, _, _, _, _,
    _, _, _, _, _, 2, K, 5, K, 3, _, _, _, _, _, _,
    _, _, _, _, _, K, 2, 5, 3, K, _, _, _, _, _, _,
    7, 7, 7, 7, 7, 7, 7, _, 6, 6, 6, 6, 6, 6, 6, _,
    _, _, _, _, _, K, 0, 4, 1, K, _, _, _, _, _, _,
    _, _, _, _, _, 0, K, 4, K, 1, _, _, _, _, _, _,
    _, _, _, _, 0, _, _, 4, _, _, 1, _, _, _, _, _,
    _, _, _, 0, _, _, _, 4, _, _, _, 1, _, _, _, _,
    _, _, 0, _, _, _, _, 4, _, _, _, _, 1, _, _, _,
    _, 0, _, _, _, _, _, 4, _, _, _, _, _, 1, _, _,
    0, _, _, _, _, _, _, 4, _, _, _, _, _, _, 1,
};
#undef K
#undef _
// clang-format on

const uint8_t compact_lines[BEARING_NONE + 1] = {LINE_NW, LINE_NE, LINE_SW, LINE_SE,
                                                 LINE_N,  LINE_S,  LINE_E,  LINE_W};

const uint8_t compact_slides[PIECE_KIND + 1] = {
    [BISHOP] = LINES_DIAGONAL, [ROOK] = LINES_STRAIGHT, [QUEEN] = LINES_ALL};

uint8_t compact_board[SPOT_COUNT];
Spot compact_kings[2];
Spot compact_queens[2];
Spot compact_passed;
uint8_t compact_side;
uint8_t compact_friends;
uint8_t compact_move_count;
Spot compact_roster[SQUARE_COUNT];
uint8_t compact_roster_start[3];
uint8_t compact_slider_counts[2];

static uint8_t roster_places[SPOT_COUNT]; // of the man on each spot

// What it takes to unmake a move.
typedef struct {
    Spot from;
    Spot to;
    uint8_t man;
    Spot victim_spot; // differs from `to` in a capture en passant
    uint8_t victim;
    uint8_t victim_place;
    Spot passed;
    uint8_t slider_count;
} Undo;

// The last move made stays out of the stack, where it is quicker to reach.
static Undo last;
static Undo earlier[COMPACT_MAX_DEPTH + 1];
static Undo *earlier_end;

#define IS_CASTLING(man, from, to)                                                                 \
    (KIND_OF(man) == KING && ((to) == (Spot)((from) + 2) || (from) == (Spot)((to) + 2)))

// Adds one side's sliders, or its other men, to the roster from `place` on.
static uint8_t enrol(uint8_t place, uint8_t colour, bool sliders)
{
    for (Spot spot = SPOT_A1; spot <= SPOT_H8; spot++) {
        uint8_t man = compact_board[spot];
        if ((man & colour) && (compact_slides[KIND_OF(man)] != 0) == sliders) {
            roster_places[spot] = place;
            compact_roster[place++] = spot;
        }
    }
    return place;
}

static void load_men(const uint8_t *squares)
{
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        compact_board[spot] = MAN_BORDER;
    for (uint8_t square = 0; square < SQUARE_COUNT; square++) {
        uint8_t man = squares[square];
        Spot spot = SPOT_OF(square);
        if (KIND_OF(man) == KING)
            compact_kings[man & PIECE_BLACK ? BLACK : WHITE] = spot;
        if (man != NO_PIECE && !(man & PIECE_BLACK))
            man |= MAN_WHITE;
        compact_board[spot] = man;
    }
}

static Spot spot_or_none(uint8_t square)
{
    return square == NO_SQUARE ? NO_SPOT : SPOT_OF(square);
}

void compact_load(const Diagram *diagram)
{
    load_men(diagram->squares);
    for (uint8_t side = WHITE; side <= BLACK; side++) {
        uint8_t colour = side == WHITE ? MAN_WHITE : MAN_BLACK;
        uint8_t start = compact_roster_start[side];
        uint8_t sliders_end = enrol(start, colour, true);
        compact_slider_counts[side] = (uint8_t)(sliders_end - start);
        compact_roster_start[side + 1] = enrol(sliders_end, colour, false);
        compact_queens[side] = spot_or_none(diagram->royal_queen[side]);
    }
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
    compact_roster[place] = to;
    compact_board[to] = compact_board[from];
    compact_board[from] = NO_PIECE;
}

static void capture(void)
{
    last.victim_place = roster_places[last.victim_spot];
    compact_roster[last.victim_place] = NO_SPOT;
    compact_board[last.victim_spot] = NO_PIECE;
    if (KIND_OF(last.victim) == QUEEN)
        compact_queens[compact_side ^ 1] = NO_SPOT; // quirk: whichever queen it named
}

static void release(void)
{
    roster_places[last.victim_spot] = last.victim_place;
    compact_roster[last.victim_place] = last.victim_spot;
    compact_board[last.victim_spot] = last.victim;
    if (KIND_OF(last.victim) == QUEEN)
        compact_queens[compact_side ^ 1] = last.victim_spot; // quirk: POSQ drift
}

static Spot rook_corner(void)
{
    return (Spot)(last.to > last.from ? last.from + 3 : last.from - 4);
}

// What a pawn's double step passes over, and where a castling king's rook goes.
static Spot midway(void)
{
    return (Spot)((last.from + last.to) / 2);
}

static void finish_pawn_move(void)
{
    uint8_t row = ROW_OF(last.to);
    if (row == ROW_OF_RANK(0) || row == ROW_OF_RANK(7)) {
        // Quirk: POSQ does not learn of the new queen.
        compact_board[last.to] += QUEEN - PAWN;
        compact_slider_counts[compact_side] =
            (uint8_t)(compact_roster_start[compact_side + 1] - compact_roster_start[compact_side]);
    } else if ((uint8_t)(last.from ^ last.to) % 32 == 0) {
        compact_passed = midway();
    }
}

static void finish_king_move(void)
{
    compact_kings[compact_side] = last.to;
    if (IS_CASTLING(KING, last.from, last.to)) {
        Spot rook = midway();
        carry(rook_corner(), rook);
        compact_board[rook] |= PIECE_MOVED;
        compact_board[last.to] |= PIECE_CASTLED;
    }
}

void compact_make(Spot from, Spot to)
{
    last.from = from;
    last.to = to;
    last.victim_spot = to;
    last.man = compact_board[from];
    last.passed = compact_passed;
    last.slider_count = compact_slider_counts[compact_side];
    if (last.to == compact_passed && KIND_OF(last.man) == PAWN)
        last.victim_spot = (Spot)(last.to + (compact_side == WHITE ? STEP_S : STEP_N));
    last.victim = compact_board[last.victim_spot];
    if (last.victim != NO_PIECE)
        capture();

    compact_board[last.from] = last.man | PIECE_MOVED;
    carry(last.from, last.to);
    compact_passed = NO_SPOT;
    if (KIND_OF(last.man) == PAWN)
        finish_pawn_move();
    else if (KIND_OF(last.man) == QUEEN)
        compact_queens[compact_side] = last.to;
    else if (KIND_OF(last.man) == KING)
        finish_king_move();
}

void compact_unmake(void)
{
    compact_board[last.to] = last.man;
    carry(last.to, last.from);
    if (last.victim != NO_PIECE)
        release();
    compact_passed = last.passed;
    compact_slider_counts[compact_side] = last.slider_count;

    if (KIND_OF(last.man) == QUEEN) {
        compact_queens[compact_side] = last.from; // quirk: POSQ drift
    } else if (KIND_OF(last.man) == KING) {
        compact_kings[compact_side] = last.from;
        if (IS_CASTLING(KING, last.from, last.to)) {
            Spot rook = midway();
            compact_board[rook] ^= PIECE_MOVED;
            carry(rook, rook_corner());
        }
    }
}

void compact_descend(void)
{
    *earlier_end = last;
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
    last = *earlier_end;
}

bool compact_attacks_beside(uint8_t man, uint8_t line)
{
    if (KIND_OF(man) == PAWN)
        return line & (man & MAN_WHITE ? LINE_SW | LINE_SE : LINE_NW | LINE_NE);
    return KIND_OF(man) == KING || (compact_slides[KIND_OF(man)] & line);
}

// The question that the three functions below answer.
static Spot target;
static uint8_t attacking_colour;

static bool is_attacked_along(uint8_t direction)
{
    uint8_t step = compact_steps[direction];
    Spot spot = (Spot)(target + step);
    uint8_t man = compact_board[spot];
    if (man != NO_PIECE)
        return (man & attacking_colour) && compact_attacks_beside(man, compact_lines[direction]);
    do {
        spot += step;
        man = compact_board[spot];
    } while (man == NO_PIECE);
    return (man & attacking_colour) && (compact_slides[KIND_OF(man)] & compact_lines[direction]);
}

static bool is_knight_on(Spot spot)
{
    uint8_t man = compact_board[spot];
    return KIND_OF(man) == KNIGHT && (man & attacking_colour);
}

// Whether an attack comes from the spot, or through it.
static bool is_attacked_by_way_of(Spot spot)
{
    uint8_t bearing = BEARING(target, spot);
    if (bearing < LINE_COUNT)
        return is_attacked_along(bearing);
    return bearing == BEARING_KNIGHT && is_knight_on(spot);
}

bool compact_is_attacked(Spot spot, uint8_t colour)
{
    target = spot;
    attacking_colour = colour;
    for (uint8_t direction = 0; direction < LINE_COUNT; direction++)
        if (is_attacked_along(direction) ||
            is_knight_on((Spot)(target + compact_steps[(uint8_t)(LINE_COUNT + direction)])))
            return true;
    return false;
}

bool compact_in_check(void)
{
    return compact_is_attacked(compact_kings[compact_side], compact_friends ^ MAN_ANY);
}

bool compact_left_in_check(bool was_in_check)
{
    if (was_in_check || KIND_OF(last.man) == KING || last.victim_spot != last.to)
        return compact_in_check();
    target = compact_kings[compact_side];
    attacking_colour = compact_friends ^ MAN_ANY;
    return is_attacked_by_way_of(last.from);
}

bool compact_gave_check(void)
{
    target = compact_kings[compact_side ^ 1];
    attacking_colour = compact_friends;
    if (last.victim_spot != last.to || IS_CASTLING(last.man, last.from, last.to))
        return compact_is_attacked(target, attacking_colour);
    return is_attacked_by_way_of(last.to) || is_attacked_by_way_of(last.from);
}
