// SARGON's POINTS, with what it lacked about pawns, kings and endings. Unlike POINTS it is absolute
// rather than relative to the root, and nothing is clamped, so a score holds from move to move.
#include "engines/improved/evaluation.h"

#include "engines/improved/draws.h"
#include "engines/improved/endgames.h"
#include "engines/improved/terms.inc.h"

static int portable_sum(const Position *position)
{
    return sum_of_terms(position, NULL);
}

#ifdef __x86_64__

__attribute__((target("popcnt,lzcnt,bmi,bmi2"))) static int bmi2_sum(const Position *position)
{
    return sum_of_terms(position, NULL);
}

static int quickest_sum(const Position *position)
{
    return __builtin_cpu_supports("bmi2") ? bmi2_sum(position) : portable_sum(position);
}

#else
#define quickest_sum portable_sum
#endif

static int evaluate_for_white(const Position *position)
{
    if (endgame_is_mop_up(position, WHITE))
        return endgame_mop_up_score(position, WHITE);
    if (endgame_is_mop_up(position, BLACK))
        return -endgame_mop_up_score(position, BLACK);
    int sum = quickest_sum(position);
    return sum * endgame_scale_factor(position, sum > 0 ? WHITE : BLACK) / FULL_SCALE;
}

int evaluate(const Position *position)
{
    return for_side(position->side,
                    clamp(evaluate_for_white(position), -MAX_EVALUATION, MAX_EVALUATION));
}

// A mop-up is all progress, and would only be blurred.
int evaluation_faded(const Position *position, int evaluation)
{
    if (!several(position->sides[WHITE]) || !several(position->sides[BLACK]))
        return evaluation;
    return evaluation - evaluation * lesser(position->quiet_plies, FIFTY_MOVES) / (2 * FIFTY_MOVES);
}
