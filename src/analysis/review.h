// The review of a game, one move at a time. A move's review depends on nothing but its position and
// history, so moves may be reviewed in any order, on any machine, and taken up again after a stop.
#ifndef ANALYSIS_REVIEW_H
#define ANALYSIS_REVIEW_H

#include "analysis/cause.h"
#include "analysis/chances.h"
#include "analysis/judge.h"

enum { REVIEW_LINE_PLIES = 6 };

// For 5, 10 and 15 points of winning chance lost.
typedef enum { MARK_NONE, MARK_INACCURACY, MARK_MISTAKE, MARK_BLUNDER, MARK_COUNT } MoveMark;

typedef struct {
    Move played;
    ChessScore score; // of that move, for its player; a mate in 1 is the move itself
    ChessScore best;  // of the best move, and so never less
    int loss;         // the difference of their chances
    MoveMark mark;

    // Only a move with a mark has the rest.
    Move reply;                     // what punishes it; NO_MOVE if it ended the game
    Move better[REVIEW_LINE_PLIES]; // the best move and its line, then NO_MOVE if there is room
    Cause cause;
} MoveReview;

// `played` is legal in `before`. The review is set only after SEARCH_DONE.
SearchStatus review_move(const Judge *judge, const TrackedPosition *before, Move played,
                         MoveReview *review);

// An Improved search's score on the scale that reviews use, which chances_of_score() expects.
ChessScore review_score(const SearchResult *result);

// Works out the loss, the mark and the cause from the other fields.
void review_complete(const Position *before, MoveReview *review);

// As review_move() for another move than the one that `error` marked, but held to the same best
// score, and quicker. The second try is good enough if it gets no mark.
SearchStatus review_retry(const Judge *judge, const TrackedPosition *before,
                          const MoveReview *error, Move tried, MoveReview *review);

MoveMark mark_of_loss(int loss);

// "", "inaccuracy", "mistake" or "blunder"; "", "?!", "?" or "??"; and PGN's $0, $6, $2 or $4.
const char *mark_name(MoveMark mark);
const char *mark_sign(MoveMark mark);
int mark_glyph(MoveMark mark);

// For a marked move: "A blunder: winning chances fall from 55% to 12%.", and any cause.
void review_say_error(Buffer *out, const Position *before, const MoveReview *review);

// One side's moves. It starts as all zero.
typedef struct {
    int moves;
    int marks[MARK_COUNT];
    int64_t accuracy_sum;
} ReviewTally;

void review_tally_add(ReviewTally *tally, const MoveReview *review);

// In percent, and 100 for no moves: the mean over the moves, of which each counts 100, halved for
// every 15 points that it lost.
int review_tally_accuracy(const ReviewTally *tally);

// "2 inaccuracies, 1 mistake, 0 blunders".
void review_say_marks(Buffer *out, const ReviewTally *tally);

#endif
