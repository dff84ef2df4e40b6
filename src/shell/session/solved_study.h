// The study of a solved game, which needs nothing of it but its SolvedRules. A move on the board
// leaves the game for one other line, and that is not kept.
#ifndef SHELL_SESSION_SOLVED_STUDY_H
#define SHELL_SESSION_SOLVED_STUDY_H

#include "shell/session/solved_view.h"

extern const StudyView solved_study;

#endif
