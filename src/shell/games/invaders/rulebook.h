// Invaders in a record. A move is a run of turns, spelt as its keys and its length: LF12 is left
// and fire for twelve turns, and N40 is no key for forty.
#ifndef SHELL_GAMES_INVADERS_RULEBOOK_H
#define SHELL_GAMES_INVADERS_RULEBOOK_H

#include "games/invaders/rules.h"
#include "shell/record/record.h"

_Static_assert(sizeof(Invaders) <= GAME_STATE_SIZE, "the state fits");

#define INVADERS_OF(state) ((Invaders *)OWN_STATE(state))

enum { INVADERS_WAVES, INVADERS_OPTIONS };

extern const OptionRow invaders_options[INVADERS_OPTIONS + 1];
extern const Rulebook invaders_rulebook;

#endif
