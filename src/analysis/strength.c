#include "analysis/strength.h"

#include "analysis/rating.h"
#include "engines/board/hash.h"
#include "engines/board/moves.h"
#include "engines/improved/endgames.h"
#include "engines/improved/score.h"

enum {
    STEP_COUNT = (RATING_MOST - RATING_LEAST) / RATING_STEP + 1,
    FULL_STRENGTH_NODES = 250000,
    SPARE_NODES = 5000, // so that the first depth is finished, even on a board full of captures

    // Mating a lone king is a drill that players learn early.
    KNOWS_THE_MATES = 1000,
    MATING_NODES = 4000,

    // Where the book has no answer, even the strongest should not open alike in every game.
    LAST_VARIED_MOVE = 4,
    OPENING_PIECES = 28,
    VARYING_WHIM = 25,
};

typedef struct {
    int16_t nodes, blindness, misjudgement;
} RatedStep;

// Set so that bench/strength/ladder.js finds each about 200 points above the last.
static const RatedStep STEPS[STEP_COUNT] = {
    {1, 900, 145},  // 600
    {1, 560, 120},  // 800
    {25, 335, 100}, // 1000
    {57, 236, 81},  // 1200
    {118, 170, 66}, // 1400
    {225, 110, 55}, // 1600
    {430, 76, 44},  // 1800
    {830, 50, 33},  // 2000
    {1700, 32, 24}, // 2200
    {3400, 16, 16}, // 2400
};

static int between(int low, int high, int part)
{
    return low + (high - low) * part / RATING_STEP;
}

static Strength interpolate(int rating)
{
    if (rating >= RATING_FULL_STRENGTH)
        return (Strength){.nodes = FULL_STRENGTH_NODES};
    int above = lesser(greater(rating, RATING_LEAST), RATING_MOST) - RATING_LEAST;
    int part = above % RATING_STEP;
    const RatedStep *low = &STEPS[above / RATING_STEP], *high = part ? low + 1 : low;
    return (Strength){
        .nodes = between(low->nodes, high->nodes, part),
        .oversight.blindness = between(low->blindness, high->blindness, part),
        .oversight.misjudgement = between(low->misjudgement, high->misjudgement, part),
    };
}

// A position that was set up may call itself move 1.
static bool is_opening(const Position *position)
{
    return position->move_number <= LAST_VARIED_MOVE &&
           count_squares(occupied_squares(position)) >= OPENING_PIECES;
}

Strength strength_of(int rating, unsigned seed, const Position *position)
{
    Strength strength = interpolate(rating);
    Oversight *oversight = &strength.oversight;
    oversight->seed = hash_position(position, seed, position->move_number);
    if (is_opening(position))
        oversight->whim = VARYING_WHIM;
    if (rating >= KNOWS_THE_MATES && endgame_is_mop_up(position, position->side))
        strength = (Strength){.nodes = greater(strength.nodes, MATING_NODES)};
    strength.most_nodes = lesser(2 * strength.nodes + SPARE_NODES, FULL_STRENGTH_NODES);
    return strength;
}
