// What the parts of SARGON's Today look share.
#ifndef SHELL_GAMES_SARGON_TODAY_H
#define SHELL_GAMES_SARGON_TODAY_H

#include "shell/games/sargon/screens.h"

int sargon_lower_side(const Stage *stage);
Bounds sargon_square_bounds(const Stage *stage, Bounds board, int square);

// Of today_board.c and today_text.c.
void sargon_draw_move(const Stage *stage, Drawing *drawing, Bounds board, Move move, Rgba colour);
void sargon_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void sargon_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
Vector sargon_written_size(Bounds room);

// Of today_sheet.c, on either kind of surface: the moves, and in each seat what it has taken.
void sargon_draw_sheet(const Stage *stage, Drawing *drawing, const TablePlaces *places);

int sargon_material_lead(const Position *position, int side); // in pawns

#endif
