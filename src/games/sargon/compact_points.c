// POINTS. The book asks of all 64 squares who attacks them. Here each man says what he attacks,
// which gives the same count for a fraction of the work, and leaves a note on each man he meets.
// The notes settle most fights; only one with several attackers and a defender needs the lists.
#include "games/sargon/compact_points.h"

#include "games/sargon/compact.h"
#include "games/sargon/compact_fight.h"

// PT5 to PT6D: what a man adds to board control by having moved, or not.
#define HISTORY_OF(man) ((uint8_t)((man) & (PIECE_CASTLED | PIECE_MOVED | PIECE_KIND)))
#define HISTORY_COUNT   32
#define AT_ANY_TIME                                                                                \
    [KNIGHT] = -2, [BISHOP] = -2, [PIECE_MOVED | KING] = -2,                                       \
    [PIECE_CASTLED | PIECE_MOVED | KING] = 6

static const int8_t late_development[HISTORY_COUNT] = {AT_ANY_TIME};
static const int8_t early_development[HISTORY_COUNT] = {AT_ANY_TIME, [PIECE_MOVED | ROOK] = -2,
                                                        [PIECE_MOVED | QUEEN] = -2};
static const int8_t *development;

static CompactPoints points;
static int8_t root_material; // MV0
static int8_t root_control;  // BC0

// The notes, by spot. A man is guarded if his note bears the number of this evaluation, which saves
// wiping the old ones. A threat is the kind of the one attacker, and is wiped when it is settled.
static uint8_t guards[SPOT_COUNT];
static uint8_t evaluation;
static uint8_t threats[SPOT_COUNT];
#define SEVERAL_ATTACKERS 0xFF

static Spot threatened[SQUARE_COUNT];
static Spot *threatened_end;

// The side being surveyed.
static uint8_t control;
static uint8_t foes;
static uint8_t pawn_left; // the steps by which its pawns capture
static uint8_t pawn_right;

// The man being surveyed.
static Spot origin;
static uint8_t kind;
static uint8_t free_lines;
static uint8_t line_kind; // bishop or rook, whichever slides along the line being followed

static void threaten(Spot spot)
{
    if (threats[spot] != NO_PIECE) {
        threats[spot] = SEVERAL_ATTACKERS;
        return;
    }
    threats[spot] = kind;
    *threatened_end = spot;
    threatened_end++;
}

// One attack on one spot.
static void strike(Spot spot)
{
    uint8_t man = compact_board[spot];
    if (man == NO_PIECE) {
        control++;
    } else if (man != MAN_BORDER) {
        control++;
        if (man & foes)
            threaten(spot);
        else
            guards[spot] = evaluation;
    }
}

// A slider's attacks, which go on through any friend who attacks the same way.
static void slide(Spot spot, uint8_t step)
{
    uint8_t man;
    do {
        uint8_t count = control; // SDCC keeps this one in a register
        do {
            spot += step;
            count++;
        } while (compact_board[spot] == NO_PIECE);
        man = compact_board[spot];
        if (man == MAN_BORDER) {
            control = (uint8_t)(count - 1);
            return;
        }
        control = count;
        if (man & foes) {
            threaten(spot);
            return;
        }
        guards[spot] = evaluation;
        man = KIND_OF(man);
    } while (man == QUEEN || man == line_kind);
    if (man == PAWN && (step == pawn_left || step == pawn_right))
        strike((Spot)(spot + step));
}

// Each pair of opposite directions is free or barred as one.
static void survey_diagonals(void)
{
    line_kind = BISHOP;
    if (free_lines & LINE_NW) {
        slide(origin, STEP_NW);
        slide(origin, STEP_SE);
    }
    if (free_lines & LINE_NE) {
        slide(origin, STEP_NE);
        slide(origin, STEP_SW);
    }
}

static void survey_straights(void)
{
    line_kind = ROOK;
    if (free_lines & LINE_N) {
        slide(origin, STEP_N);
        slide(origin, STEP_S);
    }
    if (free_lines & LINE_E) {
        slide(origin, STEP_E);
        slide(origin, STEP_W);
    }
}

