// What a game's own command has to work with, in play by text.
#ifndef SHELL_SESSION_TALK_H
#define SHELL_SESSION_TALK_H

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

#endif
