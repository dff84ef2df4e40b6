// The commands and options of zedcade.
#ifndef APPS_ZEDCADE_PROGRAM_H
#define APPS_ZEDCADE_PROGRAM_H

#include "apps/common/command_line.h"
#include "shell/archive/archive.h"
#include "shell/draw/frame.h"
#include "shell/record/record.h"

// The program's own options. The others are the flags in the games' rows and the settings'.
#define OPTION_WINDOW     "window"
#define OPTION_TERMINAL   "terminal"
#define OPTION_TEXT       "text"
#define OPTION_SEED       "seed"
#define OPTION_RESUME     "resume"
#define OPTION_LOAD       "load"
#define OPTION_ID         "id"
#define OPTION_RESULT     "result"
#define OPTION_NAME       "name"
#define OPTION_GAME       "game"
#define OPTION_SCREENSHOT "screenshot"
#define OPTION_LOOK       "look"
#define OPTION_SIZE       "size"
#define OPTION_PAIRS      "pairs"
#define OPTION_RANDOM     "random"

// That of LEVEL_OPTION, which `move` takes too.
#define OPTION_LEVEL "level"

enum {
    COMMAND_PLAY,
    COMMAND_MOVE,
    COMMAND_SOLVE,
    COMMAND_MATCH,
    COMMAND_REPLAY,
    COMMAND_GAMES,
    COMMAND_COUNT
};

// What may follow `games`, before the names of the games.
enum { GAMES_SHOW, GAMES_ADD, GAMES_REMOVE, GAMES_RESTORE, GAMES_ERASE, GAMES_BACKUP, GAMES_VERBS };

// It is put together at the first call.
const Program *zedcade_program(void);

// Among the program's options; their count if there is no such one.
int option_index(const char *name);

// What was given for an option. The name may be NULL.
const Value *option_value(const Arguments *arguments, const char *name);
bool option_given(const Arguments *arguments, const char *name);

// --seed, folded into the 16 bits that a game takes; 0 if it was not given.
uint16_t option_seed(const Arguments *arguments);

// --look; LOOK_UNSET if it was not given.
Look option_look(const Arguments *arguments);
// --size; 0 by 0 if it was not given.
Status option_size(const Arguments *arguments, Vector *size);

// The flags of settings hold for this run only.
void option_override_settings(const Arguments *arguments, Archive *archive);

// A game's row with this flag, among its options; or NULL.
const OptionRow *row_with_flag(const GameType *type, const char *flag);

// Whether the row is a yes or no, whose flag takes no value and changes a setting for one run.
bool row_is_switch(const OptionRow *row);
// Whether the flag of a game's option starts a game, as a switch does only if it chooses the rules.
bool row_is_answer(const OptionRow *row);

// How many of the games have the flag.
int games_with_flag(const char *flag);

// A mistake if a number is beyond what the game allows.
Status option_check_ranges(const Arguments *arguments, const GameType *type);

Status run_play(const Arguments *arguments);
Status run_replay(const Arguments *arguments);
Status run_games(const Arguments *arguments);
Status run_move(const Arguments *arguments);
Status run_solve(const Arguments *arguments);
Status run_match(const Arguments *arguments);

#endif
