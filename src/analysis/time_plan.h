// How long to think about one move. All times are in milliseconds.
#ifndef ANALYSIS_TIME_PLAN_H
#define ANALYSIS_TIME_PLAN_H

#include <stdbool.h>
#include <stdint.h>

// All zero for no limit.
typedef struct {
    bool limited;
    bool flexible;  // time that is not used is kept for later moves
    int64_t target; // what a move should take on average
    int64_t limit;  // when to break off
    int64_t last;   // the most that the clock could bear
} TimePlan;

typedef struct {
    int64_t left;
    int64_t increment;
    int64_t moves_to_go; // until more time is given; 0 if none ever is
} TimeLeft;

// `overhead` is what a move loses on its way to the clock. No figure may be negative.
TimePlan time_plan_for_clock(const TimeLeft *clock, int64_t overhead);
TimePlan time_plan_for_move(int64_t time, int64_t overhead);

// A plan that keeps to both.
TimePlan time_plan_shorter(TimePlan one, TimePlan other);

#endif
