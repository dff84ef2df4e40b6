// The named openings, and the book that the rated opponents play from. Every call reads through
// all the lines, which takes under a millisecond: keep an answer, and do not ask for each frame.
#ifndef ANALYSIS_OPENINGS_H
#define ANALYSIS_OPENINGS_H

#include "engines/board/position.h"
#include "notation/buffer.h"

enum { OPENING_MAX_PLIES = 24, OPENING_NAME_SIZE = 64, NO_OPENING = -1 };

typedef struct {
    char name[OPENING_NAME_SIZE]; // "Sicilian Defence", or "Sicilian Defence: Najdorf Variation"
    int nesting;                  // how many other openings it continues
    int length;
    Move moves[OPENING_MAX_PLIES]; // from the usual start
} Opening;

// Openings are numbered from 0, each before those that continue it. Store names, not numbers.
int opening_count(void);
void opening_get(int number, Opening *opening);

// This alone is quick.
void opening_add_name(int number, Buffer *out);

// The last opening that a game's legal moves passed through, in whatever order, or NO_OPENING.
int opening_of_game(const Position *start, const Move *moves, int count);

// A move that the seed draws from the sound lines through this position, or NO_MOVE.
Move opening_book_move(const Position *position, unsigned seed);

// Whatever the case, and with or without apostrophes.
bool opening_name_has(const char *name, const char *words);

#endif
