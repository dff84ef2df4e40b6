// Invaders in Today, and what either look says of it.
#ifndef SHELL_GAMES_INVADERS_TODAY_H
#define SHELL_GAMES_INVADERS_TODAY_H

#include "shell/games/invaders/rulebook.h"
#include "shell/session/today_view.h"

// What lasts longer than a turn, in what the stage keeps. An age is in turns, from 1; or 0.
enum {
    // In Classic.
    BURST_COLUMN,
    BURST_ROW,
    BURST_AGE,
    HIT_AGE,
    INSIDE_FROM,   // the Look from which the player is looking inside; or 0
    PINNED_COLUMN, // of the byte that they have chosen there
    PINNED_ROW,    // from 1; or 0

    // In Arcade.
    LATE_SOUNDS = 0, // events that gave way to a greater one
    EXTRA_LIFE_AGE
};
enum { BURST_TURNS = 5, HIT_TURNS = 10, EXTRA_LIFE_TURNS = 28 };

extern const TodayView invaders_today;

uint32_t invaders_high_score(const Stage *stage);
void invaders_remark(const Stage *stage, Question *question);
const char *invaders_keys_advice(const Stage *stage);

// Of classic_field.c and arcade_field.c: the sky in shapes, and in characters.
void classic_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void classic_write(const Stage *stage, Drawing *drawing, Bounds board);
void arcade_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void arcade_write(const Stage *stage, Drawing *drawing, Bounds board);

// Of arcade_sounds.c. `late` is kept from one turn to the next.
const Note *arcade_sound(const Arcade *game, uint8_t *late);

#endif
