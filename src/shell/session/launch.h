// How a session starts.
#ifndef SHELL_SESSION_LAUNCH_H
#define SHELL_SESSION_LAUNCH_H

#include "shell/record/keeper.h"

typedef enum {
    LAUNCH_LAUNCHER,
    LAUNCH_GAME,   // `game`, from its own first question
    LAUNCH_RECORD, // go on with `record`; one without moves is a new game with no questions
    LAUNCH_REPLAY  // watch `record`
} LaunchKind;

typedef struct {
    LaunchKind kind;
    GameId game;
    const Record *record; // is copied
    bool seeded;          // `seed` replaces chance in every game that the session starts
    uint16_t seed;
    Keeper *keeper;      // already open
    void *engine_memory; // as for an Opponent
} Launch;

#endif
