// What the tests of the rated opponents and of reviews share: a searcher such as the shell has.
#ifndef ANALYSIS_RIG_H
#define ANALYSIS_RIG_H

#include "analysis/judge.h"
#include "engine/fixture.h"
#include "notation/fen.h"

// It lasts as long as the program.
const Judge *shared_judge(void);

// The moves are in SAN, with spaces between. `moves` gets them too, unless it is NULL.
TrackedPosition game_after(const char *fen, const char *sans, Line *moves);

Move san_of(const Position *position, const char *san);

#endif
