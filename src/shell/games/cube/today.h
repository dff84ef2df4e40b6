// 3D noughts and crosses in Today, and the finished lines, which either look goes through.
#ifndef SHELL_GAMES_CUBE_TODAY_H
#define SHELL_GAMES_CUBE_TODAY_H

#include "shell/games/cube/order_text.h"
#include "shell/games/cube/rulebook.h"
#include "shell/session/today_view.h"

enum { LOOK_THREATS, LOOK_COUNT };
enum { LINE_SHOWN }; // in the stage's scratch: which finished line, from 1; or 0

#define LEAST_FLOOR_GAP 6.0

extern const TodayView cube_today;

// The line that the player has asked to see, or CUBE_LINES; and the words for it.
uint8_t cube_chosen_line(const Stage *stage);
void cube_remark_on_line(const Stage *stage, Question *question);
void cube_advise_on_line(const Stage *stage, Frame *frame);

bool cube_line_has(uint8_t line, uint8_t cell);
// How many lines a mark there would finish, if threats are shown; else 0.
int cube_threats_at(const Stage *stage, uint8_t cell, uint8_t mark);
Rgba cube_colour(const Theme *theme, uint8_t mark);
// The colour of a line that passes the cell that is pointed at, or is the one chosen; else 0.
Rgba cube_line_colour(const Stage *stage, const Theme *theme, uint8_t line);

// Of today_layers.c, today_solid.c and today_text.c.
void cube_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void cube_draw_solid(const Stage *stage, Drawing *drawing, Bounds bounds);
void cube_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
Vector cube_written_size(Bounds room);

#endif
