// Invaders in Today, and what either look says of it.
#ifndef SHELL_GAMES_INVADERS_TODAY_H
#define SHELL_GAMES_INVADERS_TODAY_H

#include "shell/games/invaders/rulebook.h"
#include "shell/session/today_view.h"

// What lasts longer than a turn, in what the stage keeps. An age is in turns, from 1; or 0.
enum { BURST_COLUMN, BURST_ROW, BURST_AGE, HIT_AGE };
enum { BURST_TURNS = 5, HIT_TURNS = 10 };

extern const TodayView invaders_today;

uint32_t invaders_high_score(const Stage *stage);
void invaders_remark(const Stage *stage, Question *question);

// Of today_field.c.
void invaders_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void invaders_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
Vector invaders_written_size(Bounds room);

#endif
