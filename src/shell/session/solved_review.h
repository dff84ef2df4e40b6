// For a solved game: which moves gave something away, and all that there is to say of a position,
// for a screen and for play by text alike.
#ifndef SHELL_SESSION_SOLVED_REVIEW_H
#define SHELL_SESSION_SOLVED_REVIEW_H

#include "shell/draw/report.h"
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

// "??" if it changes the result, "?" if only the margin, and else "".
const char *verdict_sign(const Verdict *verdict);
Ink verdict_ink(const Verdict *verdict);

// An error's row has `action` with the moves that have then been made, unless that is ACTION_NONE.
void solved_report_move(const SolvedReview *review, int ply, ReportRows *report);
void solved_report_summary(const SolvedReview *review, Action action, ReportRows *report);
void solved_report_task(const SolvedReview *review, int ply, ReportRows *report);
void solved_report_try(const SolvedReview *review, int ply, uint16_t move, const Verdict *verdict,
                       ReportRows *report);

// Of the move that the computer has just made, or would make now, or made before the player ended
// the game. False if there is none.
bool solved_find_reason(const Record *line, int moves, Reason *reason, int *ply);
void solved_report_reason(const Record *line, int moves, ReportRows *report);

typedef struct {
    uint64_t known, put_off; // a bit for each cell
    int8_t of[MAX_CELLS];
} CellValues;

// Works on one more. False if there is none left, or it was stopped.
bool solved_value_next(const GameState *state, const Record *game, Thinking *thinking,
                       CellValues *values);
void solved_report_values(const GameState *state, const Record *game, const CellValues *values,
                          ReportRows *report);

#endif
