// How the player has fared: a tally against each opponent, and the best games of Invaders.
#ifndef SHELL_RECORD_SCORES_H
#define SHELL_RECORD_SCORES_H

#include "shell/record/fields.h"
#include "shell/record/record.h"

typedef struct {
    uint32_t counts[OUTCOME_NONE];
} Tally;

enum { HIGH_SCORES = 10 };

typedef struct {
    Tally tallies[GAME_INVADERS][2][MAX_LEVEL + 1]; // by game, style and level; 0 is two players
    uint32_t high_scores[2][HIGH_SCORES]; // without waves and with; best first, 0 for none
} Scores;

const Tally *scores_tally(const Scores *scores, GameId game, const GameOptions *options);
void scores_count(Scores *scores, GameId game, const GameOptions *options, Outcome outcome);
void scores_add_high(Scores *scores, bool waves, uint32_t score);

// Adds the games of `more`.
void scores_merge(Scores *scores, const Scores *more);

void scores_write(const Scores *scores, Buffer *out);

// On failure `scores` is left alone.
bool scores_read(Scores *scores, Decoder *text, ReadError *error);

#endif
