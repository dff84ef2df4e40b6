#include "analysis/time_plan.h"

enum {
    MOVES_AHEAD = 22, // that the time left is spread over
    RESERVE = 750,    // never planned for, since a busy machine can stall a program that long
    STRETCH = 4,      // how many times its share one move may take
};

static int64_t least(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

TimePlan time_plan_for_clock(const TimeLeft *clock, int64_t overhead)
{
    int64_t usable = clock->left - least(clock->left * 3 / 4, RESERVE);
    usable -= least(usable, overhead);
    int64_t moves = clock->moves_to_go ? least(clock->moves_to_go, MOVES_AHEAD) : MOVES_AHEAD;

    // The increment comes only after the move, so a low clock cannot spend it beforehand.
    int64_t share = usable / (moves + 1) + least(clock->increment * 4 / 5, usable / 8);
    int64_t last = moves == 1 ? usable * 4 / 5 : usable / 2;
    return (TimePlan){
        .limited = true,
        .flexible = true,
        .target = least(share, last),
        .limit = least(share * STRETCH, last),
        .last = last,
    };
}

TimePlan time_plan_for_move(int64_t time, int64_t overhead)
{
    time -= least(time / 10, overhead);
    return (TimePlan){.limited = true, .target = time, .limit = time, .last = time};
}

TimePlan time_plan_shorter(TimePlan one, TimePlan other)
{
    if (!one.limited || !other.limited)
        return one.limited ? one : other;
    return (TimePlan){
        .limited = true,
        .flexible = one.target < other.target ? one.flexible : other.flexible,
        .target = least(one.target, other.target),
        .limit = least(one.limit, other.limit),
        .last = least(one.last, other.last),
    };
}
