// What a solved game adds to play by text.
#ifndef SHELL_SESSION_SOLVED_COMMANDS_H
#define SHELL_SESSION_SOLVED_COMMANDS_H

#include "shell/record/game_type.h"

extern const Query solved_commands[];

#endif
