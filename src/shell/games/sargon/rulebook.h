// Chess in a record and in words.
#ifndef SHELL_GAMES_SARGON_RULEBOOK_H
#define SHELL_GAMES_SARGON_RULEBOOK_H

#include "shell/games/sargon/state.h"

extern const Rulebook sargon_rulebook;

#endif
