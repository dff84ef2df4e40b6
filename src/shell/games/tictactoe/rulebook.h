// Tic-tac-toe in a record and in words. A record is a whole match.
#ifndef SHELL_GAMES_TICTACTOE_RULEBOOK_H
#define SHELL_GAMES_TICTACTOE_RULEBOOK_H

#include "games/tictactoe/rules.h"
#include "shell/record/record.h"

// The flow's own state has only the nearest ASCII to the names.
typedef struct {
    Tictactoe game;
    char names[2][OPTION_TEXT_SIZE];
} NamedMatch;

_Static_assert(sizeof(NamedMatch) <= GAME_STATE_SIZE, "the state fits");

#define MATCH_OF(state) ((Tictactoe *)OWN_STATE(state))

// The two names are the options' texts.
enum {
    MATCH_LEVEL,
    MATCH_COMPUTER_FIRST,
    MATCH_PLAYERS,
    MATCH_POINTS,
    MATCH_SECONDS,
    MATCH_DRAWS,
    MATCH_NAME_1,
    MATCH_NAME_2,
    MATCH_OPTIONS
};

extern const OptionRow tictactoe_options[MATCH_OPTIONS + 1];
extern const Rulebook tictactoe_rulebook;

// A side's name in these options, or else the usual one.
const char *tictactoe_player(const Options *options, int side);

#endif
