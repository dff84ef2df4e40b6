// Finds the word that a mistyped one was probably meant to be.
#ifndef APPS_COMMON_SPELLING_H
#define APPS_COMMON_SPELLING_H

#include <stdbool.h>

// Set `typed`, leave the rest zero, and offer each candidate.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing was near enough
    int distance;
} Spelling;

void spelling_offer(Spelling *spelling, const char *candidate);

// Equal but for the case of ASCII letters.
bool spelling_same(const char *one, const char *other);

#endif
