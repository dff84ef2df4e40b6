// The scale of scores: centipawns for the side to move, with mates beyond any material. A mate is
// worth one less for each ply between it and the root, so the search prefers the nearest.
#ifndef ENGINES_IMPROVED_SCORE_H
#define ENGINES_IMPROVED_SCORE_H

#include <stdbool.h>

enum {
    MAX_PLY = 120,

    DRAW = 0,
    MAX_EVALUATION = 20000, // no static evaluation goes beyond this
    MATE = 32000,
    FARTHEST_MATE = MATE - 1000,
    INFINITE_SCORE = MATE + 1,
};

static inline bool is_mate(int score)
{
    return score >= FARTHEST_MATE || score <= -FARTHEST_MATE;
}

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int least, int most)
{
    return greater(least, lesser(value, most));
}

static inline int magnitude(int value)
{
    return value < 0 ? -value : value;
}

#endif
