// Seeded positions that try the engines' corners. Two in six come from careless games; the others
// are built with many queens, promotions near, batteries or pins, and with any moved flags.
#ifndef ENGINE_AWKWARD_H
#define ENGINE_AWKWARD_H

#include "engine/fixture.h"

// The same for a number on every run, and with a legal move. `engine` plays in the games.
Position awkward_position(const Engine *engine, long number);

// The same, but with a few pawns near promotion and hardly a piece, for deep searches.
Position awkward_ending(long number);

typedef struct {
    long first, end;
} Cases;

// A test's arguments are the first case and a count. Without them, as many as suit the run.
Cases cases_asked(int argc, char **argv, long short_run, long long_run);

#endif
