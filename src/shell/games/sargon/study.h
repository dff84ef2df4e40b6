// Chess in the session's study: the line on the board, the error that is being tried again, and
// what is to be searched next.
#ifndef SHELL_GAMES_SARGON_STUDY_H
#define SHELL_GAMES_SARGON_STUDY_H

#include "shell/games/sargon/reports.h"
#include "shell/games/sargon/screens.h"
#include "shell/games/sargon/study_state.h"
#include "shell/session/study.h"

#define STUDY_OF(stage) ((ChessStudy *)(stage)->study)

extern const StudyView sargon_study;

// What the stage shows: a review gives way to analysis off the game's own moves.
typedef enum { SHOWS_REVIEW, SHOWS_RETRY, SHOWS_ANALYSIS, SHOWS_WHY } Showing;
Showing study_showing(const Stage *stage);

bool study_is_in_game(const Stage *stage, int step); // its line has only the game's moves so far
const Survey *study_survey(const Stage *stage);      // NULL unless it is of this position
const MoveReview *study_review(const Stage *stage,
                               int ply); // NULL unless that is reviewed, and the game's

// The line on the board, which ends any retry.
void study_show_line(Session *session, int line, int step);
// After so many of the moves on the board. It shows the first of the new ones.
void study_play(Session *session, int step, const Move *moves, int count);

// Of study_subject.c: see StudyView.
bool study_make_subject(Session *session, Record *record);
void study_review_line(Session *session);

void study_write_report(const Stage *stage, ReportRows *report);

// These lie on the board or the graph, which are the same in light and dark.
#define WHITES OPAQUE(0xF7F5EF)
#define BLACKS OPAQUE(0x3A3B42)

extern const Rgba mark_colours[MARK_COUNT];

// Of study_view.c and study_board.c.
void study_describe(const Stage *stage, Table *table, Frame *frame);
void study_draw_on_board(const Stage *stage, Drawing *drawing, Bounds board);
void study_draw_panel(const Stage *stage, Drawing *drawing, const TablePlaces *places);
// In characters: the brackets round a square's piece, and its figure; each NULL or 0 for none.
const char *study_brackets(const Stage *stage, int square);
int study_control(const Stage *stage, int square);

#endif
