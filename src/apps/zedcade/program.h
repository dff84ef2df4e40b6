// The commands and options of zedcade.
#ifndef APPS_ZEDCADE_PROGRAM_H
#define APPS_ZEDCADE_PROGRAM_H

#include "apps/common/command_line.h"
#include "shell/record/record.h"

enum { COMMAND_PLAY, COMMAND_MOVE, COMMAND_SOLVE, COMMAND_REPLAY, COMMAND_COUNT };

enum {
    OPTION_WINDOW,
    OPTION_TERMINAL,
    OPTION_TEXT,
    OPTION_LEVEL,
    OPTION_FIRST,
    OPTION_SEED,
    OPTION_RESUME,
    OPTION_LOAD,
    OPTION_GAME,
    OPTION_FEN,
    OPTION_STYLE,
    OPTION_INVERSE,
    OPTION_TURN_BOARD,
    OPTION_PLAYERS,
    OPTION_POINTS,
    OPTION_ONE_SHAPE,
    OPTION_NO_WAVES,
    OPTION_MUTE,
    OPTION_FULLSCREEN,
    OPTION_GLYPHS,
    OPTION_SCREENSHOT,
    OPTION_COUNT
};

enum { FIRST_HUMAN, FIRST_COMPUTER };

extern const Program zedcade_program;

bool option_given(const Arguments *arguments, int option);

// --seed, folded into the 16 bits that a game takes; 0 if it was not given.
uint16_t option_seed(const Arguments *arguments);

// A mistake if --level is beyond the game.
Status option_check_level(const Arguments *arguments, GameId game);

Status run_play(const Arguments *arguments);
Status run_replay(const Arguments *arguments);
Status run_move(const Arguments *arguments);
Status run_solve(const Arguments *arguments);

#endif
