// Invaders in a record. A move is a run of turns, spelt as its keys and its length: LF12 is left
// and fire for twelve turns, and N40 is no key for forty.
#ifndef SHELL_GAMES_INVADERS_RULEBOOK_H
#define SHELL_GAMES_INVADERS_RULEBOOK_H

#include "games/invaders/arcade.h"
#include "shell/games/invaders/readings.h"
#include "shell/record/record.h"

// Classic is the original's game. In Arcade, its state stays as it began.
typedef struct {
    Invaders classic;
    Reading readings[READERS]; // of the last turn that the rulebook played
    bool is_arcade;
    Arcade arcade;
} InvadersState;

_Static_assert(sizeof(InvadersState) <= GAME_STATE_SIZE, "the state fits");

#define BOTH_MODES_OF(state) ((InvadersState *)OWN_STATE(state))
#define INVADERS_OF(state)   (&BOTH_MODES_OF(state)->classic)
#define ARCADE_OF(state)     (&BOTH_MODES_OF(state)->arcade)
#define IS_ARCADE(state)     (BOTH_MODES_OF(state)->is_arcade)
// A member that both modes have.
#define IN_EITHER_MODE(state, member)                                                              \
    (IS_ARCADE(state) ? ARCADE_OF(state)->member : INVADERS_OF(state)->member)

enum { INVADERS_WAVES, INVADERS_ARCADE, INVADERS_NAME, INVADERS_OPTIONS };

extern const OptionRow invaders_options[INVADERS_OPTIONS + 1];
extern const Rulebook invaders_rulebook;

// The score as it would be if it did not wrap.
uint32_t invaders_points(const GameState *state);

#endif
