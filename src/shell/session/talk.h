// What a game's own command has to work with, in play by text.
#ifndef SHELL_SESSION_TALK_H
#define SHELL_SESSION_TALK_H

#include "shell/draw/report.h"
#include "shell/session/game.h"

struct Talk {
    Game *game;
    Record *spare;
    Buffer *line;
    void (*send)(Talk *talk);    // the line
    void (*report)(Talk *talk);  // the same, after a change to the game
    void (*take_up)(Talk *talk); // plays on from the spare record
    void *context;
};

// Adds to the line, as say() does, and sends it.
__attribute__((format(printf, 2, 3))) void talk_tell(Talk *talk, const char *format, ...);

// Each row is sent as a line.
void talk_open_report(Talk *talk, ReportRows *report);

// Takes any number off the operand, and gives the ply of that error, counting from 1; or says that
// there is none, and gives -1. `next` gives the first from a ply on, and then from the start, or
// -1.
int talk_take_error(Talk *talk, const char **operand, int (*next)(const void *review, int ply),
                    const void *review, int *number);

#endif
