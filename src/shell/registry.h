// The games of this program. Only a program's entry point needs this: all else is handed it.
#ifndef SHELL_REGISTRY_H
#define SHELL_REGISTRY_H

#include "shell/record/game_type.h"

extern const Registry all_games;

#endif
