// The positions that self_play prints, each boiled down to the terms of the evaluation.
#ifndef TUNING_SAMPLES_H
#define TUNING_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A weight applies so many times more to White than to Black.
typedef struct {
    int16_t weight;
    int16_t times;
} Use;

typedef struct {
    size_t first_use;
    int use_count;
    float middlegame; // the share of the middlegame's weights, from 0 to 1
    float scales[2];  // what is left of a lead of White's, and of Black's
    int score;        // the search's, for White
    float points;     // White's in the game, from 0 to 1
} Sample;

typedef struct {
    Sample *samples;
    Use *uses;
    size_t count, use_count;
    size_t room, use_room;
} Samples;

// Adds a file's positions. False after saying on stderr where and why it could not.
bool samples_read(Samples *samples, const char *path);
void samples_free(Samples *samples);

#endif
