// Finds the word that a mistyped one was probably meant to be.
#ifndef APPS_COMMON_SPELLING_H
#define APPS_COMMON_SPELLING_H

// Set `typed`, leave the rest zero, and offer each candidate.
typedef struct {
    const char *typed;
    const char *best; // NULL while nothing was near enough
    int distance;
} Spelling;

void spelling_offer(Spelling *spelling, const char *candidate);

#endif
