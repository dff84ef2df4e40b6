// A move's review as one word, to be stored with its game:
//
//     35                      the move was the best, and scores 35 centipawns
//     12/35                   it scores 12, and the best 35
//     #-1/-40/d8h4/d2d4,e5d4  an error: also the reply (0000 if none), and the better line
//
// The mark and the cause are worked out again from the word, with no search.
#ifndef ANALYSIS_REVIEW_TEXT_H
#define ANALYSIS_REVIEW_TEXT_H

#include "analysis/review.h"
#include "notation/buffer.h"

enum { REVIEW_WORD_SIZE = 64 }; // the longest, with its terminator

void review_write(const MoveReview *review, Buffer *out);

// Reads the word at `*text`, which ends at a blank, at a semicolon or with the text, and moves
// `*text` to its end. Returns NULL, or why it is no review of `played` in `before`; nothing is then
// changed.
const char *review_read(const char **text, const Position *before, Move played, MoveReview *review);

#endif
