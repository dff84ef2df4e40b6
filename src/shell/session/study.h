// The scene in which a game is reviewed, analysed or explained. The game itself never changes.
#ifndef SHELL_SESSION_STUDY_H
#define SHELL_SESSION_STUDY_H

#include "shell/draw/icons.h"
#include "shell/draw/report.h"
#include "shell/draw/table.h"
#include "shell/session/state.h"

#define STUDY_AT(manner, step) ((int)(manner) + STUDY_MANNERS * (step))

void study_begin(Session *session, int manner_and_step); // of the incoming record

// Stores what has been found, with the game.
void study_keep(Session *session);

// Shows the session's line after so many of its moves, once those have been changed.
void study_show(Session *session, int step);

typedef void StudyWriter(const Stage *stage, ReportRows *report);
// With any status at its head.
void study_draw_report(const Stage *stage, Drawing *drawing, const TablePlaces *places,
                       StudyWriter *write);
// As much of it as a screen reader is given at once.
void study_announce(Session *session, StudyWriter *write);

// Opens the dialog for a game that goes on from the board.
void study_play_on(Session *session);
const char *study_is_over(const Session *session);

// The beginnings of the rows that every study has.
#define STUDY_TOOL(label, rank, key, picture)                                                      \
    label,                                                                                         \
        .ranks =                                                                                   \
            {[LIST_MENU] = 10 + (rank), [BAR_OF_GAME] = 40 + (rank), [BAR_OF_TABLE] = (rank)},     \
        .keys = {KEY_F(key)}, .icon = (picture), .needs = IN_STUDY, .closes_pages = true
#define STUDY_ERRORS  STUDY_TOOL("Errors", 10, 3, ICON_WARNING)
#define STUDY_RETRY   STUDY_TOOL("Retry", 11, 4, ICON_RESET)
#define STUDY_GAME    STUDY_TOOL("Game", 10, 2, ICON_UNDO)
#define STUDY_PLAY_ON STUDY_TOOL("Play on", 11, 6, ICON_PLAY), .obstacle = study_is_over

#endif