static void strike_both_ways(uint8_t step)
{
    strike((Spot)(origin + step));
    strike((Spot)(origin - step));
}

static void survey_king(void)
{
    if (free_lines & LINE_NW)
        strike_both_ways(STEP_NW);
    if (free_lines & LINE_NE)
        strike_both_ways(STEP_NE);
    if (free_lines & LINE_N)
        strike_both_ways(STEP_N);
    if (free_lines & LINE_E)
        strike_both_ways(STEP_E);
}

static void survey_knight(void)
{
    if (free_lines != LINES_ALL)
        return;
    strike_both_ways(STEP_N + STEP_NW);
    strike_both_ways(STEP_N + STEP_NE);
    strike_both_ways(STEP_NE + STEP_E);
    strike_both_ways((uint8_t)(STEP_NW + STEP_W));
}

// Either colour's left is along the diagonal from a8 to h1.
static void survey_pawn(void)
{
    if (free_lines & LINE_NW)
        strike((Spot)(origin + pawn_left));
    if (free_lines & LINE_NE)
        strike((Spot)(origin + pawn_right));
}

// A man who has been captured is of no kind, and does nothing.
static void survey_man(Spot spot)
{
    origin = spot;
    free_lines = (uint8_t)~compact_barred[spot];
    uint8_t man = compact_board[spot];
    kind = KIND_OF(man);
    if (kind == PAWN) {
        survey_pawn();
        return;
    }
    control += (uint8_t)development[HISTORY_OF(man)];
    if (kind == KNIGHT) {
        survey_knight();
    } else if (kind == BISHOP) {
        survey_diagonals();
    } else if (kind == ROOK) {
        survey_straights();
    } else if (kind == QUEEN) {
        survey_diagonals();
        survey_straights();
    } else if (kind == KING) {
        survey_king();
    }
}

static void survey_side(const Spot *man)
{
    for (; *man != END_OF_MEN; man++)
        survey_man(*man);
}

// BRDC, and the notes.
static void survey(void)
{
    if (++evaluation == 0) {
        for (Spot spot = SPOT_A1; spot <= SPOT_H8; spot++)
            guards[spot] = 0;
        evaluation = 1;
    }
    threatened_end = threatened;
    development = compact_move_count < COMPACT_DEVELOPED_BY ? early_development : late_development;

    control = 0;
    foes = MAN_WHITE;
    pawn_left = STEP_SE;
    pawn_right = STEP_SW;
    survey_side(compact_men[BLACK]);

    control = (uint8_t)-control;
    foes = MAN_BLACK;
    pawn_left = STEP_NW;
    pawn_right = STEP_NE;
    survey_side(compact_men[WHITE]);
    points.control = (int8_t)control;
}

// What XCHNG makes of a threatened man. It comes to this unless several attack and one defends.
static uint8_t loss_on(Spot spot)
{
    uint8_t stake = compact_worths[KIND_OF(compact_board[spot])];
    if (guards[spot] != evaluation)
        return stake;
    uint8_t attacker = threats[spot];
    if (attacker == SEVERAL_ATTACKERS)
        return compact_exchange(spot);
    uint8_t price = compact_worths[attacker];
    if (stake < price)
        return 0;
    return (uint8_t)(stake - price);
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
    uint8_t loss = loss_on(spot);
    threats[spot] = NO_PIECE;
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
    points.material = (int8_t)compact_material;
    while (threatened_end != threatened)
        settle_fight(*--threatened_end);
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

int8_t compact_material_gain(void)
{
    int8_t for_white = (int8_t)(compact_material - root_material);
    return compact_side == WHITE ? for_white : (int8_t)-for_white;
}

uint8_t compact_evaluate(Spot destination)
{
    take_points(destination);
    int8_t material = (int8_t)(points.material + prospects() - root_material);
    int8_t for_white = (int8_t)(MATERIAL_WEIGHT * limit(material, MATERIAL_LIMIT));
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
