// Whether the computer takes a draw.
#ifndef ANALYSIS_DRAW_OFFER_H
#define ANALYSIS_DRAW_OFFER_H

#include "analysis/judge.h"

typedef enum {
    DRAW_ACCEPTED,
    DRAW_TOO_EARLY,    // declined: the game is about level, but has hardly been played
    DRAW_STANDS_BETTER // declined; also the answer if the search was stopped
} DrawAnswer;

// The answer of the computer, which plays `side`. Either side may be to move. It accepts when it is
// clearly worse, and when it is no better from move 30 on or with few pieces left.
DrawAnswer answer_draw_offer(const Judge *judge, const TrackedPosition *tracked, int side);

#endif
