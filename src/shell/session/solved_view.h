// What the study of a solved game keeps, and how that is shown.
#ifndef SHELL_SESSION_SOLVED_VIEW_H
#define SHELL_SESSION_SOLVED_VIEW_H

#include "shell/session/solved_words.h"
#include "shell/session/study.h"
#include "shell/session/today_view.h"

// It lies in the game's notepad.
typedef struct {
    SolvedReview review;
    int shared; // of the line's moves, with the game
    int retry;  // the ply that is being tried again, or NO_ERROR
    bool judged;
    Verdict tried;
    uint64_t valued; // the print of the board that the values are of
    uint64_t told;   // and of the one that was last announced
    CellValues values;
} SolvedStudy;

#define SOLVED_OF(stage) ((SolvedStudy *)(stage)->study)

// Whether the three cells, in their order, are what set off the computer's move that is explained.
bool solved_shows_line(const Stage *stage, const uint8_t cells[3]);

// Changes with the moves on the board, and with the manner of study.
uint64_t solved_print_of_board(const Stage *stage);

bool solved_is_retrying(const Stage *stage);
void solved_write_report(const Stage *stage, ReportRows *report);
void solved_describe(const Stage *stage, Table *table, Frame *frame);
void solved_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places);

#endif
