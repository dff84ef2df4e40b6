// What there is to say of a solved game and its positions, for a screen and for play by text alike.
#ifndef SHELL_SESSION_SOLVED_WORDS_H
#define SHELL_SESSION_SOLVED_WORDS_H

#include "shell/draw/report.h"
#include "shell/session/solved_review.h"

// "??" if it changes the result, "?" if only the margin, and else "".
const char *verdict_sign(const Verdict *verdict);
Ink verdict_ink(const Verdict *verdict);

// An error's row has `action` with the moves that have then been made, unless that is ACTION_NONE.
void solved_report_move(const SolvedReview *review, int ply, ReportRows *report);
void solved_report_summary(const SolvedReview *review, Action action, ReportRows *report);
void solved_report_task(const SolvedReview *review, int ply, ReportRows *report);
void solved_report_try(const SolvedReview *review, int ply, uint16_t move, const Verdict *verdict,
                       ReportRows *report);

void solved_report_reason(const Record *line, int moves, ReportRows *report);
void solved_report_values(const GameState *state, const Record *game, const CellValues *values,
                          ReportRows *report);

#endif
