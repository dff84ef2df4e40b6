// A quiet move wins no material, so POINTS can give its maker no more than full board control, half
// a pawn for each foe who stands to lose something, and the reward for a second threat. Here the
// foes who might stand to lose are counted, and never too few. A foe is left out only if
//
//   - nobody attacks him, or
//   - one man does, who is worth at least as much, and he has a guard: see loss_on().
//
// Attackers are never too few. After the move each is a man who attacks him now, or the mover from
// his new spot, or a slider whom the mover has been screening. Pins on them only make them fewer.
//
// Guards are never too many. One counts only if he stands next door or a knight's move away, so
// that nobody can step between, and if no slider could pin him from where it stands. A slider's
// move to where it might pin is never futile, and nor is a move that attacks the king.
#include "games/sargon/compact_futility.h"

#include "games/sargon/compact_check.h"
#include "games/sargon/compact_points.h"

// What is known of each spot. Of an empty one: the lines along which a slider there might pin. Of a
// friend: the spot of the foe whom he screens from a slider. Of a foe: these bits.
#define PINNABLE  0x01
#define LOOKED_AT 0x02 // for a guard
#define GUARDED   0x04
#define ATTACKED  0x08
#define AT_RISK   0x10
static uint8_t notes[SPOT_H8 + 1];

// The foes at risk.
typedef struct {
    uint8_t men;
    uint8_t pieces; // those who are not pawns
} Tally;

// As a count of men or half pawns, it is more than any move has to spare.
#define NO_BOUND 128

static Tally standing; // whatever the move
static Tally tally;

static int8_t gain;  // compact_material_gain()
static bool studied; // from then on, the attacks being followed are a move's, and leave no note
static uint8_t foes;
static Spot foe_king;
static uint8_t attacker_worth;

// The first foe along a line from his king or queen may be pinned from any spot short of the next.
// Friends are passed over, since the mover may be one.
static void study_pins_along(Spot spot, uint8_t direction)
{
    static uint8_t step, line;
    static Spot shield;

    step = compact_steps[direction];
    line = compact_lines[direction];
    do
        spot = compact_next_man(spot, step);
    while (compact_board[spot] & compact_friends);
    if (compact_board[spot] == MAN_BORDER)
        return;
    shield = spot;
    for (;;) {
        spot += step;
        uint8_t man = compact_board[spot];
        if (man == NO_PIECE)
            notes[spot] |= line;
        else if (!(man & compact_friends))
            return;
        else if (compact_slides[KIND_OF(man)] & line)
            notes[shield] |= PINNABLE;
    }
}

static void study_pins_against(Spot royal)
{
    if (royal != NO_SPOT)
        for (uint8_t direction = 0; direction != LINE_COUNT; direction++)
            study_pins_along(royal, direction);
}

static bool guards_from(Spot spot, uint8_t direction)
{
    uint8_t man = compact_board[spot];
    if (!(man & foes) || (notes[spot] & PINNABLE))
        return false;
    if (direction >= LINE_COUNT)
        return KIND_OF(man) == KNIGHT;
    return compact_near_lines(man) & compact_lines[direction];
}

static uint8_t look_for_guard(Spot spot)
{
    for (uint8_t direction = 0; direction != DIRECTION_COUNT; direction++)
        if (guards_from((Spot)(spot + compact_steps[direction]), direction))
            return LOOKED_AT | GUARDED;
    return LOOKED_AT;
}

static void put_at_risk(Spot spot)
{
    if (notes[spot] & AT_RISK)
        return;
    if (!studied)
        notes[spot] |= AT_RISK;
    if (spot == foe_king)
        tally.men |= NO_BOUND;
    tally.men++;
    if (KIND_OF(compact_board[spot]) != PAWN)
        tally.pieces++;
}

static bool withstands_attack(Spot spot)
{
    if ((notes[spot] & ATTACKED) || compact_worths[KIND_OF(compact_board[spot])] > attacker_worth)
        return false;
    if (!(notes[spot] & LOOKED_AT))
        notes[spot] |= look_for_guard(spot);
    return notes[spot] & GUARDED;
}

static void attack_foe(Spot spot)
{
    if (!withstands_attack(spot))
        put_at_risk(spot);
    else if (!studied)
        notes[spot] |= ATTACKED;
}

static void attack(Spot spot)
{
    if (compact_board[spot] & foes)
        attack_foe(spot);
}

// A note has room for one foe. To screen two counts as screening the king, which has no bound.
static void note_screen(Spot screen, Spot foe)
{
    if (notes[screen] != NO_SPOT && notes[screen] != foe)
        foe = foe_king;
    notes[screen] = foe;
}

// The man whose attacks are being followed.
static Spot origin;
static uint8_t line;

