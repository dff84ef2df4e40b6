// POINTS. The book asks of all 64 squares who attacks them. Here each man says what he attacks,
// which gives the same count for a fraction of the work, and leaves notes on the men he meets. Only
// those whom a foe attacks then get an attack list. The notes are all wiped again on the way out.
#include "games/sargon/compact_points.h"

#include "games/sargon/compact.h"
#include "games/sargon/compact_fight.h"

#define MATERIAL_LIMIT 30
#define CONTROL_LIMIT  6

#define UNDEVELOPED_PENALTY 2
#define CASTLED_BONUS       6

static CompactPoints points;
static int8_t root_material; // MV0
static int8_t root_control;  // BC0

// The notes, by spot.
static uint8_t attack_lines[SPOT_COUNT]; // in which directions the man there sees attackers
static uint8_t alarms[SPOT_COUNT];
#define ALARM_FOE    0x01
#define ALARM_KNIGHT 0x02 // of either colour

// The side being surveyed, and the man.
static uint8_t foes;
static uint8_t pawn_lines; // along which its pawns are seen by what they attack
static uint8_t control;
static uint8_t worth;
static Spot origin;

// One attack on a spot, which sees the attacker along `line`.
static void strike(Spot spot, uint8_t line)
{
    uint8_t man = compact_board[spot];
    if (man == MAN_BORDER)
        return;
    control++;
    if (man == NO_PIECE)
        return;
    attack_lines[spot] |= line;
    if (man & foes)
        alarms[spot] |= ALARM_FOE;
}

static void leap(Spot spot)
{
    uint8_t man = compact_board[spot];
    if (man == MAN_BORDER)
        return;
    control++;
    if (man != NO_PIECE)
        alarms[spot] |= man & foes ? ALARM_KNIGHT | ALARM_FOE : ALARM_KNIGHT;
}

// A slider's attacks, which go on through any friend who attacks the same way.
static void slide(uint8_t step, uint8_t line)
{
    Spot spot = origin;
    for (;;) {
        spot += step;
        uint8_t man = compact_board[spot];
        if (man == MAN_BORDER)
            return;
        control++;
        if (man == NO_PIECE)
            continue;
        attack_lines[spot] |= line;
        if (man & foes) {
            alarms[spot] |= ALARM_FOE;
            return;
        }
        if (KIND_OF(man) == PAWN) {
            if (line & pawn_lines)
                strike((Spot)(spot + step), line);
            return;
        }
        if (!(compact_slides[KIND_OF(man)] & line))
            return;
    }
}

static void survey_slider(uint8_t lines)
{
    if (lines & LINE_NW)
        slide(STEP_SE, LINE_NW);
    if (lines & LINE_NE)
        slide(STEP_SW, LINE_NE);
    if (lines & LINE_SW)
        slide(STEP_NE, LINE_SW);
    if (lines & LINE_SE)
        slide(STEP_NW, LINE_SE);
    if (lines & LINE_N)
        slide(STEP_S, LINE_N);
    if (lines & LINE_S)
        slide(STEP_N, LINE_S);
    if (lines & LINE_E)
        slide(STEP_W, LINE_E);
    if (lines & LINE_W)
        slide(STEP_E, LINE_W);
}

// For a pawn or a king.
static void survey_stepper(uint8_t lines)
{
    if (lines & LINE_NW)
        strike((Spot)(origin + STEP_SE), LINE_NW);
    if (lines & LINE_NE)
        strike((Spot)(origin + STEP_SW), LINE_NE);
    if (lines & LINE_SW)
        strike((Spot)(origin + STEP_NE), LINE_SW);
    if (lines & LINE_SE)
        strike((Spot)(origin + STEP_NW), LINE_SE);
    if (!(lines & LINES_STRAIGHT))
        return;
    if (lines & LINE_N)
        strike((Spot)(origin + STEP_S), LINE_N);
    if (lines & LINE_S)
        strike((Spot)(origin + STEP_N), LINE_S);
    if (lines & LINE_E)
        strike((Spot)(origin + STEP_W), LINE_E);
    if (lines & LINE_W)
        strike((Spot)(origin + STEP_E), LINE_W);
}

static void survey_knight(void)
{
    for (uint8_t direction = LINE_COUNT; direction != DIRECTION_COUNT; direction++)
        leap((Spot)(origin + compact_steps[direction]));
}

// PT5 to PT6D: what a man other than a pawn adds to board control by having moved, or not.
static int8_t development(uint8_t man)
{
    if (KIND_OF(man) < ROOK)
        return man & PIECE_MOVED ? 0 : -UNDEVELOPED_PENALTY;
    if (!(man & PIECE_MOVED))
        return 0;
    if (KIND_OF(man) == KING)
        return man & PIECE_CASTLED ? CASTLED_BONUS : -UNDEVELOPED_PENALTY;
    return compact_move_count < COMPACT_DEVELOPED_BY ? -UNDEVELOPED_PENALTY : 0;
}

