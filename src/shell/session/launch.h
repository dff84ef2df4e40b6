// How a session starts.
#ifndef SHELL_SESSION_LAUNCH_H
#define SHELL_SESSION_LAUNCH_H

#include "shell/archive/archive.h"
#include "shell/draw/frame.h"

typedef enum {
    LAUNCH_LAUNCHER,
    LAUNCH_GAME,   // `type`, from its own first question
    LAUNCH_RECORD, // go on with `record`; one without moves is a new game with no questions
    LAUNCH_REPLAY, // watch `record`
    LAUNCH_FILE,   // open the file in `text`, from the launcher
    LAUNCH_PLACE   // `text` is what the host's keep_place() was given
} LaunchKind;

typedef struct {
    LaunchKind kind;
    const GameType *type;
    const Record *record; // is copied
    bool seeded;          // `seed` replaces chance in every game that the session starts
    uint16_t seed;
    Archive *archive;    // already open, with the registry of games
    void *engine_memory; // registry_engine_size() bytes, as for an Opponent
    const char *text;
    size_t length;
    Look look; // if the player has asked for one
} Launch;

#endif