// A slider attacks through friends who slide the same way. Any other is a screen.
static void attack_along(uint8_t step)
{
    static Spot spot, screen;

    screen = NO_SPOT;
    spot = compact_next_man(origin, step);
    for (; compact_board[spot] & compact_friends; spot = compact_next_man(spot, step)) {
        if (compact_slides[KIND_OF(compact_board[spot])] & line)
            continue;
        if (studied || screen != NO_SPOT)
            return;
        screen = spot;
    }
    if (screen == NO_SPOT)
        attack(spot);
    else if (compact_board[spot] & foes)
        note_screen(screen, spot);
}

static void attack_by_steps(const uint8_t *step)
{
    for (uint8_t left = LINE_COUNT; left != 0; left--)
        attack((Spot)(origin + *step++));
}

static void attack_as(uint8_t kind, uint8_t lines)
{
    attacker_worth = compact_worths[kind];
    if (kind == PAWN) {
        // A slider may attack through a pawn, so whatever a pawn attacks is taken to be at risk.
        attacker_worth = 0;
        origin = (Spot)(origin + (compact_side == WHITE ? STEP_N : STEP_S));
        attack((Spot)(origin + STEP_E));
        attack((Spot)(origin + STEP_W));
    } else if (kind == KNIGHT) {
        attack_by_steps(&compact_steps[LINE_COUNT]);
    } else if (kind == KING) {
        attack_by_steps(compact_steps);
    } else {
        const uint8_t *step = compact_steps;
        lines &= compact_slides[kind];
        for (line = 1; line != 0; line <<= 1, step++)
            if (lines & line)
                attack_along(*step);
    }
}

// After a drift POSQ may name anything, and then even a friend's pins might fall on a guard.
static bool names_a_queen(Spot spot, uint8_t colour)
{
    return spot == NO_SPOT || (compact_board[spot] & (MAN_ANY | PIECE_KIND)) == (colour | QUEEN);
}

static void study(void)
{
    for (Spot spot = SPOT_A1; spot <= SPOT_H8; spot++)
        notes[spot] = 0;
    foes = compact_friends ^ MAN_ANY;
    foe_king = compact_kings[compact_side ^ 1];
    tally.men = tally.pieces = 0;
    if (!names_a_queen(compact_queens[WHITE], MAN_WHITE) ||
        !names_a_queen(compact_queens[BLACK], MAN_BLACK))
        tally.men = NO_BOUND;
    study_pins_against(foe_king);
    study_pins_against(compact_queens[compact_side ^ 1]);
    for (const Spot *man = compact_men[compact_side]; *man != END_OF_MEN; man++) {
        origin = *man;
        attack_as(KIND_OF(compact_board[origin]), LINES_ALL);
    }
    standing = tally;
    studied = true;
}

// The move in question.
static Spot move_from, move_to;
static uint8_t move_kind;

static bool is_quiet(void)
{
    if (compact_board[move_to] != NO_PIECE)
        return false;
    if (move_kind == PAWN)
        return move_to != compact_passed && ROW_OF(move_to) != ROW_OF_RANK(0) &&
               ROW_OF(move_to) != ROW_OF_RANK(7);
    return move_kind != KING ||
           (move_to != (Spot)(move_from + 2) && move_from != (Spot)(move_to + 2));
}

// The most half pawns that threats can add after the move. Along the line that he moves on, a
// slider attacks nobody new.
static uint8_t most_for_threats(void)
{
    enum { MOST_FOR_SECOND_THREAT = 8 }; // on a queen; on a pawn it is nothing

    if (notes[move_to] & compact_slides[move_kind])
        return NO_BOUND;
    tally = standing;
    if (notes[move_from] != NO_SPOT)
        put_at_risk(notes[move_from]);
    origin = move_to;
    attack_as(move_kind, (uint8_t) ~(compact_lines[BEARING(move_from, move_to)] |
                                     compact_lines[BEARING(move_to, move_from)]));
    return tally.pieces < 2 ? tally.men : (uint8_t)(tally.men + MOST_FOR_SECOND_THREAT);
}

void compact_begin_futility(void)
{
    studied = false;
    gain = compact_material_gain();
}

// The score of a move that loses all the material that counts, and wins all the control.
#define LOWEST_BOUND (SCORE_LEVEL - MATERIAL_WEIGHT * MATERIAL_LIMIT + CONTROL_LIMIT)

// Threats add at most 62 + 8 half pawns and take at most 62 + 19, so within this no sum wraps.
#define UNWRAPPED_GAIN 40

bool compact_is_futile(Spot from, Spot to, uint8_t best)
{
    static int8_t spare; // the half pawns of threats that would still not beat `best`

    move_from = from;
    move_to = to;
    if (best < LOWEST_BOUND || gain < -UNWRAPPED_GAIN || gain > UNWRAPPED_GAIN)
        return false;
    spare =
        (int8_t)((uint8_t)(best - LOWEST_BOUND) / (uint8_t)MATERIAL_WEIGHT - MATERIAL_LIMIT - gain);
    move_kind = KIND_OF(compact_board[move_from]);
    if (spare < 0 || !is_quiet())
        return false;
    if (!studied)
        study();
    return most_for_threats() <= (uint8_t)spare;
}