static void survey_man(Spot spot)
{
    origin = spot;
    uint8_t man = compact_board[spot];
    uint8_t free_lines = (uint8_t)~compact_barred[spot];
    if (KIND_OF(man) == PAWN) {
        worth++;
        survey_stepper(free_lines & pawn_lines);
        return;
    }
    worth += compact_worths[KIND_OF(man)];
    control += (uint8_t)development(man);
    if (KIND_OF(man) == KING)
        survey_stepper(free_lines);
    else if (KIND_OF(man) != KNIGHT)
        survey_slider(free_lines & compact_slides[KIND_OF(man)]);
    else if (free_lines == LINES_ALL)
        survey_knight();
}

// Adds a side's material and board control to `worth` and `control`.
static void survey_side(uint8_t side)
{
    foes = side == WHITE ? MAN_BLACK : MAN_WHITE;
    pawn_lines = side == WHITE ? LINE_SW | LINE_SE : LINE_NW | LINE_NE;
    uint8_t end = compact_roster_start[side + 1];
    for (uint8_t place = compact_roster_start[side]; place != end; place++)
        if (compact_roster[place] != NO_SPOT)
            survey_man(compact_roster[place]);
}

static void survey(void)
{
    control = worth = 0;
    survey_side(BLACK);
    control = (uint8_t)-control;
    worth = (uint8_t)-worth;
    survey_side(WHITE);
    points.control = (int8_t)control;
    points.material = (int8_t)(worth << 1);
}

// Quirk: PTSCK is set if the man who moved stands to lose as much as any friend on an earlier
// square, whatever is lost on later ones.
static Spot moved_to;
static uint8_t mover_loss;
static uint8_t earlier_loss;

static void note_loss(Spot spot, uint8_t loss)
{
    if (loss > points.worst_loss)
        points.worst_loss = loss;
    if (spot == moved_to)
        mover_loss = loss;
    else if (spot < moved_to && loss > earlier_loss)
        earlier_loss = loss;
}

// PT20.
static void note_gain(uint8_t gain)
{
    if (gain > points.best_gain) {
        points.second_gain = points.best_gain;
        points.best_gain = gain;
    } else if (gain > points.second_gain) {
        points.second_gain = gain;
    }
}

static void settle_fight(Spot spot)
{
    compact_list_attackers(spot, attack_lines[spot], alarms[spot] & ALARM_KNIGHT);
    uint8_t loss = compact_exchange();
    if (loss == 0)
        return;
    // Quirk: a man who stands to lose anything counts half a pawn less.
    uint8_t man = compact_board[spot];
    points.material = (int8_t)(points.material + (man & MAN_WHITE ? -1 : 1));
    if (man & compact_friends)
        note_loss(spot, loss);
    else
        note_gain(loss);
}

static void settle_fights(void)
{
    points.worst_loss = points.best_gain = points.second_gain = 0;
    mover_loss = earlier_loss = 0;
    const Spot *man = compact_roster;
    for (uint8_t left = compact_roster_start[BLACK + 1]; left != 0; left--) {
        Spot spot = *man++;
        if (alarms[spot] & ALARM_FOE)
            settle_fight(spot);
        alarms[spot] = 0;
        attack_lines[spot] = 0;
    }
    points.mover_hangs = mover_loss != 0 && mover_loss >= earlier_loss;
    if (points.mover_hangs) {
        points.best_gain = points.second_gain;
        points.second_gain = 0;
    }
}

static void take_points(Spot destination)
{
    moved_to = destination;
    compact_find_pins();
    points.pins = compact_pin_count;
    survey();
    settle_fights();
}

// LIMIT.
static int8_t limit(int8_t value, int8_t bound)
{
    if (value > bound)
        return bound;
    return value < -bound ? (int8_t)-bound : value;
}

// PT25A. The mover will lose his worst fight; of his threats, the best will be parried, and the
// second is worth half.
static int8_t prospects(void)
{
    uint8_t gain = points.second_gain == 0 ? 0 : (uint8_t)(points.second_gain - 1) / 2;
    uint8_t loss = points.worst_loss == 0 ? 0 : (uint8_t)(points.worst_loss - 1);
    return (int8_t)(compact_side == WHITE ? gain - loss : loss - gain);
}

void compact_evaluate_root(void)
{
    take_points(NO_SPOT);
    root_material = points.material;
    root_control = points.control;
}

uint8_t compact_evaluate(Spot destination)
{
    take_points(destination);
    int8_t material = (int8_t)(points.material + prospects() - root_material);
    int8_t for_white = (int8_t)(4 * limit(material, MATERIAL_LIMIT));
    if (!points.mover_hangs)
        for_white =
            (int8_t)(for_white + limit((int8_t)(points.control - root_control), CONTROL_LIMIT));
    return (uint8_t)(compact_side == WHITE ? SCORE_LEVEL - for_white : SCORE_LEVEL + for_white);
}

uint8_t compact_appraise(const Diagram *diagram, Move move, CompactPoints *root,
                         CompactPoints *after)
{
    Spot to = SPOT_OF(MOVE_TO(move));
    compact_load(diagram);
    compact_evaluate_root();
    *root = points;
    compact_make(SPOT_OF(MOVE_FROM(move)), to);
    uint8_t value = compact_evaluate(to);
    *after = points;
    return value;
}
