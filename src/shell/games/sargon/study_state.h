// What a study of chess keeps. Play by text needs only the findings.
#ifndef SHELL_GAMES_SARGON_STUDY_STATE_H
#define SHELL_GAMES_SARGON_STUDY_STATE_H

#include "shell/games/sargon/findings.h"

typedef struct {
    Findings findings;
    int line; // of the variations
    int lower_side;
    int chosen; // among the moves that are weighed
    struct {
        int ply;   // or NO_PLY
        Move move; // on the board after that ply, and in no variation; or NO_MOVE
        bool judged;
        MoveReview review;
    } retry;
    int told; // the step whose review has been announced, from 1
} ChessStudy;

#endif
