// A game in a line: all that a list, a filter or a tally needs of it.
#ifndef SHELL_RECORD_SUMMARY_H
#define SHELL_RECORD_SUMMARY_H

#include "shell/record/record.h"

typedef struct {
    const GameType *type;
    GameFacts facts;
    char players[2][PLAYER_NAME_SIZE]; // UTF-8; the second is empty in a game for one
    char title[PLAYER_NAME_SIZE];      // of a game that names nobody; or empty
    uint32_t moves;                    // of both sides; or turns, in real time
    uint32_t points;
    uint8_t players_side;
    uint8_t score_table;
    bool has_begun;
    bool is_named; // the players are not the usual ones
} Summary;

void summarise(const Record *record, Summary *summary);

// "Player - Computer, level 2".
void summary_tell_players(const Summary *summary, Buffer *out);

// "1-0", or the points; "*" if it is unfinished.
void summary_tell_result(const Summary *summary, Buffer *out);

// " by resignation", or nothing.
const char *ending_reason(Ending ending);
// A sentence on how it stands or ended, with the reason: "1-0: a win on time for Ada."
void summary_tell_ending(const Summary *summary, Buffer *out);

// Whether one side, and only one, is the player's.
bool summary_has_own_side(const Summary *summary);

bool summary_is_puzzle(const Summary *summary);

// For the player; OUTCOME_NONE also for a decisive game between others.
Outcome summary_outcome(const Summary *summary);

// Id, date, game, result, players and moves, with tabs between.
void summary_write_line(const Summary *summary, Buffer *out);

#endif
