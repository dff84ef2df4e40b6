// The cube in the dialog that starts a game.
#ifndef SHELL_GAMES_CUBE_DIALOG_H
#define SHELL_GAMES_CUBE_DIALOG_H

#include "shell/games/cube/options.h"
#include "shell/session/today_view.h"

extern const char *const cube_level_labels[], *const cube_grade_names[];
extern const FormRow cube_form[];

void cube_introduce(const Stage *stage, const Record *draft, Buffer *out);
const OptionRow *cube_wanted_file(const Options *options);

#endif
