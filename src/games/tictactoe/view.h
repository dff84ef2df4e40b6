// The ways to show tic-tac-toe. Each draws from the state alone.
#ifndef GAMES_TICTACTOE_VIEW_H
#define GAMES_TICTACTOE_VIEW_H

#include "games/tictactoe/rules.h"
#include "machine/area.h"

// Entry n answers to the key '0' + n.
enum {
    TICTACTOE_MENU_START,
    TICTACTOE_MENU_PLAYERS,
    TICTACTOE_MENU_POINTS,
    TICTACTOE_MENU_TIME,
    TICTACTOE_MENU_DRAWS,
    TICTACTOE_MENU_LEVEL,
    TICTACTOE_MENU_ENTRIES
};

typedef struct {
    // Draws the whole screen for any state.
    void (*draw)(const Tictactoe *game);

    // The parts, for redrawing only what has changed.
    void (*draw_options)(const TictactoeOptions *options);
    void (*draw_names)(const Tictactoe *game);
    void (*draw_move)(const Tictactoe *game, uint8_t cell); // with the strike and the scores
    void (*draw_timer)(const Tictactoe *game);
    void (*draw_message)(const Tictactoe *game);

    // Messages that pass, and are no part of the state.
    void (*say_occupied)(void);
    void (*say_lost_turn)(const Tictactoe *game, uint8_t side);
    void (*say_result)(const Tictactoe *game); // of the point, also when it ends the match

    // Where a cell's box is, and an entry of the menu with its value.
    void (*cell_area)(uint8_t cell, ScreenArea *area);
    void (*entry_area)(uint8_t entry, ScreenArea *area);
} TictactoeView;

// The Original, in spectrum_video.
extern const TictactoeView tictactoe_spectrum_view;

// In cell_screen: the same layout, with two columns for each of the Spectrum's.
extern const TictactoeView tictactoe_cells_view;

// In trs80_video, but for its last row.
extern const TictactoeView tictactoe_trs80_view;

// The loading picture, for each view. It is kept out of their tables since a tape loads the same
// bytes by itself, and must not link them again.
void tictactoe_spectrum_picture(void);
void tictactoe_cells_picture(void);

#endif
