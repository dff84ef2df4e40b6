// For a solved game: which moves gave something away, why the computer moved, and what each cell
// is worth.
#ifndef SHELL_SESSION_SOLVED_REVIEW_H
#define SHELL_SESSION_SOLVED_REVIEW_H

#include "shell/draw/frame.h"
#include "shell/record/record.h"
#include "shell/record/solved.h"

enum { MOST_JUDGED = 600, NO_ERROR = -1 };

typedef struct {
    int8_t best, got; // values
    uint8_t better;   // a move that has the best
    bool put_right;   // in a retry
} Verdict;

// The moves from `first` to before `end` have their verdicts. It goes backward, since later
// positions are solved sooner, and help with the earlier ones.
typedef struct {
    const Record *game;
    int first, end;
    Verdict verdicts[MOST_JUDGED];
} SolvedReview;

// False if it was stopped.
bool solved_judge(const GameState *before, const Record *game, uint16_t move, Thinking *thinking,
                  Verdict *verdict);

void solved_review_begin(SolvedReview *review, const Record *game);
bool solved_review_is_whole(const SolvedReview *review);
bool solved_review_on(SolvedReview *review, Thinking *thinking); // by one move

const Verdict *solved_error_at(const SolvedReview *review, int ply); // NULL unless that move is one
// From that ply on, and then from the start; the computer's only if `any`. Or NO_ERROR.
int solved_next_error(const SolvedReview *review, int ply, bool any);
// The same among a person's that have not been put right.
int solved_next_to_retry(const SolvedReview *review, int ply);

// Of the move that the computer has just made, or would make now, or made before the player ended
// the game. False if there is none.
bool solved_find_reason(const Record *line, int moves, Reason *reason, int *ply);

typedef struct {
    uint64_t known, put_off; // a bit for each cell
    int8_t of[MAX_CELLS];
} CellValues;

// Works on one more. False if there is none left, or it was stopped.
bool solved_value_next(const GameState *state, const Record *game, Thinking *thinking,
                       CellValues *values);

#endif
