// What `analyse` and `review` share for PGN: each game is read, copied with additions, and written.
#ifndef APPS_SARGON_ANNOTATOR_H
#define APPS_SARGON_ANNOTATOR_H

#include "apps/sargon/analyst.h"
#include "notation/pgn.h"

typedef struct {
    Analyst *analyst;
    PgnGame read, annotated;
} Annotator;

// Fills in the items of `annotated`, or sets the analyst's `out_of_memory`.
typedef void Annotate(Annotator *annotator);

// Reads the analyst's decoder to its end, and returns whether it met any game, good or bad.
bool annotate_games(Analyst *analyst, Annotate *annotate);

// Copies the items that were read, from `first` to before `end`.
void annotator_copy(Annotator *annotator, size_t first, size_t end);

// The same for what follows a move. It has room for one [%eval] and one judgement, so where we have
// given ours, an earlier [%eval] becomes [%oldeval], and an earlier ! or ? is left out.
void annotator_copy_notes(Annotator *annotator, size_t first, size_t end, bool is_scored,
                          bool is_judged);

// Sets a tag, unless the game has it.
void annotator_offer_tag(Annotator *annotator, const char *name, const char *value);

// Adds a comment with a score, which is for `side`, as White sees it.
void annotator_add_score(Annotator *annotator, const char *before, ChessScore score, int side,
                         const char *after);

// Adds a variation of up to `length` moves, with a score after the first.
void annotator_add_line(Annotator *annotator, const Move *moves, int length, const char *label,
                        ChessScore score, int side);

#endif
