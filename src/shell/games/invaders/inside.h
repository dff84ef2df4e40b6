// Look inside: a classic game stands still, goes a turn at a time, and shows its video memory.
#ifndef SHELL_GAMES_INVADERS_INSIDE_H
#define SHELL_GAMES_INVADERS_INSIDE_H

#include "shell/games/invaders/field.h"

#define VIDEO_ADDRESS 0x3C00 // of a TRS-80's screen

enum { ACTION_POINT_INSIDE = ACTION_OWN };

// In the stage's scratch: the player has chosen a byte since the last turn.
enum { JUST_PINNED };

static inline bool is_inside(const Stage *stage)
{
    return !IS_ARCADE(&stage->state) && stage->kept[INSIDE_FROM];
}

// The place of the byte in the middle of the lens.
int inside_focus(const Stage *stage);

// What one of the READERS found in the last turn.
void inside_tell_reading(const Stage *stage, int reader, Buffer *out);

// In shapes or in characters.
void inside_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places);

// Of actions.c.
extern const ActionRow invaders_actions[];

#endif
