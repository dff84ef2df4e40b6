// Chess in the dialog that starts a game: its rows, what it suggests, and the list of openings.
#ifndef SHELL_GAMES_SARGON_DIALOG_H
#define SHELL_GAMES_SARGON_DIALOG_H

#include "shell/games/sargon/screens.h"
#include "shell/session/page_row.h"

extern const FormRow sargon_form[];
extern const PageRow openings_page;

void sargon_suggest(const Stage *stage, Options *options);
void sargon_introduce(const Stage *stage, const Record *draft, Buffer *out);

#endif
