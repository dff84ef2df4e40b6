// How the player has fared, in each of the tables that a game's rulebook names.
#ifndef SHELL_ARCHIVE_SCORES_H
#define SHELL_ARCHIVE_SCORES_H

#include "shell/record/summary.h"

enum { MAX_SCORE_TABLES = 64, HIGH_SCORES = 10 };

// A game uses one of the two.
typedef struct {
    uint32_t counts[OUTCOME_NONE];
    uint32_t best[HIGH_SCORES]; // highest first, 0 for none
} ScoreTable;

typedef struct {
    const Registry *registry;
    ScoreTable tables[MAX_GAMES][MAX_SCORE_TABLES];
} Scores;

ScoreTable *scores_tables(const Scores *scores, const GameType *type);
ScoreTable *scores_table(const Scores *scores, const GameType *type, const Options *options);
bool score_table_is_empty(const ScoreTable *table);

// As the player sees it.
void score_table_name(const GameType *type, int table, Buffer *out);

// Adds a game that counts.
void scores_count(Scores *scores, const Summary *game);

// Takes the greater of each figure, for two states of the same scores.
void scores_update(Scores *scores, const Scores *other);

void scores_write(const Scores *scores, Buffer *out);

// Adds what the text holds. On failure `scores` is left alone.
bool scores_read(Scores *scores, Decoder *text, ReadError *error);

#endif
