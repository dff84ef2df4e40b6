// Tic-tac-toe in Today.
#ifndef SHELL_GAMES_TICTACTOE_TODAY_H
#define SHELL_GAMES_TICTACTOE_TODAY_H

#include "shell/games/tictactoe/rulebook.h"
#include "shell/session/today_view.h"

enum { LOOK_ONE_SHAPE, LOOK_TIMER, LOOK_COUNT };

// The cursor begins in the centre.
#define MATCH_BOARD                                                                                \
    ((Board){TICTACTOE_CELLS, .columns = 3, .rightward = 1, .downward = 1, .home = 4})

extern const TodayView tictactoe_today;

// Of today_board.c.
void tictactoe_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
void tictactoe_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places);
Vector tictactoe_written_size(Bounds room);

#endif
