// All that is known of a game that is being studied, on a screen or by text, and the searches that
// find it out.
#ifndef SHELL_GAMES_SARGON_FINDINGS_H
#define SHELL_GAMES_SARGON_FINDINGS_H

#include "analysis/explanation.h"
#include "analysis/review.h"
#include "shell/games/sargon/variations.h"
#include "shell/record/record_text.h"

enum { MOST_REVIEWED = 1000, MOST_WEIGHED = 256, BEST_LINES = 3, NO_PLY = -1 };

// The best moves in one position: by the Improved style, or as the 1978 one explains them.
typedef struct {
    Position position;
    bool explains, done;
    int depth; // that an explanation is to have
    ExplainedPosition explained;
    MoveRanking ranking; // as the last whole depth has it
    ExplainedMove moves[MOST_WEIGHED];
} Survey;

typedef struct {
    Variations variations; // with the game
    int reviewed;          // of its first moves
    MoveReview reviews[MOST_REVIEWED];
    bool changed;                      // since it was last written
    char aside[RECORD_STUDY_SIZE / 2]; // room for the words that have no place in this game
    Survey survey;
    ExplainedMove incoming[MOST_WEIGHED]; // at the depth that is being searched
} Findings;

// With what the game's study and its own variations hold.
void findings_begin(Findings *findings, const Record *game, RecordWorkspace *workspace);
// As the game's study, with whatever another copy has added to that. False if nothing has changed.
bool findings_write(Findings *findings, Record *game);

TrackedPosition findings_position(const Findings *findings, int ply); // in the game
int findings_side_at(const Findings *findings, int ply);

// How many moves a whole review has.
int findings_to_review(const Findings *findings);
// False if the judge stopped it.
bool findings_review_next(Findings *findings, const Judge *judge);
ReviewTally findings_tally(const Findings *findings, int side);

// The first marked move from that ply on, and then from the start; only the player's, if they have
// a side. Or NO_PLY.
int findings_next_error(const Findings *findings, int ply);

// `ply` is where the position is in the game, or NO_PLY. The search fills the survey as it goes.
void findings_look_at(Findings *findings, const Position *position, int ply, bool explains);
void findings_search(Findings *findings, const ChessHistory *history, const Judge *judge);

#endif
