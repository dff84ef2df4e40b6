// Findings in words, for a screen and for play by text alike. Text takes no notice of a row's
// action.
#ifndef SHELL_GAMES_SARGON_REPORTS_H
#define SHELL_GAMES_SARGON_REPORTS_H

#include "shell/draw/report.h"
#include "shell/games/sargon/findings.h"

Ink ink_of_mark(MoveMark mark);

// Each side's accuracy and marks.
void report_summary(const Findings *findings, ReportRows *report);
// A reviewed move; and for an error, the better line.
void report_move(const Findings *findings, int ply, ReportRows *report);
// A row for each, which leads to it.
void report_errors(const Findings *findings, ReportRows *report);
// What is asked of someone who tries an error again, and what came of the try.
void report_task(const Findings *findings, int ply, ReportRows *report);
void report_try(const Findings *findings, int ply, const MoveReview *tried, ReportRows *report);

void report_best_lines(const Survey *survey, ReportRows *report);
// `played` is the move that the line goes on with, or NO_MOVE.
void report_explanation(const Survey *survey, Move played, int chosen, ReportRows *report);

#endif
