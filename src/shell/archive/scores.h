// How the player has fared, in each of the tables that a game's rulebook names.
#ifndef SHELL_ARCHIVE_SCORES_H
#define SHELL_ARCHIVE_SCORES_H

#include "shell/record/game_type.h"

enum { MAX_SCORE_TABLES = 40, HIGH_SCORES = 10 };

// A game uses one of the two.
typedef struct {
    uint32_t counts[OUTCOME_NONE];
    uint32_t best[HIGH_SCORES]; // highest first, 0 for none
} ScoreTable;

typedef struct {
    const Registry *registry;
    ScoreTable tables[MAX_GAMES][MAX_SCORE_TABLES];
} Scores;

ScoreTable *scores_table(const Scores *scores, const GameType *type, const Options *options);
bool score_table_is_empty(const ScoreTable *table);

// Adds a game that is over.
void scores_count(Scores *scores, const GameType *type, const Options *options,
                  const GameState *state);

// Adds the games of `more`.
void scores_merge(Scores *scores, const Scores *more);

void scores_write(const Scores *scores, Buffer *out);

// Adds what the text holds. On failure `scores` is left alone.
bool scores_read(Scores *scores, Decoder *text, ReadError *error);

#endif
