// What a screen reader learns of a game in either look, beside its moves.
#ifndef SHELL_SESSION_SPEECH_H
#define SHELL_SESSION_SPEECH_H

#include "shell/session/state.h"

// Announces what is new in the question: a remark, whose turn it is, and the time that is left.
void speech_follow(Session *session);
void speech_name_cells(const Session *session, NamedCells *cells);

#endif
