// What chess adds to play by text.
#ifndef SHELL_GAMES_SARGON_COMMANDS_H
#define SHELL_GAMES_SARGON_COMMANDS_H

#include "shell/record/game_type.h"

extern const Query sargon_commands[];

#endif
