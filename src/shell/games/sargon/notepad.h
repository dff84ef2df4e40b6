// What chess keeps in its notepad.
#ifndef SHELL_GAMES_SARGON_NOTEPAD_H
#define SHELL_GAMES_SARGON_NOTEPAD_H

#include "shell/games/sargon/screens.h"

enum { MOST_DRAFTS = 40 };

typedef struct {
    Diagram drafts[MOST_DRAFTS]; // the editor's positions, the latest last
    int draft_count;
    int opening;             // of the moves on the board, which takes a while to find
    uint64_t opening_is_for; // a hash of those
} ChessNotepad;

_Static_assert(sizeof(ChessNotepad) <= sizeof(Notepad), "it fits");

#define NOTEPAD_OF(stage) ((ChessNotepad *)(void *)(stage)->notepad)

#endif
